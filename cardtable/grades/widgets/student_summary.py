"""One student's total and how it came about, beside a list of students on a large terminal."""

from collections.abc import Iterator

from msgspec.structs import replace
from rich.cells import cell_len

from cardtable.grades.cutoffs import PERCENT
from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.gradebook.student import Breakdown, breakdown
from cardtable.grades.rounding import round_half_up
from cardtable.grades.text import gradebook as text
from cardtable.grades.widgets.letter_summary import draw_large
from cardtable.grades.widgets.upright_bars import HIGHEST_CHART, Bars, draw_upright_bars
from cardtable.services.translate import printable, tr
from cardtable.toolkit.canvas import Canvas, clip, wrap
from cardtable.toolkit.picture import Picture


class StudentSummary(Picture[tuple[Gradebook, int]]):
    def follow(self, book: Gradebook, row: int | None) -> None:
        """It takes room only where there is a total to explain."""
        if row is not None and book.policy.category and self.screen.has_class("-large"):
            self.display = True
            self.show((book, row))
        else:
            self.display = False

    def draw(self, canvas: Canvas, subject: tuple[Gradebook, int]) -> None:
        book, row = subject
        student = breakdown(book, row)
        y = _draw_total(canvas, book, student)
        lines = list(_lines(book, student, canvas.width))
        if y + len(lines) > canvas.height:
            lines = [line for line in lines if line[2] == "accent"]
            y += 1
        for place, (label, value, style) in enumerate(lines, y):
            canvas.write(0, place, (clip(label, canvas.width - cell_len(value) - 1), style))
            canvas.right(canvas.width, place, (value, style))


class StudentChart(StudentSummary):
    """For a page that lists the marks itself."""

    def draw(self, canvas: Canvas, subject: tuple[Gradebook, int]) -> None:
        student = breakdown(*subject)
        top = _draw_total(canvas, subject[0], student) + 1
        shares = ((part.category.name, part.percent) for part in student.parts)
        values = [(name, round_half_up(share, 0)) for name, share in shares if share is not None]
        chart = Bars(tr("Share, in per cent"), values, full=PERCENT)
        draw_upright_bars(canvas, top, min(canvas.height - top, HIGHEST_CHART), chart)


def _draw_total(canvas: Canvas, book: Gradebook, student: Breakdown) -> int:
    """Returns the next free row."""
    total = student.total and replace(student.total, letter=student.grade.letter)
    y = draw_large(canvas, printable(book.label(student.row)), total, "–")
    for words in text.result_lines(book, student, with_total=False):
        for line in wrap(words, canvas.width):
            canvas.write(0, y, (line, ""))
            y += 1
    return y


def _lines(book: Gradebook, student: Breakdown, width: int) -> Iterator[tuple[str, str, str]]:
    """A label, a value and a style. A category has the accent."""
    for part in student.parts:
        weight = tr("{percent} of the total", percent=text.percent_text(part.weight))
        yield "", "", ""
        yield (
            f"{printable(part.category.name)} · {weight}",
            text.percent_text(part.percent),
            "accent",
        )
        for mark in part.marks:
            name, _, most, counted, notes = text.mark_cells(book, mark)
            value = f"({counted}/{most})" if mark.is_dropped else f"{counted}/{most} "
            style = "quiet" if mark.is_dropped or mark.counts_as is None else ""
            label = printable(" · ".join(filter(None, (name, notes))))
            first, *rest = wrap(label, max(width - cell_len(value) - 3, 1)) or [""]
            yield f" {first}", value, style
            yield from ((f"  {line}", "", style) for line in rest)
