"""The row that a player is filling in. It reaches the engine only as a guess."""

from msgspec import Struct
from msgspec.structs import replace

from cardtable.mastermind.board import Board

EMPTY = " "


class Draft(Struct, frozen=True):
    board: Board
    pegs: str
    cursor: int = 0
    colour: str = "A"
    """The colour used last, which `filled` uses."""

    @classmethod
    def blank(cls, board: Board) -> "Draft":
        return cls(board, EMPTY * board.pegs)

    @property
    def is_full(self) -> bool:
        return EMPTY not in self.pegs

    def placed(self, character: str) -> "Draft":
        colour = self.board.parse_peg(character)
        row = self._with(self.cursor, colour)
        cursor = self.cursor + 1
        if cursor == self.board.pegs:
            cursor = self.cursor if row.is_full else row.pegs.index(EMPTY)
        return replace(row, cursor=cursor, colour=colour)

    def cycled(self, step: int) -> "Draft":
        """The next or previous colour in the cursor's slot."""
        letters, current = self.board.letters, self.pegs[self.cursor]
        start = letters.index(current) + step if current != EMPTY else min(step, 0)
        colour = letters[start % len(letters)]
        return replace(self._with(self.cursor, colour), colour=colour)

    def at(self, slot: int) -> "Draft":
        return replace(self, cursor=slot % self.board.pegs)

    def erased(self) -> "Draft":
        """Empty the cursor's slot, or the one before it if that is empty already."""
        slot = self.cursor if self.pegs[self.cursor] != EMPTY else max(self.cursor - 1, 0)
        return replace(self._with(slot, EMPTY), cursor=slot)

    def filled(self) -> "Draft":
        return replace(self, pegs=self.pegs.replace(EMPTY, self.colour))

    def copied(self, guess: str) -> "Draft":
        return replace(self, pegs=guess, cursor=0)

    def _with(self, slot: int, peg: str) -> "Draft":
        return replace(self, pegs=self.pegs[:slot] + peg + self.pegs[slot + 1 :])
