"""Letter grades by year, with each year's averages."""

from typing import ClassVar, NamedTuple

from rich.cells import cell_len

from cardtable.grades.rounding import Graded
from cardtable.grades.view import LettersView
from cardtable.locales.grades import graded_text
from cardtable.locales.translate import tr
from cardtable.ui.widgets.canvas import Canvas, Part, clip
from cardtable.ui.widgets.drawing import Drawing, inks

AVERAGE_WIDTH = 9
OTHER_ROWS = 8
"""The heading, the overall line and the palette."""


class Cell(NamedTuple):
    """The cursor, and the target of a click on a grade."""

    year: int
    slot: int


class Letter(NamedTuple):
    """The target of a click on the palette."""

    mark: str


class Layout(NamedTuple):
    left: int
    """Where the grades start."""
    cell: int
    across: int
    pitch: int
    lines: list[Cell]
    """The first cell of each line in sight. A long year takes several lines."""
    more: str

    def average_end(self, column: int) -> int:
        return self.left + self.cell * self.across + AVERAGE_WIDTH * (column + 1)


class YearGrid(Drawing[tuple[LettersView, Cell]]):
    COMPONENT_CLASSES: ClassVar[set[str]] = inks("chosen", "button", "faint")

    def draw(self, canvas: Canvas, subject: tuple[LettersView, Cell]) -> None:
        view, cursor = subject
        layout = _layout(canvas, view, cursor)
        top = 2 + (layout.pitch == 3)
        for place, start in enumerate(layout.lines):
            _draw_line(canvas, layout, top + place * layout.pitch, view, start, cursor)
        y = 2 * top - 1 + (len(layout.lines) - 1) * layout.pitch
        canvas.write(1, y, ("─" * (layout.average_end(len(view.averages) - 1) - 1), "faint"))
        canvas.write(layout.left + 1, y, (layout.more, "accent"))
        canvas.write(1, y + 1, (tr("Overall"), "strong"))
        for column, averages in enumerate(view.averages):
            end = layout.average_end(column)
            canvas.right(end, 1, (clip(tr(averages.scale.title), AVERAGE_WIDTH - 1), "quiet"))
            canvas.right(end, y + 1, _average(averages.overall, "strong"))
        for place, mark in enumerate(view.counts):
            region = canvas.tile(
                layout.left + 6 * place, y + 4, mark.center(5), "button", tall=True
            )
            canvas.spot(region, Letter(mark))


def _layout(canvas: Canvas, view: LettersView, cursor: Cell) -> Layout:
    labels = (tr("Year {number}", number=len(view.years)), tr("Overall"))
    left, longest = max(map(cell_len, labels)) + 2, max(map(len, view.years))
    room = canvas.width - left - AVERAGE_WIDTH * len(view.averages)
    visible = max(canvas.height - OTHER_ROWS, 1)
    large = 3 * len(view.years) <= visible and 6 * longest < room
    cell = 6 if large else 3
    across = max(min(room // cell, longest), 1)
    lines = [Cell(y, s) for y, year in enumerate(view.years) for s in range(0, len(year), across)]
    here = lines.index(Cell(cursor.year, cursor.slot - cursor.slot % across))
    first = min(max(here - visible // 2, 0), max(len(lines) - visible, 0))
    more = "↑" * (first > 0) + "↓" * (first + visible < len(lines))
    pitch = 3 if large else 2 if 2 * len(lines) - 1 <= visible else 1
    return Layout(left, cell, across, pitch, lines[first : first + visible], more)


def _draw_line(
    canvas: Canvas, layout: Layout, y: int, view: LettersView, start: Cell, cursor: Cell
) -> None:
    if not start.slot:
        ink = "accent" if start.year == cursor.year else "quiet"
        canvas.write(1, y, (tr("Year {number}", number=start.year + 1), ink))
        for column, averages in enumerate(view.averages):
            canvas.right(layout.average_end(column), y, _average(averages.by_year[start.year], ""))
    large = layout.pitch == 3
    for place, mark in enumerate(view.years[start.year][start.slot :][: layout.across]):
        cell = Cell(start.year, start.slot + place)
        text, ink = mark or "·", "button" if large else "strong" if mark else "quiet"
        if cell == cursor:
            text, ink = f"[{mark or '_'}]", "chosen"
        x = layout.left + layout.cell * place
        canvas.spot(canvas.tile(x, y, text.center(layout.cell - large), ink, tall=large), cell)


def _average(average: Graded | None, ink: str) -> Part:
    return (graded_text(average), ink) if average else ("–", "quiet")
