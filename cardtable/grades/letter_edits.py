"""Editing a sheet of letters."""

import re
from random import Random

from cardtable.engine.refusal import BadInput, IllegalMove
from cardtable.grades import commands as c
from cardtable.grades.reasons import Reason
from cardtable.grades.scales import TRIED_UNASKED, Scale
from cardtable.grades.sheet import (
    FIRST_GRADES,
    MAX_GRADES,
    MAX_YEARS,
    Change,
    Sheet,
    Year,
    YearsReplaced,
)
from cardtable.grades.words import fold


def scales_shown(sheet: Sheet) -> tuple[Scale, ...]:
    if picked := sheet.grading.picked_scale:
        return (picked,)
    used = {mark for year in sheet.years for mark in year if mark}
    known = {s: len(used.intersection(s.marks)) for s in TRIED_UNASKED if not s.takes_percent}
    return tuple(scale for scale, count in known.items() if count == max(known.values()))


def edit_letters(sheet: Sheet, command: c.LetterCommand, rng: Random) -> Change:
    scales = scales_shown(sheet)
    match command:
        case c.SetGrades(year, slot, text):
            _year(sheet, year, slot)
            return _write(sheet, year, slot, _read_lines(text, scales))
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
            marks = scales[0].passing if passing_only else scales[0].marks
            years = [tuple(rng.choices(marks, k=len(year))) for year in sheet.years]
            return _replace(sheet, 0, len(years), *years)


def _year(sheet: Sheet, year: int, slot: int = 0) -> Year:
    if year not in range(len(sheet.years)) or slot not in range(len(sheet.years[year])):
        raise IllegalMove(Reason.NO_SUCH_CELL)
    return sheet.years[year]


def _read_lines(text: str, scales: tuple[Scale, ...]) -> list[Year]:
    """On the first of the scales that knows every mark in the text."""
    lines = [re.findall(r"[^\s,;]+", fold(line)) for line in text.splitlines()]
    strangers = []
    for scale in scales:
        known = scale.spellings
        years = [[mark for word in line for mark in _split(word, scale)] for line in lines if line]
        stranger = next((mark for year in years for mark in year if mark not in known), None)
        if stranger is None:
            return [tuple(known[mark].name for mark in year) for year in years]
        strangers.append(stranger.upper())
    marks = scales[0].marks
    raise BadInput(Reason.NOT_A_GRADE, text=strangers[0], best=marks[0], worst=marks[-1])


def _split(word: str, scale: Scale) -> list[str]:
    return [word] if word in scale.spellings else re.findall(r".[-+]?", word)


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
