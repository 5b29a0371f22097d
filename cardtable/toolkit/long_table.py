"""A table too long for `DataTable`. Only the rows in sight are ever asked for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cardtable.services.translate import printable
from cardtable.toolkit.canvas import clip

WIDEST_CELL, GAP, MARGIN = 200, 2, 2


class Column(NamedTuple):
    title: str
    right: bool = False
    grows: bool = False
    """It takes a share of any room that is left."""


class Row(NamedTuple):
    cells: tuple[str, ...]
    style: str = ""
    """Empty, `quiet`, `strong` or `accent`."""


class Rows(NamedTuple):
    columns: tuple[Column, ...]
    length: int
    row: Callable[[int], Row]
    version: object
    """The rows are asked for afresh when this differs."""


NO_ROWS = Rows((), 0, lambda index: Row(()), None)


class LongTable(ScrollView, can_focus=True, inherit_bindings=False):
    """Enter is left to the screen. Without titles, it has no header."""

    BINDINGS = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "turn(-1)"),
        Binding("pagedown", "turn(1)"),
        Binding("home", "jump(-1)"),
        Binding("end", "jump(1)"),
    ]
    COMPONENT_CLASSES = {
        f"long-table--{style}" for style in ("quiet", "strong", "accent", "cursor")
    }

    cursor = var(0, init=False)
    has_cursor = True

    class Highlighted(Message):
        """The cursor has moved."""

    class Clicked(Message):
        """On a row, which now has the cursor."""

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.rows = NO_ROWS
        self._in_sight: dict[int, Row] = {}
        self._wanted_widths: list[int] = []
        self._widths: list[int] = []
        self._header_rows = 0

    def show(self, rows: Rows) -> None:
        before, self.rows = self.rows, rows
        if (rows.columns, rows.length, rows.version) != (*before[:2], before.version):
            self._in_sight, self._widths = {}, []
            self._wanted_widths = [cell_len(printable(column.title)) for column in rows.columns]
            self._header_rows = int(any(column.title for column in rows.columns))
            self._set_height(rows.length + self._header_rows)
            self.cursor = self.cursor
            self.refresh()

    def validate_cursor(self, row: int) -> int:
        return max(min(row, self.rows.length - 1), 0)

    def watch_cursor(self, before: int, row: int) -> None:
        self.refresh_line(before + self._header_rows)
        self.refresh_line(row + self._header_rows)
        self._scroll_to_cursor()
        self.post_message(self.Highlighted())

    def action_move(self, rows: int) -> None:
        self.cursor += rows

    def action_turn(self, pages: int) -> None:
        self.scroll_to(y=self.scroll_y + pages * self._page_length, animate=False)
        self.cursor += pages * self._page_length

    def action_jump(self, direction: int) -> None:
        self.cursor += direction * self.rows.length

    def on_resize(self) -> None:
        self._scroll_to_cursor()

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and offset.y >= self._header_rows:
            row = self.scroll_offset.y + offset.y - self._header_rows
            if row < self.rows.length:
                self.cursor = row
                self.post_message(self.Clicked())

    def render_lines(self, crop: Region) -> list[Strip]:
        top, known = self.scroll_offset.y, self._in_sight
        indexes = range(top, min(top + self._page_length, self.rows.length))
        self._in_sight = {index: known.get(index) or self._fetch(index) for index in indexes}
        # Textual works these out afresh each time, which costs more than a row does.
        self._width, self._plain = self.scrollable_content_region.width, self.rich_style
        widths = fitted_widths(self._wanted_widths, self.rows.columns, self._width - MARGIN - 1)
        if self._widths and widths != self._widths:
            self.refresh()
        self._widths = widths
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        index, titles = self.scroll_offset.y + y - self._header_rows, self.rows.columns
        if y < self._header_rows:
            cells, style = tuple(printable(column.title) for column in titles), "quiet"
        else:
            cells, style = self._in_sight.get(index, Row(()))
        here = y >= self._header_rows and index == self.cursor and bool(cells) and self.has_cursor
        text = (" " * GAP).join(map(aligned, cells, self._widths, self.rows.columns))
        name = "cursor" if here else style
        look = self.get_component_rich_style(f"long-table--{name}") if name else self._plain
        line = Strip([Segment(("► " if here else "  ") + text, look)])
        return line.adjust_cell_length(self._width, look)

    @property
    def _page_length(self) -> int:
        return max(self.size.height - self._header_rows, 1)

    def _set_height(self, rows: int) -> None:
        self.virtual_size = Size(0, rows)
        if self.size and self.styles.overflow_y == "auto":
            # Textual would learn this from the layout, and paint all the rows again.
            self.show_vertical_scrollbar = self.vertical_scrollbar.display = rows > self.size.height

    def _scroll_to_cursor(self) -> None:
        top = min(max(self.scroll_offset.y, self.cursor - self._page_length + 1), self.cursor)
        if self.size:
            self.scroll_to(y=top, animate=False, force=True)

    def _fetch(self, index: int) -> Row:
        """Columns only ever widen, so that they stand still while the table scrolls."""
        row = self.rows.row(index)
        cells = tuple(printable(cell[:WIDEST_CELL]) for cell in row.cells)
        self._wanted_widths = list(map(max, self._wanted_widths, map(cell_len, cells)))
        return Row(cells, row.style)


def fitted_widths(wanted: list[int], columns: Sequence[Column], room: int) -> list[int]:
    widths = list(wanted)
    spare = max(room - GAP * (len(widths) - 1), 0) - sum(widths)
    for _ in range(-spare):
        widths[widths.index(max(widths))] -= 1
    growing = [place for place, column in enumerate(columns) if column.grows]
    for place in growing:
        widths[place] += max(spare, 0) // len(growing)
    return widths


def aligned(text: str, width: int, column: Column) -> str:
    text = clip(text, width)
    padding = " " * (width - cell_len(text))
    return padding + text if column.right else text + padding
