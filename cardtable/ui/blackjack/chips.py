"""Chips: the stacks of a bet, and the rack to raise it from."""

from typing import NamedTuple

from textual.geometry import Region

from cardtable.ui.widgets.canvas import Canvas, edge
from cardtable.ui.widgets.drawing import inks

VALUES = (1, 5, 25, 100, 500)
CHIP_INKS = inks(*(f"chip-{value}" for value in VALUES))
_CHIP_WIDTH = 6


class Chip(NamedTuple):
    """The target of a click on the rack."""

    value: int


def draw_chip(canvas: Canvas, x: int, y: int, text: str, amount: int) -> Region:
    """Seen from above, in the colour of the largest chip in the amount."""
    ink = f"chip-{max((value for value in VALUES if value <= amount), default=VALUES[0])}"
    width = max(_CHIP_WIDTH, len(text) + 2)
    canvas.write(x + 1, y, ("▄" * (width - 2), edge(ink)))
    canvas.write(x, y + 1, (text.center(width), ink))
    canvas.write(x + 1, y + 2, ("▀" * (width - 2), edge(ink)))
    return Region(x, y, width, 3)


def draw_rack(canvas: Canvas, y: int) -> None:
    x = (canvas.width - len(VALUES) * (_CHIP_WIDTH + 2) + 2) // 2
    for value in VALUES:
        canvas.spot(draw_chip(canvas, x, y, f"+{value}", value), Chip(value))
        x += _CHIP_WIDTH + 2


def draw_stacks(canvas: Canvas, right: int, bottom: int, amount: int, tallest: int) -> None:
    """The fewest chips that make the amount, seen from the side. Taller stacks are cut off."""
    counts = {}
    for value in reversed(VALUES):
        counts[value], amount = divmod(amount, value)
    for value in filter(counts.get, VALUES):
        for row in range(min(counts[value], tallest)):
            canvas.right(right, bottom - row, ("▄▄▄", edge(f"chip-{value}")))
        right -= 4
