"""What the analysis is asked and what it answers. Nothing here needs NumPy."""

from collections.abc import Collection
from enum import StrEnum

from msgspec import Struct

from cardtable.blackjack.cards import Card, Counts
from cardtable.blackjack.hand import Hand, Total, player_total
from cardtable.blackjack.rules import Rules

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

_EQUAL_WITHIN = 1e-12
_IN_ORDER = tuple(Choice)


def best_of(values: Values, among: Collection[str] = _IN_ORDER) -> Choice:
    allowed = [choice for choice in _IN_ORDER if choice in values and choice in among]
    top = max(values[choice] for choice in allowed)
    return next(choice for choice in allowed if values[choice] >= top - _EQUAL_WITHIN)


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
    left: int | None = None
    """Cards in the shoe: fewer than are unseen, if hole cards were discarded face down."""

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
    """The shoe may run out in this round, or a peeked card could not be allowed for."""
    unaffordable_book: Choice | None = None
    """The book's own move, if the bank cannot cover it. `book` is then its second choice."""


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


Row = tuple[Section, int]


def row_of(hand: Hand, rules: Rules) -> Row | None:
    """None if the hand is bust, has one card, or awaits the value of an ace."""
    total = player_total(hand, rules)
    if total.bust or len(hand.cards) < 2 or (rules.fixed_aces and hand.has_unvalued_ace):
        return None
    if hand.is_pair and rules.split_hands > 1:
        return Section.PAIR, hand.cards[0].points
    return row_of_total(total)


def row_of_total(total: Total) -> Row:
    return Section.SOFT if total.soft else Section.HARD, total.points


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
        row = row_of(hand, self.rules)
        if not row or row[1] not in self.sections.get(row[0], ()):
            return None
        return Place(*row, UP_CARDS.index(up.points))

    def cell_at(self, place: Place) -> Cell:
        return self.sections[place.section][place.row][place.column]

    def cell_of(self, hand: Hand, up: Card) -> Cell | None:
        place = self.place_of(hand, up)
        return self.cell_at(place) if place else None


class Analysis(Struct, frozen=True):
    house_edge_pct: float
    chart: Chart
    approximate: bool = False
    """The shoe may run out in this round."""
