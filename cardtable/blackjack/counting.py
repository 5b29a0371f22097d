"""Counting systems, and the counts at which a Hi-Lo counter leaves the chart."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from cardtable.blackjack.cards import DECK, Card
from cardtable.blackjack.events import Move
from cardtable.blackjack.hand import ACE_LOW, Total
from cardtable.blackjack.rules import Rules, Tie

IN_A_DECK = tuple(sum(card.points == points for card in DECK) for points in range(1, 11))
"""Like every list of ten here, it runs ace, 2 to 9, 10."""


class System(Struct, frozen=True):
    name: str
    title: str
    tags: tuple[float, ...]

    def tag(self, card: Card) -> float:
        return self.tags[card.points - 1]

    @property
    def deck_sum(self) -> float:
        return sum(tag * cards for tag, cards in zip(self.tags, IN_A_DECK, strict=True))

    @property
    def balanced(self) -> bool:
        """An unbalanced count is used as it runs, and is never turned into a true count."""
        return self.deck_sum == 0

    def starting_count(self, decks: int) -> float:
        """0 if balanced. KO starts at 4 - 4 * decks, so that every shoe ends at +4."""
        return self.deck_sum * (1 - decks)

    def running_count(self, unseen: Sequence[int], decks: int) -> float:
        seen = (decks * full - left for full, left in zip(IN_A_DECK, unseen, strict=True))
        tagged = sum(tag * cards for tag, cards in zip(self.tags, seen, strict=True))
        return self.starting_count(decks) + tagged

    def betting_count(self, running: float, cards_unseen: int) -> int:
        """What bets go by: the true count, or the running count itself if unbalanced."""
        return true_count(running, cards_unseen) if self.balanced else int(running // 1)


def true_count(running: float, cards_unseen: int) -> int:
    """The running count for each deck not yet seen, floored: -0.5 is -1."""
    return int(running * len(DECK) // max(cards_unseen, 1))


def true_count_to_a_tenth(running: float, cards_unseen: int) -> float:
    """Floored too, so that it never seems to have reached an index that it has not."""
    return true_count(10 * running, cards_unseen) / 10


SYSTEMS = {
    system.name: system
    for system in (
        System("hi_lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        System("hi_opt_2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega_2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("wong_halves", "Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}


class Index(Struct, frozen=True):
    total: int
    """Hard. The index that splits is for a pair of tens."""
    up: int
    """The card's points, so an ace is 1."""
    count: int
    at_or_above: Move
    below: Move

    def move_at(self, true_count: int) -> Move:
        return self.at_or_above if true_count >= self.count else self.below


# Don Schlesinger's indices, for this system, several decks and a dealer who stands on soft 17.
INDEX_SYSTEM = SYSTEMS["hi_lo"]
INDEX_DECKS = range(4, 9)
INSURANCE_INDEX = 3
"""The first of the Illustrious 18: insure any hand at this true count or above."""
ILLUSTRIOUS_PLAYS = (
    Index(16, 10, 0, Move.STAND, Move.HIT),
    Index(15, 10, 4, Move.STAND, Move.HIT),
    Index(20, 5, 5, Move.SPLIT, Move.STAND),
    Index(20, 6, 4, Move.SPLIT, Move.STAND),
    Index(10, 10, 4, Move.DOUBLE, Move.HIT),
    Index(12, 3, 2, Move.STAND, Move.HIT),
    Index(12, 2, 3, Move.STAND, Move.HIT),
    Index(11, ACE_LOW, 1, Move.DOUBLE, Move.HIT),
    Index(9, 2, 1, Move.DOUBLE, Move.HIT),
    Index(10, ACE_LOW, 4, Move.DOUBLE, Move.HIT),
    Index(9, 7, 3, Move.DOUBLE, Move.HIT),
    Index(16, 9, 5, Move.STAND, Move.HIT),
    Index(13, 2, -1, Move.STAND, Move.HIT),
    Index(12, 4, 0, Move.STAND, Move.HIT),
    Index(12, 5, -2, Move.STAND, Move.HIT),
    Index(12, 6, -1, Move.STAND, Move.HIT),
    Index(13, 3, -2, Move.STAND, Move.HIT),
)
"""The other seventeen."""
FAB_4 = (
    Index(14, 10, 3, Move.SURRENDER, Move.HIT),
    Index(15, 10, 0, Move.SURRENDER, Move.HIT),
    Index(15, 9, 2, Move.SURRENDER, Move.HIT),
    Index(15, ACE_LOW, 1, Move.SURRENDER, Move.HIT),
)
_PLAYS = {(index.total, index.up): index for index in ILLUSTRIOUS_PLAYS}
_SURRENDERS = {(index.total, index.up): index for index in FAB_4}


def indices_suit(rules: Rules) -> bool:
    """Whether these are rules that the indices were worked out for."""
    usual = rules.hole_card and rules.dealer_checks and rules.tie is Tie.DRAWS
    return usual and rules.decks in INDEX_DECKS and not rules.hit_soft_17


def index_for(charted: Move, total: Total, up: int, legal: Collection[Move]) -> Index | None:
    """The index that decides a hand, where the chart's move is `charted`.

    A split from the chart, and a surrender, come before the indices for standing.
    """
    if total.soft or charted is Move.SPLIT:
        return None
    if Move.SURRENDER in legal and (index := _SURRENDERS.get((total.points, up))):
        return index
    index = None if charted is Move.SURRENDER else _PLAYS.get((total.points, up))
    return index if index and index.at_or_above in legal else None


def indexed_move(
    charted: Move, total: Total, up: int, true_count: int, legal: Collection[Move]
) -> Move:
    index = index_for(charted, total, up, legal)
    return index.move_at(true_count) if index else charted
