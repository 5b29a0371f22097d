"""What the analysis is asked and what it answers. Nothing here needs NumPy."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from msgspec import Struct

from cardtable.blackjack.cards import Card
from cardtable.blackjack.hand import Hand, player_total
from cardtable.blackjack.rules import Rules

Counts = tuple[int, ...]
"""How many cards there are of each of the ten values, ace first."""

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""The points of a chart's columns, and of its pairs."""


class Choice(StrEnum):
    """The names are those of `notation`. Of two equal choices, the earlier one is advised."""

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    DECLINE = "decline"
    INSURE = "insure"
    ACE_HIGH = "ace=11"
    ACE_LOW = "ace=1"


Values = dict[Choice, float]
"""What each choice wins on average, per initial bet."""

EQUAL_WITHIN = 1e-12


def best_of(values: Values, among: Collection[str] = tuple(Choice)) -> Choice:
    allowed = [choice for choice in Choice if choice in values and choice in among]
    top = max(values[choice] for choice in allowed)
    return next(choice for choice in allowed if values[choice] >= top - EQUAL_WITHIN)


def count_cards(cards: Iterable[Card]) -> Counts:
    points = [card.points for card in cards]
    return tuple(map(points.count, range(1, 11)))


class Question(StrEnum):
    MOVE = "move"
    INSURANCE = "insurance"
    ACE_VALUE = "ace_value"


class Situation(Struct, frozen=True, kw_only=True):
    """A decision, as the player sees it."""

    rules: Rules
    unseen: Counts | None
    """The shoe and the hole card. Ignored on an endless deck."""
    hand: Hand
    dealer: tuple[Card, ...]
    """Face up: the up card, then any draws."""
    legal: frozenset[Choice]
    hands: int = 1
    waiting: int = 0
    """Split hands that have yet to get their second card."""
    spare_bets: int | None = None
    """How many more bets the bank covers. None is as many as the rules could ask for."""
    peeked: Card | None = None
    dealer_has_stood: bool = False
    discards: Counts | None = None
    """What would be reshuffled if the shoe ran out."""

    @property
    def question(self) -> Question:
        if Choice.DECLINE in self.legal:
            return Question.INSURANCE
        return Question.ACE_VALUE if Choice.ACE_LOW in self.legal else Question.MOVE


class Advice(Struct, frozen=True, kw_only=True):
    values: Values
    """Of the active hand, and the hands split from it. Insurance adds to the whole round."""
    best: Choice
    book: Choice
    """The fresh shoe's chart, or the best from a fresh shoe where a chart cannot say."""
    bust_chance: float | None
    """On a hit; None where hitting is no choice."""
    approximate: bool = False
    """The shoe may run out in this round."""


class Section(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


_LETTERS = {
    Choice.STAND: "S",
    Choice.HIT: "H",
    Choice.DOUBLE: "D",
    Choice.SPLIT: "P",
    Choice.SURRENDER: "R",
}
_CHOICES = {letter: choice for choice, letter in _LETTERS.items()}


def choices_in(code: str) -> tuple[Choice, ...]:
    """`Dh` is double, else hit."""
    return tuple(_CHOICES[letter] for letter in code.upper())


class Cell(Struct, frozen=True):
    code: str
    values: Values
    """Empty, with the code `-`, where the shoe cannot deal the hand."""

    @classmethod
    def of(cls, values: Values) -> "Cell":
        if not values:
            return cls("-", values)
        first = best_of(values)
        if first not in (Choice.DOUBLE, Choice.SURRENDER):
            return cls(_LETTERS[first], values)
        otherwise = best_of(values, (Choice.STAND, Choice.HIT, Choice.SPLIT))
        return cls(_LETTERS[first] + _LETTERS[otherwise].lower(), values)

    def move(self, legal: Collection[str]) -> Choice:
        """The code's move, or the next best if that is not legal."""
        return best_of(self.values, legal)


class Place(Struct, frozen=True):
    section: Section
    row: int
    """A total, or the points of one card of a pair."""
    column: int
    """An index of `UP_CARDS`."""


def row_label(section: Section, row: int) -> str:
    return "A" if section is Section.PAIR and row == 1 else str(row)


class Chart(Struct, frozen=True):
    rules: Rules
    sections: dict[Section, dict[int, tuple[Cell, ...]]]

    def codes(self) -> dict[str, dict[str, str]]:
        return {
            section.value: {
                row_label(section, row): " ".join(cell.code for cell in cells)
                for row, cells in rows.items()
            }
            for section, rows in self.sections.items()
        }

    def place_of(self, hand: Hand, up: Card) -> Place | None:
        """None if the hand is bust, has one card, or awaits the value of an ace."""
        if len(hand.cards) < 2 or (self.rules.fixed_aces and hand.has_unvalued_ace):
            return None
        row, soft = player_total(hand, self.rules)
        section = Section.SOFT if soft else Section.HARD
        if hand.is_pair and Section.PAIR in self.sections:
            section, row = Section.PAIR, hand.cards[0].points
        if row not in self.sections.get(section, ()):
            return None
        return Place(section, row, UP_CARDS.index(up.points))

    def cell_at(self, place: Place) -> Cell:
        return self.sections[place.section][place.row][place.column]

    def cell_of(self, hand: Hand, up: Card) -> Cell | None:
        place = self.place_of(hand, up)
        return self.cell_at(place) if place else None


class Analysis(Struct, frozen=True):
    house_edge_pct: float
    chart: Chart
