"""The gradebook's engine. An edit is a function of the gradebook; its event is the difference."""

from random import Random
from typing import get_args

from msgspec import Struct, field
from msgspec.structs import replace

from cardtable.engine.protocol import BaseEvent
from cardtable.engine.refusal import IllegalMove
from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.book import Edits, Gradebook, Setup, Table
from cardtable.grades.gradebook.column_edits import add_column, edit_column
from cardtable.grades.gradebook.curves import edit_curves
from cardtable.grades.gradebook.grading import grader
from cardtable.grades.gradebook.merging import merge
from cardtable.grades.gradebook.opening import graded_by
from cardtable.grades.gradebook.policy_file import as_data, from_data
from cardtable.grades.gradebook.student_edits import add_students, edit_marks, edit_student
from cardtable.grades.reasons import Reason
from cardtable.grades.sheet import MAX_UNDO, Redone, Undone


class Changed(BaseEvent, frozen=True):
    """One step of the undo history. Each pair is what was, and what is."""

    students: dict[int, tuple[Edits, Edits]] = field(default_factory=dict)
    setup: tuple[Setup, Setup] | None = None
    table: tuple[Table, Table] | None = None


Event = Changed | Undone | Redone


class History(Struct, frozen=True):
    book: Gradebook = field(default_factory=Gradebook)
    past: tuple[Changed, ...] = ()
    future: tuple[Changed, ...] = ()


def _objection(state: History, kind: type[c.Command]) -> Reason | None:
    setup = state.book.setup
    if kind is c.Undo:
        return None if state.past else Reason.NOTHING_TO_UNDO
    if kind is c.Redo:
        return None if state.future else Reason.NOTHING_TO_REDO
    needs = (
        (c.MarkCommand | c.StudentCommand | c.AddCurve, setup.size),
        (c.MarkCommand | c.ColumnCommand | c.AddCurve | c.GradeBy, setup.columns),
        (c.ToggleLateness, state.book.table.lateness),
        (c.RemoveCurve, setup.curves),
        (c.AddMakeUp, setup.columns[1:]),
        (c.RemoveMakeUp, setup.make_ups),
    )
    lacks = any(issubclass(kind, kinds) and not there for kinds, there in needs)
    return Reason.NO_SUCH_CELL if lacks else None


def legal(state: History) -> frozenset[type[c.Command]]:
    return frozenset(kind for kind in get_args(c.Command) if not _objection(state, kind))


def decide(state: History, command: c.Command, rng: Random) -> list[Event]:
    if reason := _objection(state, type(command)):
        raise IllegalMove(reason)
    if isinstance(command, c.Undo):
        return [Undone()]
    if isinstance(command, c.Redo):
        return [Redone()]
    change = difference(state.book, after(state.book, command))
    return [change] if change != Changed() else []


def after(book: Gradebook, command: c.Edit) -> Gradebook:
    """What the edit would lead to. Only a newer export may leave the policy not fitting."""
    if isinstance(command, c.MarkCommand):
        return edit_marks(book, command)
    if isinstance(command, c.StudentCommand):
        return edit_student(book, command)
    if isinstance(command, c.ColumnCommand):
        changed = edit_column(book, command)
    elif isinstance(command, c.CurveCommand):
        changed = edit_curves(book, command)
    else:
        match command:
            case c.AddStudents(text):
                return add_students(book, text)
            case c.PickScale(scale):
                return book.set_up(grading=book.setup.grading.on(scale))
            case c.Merge():
                return merge(book, command)
            case c.AddColumn():
                changed = add_column(book, command)
            case c.GradeBy(title, maximum):
                changed = graded_by(book, title, maximum)
            case c.SetPolicy(policy):
                changed = book.set_up(policy=from_data(as_data(policy)))
    problem = grader(changed.setup).problem
    if problem and (isinstance(command, c.SetPolicy) or not grader(book.setup).problem):
        raise problem
    return changed


def difference(old: Gradebook, new: Gradebook) -> Changed:
    rows = [row for row, edits in new.edits.items() if old.edits.get(row) is not edits]
    pairs = {row: (old.of(row), new.of(row)) for row in (*rows, *old.edits.keys() - new.edits)}
    return Changed(
        {row: pair for row, pair in pairs.items() if pair[0] != pair[1]},
        None if old.setup == new.setup else (old.setup, new.setup),
        None if old.table is new.table else (old.table, new.table),
    )


def evolve(state: History, event: Event) -> History:
    book, past, future = state.book, state.past, state.future
    match event:
        case Changed():
            return History(_applied(book, event, 1), (*past, event)[-MAX_UNDO:])
        case Redone():
            return History(_applied(book, future[-1], 1), (*past, future[-1]), future[:-1])
        case Undone():
            return History(_applied(book, past[-1], 0), past[:-1], (*future, past[-1]))


def _applied(book: Gradebook, change: Changed, side: int) -> Gradebook:
    return replace(
        book.with_edits({row: pair[side] for row, pair in change.students.items()}),
        setup=change.setup[side] if change.setup else book.setup,
        table=change.table[side] if change.table else book.table,
    )


def view(state: History) -> Gradebook:
    """Grades are worked out for the rows in sight, so no edit takes longer in a larger class."""
    return state.book


def public(event: Event) -> Event:
    return event
