"""A split as a weighted sum of single hands, each with some pair cards removed."""

from collections.abc import Sequence
from itertools import pairwise


def most_removed(hands: int, resplits: int) -> int:
    """How many further pair cards the single hands must be valued without."""
    return hands + 2 * resplits - 2 if resplits else 0


def value_of_open_hands(
    hands: int, resplits: int, any_card: Sequence[float], pair_card: Sequence[float]
) -> float:
    """The sum of hands that await their second card, split again only where that gains.

    `any_card[n]` is the value of one such hand after n more pair cards have come out, times the
    chance that they do. `pair_card[n]` is the part of it in which the hand pairs and is kept.
    """
    if not hands:
        return 0.0
    whole, paired = _after_other_cards(any_card), _after_other_cards(pair_card)

    def value(hands: int, resplits: int, pairs: int, others: int) -> float:
        if not hands:
            return 0.0
        if not resplits:
            return hands * whole[others][pairs]
        kept = paired[others][pairs]
        unpaired = whole[others][pairs] - kept + value(hands - 1, resplits, pairs, others + 1)
        return unpaired + max(
            kept + value(hands - 1, resplits, pairs + 1, others),
            value(hands + 1, resplits - 1, pairs + 1, others),
        )

    return value(hands, resplits, 0, 0)


def _after_other_cards(values: Sequence[float]) -> list[Sequence[float]]:
    """Row n is for n other cards having come out too: any card, less the pair card."""
    rows = [values]
    while len(rows[-1]) > 1:
        rows.append([any_card - pair_card for any_card, pair_card in pairwise(rows[-1])])
    return rows
