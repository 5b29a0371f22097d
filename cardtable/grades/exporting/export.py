"""Writing a sheet as CSV or Markdown. The words in it come from the caller."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cardtable import __version__
from cardtable.grades.exporting.tables import Part, as_csv, as_markdown, escaped, plain
from cardtable.grades.exporting.target import write_export
from cardtable.grades.importing.note import Note
from cardtable.grades.importing.options import Role, Wording
from cardtable.grades.importing.table import unique
from cardtable.grades.numbers import is_percentage, numbers_among
from cardtable.grades.sheet import Grading, Kind, Sheet
from cardtable.grades.view import ScoresView, view
from cardtable.services.translate import without_controls


class Column(NamedTuple):
    title: str
    role: Role
    cells: Sequence[str]
    is_numeric: bool = False


def export(path: Path, sheet: Sheet, wording: Wording, overwrite: bool) -> None:
    """Markdown if the name says so, and otherwise CSV."""
    parts = [part for part in _parts(sheet, wording) if part.role is Role.MARK or any(part.cells)]
    # Columns of marks keep their titles, which the note goes by.
    order = sorted(range(len(parts)), key=lambda at: parts[at].role is not Role.MARK)
    titles = dict(zip(order, unique([plain(parts[at].title) for at in order]), strict=True))
    parts = [part._replace(title=titles[at]) for at, part in enumerate(parts)]
    roles = {part.title: part.role for part in parts}
    note = Note(sheet.kind, roles, _noted(sheet, parts), __version__)
    table, notes = [_normal(part, wording.point) for part in parts], [without_controls(note.line())]
    if path.suffix.lower() in (".md", ".markdown"):
        figures = "".join(f"- {escaped(line)}\n" for line in wording.figures)
        heading = f"# {escaped(wording.title)}\n\n{figures}\n".encode(errors="replace")
        content = heading + as_markdown(table, notes, wording.point)
    else:
        content = as_csv(table, notes, wording.point)
    write_export(path, content, [sheet.source], overwrite=overwrite)


def _noted(sheet: Sheet, parts: list[Column]) -> Grading:
    grading, most = sheet.grading, sheet.grading.maximum
    maxima = tuple((part.title, most) for part in parts if part.role is Role.MARK and most)
    return replace(grading, column=grading.column and plain(grading.column), maxima=maxima)


def _parts(sheet: Sheet, wording: Wording) -> Iterator[Column]:
    words, shown = wording.headings, view(sheet)
    if sheet.kind is Kind.LETTERS:
        slots = [(str(n), mark or "") for n, year in enumerate(sheet.years, 1) for mark in year]
        yield Column(words["year"], Role.TERM, [year for year, _ in slots])
        yield Column(words["mark"], Role.MARK, [mark for _, mark in slots])
    elif isinstance(shown, ScoresView):
        yield Column(words["score"], Role.MARK, [f"{score:f}" for score in sheet.scores], True)
        letters = [shown.lettering.letter(score) or "" for score in sheet.scores]
        yield Column(words["letter"], Role.OTHER, letters)
    else:
        roles = (Role.CODE, Role.COURSE, Role.TERM, Role.CREDITS, Role.MARK)
        for field, role in zip(("code", "name", "term", "credits", "mark"), roles, strict=True):
            cells = [getattr(course, field) for course in sheet.courses]
            yield Column(words[field], role, cells, role in (Role.CREDITS, Role.MARK))
        points = [course.points for course in sheet.courses]
        yield Column(words["points"], Role.GRADE_POINTS, points, True)
        statuses = [words["planned"] if course.planned else "" for course in sheet.courses]
        yield Column(words["status"], Role.STATUS, statuses)


def _normal(part: Column, point: str) -> Part:
    """Numbers, however they were typed, become plain ones. The writer leaves a percentage alone."""
    numbers = numbers_among(set(part.cells)) if part.is_numeric else {}
    written = {
        text: f"{number:f}%".replace(".", point) if is_percentage(text) else f"{number:f}"
        for text, number in numbers.items()
    }
    return Part(part.title, [written.get(text, text) for text in part.cells], part.is_numeric)
