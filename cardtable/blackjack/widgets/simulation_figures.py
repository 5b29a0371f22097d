"""The simulator's figures and tables."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Label

from cardtable.blackjack.simulation.plan import Plan
from cardtable.blackjack.simulation.report import Band, Report
from cardtable.blackjack.text import simulation as words
from cardtable.blackjack.text.tables import shorthand
from cardtable.blackjack.widgets.simulation_charts import draw_narrowing
from cardtable.blackjack.widgets.text_table import Cell, TextTable
from cardtable.services.translate import tr
from cardtable.toolkit.canvas import Canvas
from cardtable.toolkit.picture import Picture

MOST_RAMP_STEPS = 7
ROWS_FOR_BOTH = 32


class Outlook(NamedTuple):
    report: Report | None
    plan: Plan
    bank: int


class RampTable(TextTable):
    """Which count each step of the ramp belongs to."""

    def show_ramp(self, plan: Plan) -> None:
        self.display = bool(plan.system)
        if not plan.system:
            return
        steps = words.ramp_steps(plan.ramp)
        if len(steps) > MOST_RAMP_STEPS:
            steps[MOST_RAMP_STEPS - 2 : -1] = [("…", "…")]
        headings = [words.count_name(plan.system), *(f" {counts}" for counts, _ in steps)]
        self.show([[(tr("Units bet"), "quiet"), *((bet, "strong") for _, bet in steps)]], headings)


class Estimate(Picture[Outlook]):
    """The figures, over the bars that show them narrowing."""

    def draw(self, canvas: Canvas, subject: Outlook) -> None:
        if not subject.report:
            return
        lines = words.summary(subject.report.figures, subject.bank)
        pitch = 2 if canvas.height >= ROWS_FOR_BOTH else 1
        canvas.write(1, 1, (shorthand(subject.plan.rules), "strong"))
        y = 1
        for label, value, is_headline in lines:
            y += pitch
            canvas.write(1, y, (label, "quiet"))
            canvas.right(canvas.width - 1, y, (f" {value}", "accent" if is_headline else "strong"))
        draw_narrowing(canvas, y + pitch + 1, subject.report.trail)


class CountResults(Vertical):
    """The edge at each count. The rarest counts are joined, so that all fit."""

    def __init__(self, *, classes: str) -> None:
        super().__init__(classes=classes)
        self._caption, self._table = Label(markup=False), TextTable()
        self._outlook: Outlook | None = None

    def compose(self) -> ComposeResult:
        yield from (self._caption, self._table)

    def show(self, outlook: Outlook) -> None:
        self._outlook = outlook
        report, system = outlook.report, outlook.plan.system
        self.visible = bool(report)
        if not (report and system and self.display):
            return
        if self._caption.content != (caption := words.count_caption(system)):
            self._caption.update(caption)
        bands = report.bands(max(self.size.height - 2, 3))
        headings, *texts = words.count_table(bands)
        widths = [max(map(cell_len, column)) + 1 for column in zip(headings, *texts, strict=True)]
        # The error is left out, rather than cut short.
        kept = len(headings) - (sum(widths) - 1 > self.size.width)
        rows = [_styled(row, band)[:kept] for row, band in zip(texts, bands, strict=True)]
        self._table.show(rows, headings[:kept])

    def on_resize(self) -> None:
        if self._outlook:
            self.show(self._outlook)


def _styled(row: tuple[str, ...], band: Band) -> list[Cell]:
    styles = ("strong", "", "", "good" if band.figures.edge > 0 else "bad", "quiet")
    return list(zip(row, styles, strict=True))
