"""Cards, their short names, and the deck."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Self

from cardtable.engine.refusal import BadInput

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)
_RANK_LETTERS = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Card(str):
    """A card is its short name, such as `S14`. Make one with `parse_card`."""

    suit: Suit
    rank: int
    points: int
    """An ace has 1 here; the hand decides whether it counts 11."""

    __slots__ = ("points", "rank", "suit")

    def __new__(cls, name: str) -> Self:
        card = super().__new__(cls, name)
        card.suit, card.rank = Suit(name[0]), int(name[1:])
        card.points = 1 if card.rank == ACE else min(card.rank, 10)
        return card

    @property
    def is_ace(self) -> bool:
        return self.rank == ACE

    @property
    def corner(self) -> str:
        """The rank as printed in the card's corner."""
        return _RANK_LETTERS.get(self.rank, str(self.rank))


DECK = tuple(Card(f"{suit}{rank}") for suit in Suit for rank in RANKS)

Counts = tuple[int, ...]
"""How many cards there are of each value: aces, twos, and so on up to tens."""


@lru_cache(maxsize=16)
def count_points(cards: tuple[Card, ...]) -> Counts:
    return tuple(map(bytes([card.points for card in cards]).count, range(1, 11)))


_BY_NAME: dict[str, Card] = {
    name: card
    for card in DECK
    for name in (str(card), card.corner + card.suit, card.corner.replace("10", "T") + card.suit)
}


def parse_card(text: str) -> Card:
    """Read `S14`, `AS`, `10h` or `TD`, in either case."""
    name = text.strip()
    if not name.isascii() or name.upper() not in _BY_NAME:
        from cardtable.blackjack.reasons import Reason  # The menu draws cards, and needs none.

        raise BadInput(Reason.INVALID_CARD, text=text)
    return _BY_NAME[name.upper()]


def split_words(text: str) -> list[str]:
    """Lists of cards and of moves are separated by spaces or commas."""
    return re.findall(r"[^\s,，、]+", text)


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, split_words(text)))
