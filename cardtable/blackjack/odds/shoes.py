"""Shoes as ten counts."""

from collections.abc import Iterable
from operator import add

from cardtable.blackjack.cards import DECK, Card, Counts, count_points
from cardtable.blackjack.rules import Rules

CARDS = tuple(next(card for card in DECK if card.points == points) for points in range(1, 11))
"""One of each value, ace first."""


def fresh_shoe(rules: Rules) -> Counts:
    """An endless deck is one deck whose cards never leave it."""
    return count_points(DECK * (rules.decks or 1))


def step_of(rules: Rules) -> int:
    """By how much a card's count falls when it is dealt."""
    return int(rules.decks is not None)


def without(shoe: Counts, cards: Iterable[Card], rules: Rules) -> Counts:
    left = list(shoe)
    for card in cards:
        left[card.points - 1] = max(left[card.points - 1] - step_of(rules), 0)
    return tuple(left)


def put_back(shoe: Counts, cards: tuple[Card, ...], rules: Rules) -> Counts:
    return tuple(map(add, shoe, count_points(cards))) if rules.decks else shoe


def chance_of(cards: Iterable[Card], shoe: Counts, rules: Rules) -> float:
    """That these come first, in this order."""
    left, size, step, chance = list(shoe), sum(shoe), step_of(rules), 1.0
    for card in cards:
        if left[card.points - 1] <= 0:
            return 0.0
        chance *= left[card.points - 1] / size
        left[card.points - 1] -= step
        size -= step
    return chance
