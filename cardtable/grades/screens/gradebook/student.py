"""One student's page: how the marks came to the letter."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from cardtable.grades.gradebook.book import Field, Standing
from cardtable.grades.gradebook.grading import grader
from cardtable.grades.gradebook.student import Mark, Outlook, breakdown, outlook
from cardtable.grades.screens.gradebook.adjustments import LetterScreen
from cardtable.grades.screens.gradebook.page import PageScreen
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.text import gradebook as text
from cardtable.grades.widgets.student_summary import StudentChart
from cardtable.services.translate import later, number, printable, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.canvas import clip, wrap
from cardtable.toolkit.long_table import GAP, Column, LongTable, Row, Rows

NAME_WIDTH, MARK_WIDTH, LEAST_NOTE_WIDTH = 22, 14, 12
PAGE_WIDTH = 110
"""That of `.page` in the style sheet."""


class StudentScreen(PageScreen[int]):
    """It is dismissed with the row of the student who was shown last."""

    BINDINGS = [
        Binding("left,p", "turn(-1)", later("Previous student")),
        Binding("right,n", "turn(1)", later("Next student")),
        Binding("l", "letter", later("Letter by hand")),
    ]
    BUTTONS = ("turn(-1)", "turn(1)", "letter")
    AUTO_FOCUS = "LongTable"

    def __init__(self, document: OpenGradebook, rows: Sequence[int], row: int) -> None:
        """`rows` are those that Previous and Next go through."""
        super().__init__(document)
        self._students, self._place = rows, rows.index(row)
        self._table, self._result = LongTable(classes="fill"), Static()
        self._student = breakdown(self.book, row)
        self._chart = StudentChart(classes="panel third")
        self._lines: list[Row] = []
        self._outlook = Outlook((), {})

    @property
    def _width(self) -> int:
        width = self.app.size.width
        return min(width * 2 // 3 if self._chart.display else width, PAGE_WIDTH) - 5

    def compose_body(self) -> ComposeResult:
        page = Vertical(self._table, VerticalScroll(self._result), classes="page")
        yield Horizontal(page, self._chart)

    def load(self) -> None:
        def take(found: Outlook) -> None:
            self._outlook = found

        row = self._students[self._place]
        self._student, self._outlook = breakdown(self.book, row), Outlook((), {})
        self._lines = list(self._mark_rows())
        self.calculate(partial(outlook, self.book, row), take)

    def _mark_rows(self) -> Iterator[Row]:
        nowhere = dict(self._student.marks)
        for part in self._student.parts:
            name, share = clip(part.category.name, NAME_WIDTH), text.percent_text(part.percent)
            yield Row((name, "", "", share, text.weight_text(part)), "accent")
            yield from (self._mark_row(nowhere.pop(mark.column.title)) for mark in part.marks)
        if others := [mark for mark in nowhere.values() if not mark.column.is_total]:
            yield Row((tr("In no category"), "", "", "", ""), "accent")
            yield from map(self._mark_row, others)

    def _mark_row(self, mark: Mark) -> Row:
        name, written, most, counted, notes = text.mark_cells(self.book, mark)
        counted = f"({counted})" if mark.is_dropped else counted
        cells = (clip(f" {name}", NAME_WIDTH), clip(written, MARK_WIDTH), most, counted, notes)
        return Row(cells, "quiet" if mark.is_dropped or mark.counts_as is None else "")

    def update_body(self) -> None:
        self._chart.follow(self.book, self._student.row)
        numbers = (Column(title, True) for title in (tr("Mark"), tr("Out of"), tr("Counts as")))
        columns = (Column(""), *numbers, Column("", grows=True))
        width = self._width
        rows = list(_with_notes_wrapped(self._lines, columns, width))
        self._table.show(Rows(columns, len(rows), rows.__getitem__, rows))
        lines = [(line, look) for words, look in self._results() for line in wrap(words, width)]
        if (
            content := Content("\n").join(Content.styled(*one) for one in lines)
        ) != self._result.content:
            self._result.update(content)

    def _results(self) -> Iterator[tuple[str, str]]:
        book, student = self.book, self._student
        if problem := grader(book.setup).problem:
            yield f"! {self.app.explain(problem)}", "bold"
        elif not book.policy.category:
            yield tr("There are no totals until the policy has a category."), "bold"
        else:
            yield text.sum_text(student), "$foreground"
            yield " · ".join(text.result_lines(book, student)), "bold"
        if book.of(student.row).standing is Standing.EXCLUDED:
            yield tr("excluded by you"), "bold"
        if lines := list(text.outlook_lines(self._outlook)):
            yield clip(lines[0], self._width), "$quiet"
            yield lines[1], "$foreground"

    def heading(self) -> Heading:
        book, row = self.book, self._student.row
        facts = filter(None, (book.field(row, Field.ID), book.field(row, Field.SECTION)))
        place = f"{number(self._place + 1)}/{number(len(self._students))}"
        return Heading(printable(book.label(row)), tuple(map(printable, facts)), (("", place),))

    def help_text(self) -> list[str]:
        return [
            tr("A mark counts after curves, lateness and make-ups. Dropped ones have brackets."),
            tr("The total is the sum of each category's share times its part of the total."),
            tr("Work remains if no one has a mark for it, or else if this student lacks it."),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turn" and isinstance(by := parameters[0], int):
            return 0 <= self._place + by < len(self._students) or None
        return super().check_action(action, parameters)

    def action_turn(self, by: int) -> None:
        self._place += by
        self.load()

    def action_letter(self) -> None:
        self.app.push_screen(LetterScreen(self.document, self._student.row))

    def action_back(self) -> None:
        self.dismiss(self._student.row)


def _with_notes_wrapped(rows: list[Row], columns: Sequence[Column], width: int) -> Iterator[Row]:
    """A row's last cell goes on in the rows under it."""
    for place, column in enumerate(columns[:-1]):
        width -= GAP + max(map(cell_len, (column.title, *(row.cells[place] for row in rows))))
    for (*cells, notes), style in rows:
        for line in wrap(notes, max(width, LEAST_NOTE_WIDTH)):
            yield Row((*cells, line), style)
            cells = [""] * len(cells)
