"""What the dealer's conduct tells of the hole card."""

from functools import lru_cache
from typing import NamedTuple

from cardtable.blackjack.cards import Card, Counts
from cardtable.blackjack.hand import dealer_has_natural, dealer_must_draw, dealer_total
from cardtable.blackjack.odds.shoes import CARDS
from cardtable.blackjack.odds.types import Situation
from cardtable.blackjack.rules import Rules


class Evidence(NamedTuple):
    face_up: tuple[Card, ...]
    has_stood: bool = False
    next_card: Card | None = None
    """The dealer's first draw, where the player has peeked at it."""


def evidence_in(situation: Situation) -> Evidence:
    dealer = tuple(CARDS[card.points - 1] for card in situation.dealer)
    return Evidence(dealer, situation.dealer_has_stood)


@lru_cache(maxsize=256)
def possible_holes(rules: Rules, evidence: Evidence) -> tuple[bool, ...]:
    return tuple(_fits(rules, evidence, hole) for hole in CARDS)


def chance_of_evidence(rules: Rules, evidence: Evidence, unseen: Counts) -> float:
    holes = possible_holes(rules, evidence)
    return sum(count for count, fits in zip(unseen, holes, strict=True) if fits) / sum(unseen)


def _fits(rules: Rules, evidence: Evidence, hole: Card) -> bool:
    cards = (evidence.face_up[0], hole, *evidence.face_up[1:])
    if rules.dealer_checks and rules.hole_card and dealer_has_natural(cards[:2], rules):
        return False
    *earlier, now = (dealer_total(cards[:size], rules) for size in range(2, len(cards) + 1))
    if now.bust or (evidence.has_stood and dealer_must_draw(now, rules)):
        return False
    return all(dealer_must_draw(total, rules) for total in earlier)
