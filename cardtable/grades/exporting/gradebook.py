"""The five exports of a gradebook."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from pathlib import Path

from msgspec import Struct

from cardtable.engine.refusal import BadInput
from cardtable.grades.exporting.full import full_table
from cardtable.grades.exporting.tables import Part, as_csv, as_markdown, as_xlsx
from cardtable.grades.exporting.target import check_target, write_export
from cardtable.grades.gradebook.book import Field, Gradebook, Standing, padded
from cardtable.grades.gradebook.figures import Progress, reporting
from cardtable.grades.gradebook.grading import Grade, grader, grades
from cardtable.grades.gradebook.policy_file import to_toml
from cardtable.grades.gradebook.reasons import Reason
from cardtable.grades.text.gradebook import field_title
from cardtable.services.languages import LANGUAGES
from cardtable.services.translate import current_language, later, tr, tr_count

ASSIGNMENT = "Final total"
"""Canvas skips a column whose title holds Score, Points or Grade after Final or Current."""
_CANVAS = {
    "Student": Field.NAME,
    "ID": None,
    "SIS User ID": Field.ID,
    "SIS Login ID": Field.EMAIL,
    "Section": Field.SECTION,
}


class Format(StrEnum):
    REGISTRAR = auto()
    CANVAS = auto()
    MOODLE = auto()
    FULL = auto()
    REPORTS = auto()

    @property
    def extensions(self) -> tuple[str, ...]:
        return (".html", ".htm") if self is Format.REPORTS else (".csv", ".xlsx", ".md")


class Exported(Struct, frozen=True):
    """Counts of students."""

    students: int
    without_total: int
    without_letter: int
    excluded: int
    unheld: int
    too_high: int


def check_export(path: Path, book: Gradebook, form: Format) -> None:
    if path.suffix.lower() not in form.extensions:
        raise BadInput(Reason.UNKNOWN_EXTENSION, name=form.value, choices=form.extensions)
    check_target(path, book.table.sources)


def save_policy(path: Path, book: Gradebook, *, overwrite: bool) -> None:
    write_export(path, to_toml(book.policy).encode(), book.table.sources, overwrite=overwrite)


def export(
    path: Path,
    book: Gradebook,
    form: Format,
    title: str,
    overwrite: bool,
    progress: Progress = lambda share: None,
) -> Exported:
    """`title` names the class on its reports."""
    check_export(path, book, form)
    if (problem := grader(book.setup).problem) and form is not Format.FULL:
        raise problem
    results = dict(reporting(grades(book), book.setup.size, progress))
    is_for_platform = form in (Format.CANVAS, Format.MOODLE)
    if form is Format.REPORTS:
        from cardtable.grades.exporting.reports import reports_page

        content = reports_page(book, title, progress)
    else:
        parts, notes = _table(book, form, results)
        point = "." if is_for_platform else LANGUAGES[current_language()].point
        match path.suffix.lower():
            case ".xlsx":
                content = as_xlsx(parts, notes)
            case ".md":
                content = as_markdown(parts, notes, point)
            case _:
                content = as_csv(parts, notes, point, has_bom=not is_for_platform)
    write_export(path, content, book.table.sources, overwrite=overwrite)
    found = results.values()
    return Exported(
        len(results),
        sum(grade.total is None for grade in found),
        sum(grade.total is not None and not grade.letter for grade in found),
        0 if form is Format.FULL else len(book.rows_with(Standing.EXCLUDED)),
        sum(bool(grade.by_hand) for grade in found if is_for_platform),
        sum((grade.total or 0) > 100 for grade in found if form is Format.MOODLE),
    )


def exported_lines(exported: Exported) -> Iterator[str]:
    yield tr_count(
        "{count} student was exported.", "{count} students were exported.", exported.students
    )
    for sentence, count in (
        (later("With no total, and so an empty grade: {count}"), exported.without_total),
        (later("Below every cut-off, and so with no letter: {count}"), exported.without_letter),
        (later("Excluded by you, and not in the file: {count}"), exported.excluded),
        (later("Letters set by hand, which this format cannot hold: {count}"), exported.unheld),
        (later("Totals above 100, which Moodle refuses by default: {count}"), exported.too_high),
    ):
        if count:
            yield tr(sentence, count=count)


def _table(
    book: Gradebook, form: Format, results: dict[int, Grade]
) -> tuple[list[Part], list[str]]:
    if form is Format.FULL:
        return full_table(book, results)
    rows, written = list(results), grader(book.setup).written
    totals = [written(grade.total) for grade in results.values()]
    if form is Format.CANVAS:
        return _canvas(book, rows, totals), []
    if form is Format.MOODLE:
        return [_moodle_key(book, rows), Part(ASSIGNMENT, totals, True)], []
    people = (Field.ID, Field.NAME, Field.SECTION)
    return [
        *(Part(field_title(which), _of(rows, book.fields(which))) for which in people),
        Part(tr("Total"), totals, True),
        Part(tr("Letter"), [grade.letter or "" for grade in results.values()]),
    ], []


def _of(rows: Sequence[int], texts: Sequence[str]) -> list[str]:
    return list(map(texts.__getitem__, rows))


def _canvas(book: Gradebook, rows: Sequence[int], totals: list[str]) -> list[Part]:
    """Without Canvas's own ID, its importer goes by SIS id, then login, then name."""
    size, details = book.setup.size, book.table.details
    read = padded(details.get("ID") if "Student" in details else None, size)
    parts = []
    for title, which in _CANVAS.items():
        came, own = padded(details.get(title), size), book.fields(which) if which else [""] * size
        keeps = title in details or which not in (Field.NAME, Field.SECTION)
        cells = [came[row] if read[row] and keeps else own[row] for row in rows]
        parts.append(Part(title, ["Points Possible" if title == "Student" else "", *cells]))
    return [*parts, Part(ASSIGNMENT, ["100", *totals], True)]


def _moodle_key(book: Gradebook, rows: Sequence[int]) -> Part:
    """Moodle skips no row with an empty key: it may give that grade to the student above."""
    lacking = []
    for title, which in (("ID number", Field.ID), ("Email address", Field.EMAIL)):
        times = Counter(keys := _of(rows, book.fields(which)))
        pairs = zip(rows, keys, strict=True)
        lacking.append([row for row, key in pairs if not key.strip() or times[key] > 1])
        if not lacking[-1]:
            return Part(title, keys)
    raise BadInput(Reason.NO_MOODLE_KEY, name=book.label(min(lacking, key=len)[0]))
