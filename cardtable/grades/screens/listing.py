"""A table that is only there to be read."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from cardtable.services.translate import later, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.long_table import LongTable, Rows
from cardtable.toolkit.screen import BaseScreen


class ListingScreen(BaseScreen[None]):
    BINDINGS = [Binding("enter", "dismiss", later("Close"))]
    BUTTONS = ("dismiss",)
    AUTO_FOCUS = "LongTable"

    def __init__(self, caption: str, rows: Rows, explanation: str) -> None:
        super().__init__()
        self._caption, self._rows, self._explanation = caption, rows, explanation
        self._table = LongTable()

    def compose_body(self) -> ComposeResult:
        yield Center(self._table, classes="fill")

    def update_body(self) -> None:
        self._table.show(self._rows)

    def heading(self) -> Heading:
        return Heading(tr("Grades"), (self._caption,))

    def prompt(self) -> str:
        return self._explanation

    def help_text(self) -> list[str]:
        return [self._explanation]
