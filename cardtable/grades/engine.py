"""The grade sheet's engine."""

from functools import reduce
from random import Random
from typing import TypeVar, get_args

from msgspec.structs import replace

from cardtable.engine.refusal import IllegalMove
from cardtable.grades import commands as c
from cardtable.grades.course_edits import edit_courses
from cardtable.grades.letter_edits import edit_letters
from cardtable.grades.reasons import Reason
from cardtable.grades.score_edits import edit_scores
from cardtable.grades.sheet import (
    MAX_UNDO,
    Change,
    CoursesReplaced,
    Edited,
    Event,
    GradingReplaced,
    Kind,
    Redone,
    ScoresReplaced,
    Sheet,
    Undone,
    YearsReplaced,
)
from cardtable.grades.view import view

__all__ = ["decide", "evolve", "legal", "objection", "public", "view"]

_Item = TypeVar("_Item")
_EDITS = {
    Kind.LETTERS: c.LetterCommand | c.PickScale,
    Kind.SCORES: c.ScoreCommand | c.PickCutoffs,
    Kind.COURSES: c.CourseCommand | c.PickScale,
}


def objection(sheet: Sheet, kind: type[c.Command]) -> Reason | None:
    if kind is c.Undo:
        return None if sheet.past else Reason.NOTHING_TO_UNDO
    if kind is c.Redo:
        return None if sheet.future else Reason.NOTHING_TO_REDO
    if not issubclass(kind, _EDITS.get(sheet.kind, ())):
        return Reason.OTHER_KIND_OF_SHEET
    if kind is c.RemoveYear and len(sheet.years) == 1:
        return Reason.LAST_YEAR
    if kind in (c.RemoveScore, c.ClearScores) and not sheet.scores:
        return Reason.NO_SCORES
    if kind in (c.RemoveCourse, c.TogglePlanned, c.ToggleApart) and not sheet.courses:
        return Reason.NO_SUCH_CELL
    return None


def legal(sheet: Sheet) -> frozenset[type[c.Command]]:
    return frozenset(kind for kind in get_args(c.Command) if not objection(sheet, kind))


def decide(sheet: Sheet, command: c.Command, rng: Random) -> list[Event]:
    if reason := objection(sheet, type(command)):
        raise IllegalMove(reason)
    if isinstance(command, c.Undo):
        return [Undone()]
    if isinstance(command, c.Redo):
        return [Redone()]
    real = tuple(change for change in _changes(sheet, command, rng) if change.old != change.new)
    return [Edited(real)] if real else []


def _changes(sheet: Sheet, command: c.Edit, rng: Random) -> list[Change]:
    if isinstance(command, c.PickScale):
        if sheet.kind is Kind.LETTERS and command.scale and command.scale.takes_numbers:
            raise IllegalMove(Reason.SCALE_OF_PERCENT)
        return [GradingReplaced(sheet.grading, sheet.grading.on(command.scale))]
    if isinstance(command, c.PickCutoffs):
        if not command.cutoffs.in_order:
            raise IllegalMove(Reason.CUTOFFS_CROSS)
        return [sheet.regraded(cutoffs=command.cutoffs)]
    if isinstance(command, c.LetterCommand):
        return [edit_letters(sheet, command, rng)]
    if isinstance(command, c.CourseCommand):
        return [edit_courses(sheet, command)]
    return edit_scores(sheet, command, rng)


def evolve(sheet: Sheet, event: Event) -> Sheet:
    past, future = sheet.past, sheet.future
    match event:
        case Edited(changes):
            past, future = (*past, event)[-MAX_UNDO:], ()
        case Redone():
            changes = future[-1].changes
            past, future = (*past, future[-1]), future[:-1]
        case Undone():
            changes = tuple(replace(one, old=one.new, new=one.old) for one in past[-1].changes)
            past, future = past[:-1], (*future, past[-1])
    return replace(reduce(_apply, changes, sheet), past=past, future=future)


def public(event: Event) -> Event:
    return event


def _apply(sheet: Sheet, change: Change) -> Sheet:
    match change:
        case YearsReplaced(start, old, new):
            return replace(sheet, years=_splice(sheet.years, start, len(old), new))
        case ScoresReplaced(start, old_scores, new_scores):
            return replace(sheet, scores=_splice(sheet.scores, start, len(old_scores), new_scores))
        case CoursesReplaced(start, was, now):
            return replace(sheet, courses=_splice(sheet.courses, start, len(was), now))
        case GradingReplaced():
            return replace(sheet, grading=change.new)


def _splice(
    items: tuple[_Item, ...], start: int, count: int, new: tuple[_Item, ...]
) -> tuple[_Item, ...]:
    return items[:start] + new + items[start + count :]
