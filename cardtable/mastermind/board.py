"""A board, and the codes that fit it. A code is a string of capital letters."""

import math
from random import Random

from msgspec import Struct

from cardtable.engine.refusal import BadInput
from cardtable.mastermind.reasons import Reason

LETTERS = "ABCDEFGHIJ"
DIGITS = "1234567890"
PEGS, COLOURS, TRIES = range(3, 7), range(2, 11), range(1, 21)


class Board(Struct, frozen=True):
    pegs: int = 4
    colours: int = 6
    tries: int = 10
    repeats: bool = True

    def __post_init__(self) -> None:
        for value, allowed, reason in (
            (self.pegs, PEGS, Reason.PEGS_OUT_OF_RANGE),
            (self.colours, COLOURS, Reason.COLOURS_OUT_OF_RANGE),
            (self.tries, TRIES, Reason.TRIES_OUT_OF_RANGE),
        ):
            if value not in allowed:
                raise BadInput(reason, value=value, low=allowed[0], high=allowed[-1])
        if not self.repeats and self.colours < self.pegs:
            raise BadInput(Reason.TOO_FEW_COLOURS, pegs=self.pegs, colours=self.colours)

    @property
    def letters(self) -> str:
        return LETTERS[: self.colours]

    @property
    def code_count(self) -> int:
        if self.repeats:
            return int(self.colours**self.pegs)
        return math.perm(self.colours, self.pegs)

    def random_code(self, rng: Random) -> str:
        draw = rng.choices if self.repeats else rng.sample
        return "".join(draw(self.letters, k=self.pegs))

    def parse_peg(self, character: str) -> str:
        """A colour by its letter in either case, or by its digit."""
        for letter, digit in zip(self.letters, DIGITS, strict=False):
            if character in (letter, letter.lower(), digit):
                return letter
        raise BadInput(Reason.NOT_A_COLOUR, text=character.upper(), last=self.letters[-1])

    def parse_code(self, text: str) -> str:
        code = "".join(self.parse_peg(peg) for peg in text if peg != "," and not peg.isspace())
        if len(code) != self.pegs:
            raise BadInput(Reason.WRONG_LENGTH, given=len(code), pegs=self.pegs)
        repeated = [letter for letter in code if code.count(letter) > 1]
        if repeated and not self.repeats:
            raise BadInput(Reason.REPEATED_COLOUR, letter=repeated[0])
        return code
