"""A chart of upright bars, each with its value above it and its label under it."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from rich.cells import cell_len

from cardtable.services.translate import number, printable
from cardtable.toolkit.canvas import Canvas, clip
from cardtable.toolkit.charts import columns
from cardtable.toolkit.picture import Picture

WIDEST_BAR, LOWEST_CHART, HIGHEST_CHART = 14, 5, 24
LABELLED_BAR = 7
"""The least width in which a bar's label still says something."""


class Bars(NamedTuple):
    title: str
    values: Sequence[tuple[str, Decimal]]
    base: Decimal = Decimal(0)
    """A bar's length is its distance from this, on either side."""
    full: Decimal = Decimal(0)
    """The length that fills the chart, unless a bar is longer."""


class BarChart(Picture[Bars]):
    def draw(self, canvas: Canvas, subject: Bars) -> None:
        draw_upright_bars(canvas, 0, canvas.height, subject)


def draw_upright_bars(canvas: Canvas, top: int, height: int, chart: Bars) -> None:
    """Centred, if there is room."""
    title, bars, base, full = chart
    if height < LOWEST_CHART or not 0 < len(bars) <= canvas.width:
        return
    if title:
        canvas.write((canvas.width - cell_len(title)) // 2, top, (title, "quiet"))
        top, height = top + 1, height - 1
    step = min(canvas.width // len(bars), WIDEST_BAR + 2)
    width, left = max(step - 1 - (step > 6), 1), (canvas.width - step * len(bars)) // 2 + 1
    rows = columns([*(abs(value - base) for _, value in bars), Decimal(0), full], height - 2)
    for place, (label, value) in enumerate(bars):
        x = left + place * step
        blocks = [row[place] if value != base else " " for row in rows]
        for y, block in enumerate(blocks, top + 1):
            canvas.write(x, y, (block * width, "accent"))
        short = clip(_shortened(printable(label), step - 1), step - 1)
        for y, text in ((top + blocks.count(" "), number(value)), (top + height - 1, short)):
            if cell_len(text) < step:
                canvas.write(x + (width - cell_len(text) + 1) // 2, y, (text, "strong"))


def _shortened(label: str, width: int) -> str:
    """Its first and last words tell “Fall Semester 2024” from the others."""
    words = label.split()
    return f"{words[0]} {words[-1]}" if cell_len(label) > width and words[2:] else label
