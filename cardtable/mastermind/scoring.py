"""The answer to a guess."""

from msgspec import Struct


class Score(Struct, frozen=True):
    exact: int
    misplaced: int

    @property
    def right(self) -> int:
        return self.exact + self.misplaced


def score(code: str, guess: str) -> Score:
    exact = sum(hidden == tried for hidden, tried in zip(code, guess, strict=True))
    right = sum(min(code.count(colour), guess.count(colour)) for colour in set(guess))
    return Score(exact, right - exact)
