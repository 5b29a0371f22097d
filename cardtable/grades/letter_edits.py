"""Editing a sheet of letters."""

import re
from random import Random

from msgspec.structs import replace

from cardtable.engine.refusal import BadInput, IllegalMove
from cardtable.grades import commands as c
from cardtable.grades.reasons import Reason
from cardtable.grades.scales import SCALES, Scale
from cardtable.grades.sheet import (
    FIRST_GRADES,
    MAX_GRADES,
    MAX_YEARS,
    Change,
    GradingReplaced,
    Sheet,
    Year,
    YearsReplaced,
)


def scales_shown(sheet: Sheet) -> tuple[Scale, ...]:
    if sheet.grading.scale:
        return (SCALES[sheet.grading.scale],)
    used = {mark for year in sheet.years for mark in year if mark}
    return tuple(scale for scale in SCALES.values() if used <= set(scale.marks))


def edit_letters(sheet: Sheet, command: c.LetterCommand, rng: Random) -> Change:
    scale = scales_shown(sheet)[0]
    match command:
        case c.SetGrades(year, slot, text):
            _year(sheet, year, slot)
            return _write(sheet, year, slot, _read_lines(text, scale))
        case c.ClearGrade(year, slot):
            old = _year(sheet, year, slot)
            return _replace(sheet, year, 1, (*old[:slot], None, *old[slot + 1 :]))
        case c.AddGrade(year):
            return _replace(sheet, year, 1, (*_year(sheet, year), None))
        case c.RemoveGrade(year, slot):
            old = _year(sheet, year, slot)
            return _replace(sheet, year, 1, old[:slot] + old[slot + 1 :])
        case c.AddYear():
            return _replace(sheet, len(sheet.years), 0, (None,) * FIRST_GRADES)
        case c.RemoveYear(year):
            _year(sheet, year)
            return _replace(sheet, year, 1)
        case c.RandomGrades(passing_only):
            marks = scale.passing if passing_only else scale.marks
            years = [tuple(rng.choices(marks, k=len(year))) for year in sheet.years]
            return _replace(sheet, 0, len(years), *years)
        case c.PickScale(name):
            if name is not None and name not in SCALES:
                raise BadInput(Reason.UNKNOWN_CHOICE, text=name, choices=tuple(SCALES))
            return GradingReplaced(sheet.grading, replace(sheet.grading, scale=name))


def _year(sheet: Sheet, year: int, slot: int = 0) -> Year:
    if year not in range(len(sheet.years)) or slot not in range(len(sheet.years[year])):
        raise IllegalMove(Reason.NO_SUCH_CELL)
    return sheet.years[year]


def _read_lines(text: str, scale: Scale) -> list[Year]:
    lines = [re.sub(r"[\s,;]", "", line).upper() for line in text.splitlines()]
    marks = scale.marks
    if stranger := next((letter for letter in "".join(lines) if letter not in marks), None):
        raise BadInput(Reason.NOT_A_GRADE, text=stranger, best=marks[0], worst=marks[-1])
    return [tuple(line) for line in lines if line]


def _write(sheet: Sheet, first: int, slot: int, lines: list[Year]) -> YearsReplaced:
    years = []
    for index, line in enumerate(lines, first):
        old = sheet.years[index] if index < len(sheet.years) else ()
        start = slot if index == first else 0
        years.append(old[:start] + line + old[start + len(line) :])
    return _replace(sheet, first, len(years), *years)


def _replace(sheet: Sheet, start: int, count: int, *new: Year) -> YearsReplaced:
    old = sheet.years[start : start + count]
    total = len(sheet.years) - len(old) + len(new)
    if total > MAX_YEARS:
        raise IllegalMove(Reason.TOO_MANY_YEARS, limit=MAX_YEARS)
    if not all(new):
        raise IllegalMove(Reason.LAST_GRADE)
    if any(len(year) > MAX_GRADES for year in new):
        raise IllegalMove(Reason.TOO_MANY_GRADES, limit=MAX_GRADES)
    return YearsReplaced(start, old, new)
