"""The panels beside the board. A small terminal has only the notes, and only when asked for."""

from textual.containers import Vertical

from cardtable.mastermind.state import View
from cardtable.mastermind.widgets.panels import (
    LABEL_WIDTH,
    NotesPanel,
    SharesPanel,
    ShownNotes,
    ShownShares,
)
from cardtable.toolkit.screen import LARGE

_VERY_WIDE = 170


class SidePanels(Vertical):
    def __init__(self) -> None:
        self.notes, self._shares = NotesPanel(), SharesPanel()
        super().__init__(self.notes, self._shares)
        self.is_asked_for = False

    @property
    def has_room(self) -> bool:
        return self.app.size.width >= LARGE.width

    def show(self, game: View, *, with_shares: bool) -> None:
        size, board = self.app.size, game.board
        self.display = self.has_room or self.is_asked_for
        self._shares.display = with_shares and self.has_room and size.height >= LARGE.height
        cell_width = 7 if size.width >= _VERY_WIDE else 5 if self.has_room else 3
        self.styles.width = LABEL_WIDTH + cell_width * max(board.pegs, 4) + 3
        if self.display:
            self.notes.show(ShownNotes(board, game.notes))
        if self._shares.display:  # Among a million codes this takes a frame of its own.
            shares = ShownShares(board, game.rows, was_asked_for=False, is_over=bool(game.code))
            if shares != self._shares.subject:
                self.call_after_refresh(self._shares.show, shares)
            else:
                self._shares.show(shares)
