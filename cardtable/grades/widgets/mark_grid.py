"""A gradebook's grid. Titles, names and totals stay in place, and the marks scroll between them."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.coordinate import Coordinate
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cardtable.grades.gradebook.book import Column, Edits, Gradebook
from cardtable.grades.widgets.mark_cells import Cell, Layout, MarkCells, Subject, padded
from cardtable.services.translate import tr
from cardtable.toolkit.lean_widgets import KeepsItsLines

NARROWEST_NAME, KEPT_LINES = 14, 500
FAR = 10**9


class Sorting(NamedTuple):
    by: Subject
    descending: bool


class MarkGrid(ScrollView, KeepsItsLines, can_focus=True, inherit_bindings=False):
    """Enter is left to the screen. The cursor's row is a place in `rows`."""

    BINDINGS = [
        Binding("up", "move(-1, 0)"),
        Binding("down", "move(1, 0)"),
        Binding("left", "move(0, -1)"),
        Binding("right", "move(0, 1)"),
        Binding("pageup", "turn(-1, 0)"),
        Binding("pagedown", "turn(1, 0)"),
        Binding("ctrl+left,shift+left", "turn(0, -1)"),
        Binding("ctrl+right,shift+right", "turn(0, 1)"),
        Binding("home", f"move(0, -{FAR})"),
        Binding("end", f"move(0, {FAR})"),
        Binding("ctrl+home,ctrl+up", f"move(-{FAR}, 0)"),
        Binding("ctrl+end,ctrl+down", f"move({FAR}, 0)"),
    ]
    COMPONENT_CLASSES = {
        f"mark-grid--{style}" for style in ("quiet", "strong", "accent", "bad", "rule", "cursor")
    }

    cursor = var(Coordinate(0, 1), init=False)

    class Highlighted(Message):
        """A click has moved the cursor. After a key, the screen is updated anyway."""

    class Selected(Message):
        """The cell at the cursor was clicked."""

    class TitleClicked(Message):
        """The cursor is now in its column."""

    def __init__(self) -> None:
        super().__init__()
        self.cells = MarkCells(Gradebook())
        self.columns = Layout(self.cells.book)
        self.rows: Sequence[int] = ()
        self._sorting: Sorting | None = None
        self._length = 0
        self._language = ""
        self._styles: dict[str, Style] = {}
        self._drawn_spans: dict[int, tuple[int, int]] = {}
        self._lines: dict[tuple[int, int | None], tuple[Edits | None, Strip]] = {}

    def show(
        self, book: Gradebook, rows: Sequence[int], sorting: Sorting | None, spare_rows: int
    ) -> None:
        """A spare row is an empty one at the end, for a student who is being added."""
        was, length, language = self.cells.book, len(rows) + spare_rows, tr("Total")
        is_laid_out = book.setup is was.setup and book.table is was.table
        is_laid_out &= (sorting, length, language) == (self._sorting, self._length, self._language)
        if is_laid_out and book is was and rows is self.rows:
            return
        self.cells = self.cells.after(book)
        if is_laid_out and rows is self.rows:
            for place in self._places:
                if place < len(rows) and book.of(rows[place]) is not was.of(rows[place]):
                    self.refresh_line(place + self.columns.header)
            return
        self.rows, self._sorting, self._length, self._language = rows, sorting, length, language
        self.columns, self._lines = Layout(book), {}
        self.cursor = self.cursor
        self._measure()
        self.refresh()

    @property
    def subject(self) -> Subject:
        return self.columns.subjects[self.cursor.column]

    @property
    def row(self) -> int | None:
        """The student at the cursor."""
        return self.rows[self.cursor.row] if self.cursor.row < len(self.rows) else None

    @property
    def cursor_region(self) -> Region:
        """On the screen."""
        x, width = self._spans().get(self.cursor.column, (0, 0))
        y = self.columns.header + self.cursor.row - self.scroll_offset.y
        return Region(x, y, width, 1).translate(self.content_region.offset)

    def go_to(self, *, row: int | None = None, column: int | None = None) -> None:
        now = self.cursor
        self.cursor = Coordinate(
            now.row if row is None else row, now.column if column is None else column
        )
        self.scroll_to_cursor()

    def scroll_to_cursor(self) -> None:
        (row, column), (x, y), starts = self.cursor, self.scroll_offset, self.columns.starts
        if 0 < column < self.columns.total and column not in self._spans():
            x = min(max(x, starts[column + 1] - self._room), starts[column])
        y = min(max(y, row - self._page_length + 1), row)
        self.scroll_to(x, y, animate=False, force=True, immediate=True)

    def validate_cursor(self, cursor: Coordinate) -> Coordinate:
        row = clamp(cursor.row, 0, max(self._length - 1, 0))
        return Coordinate(row, clamp(cursor.column, 0, self.columns.total))

    def watch_cursor(self, before: Coordinate, now: Coordinate) -> None:
        self.refresh_line(before.row + self.columns.header)
        self.refresh_line(now.row + self.columns.header)
        if before.column != now.column:
            self.refresh_lines(self.scroll_offset.y, self.columns.header - 1)

    def action_move(self, rows: int, columns: int) -> None:
        self.go_to(row=self.cursor.row + rows, column=self.cursor.column + columns)

    def action_turn(self, down: int, right: int) -> None:
        rows = down * self._page_length
        self.scroll_to(y=self.scroll_y + rows, animate=False, immediate=True)
        self.action_move(rows, right * (len(self._spans()) - 2))

    def on_resize(self) -> None:
        self._measure()
        self.scroll_to_cursor()

    def on_click(self, event: events.Click) -> None:
        if not (offset := event.get_content_offset(self)):
            return
        spans = self._spans()
        column = max(at for at in spans if spans[at][0] <= offset.x)
        row = self.scroll_offset.y + offset.y - self.columns.header
        if offset.y < self.columns.header:
            self.cursor = self.cursor._replace(column=column)
            self.post_message(self.TitleClicked())
        elif (row, column) == self.cursor:
            self.post_message(self.Selected())
        elif row < self._length:
            self.cursor = Coordinate(row, column)
            self.post_message(self.Highlighted())

    def on_focus(self, event: events.Focus | events.Blur) -> None:
        """It looks the same either way. Textual would restyle it twice for each typed mark."""
        event.prevent_default()
        self.set_reactive(MarkGrid.has_focus, isinstance(event, events.Focus))

    on_blur = on_focus

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles, self._lines = {}, {}

    def render_lines(self, crop: Region) -> list[Strip]:
        if (spans := self._spans()) != self._drawn_spans or len(self._lines) > KEPT_LINES:
            self._drawn_spans, self._lines = spans, {}
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        """Scrolling and the cursor redraw only the lines that they change."""
        header = self.columns.header
        place = y - header + (self.scroll_offset.y if y >= header else 0)
        row = self.rows[place] if 0 <= place < len(self.rows) else None
        column = self.cursor.column if place < 0 or place == self.cursor.row else None
        edits = None if row is None else self.cells.book.of(row)
        if (place, column) not in self._lines or self._lines[place, column][0] is not edits:
            self._lines[place, column] = edits, self._line(place, row)
        return self._lines[place, column][1]

    def _line(self, place: int, row: int | None) -> Strip:
        """The header's places are below zero."""
        spans = self._drawn_spans
        widths = [width for _, width in spans.values()]
        if place < 0:
            cells = [self._title(place + self.columns.header, at, spans[at][1]) for at in spans]
        elif row is None:
            cells = [Cell(" " * width) for width in widths]
        else:
            cells = self.cells.line(row, [self.columns.subjects[at] for at in spans], widths)
        if place == self.cursor.row < self._length:
            if cells[0].text.startswith(" "):
                cells[0] = Cell("►" + cells[0].text[1:], "accent")
            if self.cursor.column in spans:
                at = list(spans).index(self.cursor.column)
                cells[at] = Cell(cells[at].text, "cursor")
        gap = " " * (spans[self.columns.total][0] - sum(widths[:-1]) - 2)
        cells = [cells[0], Cell("│", "rule"), *cells[1:-1], Cell(f"{gap}│", "rule"), cells[-1]]
        line = Strip([Segment(text, self._style(style)) for text, style in cells])
        return line.simplify().adjust_cell_length(self.size.width, self._style(""))

    def _title(self, y: int, at: int, width: int) -> Cell:
        subject, (*lines, maximum) = self.columns.subjects[at], self.columns.titles[at]
        is_mark, sign = isinstance(subject, Column), " "
        if y < self.columns.header - 1:
            text = f" {lines[y] if y < len(lines) else ''} "
            style = "accent" if at == self.cursor.column else "quiet"
            return Cell(padded(text, width, right=is_mark), style)
        if self._sorting and self._sorting.by == subject:
            sign = "▼" if self._sorting.descending else "▲"
        return Cell(padded(f"{maximum or ' '}{sign:2}", width, right=is_mark), "quiet")

    def _style(self, name: str) -> Style:
        if name not in self._styles:
            style = self.get_component_rich_style(f"mark-grid--{name}") if name else self.rich_style
            self._styles[name] = style
        return self._styles[name]

    def _spans(self) -> dict[int, tuple[int, int]]:
        """The x and the width of each column in sight."""
        columns, name, room = self.columns, self._name_width, self._room
        spans, x = {0: (0, name)}, name + 1
        for at in columns.in_sight(self.scroll_offset.x, room):
            spans[at] = (x, min(columns.widths[at], room))
            x += columns.widths[at]
        return spans | {columns.total: (name + room + 2, columns.widths[-1])}

    def _measure(self) -> None:
        width = self._name_width + self.columns.starts[-1] + 2 + self.columns.widths[-1]
        self.virtual_size = Size(width, self._length + self.columns.header)

    @property
    def _name_width(self) -> int:
        return max(min(self.columns.widths[0], self.size.width // 4), NARROWEST_NAME)

    @property
    def _room(self) -> int:
        """For the columns that scroll."""
        held = self._name_width + self.columns.widths[-1] + 2
        return max(self.scrollable_content_region.width - held, 1)

    @property
    def _page_length(self) -> int:
        return max(self.scrollable_content_region.height - self.columns.header, 1)

    @property
    def _places(self) -> range:
        return range(self.scroll_offset.y, self.scroll_offset.y + self._page_length)
