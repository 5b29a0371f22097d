"""The codes that fit the answers, and how often each colour stands in each slot."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from cardtable.mastermind.board import Board
from cardtable.mastermind.listing import CodeList
from cardtable.mastermind.state import Row
from cardtable.mastermind.text.board import board_facts
from cardtable.mastermind.widgets.code_table import CodeTable
from cardtable.mastermind.widgets.panels import SharesPanel, ShownShares
from cardtable.services.translate import later, number, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.screen import BaseScreen


class CodesLeftScreen(BaseScreen[str]):
    """Its answer is a code for the row being filled."""

    BINDINGS = [
        Binding("enter", "use", later("Use this code")),
        Binding("l", "back", later("Back"), show=False),
    ]
    BUTTONS = ("use", "back")
    AUTO_FOCUS = "CodeTable"

    def __init__(self, board: Board, rows: tuple[Row, ...], *, can_use: bool = False) -> None:
        super().__init__()
        self._shown, self._can_use = ShownShares(board, rows), can_use
        self._codes = CodeList(board, rows)
        self._shares, self._table = SharesPanel(), CodeTable(self._codes)
        self._table.styles.width = len(number(len(self._codes))) + 3 * board.pegs + 8
        self.button_bar.can_focus_children = False  # The arrow keys stay with the list.

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._shares, self._table, classes="board")

    def update_body(self) -> None:
        self._shares.show(self._shown)

    def heading(self) -> Heading:
        board, rows = self._shown.board, self._shown.rows
        after = (("", tr("After row {number}", number=len(rows))),) if rows else ()
        return Heading(tr("Mastermind"), (tr("Codes left"), *board_facts(board)), after)

    def help_text(self) -> list[str]:
        return [tr("These codes fit every answer so far. Each is as likely as any other.")]

    def prompt(self) -> str:
        return tr("How often each colour stands in each slot, among the codes that fit.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "use" or self._can_use

    def action_use(self) -> None:
        self.dismiss(self._codes[self._table.cursor])
