"""Letters for scores."""

from bisect import bisect_left
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from msgspec import Struct

FAIL = "F"
PERCENT = Decimal(100)


class Cutoffs(Struct, frozen=True):
    percents: tuple[tuple[str, int], ...]
    """Each letter with the least percentage that reaches it, best first."""

    def letter(self, score: Decimal | Fraction, maximum: Decimal) -> str:
        return next((mark for mark, least in self._least_scores(maximum) if score >= least), FAIL)

    def counts(self, ordered: Sequence[Decimal], maximum: Decimal) -> dict[str, int]:
        counts, end = {}, len(ordered)
        for letter, least in self._least_scores(maximum):
            start = bisect_left(ordered, least)
            counts[letter], end = end - start, start
        return counts | {FAIL: end}

    def _least_scores(self, maximum: Decimal) -> list[tuple[str, Decimal]]:
        return [(letter, maximum * percent / PERCENT) for letter, percent in self.percents]


PRESETS = (
    Cutoffs((("A", 89), ("B", 77), ("C", 65), ("D", 53), ("E", 41))),
    Cutoffs((("A", 90), ("B", 80), ("C", 70), ("D", 60))),
)


def assumed_maximum(ordered: Sequence[Decimal]) -> Decimal | None:
    """100 only where the scores look like percentages: marks out of 20 must not all fail."""
    return PERCENT if ordered and ordered[0] >= 0 and 50 < ordered[-1] <= PERCENT else None
