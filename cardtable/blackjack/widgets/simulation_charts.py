"""The estimate as it narrows, and the bank's likely range over a trip."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from rich.cells import cell_len

from cardtable.blackjack.simulation.bank import bank_after, risk_on_trip
from cardtable.blackjack.simulation.report import Figures
from cardtable.blackjack.text import simulation as words
from cardtable.services.translate import fixed, number, percent, tr
from cardtable.toolkit.canvas import Canvas
from cardtable.toolkit.picture import Picture

SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
WIDE, LIKELY, MIDDLE = "░", "▒", "█"
STOPS = 8
USUAL_TRIP = 10_000
MOST_CHART_ROWS = 31
MOST_TIGHT_ROWS = 12


def draw_narrowing(canvas: Canvas, top: int, trail: Sequence[Figures]) -> None:
    """A bar of two standard errors either way for as many estimates as fit, first to last."""
    room = canvas.height - top - 2
    if room < 2:
        return
    if len(trail) > room:
        trail = [trail[round(row * (len(trail) - 1) / (room - 1))] for row in range(room)]
    labels = [number(figures.rounds) for figures in trail]
    left = max(map(len, labels)) + 2
    width = canvas.width - left - 1
    low = min(figures.edge - 2 * figures.error for figures in trail)
    high = max(figures.edge + 2 * figures.error for figures in trail)
    scale = (width - 1) / ((high - low) or 1)
    canvas.write(1, top, (tr("Your edge, as the rounds add up"), "strong"))
    pitch = 2 if room > max(2 * len(trail), MOST_TIGHT_ROWS) else 1
    axis = top + pitch * (len(trail) + 1)
    for y, label, figures in zip(range(top + pitch, axis, pitch), labels, trail, strict=True):
        style = "accent" if figures is trail[-1] else ""
        start, middle, end = (
            left + round((figures.edge + errors * figures.error - low) * scale)
            for errors in (-2, 0, 2)
        )
        canvas.right(left - 1, y, (label, "quiet"))
        canvas.write(start, y, ("─" * (end - start + 1), style))
        canvas.write(middle, y, ("●", style))
    canvas.write(left, axis, (percent(low, 2, signed=True), "quiet"))
    canvas.right(left + width, axis, (percent(high, 2, signed=True), "quiet"))


class Prospect(NamedTuple):
    figures: Figures | None
    bank: int
    trip: int = USUAL_TRIP
    """In rounds."""


class TripChart(Picture[Prospect]):
    def draw(self, canvas: Canvas, subject: Prospect) -> None:
        if subject.figures:
            _draw_trip(canvas, subject.figures, subject.bank, subject.trip)


def _draw_trip(canvas: Canvas, figures: Figures, bank: int, trip: int) -> None:
    """A fan from the opening bank, with what the trip's end holds written beneath."""
    # The fan's edges are nearly straight in the root of the rounds, so a few stops give them all.
    stops = [
        [bank_after(figures, bank, trip * (stop / STOPS) ** 2, share) for share in SHARES]
        for stop in range(STOPS + 1)
    ]
    low, high = min(map(min, stops)), max(*map(max, stops), bank + 1)
    height, left = min(canvas.height - 6, MOST_CHART_ROWS), cell_len(fixed(high, 0)) + 1
    width = canvas.width - left
    if height < 2 or width < 2:
        return

    def row_of(amount: float) -> int:
        return round((high - amount) / (high - low) * (height - 1))

    def column(x: int) -> str:
        along = STOPS * sqrt(x / (width - 1))
        stop = min(int(along), STOPS - 1)
        between = zip(stops[stop], stops[stop + 1], strict=True)
        bottom, lower, middle, upper, top = (
            row_of(a + (b - a) * (along - stop)) for a, b in between
        )
        above = " " * top + WIDE * (upper - top) + LIKELY * (middle - upper)
        return (above + MIDDLE + LIKELY * (lower - middle) + WIDE * (bottom - lower)).ljust(height)

    canvas.write(0, 0, (tr("Your bank over a trip"), "strong"))
    for y, cells in enumerate(zip(*map(column, range(width)), strict=True), 1):
        canvas.write(left, y, ("".join(cells), "accent"))
    for row, amount in ({0: high, height - 1: low} | {row_of(bank): bank}).items():
        canvas.right(left - 1, 1 + row, (fixed(amount, 0), "quiet"))
    canvas.write(left, 1 + height, ("0", "quiet"))
    canvas.right(canvas.width, 1 + height, (words.rounds_text(trip), "quiet"))

    lowest, lower_end, median, upper_end, highest = (fixed(amount, 0) for amount in stops[-1])
    key = (
        (MIDDLE, tr("Typical end"), median),
        (LIKELY, tr("Half of all trips"), f"{lower_end} – {upper_end}"),
        (WIDE, tr("Nine in ten"), f"{lowest} – {highest}"),
        (" ", tr("Broke within the trip"), words.chance(risk_on_trip(figures, bank, trip))),
    )
    for y, (sign, label, value) in enumerate(key, 2 + height):
        canvas.write(0, y, (sign, "accent"), (f" {label}", "quiet"))
        canvas.right(canvas.width, y, (f" {value}", "strong"))
