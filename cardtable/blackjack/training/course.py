"""What there is to learn under some rules, ranked by money. Nothing here needs NumPy."""

from collections.abc import Collection

from msgspec import Struct

from cardtable.blackjack.cards import Card
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.odds.types import Chart, Choice, Place, Section, Values, best_of
from cardtable.blackjack.odds.why import Why


class Topic(Struct, frozen=True):
    """One thing to know: a cell of the chart, or with no place, insurance."""

    place: Place | None
    drawn: bool = False
    """With three cards or more, where the cell's double or surrender is gone."""


INSURANCE = Topic(None)


def topic_of(chart: Chart, hand: Hand, up: Card) -> Topic | None:
    if not (place := chart.place_of(hand, up)) or not (values := chart.cell_at(place).values):
        return None
    needs_two_cards = best_of(values) in (Choice.DOUBLE, Choice.SURRENDER)
    return Topic(place, drawn=needs_two_cards and len(hand.cards) > 2)


class Thumb(Struct, frozen=True):
    """A rule of thumb: with these hands against these up cards, make this move."""

    move: Choice
    section: Section | None = None
    """None is any hand."""
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()


class Example(Struct, frozen=True):
    points: tuple[int, ...]
    weight: float
    why: Why


class Unit(Struct, frozen=True):
    topic: Topic
    answer: Choice
    frequency: float
    """How often it comes up, per round."""
    costs: Values
    """Of each move, in bets."""
    miss_chance: float
    """That a beginner gets it wrong."""
    usual_cost: float
    """Of such a mistake, in bets."""
    examples: tuple[Example, ...]
    thumb: Thumb | None = None
    """The first that speaks of it, rightly or not."""

    @property
    def stake(self) -> float:
        """What not knowing it costs a beginner, in bets per round."""
        return self.frequency * self.miss_chance * self.usual_cost

    @property
    def is_exception(self) -> bool:
        return not self.thumb or self.thumb.move is not self.answer


class Course(Struct, frozen=True):
    units: tuple[Unit, ...]
    """The highest stake first."""

    @property
    def sections(self) -> Collection[Section]:
        return {unit.topic.place.section for unit in self.units if unit.topic.place}
