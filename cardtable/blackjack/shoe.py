"""The cards that are not on the table."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from cardtable.blackjack.cards import DECK, Card
from cardtable.blackjack.rules import Rules


def shuffled(cards: Iterable[Card], rng: Random) -> tuple[Card, ...]:
    order = list(cards)
    rng.shuffle(order)
    return tuple(order)


class Shoe(Struct, frozen=True):
    cards: tuple[Card, ...] = ()
    """The next card is first."""
    discards: tuple[Card, ...] = ()
    size: int = 0
    """0 where every card is drawn afresh; `cards` then holds only a card that was peeked at."""
    stacked: bool = False
    ran_dry: bool = False
    """The last shuffle came in the middle of a round."""
    never_shown: tuple[Card, ...] = ()
    """Those of the discards that the player did not see."""

    @property
    def endless(self) -> bool:
        return not self.size and not self.stacked

    def without_top(self) -> "Shoe":
        return replace(self, cards=self.cards[1:])

    def with_discards(self, cards: Iterable[Card], hidden: Iterable[Card]) -> "Shoe":
        if self.endless:
            return self
        return replace(
            self, discards=(*self.discards, *cards), never_shown=(*self.never_shown, *hidden)
        )

    def needs_shuffle(self, penetration: float) -> bool:
        """Whether the cut card has come out."""
        if self.endless or self.stacked:
            return False
        dealt = self.size - len(self.cards)
        passed_it = self.ran_dry and penetration < 1
        return dealt > 0 and (dealt / self.size >= penetration or passed_it)


def new_shoe(rules: Rules) -> Shoe:
    """The cards start among the discards, so that the first round shuffles them."""
    cards = DECK * (rules.decks or 0)
    return Shoe(discards=cards, size=len(cards))


def stacked_shoe(cards: tuple[Card, ...]) -> Shoe:
    return Shoe(cards=cards, size=len(cards), stacked=True)
