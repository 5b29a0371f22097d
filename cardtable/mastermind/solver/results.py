"""What the solver is asked for and hands back. The screen's process may import this."""

from enum import StrEnum

from msgspec import Struct

from cardtable.engine.refusal import BadInput
from cardtable.mastermind.solver.reasons import Reason


class Strategy(StrEnum):
    KNUTH = "knuth"
    MOST_PARTS = "most-parts"
    ENTROPY = "entropy"
    EXPECTED_SIZE = "expected-size"
    OPTIMAL = "optimal"

    @classmethod
    def named(cls, text: str) -> "Strategy":
        try:
            return cls(text.lower().replace("_", "-"))
        except ValueError:
            raise BadInput(Reason.UNKNOWN_STRATEGY, text=text, names=tuple(cls)) from None


class Solution(Struct, frozen=True):
    total: int
    """The guesses over all codes, the winning ones too."""
    worst: int
    first_guess: str


class Advice(Struct, frozen=True):
    guess: str
    strategy: Strategy | None
    """None on the last try, when any possible code is as good as another."""
    sampled: bool
    """Most guesses were ruled out on a sample of the codes."""
    remaining: int
    possible: bool
    """The guess may itself be the code."""
    parts: int
    largest_part: int
    expected_tries: float | None
    """From here, this guess included. Only the optimal search knows it."""


class Verdict(Struct, frozen=True):
    """On one guess. Its two measures are in tries."""

    best: str
    """The guess itself, if none was better."""
    lost: float
    """By choosing it over the best, on average."""
    luck: float
    """Saved by getting this answer and not an average one."""
    exact: bool
    """Otherwise the position was too large to search, and both are estimates."""


class Review(Struct, frozen=True):
    """A won game took `par` tries, plus all that were lost, less all the luck."""

    par: float
    verdicts: tuple[Verdict, ...]
