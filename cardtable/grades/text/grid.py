"""What the gradebook's grid says of the cell at its cursor."""

from collections.abc import Iterator

from cardtable.grades.gradebook.book import Field, Gradebook
from cardtable.grades.gradebook.grading import grader
from cardtable.grades.gradebook.marks import NoScore
from cardtable.grades.gradebook.student import Mark, breakdown
from cardtable.grades.text.figures import amount, labelled
from cardtable.grades.text.gradebook import cell_text, mark_notes, result_lines
from cardtable.services.translate import tr


def mark_facts(book: Gradebook, mark: Mark) -> Iterator[str]:
    column, text = mark.column, cell_text(mark.text)
    if mark.lack is None and column.maximum is not None and not text.endswith("%"):
        text += f"/{amount(column.maximum)}"
    yield labelled(column.name, text) if text else column.name
    # A column with no maximum may hold letters, which are no numbers and no mistake.
    if column.maximum is not None or mark.lack is not NoScore.NOT_UNDERSTOOD:
        yield from mark_notes(book, mark)
    if mark.is_over:
        yield tr("above the maximum")
    if mark.days_late > mark.free_days and mark.counts_as is not None:
        yield tr("counts as {mark}", mark=amount(mark.counts_as))
    if (ready := grader(book.setup)).parts and column.title not in ready.places:
        yield tr("in no category")


def total_facts(book: Gradebook, row: int) -> Iterator[str]:
    return result_lines(book, breakdown(book, row)) if grader(book.setup).parts else iter(())


def student_facts(book: Gradebook, row: int) -> Iterator[str]:
    others = (book.field(row, which) for which in Field)
    return (text for text in others if text and text != book.label(row))
