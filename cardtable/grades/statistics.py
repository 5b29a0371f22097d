"""Exact statistics."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import count, pairwise
from math import ceil, floor

from msgspec import Struct

MAX_BINS = 10


class Summary(Struct, frozen=True):
    count: int
    mean: Fraction
    variance: Fraction | None
    """Of a sample, so one score has none."""
    minimum: Fraction
    lower_quartile: Fraction
    median: Fraction
    upper_quartile: Fraction
    maximum: Fraction


class Bin(Struct, frozen=True):
    """From `low` up to but not including `high`. The last bin includes `high`."""

    low: Decimal
    high: Decimal
    count: int


def weighted_mean(pairs: Iterable[tuple[Fraction, Fraction | int]]) -> Fraction | None:
    """Of (value, weight) pairs. Without any weight there is no average."""
    total = weights = Fraction(0)
    for value, weight in pairs:
        total += value * weight
        weights += weight
    return total / weights if weights else None


def quantile(ordered: Sequence[Decimal], share: Fraction) -> Fraction:
    """Interpolated between neighbours, like a spreadsheet's QUARTILE.INC."""
    position = (len(ordered) - 1) * share
    below, above = Fraction(ordered[floor(position)]), Fraction(ordered[ceil(position)])
    return below + (above - below) * (position % 1)


def summarise(ordered: Sequence[Decimal]) -> Summary | None:
    size = len(ordered)
    if not size:
        return None
    with localcontext(prec=100):  # Wide enough for the sums to be exact.
        total = Fraction(sum(ordered))
        squares = Fraction(sum(score * score for score in ordered))
    variance = (squares - total * total / size) / (size - 1) if size > 1 else None
    quartiles = (quantile(ordered, Fraction(quarter, 4)) for quarter in range(5))
    return Summary(size, total / size, variance, *quartiles)


def histogram(ordered: Sequence[Decimal], maximum: Decimal | None) -> tuple[Bin, ...]:
    """At most ten bins of a round width, from zero to the maximum and around every score."""
    if not ordered:
        return ()
    low, high = min(ordered[0], Decimal(0)), max(ordered[-1], maximum or Decimal(0))
    if low == high:
        high += 1
    widths = (
        Decimal(digit).scaleb(power)
        for power in count((high - low).adjusted() - 1)
        for digit in (1, 2, 5)
    )
    width = next(w for w in widths if ceil(high / w) - floor(low / w) <= MAX_BINS)
    edges = [step * width for step in range(floor(low / width), ceil(high / width) + 1)]
    starts = [*(bisect_left(ordered, edge) for edge in edges[:-1]), len(ordered)]
    return tuple(
        Bin(*bounds, end - start)
        for bounds, (start, end) in zip(pairwise(edges), pairwise(starts), strict=True)
    )
