"""What opens from a student's courses: the terms, and the courses that are left out."""

from textual.app import ComposeResult

from cardtable.grades.screens.listing import ListingScreen
from cardtable.grades.text.figures import WHYS, amount, course_title, graded_text, localised
from cardtable.grades.transcript import Transcript
from cardtable.grades.widgets.course_summary import TRENDS, term_bars
from cardtable.grades.widgets.upright_bars import BarChart
from cardtable.services.translate import tr
from cardtable.toolkit.long_table import Column, Row, Rows


class TermsScreen(ListingScreen):
    def __init__(self, transcript: Transcript) -> None:
        explanation = tr("▲ is better than the term before, and ▼ is worse.")
        super().__init__(tr("Terms"), _term_rows(transcript), explanation)
        self._chart = BarChart()
        self._chart.show(term_bars(transcript))

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self._chart


def _term_rows(transcript: Transcript) -> Rows:
    def row(index: int) -> Row:
        term = transcript.terms[index]
        figures = (amount(term.earned), amount(term.credits), graded_text(term.average))
        return Row((term.name, *figures, TRENDS[term.trend], graded_text(term.so_far)))

    titles = (tr("Earned"), tr("Counted"), tr("Average"), " ", tr("So far"))
    figures = (Column(title, right=True) for title in titles)
    return Rows((Column(tr("Term"), grows=True), *figures), len(transcript.terms), row, transcript)


def left_out_screen(transcript: Transcript) -> ListingScreen:
    whys = sorted(transcript.left_out.items())

    def row(place: int) -> Row:
        course, why = transcript.courses[whys[place][0]], whys[place][1]
        return Row((course_title(course), course.term, localised(course.mark), tr(WHYS[why])))

    rest = map(Column, (tr("Term"), tr("Mark"), tr("Left out")))
    rows = Rows((Column(tr("Course"), grows=True), *rest), len(whys), row, transcript)
    explanation = tr("These are not in the average. A pass or a transfer still earns its credits.")
    return ListingScreen(tr("Left out"), rows, explanation)
