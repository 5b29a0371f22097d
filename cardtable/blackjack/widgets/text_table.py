"""A short table that is only read."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual.coordinate import Coordinate
from textual.geometry import Size
from textual.widgets import DataTable

Cell = tuple[str, str]
"""Text, and its style as a picture names it."""


class TextTable(DataTable[Text], can_focus=False):
    """Its columns share the spare width. The first `word_columns` are set to the left."""

    COMPONENT_CLASSES = {
        f"picture--{style}" for style in ("quiet", "strong", "accent", "good", "bad")
    }

    def __init__(self, *, word_columns: int = 0, classes: str | None = None) -> None:
        super().__init__(cursor_type="none", cell_padding=0, classes=classes)
        self._word_columns = word_columns
        self._fitted_width = 0
        self._headings: Sequence[str] = ()
        self._cells: Sequence[Sequence[Cell]] = ()

    def show(self, rows: Sequence[Sequence[Cell]], headings: Sequence[str] = ()) -> None:
        before, same_headings = self._cells, headings == self._headings
        if rows == before and same_headings:
            return
        self._cells, self._headings = rows, headings
        widths = [column.width for column in self.ordered_columns]
        if not (same_headings and len(rows) == self.row_count and widths == self._widths()):
            self._fill()
            return
        for y, (old, new) in enumerate(zip(before, rows, strict=True)):
            for x, cell in enumerate(new if new != old else ()):
                self.update_cell_at(Coordinate(y, x), self._text(x, *cell))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "select_cursor"  # Enter is left to the screen.

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """DataTable knows its own only once it is idle, which a layout does not wait for."""
        return len(self._cells) + bool(self._headings)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda theme: self._fill())

    def on_resize(self) -> None:
        if self.size.width != self._fitted_width:
            self._fill()

    def _fill(self) -> None:
        self._fitted_width = self.size.width
        self.clear(columns=True).refresh(layout=True)
        self.show_header = bool(self._headings)
        if not self._cells:
            return
        headings = self._headings or [""] * len(self._cells[0])
        for column, (heading, width) in enumerate(zip(headings, self._widths(), strict=True)):
            self.add_column(self._text(column, heading, ""), width=width)
        self.add_rows([self._text(n, *cell) for n, cell in enumerate(row)] for row in self._cells)

    def _widths(self) -> list[int]:
        rows = [self._headings, *([text for text, _ in row] for row in self._cells)]
        widths = [max(map(cell_len, column)) for column in zip(*filter(None, rows), strict=True)]
        spare = self.size.width - self.styles.scrollbar_size_vertical - sum(widths)
        gap = max(spare // (len(widths) - 1), 1)
        # Each gap lies between two columns, so the first column of figures has none.
        without_gap = self._word_columns
        return [width + gap * (column != without_gap) for column, width in enumerate(widths)]

    def _text(self, column: int, text: str, style: str) -> Text:
        look = self.get_component_rich_style(f"picture--{style}") if style else ""
        return Text(text, look, justify="left" if column < self._word_columns else "right")


class RowTable(TextTable, can_focus=True):
    """One with a cursor, which stays on its row when the table is filled anew."""

    def __init__(self, *, word_columns: int) -> None:
        super().__init__(word_columns=word_columns)
        self.cursor_type, self.cursor_background_priority = "row", "css"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_sideways = action in ("cursor_left", "cursor_right")
        return not is_sideways and super().check_action(action, parameters)

    def _fill(self) -> None:
        row = self.cursor_row
        super()._fill()
        self.move_cursor(row=row)
