"""The figures of one column of a class: of its scores, or of its letters on a scale."""

from bisect import bisect_left
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from cardtable.grades import jobs
from cardtable.grades.analysis import Analysis
from cardtable.grades.figures import looks_like_shares
from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.gradebook.marks import exact_points
from cardtable.grades.gradebook.student_edits import column_titled
from cardtable.grades.screens.gradebook.cells import maximum_question
from cardtable.grades.screens.gradebook.left_out import left_out_screen
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.screens.scale_picker import ScalePicker
from cardtable.grades.screens.waiting import WaitingScreen
from cardtable.grades.text.figures import excess_text, maximum_text, scale_title
from cardtable.grades.text.gradebook import cell_text
from cardtable.grades.widgets.column_summary import ColumnSummary, PolicyLettering
from cardtable.grades.widgets.mark_cells import EXCLUDED
from cardtable.services.translate import later, printable, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.long_table import NO_ROWS, Column, LongTable, Row, Rows


class ColumnScreen(WaitingScreen[str]):
    """Its answer is the title of the column that it showed last."""

    BINDINGS = [
        Binding("n,right", "step(1)", later("Next column")),
        Binding("left", "step(-1)"),
        Binding("1", "out_of_one", later("Out of 1")),
        Binding("o", "maximum", later("Out of")),
        Binding("ctrl+s", "pick_scale", later("Scale")),
        Binding("l", "left_out", later("Left out")),
        Binding("g", "grade_by", later("Grade by it")),
    ]
    BUTTONS = ("step(1)", "out_of_one", "maximum", "pick_scale", "left_out", "grade_by")
    AUTO_FOCUS = "LongTable"

    def __init__(self, document: OpenGradebook, title: str) -> None:
        super().__init__()
        self._model, self._title = document.model, title
        self._summary = ColumnSummary(classes="panel")
        self._table = LongTable(classes="fill")
        self._asked: tuple[Gradebook, str] | None = None
        self._analysis: Analysis | None = None

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._table, self._summary)

    def update_body(self) -> None:
        book = self._model.view
        if not self._asked or self._asked[0] is not book or self._asked[1] != self._title:
            self._asked, self._analysis = (book, self._title), None
            self.wait_for(partial(jobs.column_figures, book, self._title), self._take)
        self._summary.show((self._analysis, book.policy.cutoffs))
        self._table.show(
            _students(book, self._title, self._analysis) if self._analysis else NO_ROWS
        )

    def _take(self, analysis: Analysis) -> None:
        self._analysis = analysis

    def heading(self) -> Heading:
        book, analysis = self._model.view, self._analysis
        picked = book.setup.grading.picked_scale
        figures = [(tr("Scale"), scale_title(picked))] if picked else []
        if analysis and analysis.scores:
            figures.append((tr("Out of"), maximum_text(analysis.maximum, analysis.maximum_assumed)))
        name = column_titled(book, self._title).name
        return Heading(tr("Grades"), (printable(name),), tuple(figures))

    def prompt(self) -> str:
        analysis = self._analysis
        if analysis is None or analysis.scores is None:
            return self.job_status
        if self.check_action("out_of_one", ()):
            return tr("These look like shares, where 0.885 is 88.5%. Press “Out of 1” for letters.")
        if analysis.maximum:
            excess = analysis.scores.above(analysis.maximum)
            return excess_text(excess) if excess else ""
        question = tr("What are these scores out of? Press “Out of” to get letters.")
        return "" if analysis.averages else question

    def help_text(self) -> list[str]:
        return [
            tr("These are the marks as they stand, before drops, lateness and curves."),
            tr("“Grade by it” makes this column the total of a class that has no policy."),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        analysis, book = self._analysis, self._model.view
        scores, maximum = (analysis.scores, analysis.maximum) if analysis else (None, None)
        allowed = {
            "step": len(book.titles) > 1,
            "out_of_one": bool(scores and not maximum and looks_like_shares(scores)),
            "left_out": bool(analysis and analysis.omissions),
            "grade_by": bool(maximum and not book.policy.category),
        }
        return allowed.get(action, True)

    def catch_up(self) -> None:
        self.dismiss()  # The column may be gone.

    def action_back(self) -> None:
        self.dismiss(self._title)

    def action_step(self, by: int) -> None:
        titles = self._model.view.titles
        self._title = titles[(titles.index(self._title) + by) % len(titles)]

    def _set_maximum(self, text: str) -> None:
        self._model.dispatch(c.SetMaximum(self._title, text))

    def action_out_of_one(self) -> None:
        self._set_maximum("1")

    def action_maximum(self) -> None:
        column = column_titled(self._model.view, self._title)
        self.app.push_screen(maximum_question(self._set_maximum, column))

    def action_pick_scale(self) -> None:
        picked = self._model.view.setup.grading.picked_scale
        self.app.push_screen(ScalePicker(picked, lambda to: self._model.dispatch(c.PickScale(to))))

    def action_left_out(self) -> None:
        assert self._analysis
        self.app.push_screen(left_out_screen(self._model.view, self._analysis))

    def action_grade_by(self) -> None:
        assert self._analysis
        assert self._analysis.maximum
        self._model.dispatch(c.GradeBy(self._title, self._analysis.maximum))
        self.action_back()


def _students(book: Gradebook, title: str, analysis: Analysis) -> Rows:
    rows, omitted = book.rows, analysis.omissions.rows
    lettering = PolicyLettering.of(analysis, book.policy.cutoffs)

    def row(place: int) -> Row:
        name, text = book.label(rows[place]), book.mark(rows[place], title)
        at = bisect_left(omitted, rows[place])
        if rows[place] in omitted[at : at + 1]:
            return Row((name, cell_text(text), EXCLUDED), "quiet")
        score = exact_points(text, analysis.maximum) if analysis.goes_by_cutoffs else None
        return Row((name, cell_text(text), "" if score is None else lettering.letter(score) or ""))

    columns = (Column(tr("Student"), grows=True), Column(" ", right=True), Column(" "))
    return Rows(columns, len(rows), row, (title, lettering, book.setup.grading))
