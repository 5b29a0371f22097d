"""Choosing a Mastermind board."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict

from cardtable.locales.mastermind import board_rules
from cardtable.locales.translate import later, number, tr
from cardtable.mastermind.board import COLOURS, PEGS, TRIES, Board
from cardtable.storage.boards import open_board
from cardtable.ui.controls import Control
from cardtable.ui.form_page import Field, FormPage, stepper, yes_or_no
from cardtable.ui.mastermind import opening
from cardtable.ui.widgets.bars import Heading

PRESETS = {
    Board(): later("Classic"),
    Board(5, 8, 12): later("Super"),
    Board(6, 10, 20): later("Grand"),
    Board(4, 10, 10, repeats=False): later("Bulls and Cows"),
    Board(3, 4, 8): later("Warm-up"),
}


class BoardPicker(FormPage):
    def __init__(self) -> None:
        super().__init__()
        self._board = self._in_use = Board()
        self._picked: Board | None = None
        self._under_way = False

    def load(self) -> None:
        game = open_board(self.cardtable.database).state
        self._board = self._picked or game.next_board or game.board
        self._in_use = game.board
        self._under_way = game.under_way

    def heading(self) -> Heading:
        codes = (tr("Possible codes"), number(self._board.code_count))
        return Heading(tr("Mastermind"), (tr("choose a board"),), (codes,))

    def prompt(self) -> str:
        if not self._under_way:
            return ""
        if self._board == self._in_use:
            return tr("A game is under way.")
        return tr("A game is under way. The new board waits for its end.")

    def fields(self) -> list[Field]:
        board = self._board
        preset = tr(PRESETS[board]) if board in PRESETS else tr("Your own")
        return [
            Field(tr("Board"), preset, stepper(list(PRESETS), board, self._use)),
            self._field(
                tr("Pegs"), "pegs", [n for n in PEGS if board.repeats or n <= board.colours]
            ),
            self._field(
                tr("Colours"), "colours", [n for n in COLOURS if board.repeats or n >= board.pegs]
            ),
            self._field(tr("Tries"), "tries", TRIES),
            self._field(tr("Repeats"), "repeats", (True, False))._replace(
                value=yes_or_no(board.repeats)
            ),
        ]

    def controls(self) -> Iterator[Control]:
        play = partial(opening.play, self.cardtable, self._board)
        yield Control("enter", tr("Continue") if self._under_way else tr("Play"), play, button=True)
        yield from self.form_controls()

    def help_text(self) -> list[str]:
        return board_rules(self._board)

    def _field(self, label: str, name: str, choices: Sequence[int]) -> Field:
        current = getattr(self._board, name)

        def change(value: Any) -> None:
            self._use(Board(**asdict(self._board) | {name: value}))

        return Field(label, str(current), stepper(choices, current, change))

    def _use(self, board: Board) -> None:
        self._board = self._picked = board
