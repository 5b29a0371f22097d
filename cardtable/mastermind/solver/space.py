"""A board's codes as arrays. The solver knows a code by its place in alphabetical order."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardtable.mastermind.board import LETTERS, PEGS, Board
from cardtable.mastermind.possible import possible_codes
from cardtable.mastermind.state import Row

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int32]
Words = NDArray[np.int64]

FIELD = PEGS[-1]
"""The bits that each colour has in a packed code."""
EXACT = FIELD + 1
"""An answer is one number: `EXACT` for each peg in place, plus one for each of a right colour."""
ANSWERS = EXACT * EXACT
DEEPEST = 32
"""More guesses than any strategy needs."""


class Space(NamedTuple):
    pegs: Bytes
    """By code and slot."""
    slots: Words
    """In each colour's field, a bit for each slot that has it."""
    colours: Words
    """In each colour's field, as many bits as there are pegs of it."""
    codes: Numbers
    answers: Bytes
    """The winning answer is last."""
    slot_orders: Bytes
    colour_count: int
    repeats: bool

    def text(self, code: int) -> str:
        return "".join(LETTERS[peg] for peg in self.pegs[code])

    def code(self, text: str) -> int:
        packed = sum(1 << FIELD * LETTERS.index(peg) + slot for slot, peg in enumerate(text))
        return int(np.argmax(self.slots == packed))


class Position(NamedTuple):
    codes: Numbers
    """Those still possible, in order."""
    history: tuple[int, ...]
    """The guesses so far."""

    def history_with_room(self) -> Numbers:
        return np.array(self.history + (0,) * DEEPEST, np.int32)


@lru_cache(maxsize=2)
def space_of(board: Board) -> Space:
    grid = np.indices((board.colours,) * board.pegs, np.uint8).reshape(board.pegs, -1)
    fields = np.int64(1) << FIELD * np.arange(board.colours)
    slots = colours = np.zeros(1, np.int64)
    for slot in range(board.pegs):
        slots = (slots[:, None] | fields << slot).ravel()
        # Adding a field's lowest bit carries up to its first empty one.
        colours = (colours[:, None] | colours[:, None] + fields).ravel()
    allowed = _flags(board, ())
    counts = range(board.pegs + 1)
    answers = [EXACT * exact + right for exact in counts for right in counts[exact:]]
    del answers[-2]  # The only peg that is not in place cannot be right.
    return Space(
        np.ascontiguousarray(grid.T if board.repeats else grid.T[allowed]),
        slots[allowed],
        colours[allowed],
        np.arange(board.code_count, dtype=np.int32),
        np.array(answers, np.uint8),
        np.array(list(permutations(range(board.pegs))), np.uint8),
        board.colours,
        board.repeats,
    )


def position_after(board: Board, rows: Sequence[Row]) -> Position:
    space = space_of(board)
    codes = space.codes[_flags(board, rows)[_flags(board, ())]]
    return Position(codes, tuple(space.code(row.guess) for row in rows))


def _flags(board: Board, rows: Sequence[Row]) -> NDArray[np.bool_]:
    size = board.colours**board.pegs
    packed = possible_codes(board, rows).to_bytes(size // 8 + 1, "little")
    return np.unpackbits(np.frombuffer(packed, np.uint8), count=size, bitorder="little").view(bool)
