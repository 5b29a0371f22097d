"""Beside the table: how it has gone, and how much of the shoe is left."""

from decimal import Decimal
from itertools import accumulate
from typing import ClassVar

from cardtable.blackjack.state import Tally
from cardtable.blackjack.view import ShoeView
from cardtable.locales.translate import money, number, tr
from cardtable.ui.widgets.canvas import Canvas
from cardtable.ui.widgets.charts import columns
from cardtable.ui.widgets.drawing import Drawing, inks


class SidePanel(Drawing[tuple[Tally, ShoeView | None, str]]):
    """Its subject is the tally, the shoe and the currency."""

    COMPONENT_CLASSES: ClassVar[set[str]] = inks("faint")

    def draw(self, canvas: Canvas, subject: tuple[Tally, ShoeView | None, str]) -> None:
        tally, shoe, currency = subject
        figures = {
            tr("Won"): number(tally.wins),
            tr("Lost"): number(tally.losses),
            tr("Drawn"): number(tally.draws),
            tr("Net"): money(tally.net, currency, signed=True),
        }
        for y, (label, value) in enumerate(figures.items()):
            self._figure(canvas, y, label, value)
        height = min(max(canvas.height - 15, 1), 8)
        if tally.recent:
            canvas.write(0, 5, (tr("Bank, last rounds"), "quiet"))
            course = list(accumulate(tally.recent, initial=Decimal(0)))[-canvas.width :]
            for y, line in enumerate(columns(course, height), 6):
                canvas.write(0, y, (line, "accent"))
        if shoe and shoe.size:
            y, left = 7 + height, -(-canvas.width * shoe.left // shoe.size)
            self._figure(canvas, y, tr("Shoe"), number(shoe.left))
            canvas.write(0, y + 1, ("█" * left, "quiet"), ("░" * (canvas.width - left), "faint"))

    @staticmethod
    def _figure(canvas: Canvas, y: int, label: str, value: str) -> None:
        canvas.write(0, y, (label, "quiet"))
        canvas.right(canvas.width, y, (value, "strong"))
