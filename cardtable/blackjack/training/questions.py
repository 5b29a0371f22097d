"""The drills' questions. Each drill is a function that poses one, with its solution."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
from random import Random

from msgspec import Struct

from cardtable.blackjack import counting
from cardtable.blackjack.cards import DECK, Card
from cardtable.blackjack.events import Move
from cardtable.blackjack.hand import ACE_LOW, Hand, is_full
from cardtable.blackjack.odds.types import UP_CARDS, Chart, Choice, Place, Section, Values, best_of
from cardtable.blackjack.training.mastery import Mastery
from cardtable.blackjack.training.reasons import Reason
from cardtable.engine.refusal import BadInput

CARDS_TO_COUNT = 20
BY_POINTS = {card.points: card for card in DECK}
# On a Russian layout the keys for the comma and the point give б and ю.
_AS_PLAIN = str.maketrans("−,，。бю", "-.....")

Points = tuple[int, int]
DrillHands = dict[Place, dict[Points, Values]]
"""For each cell, the hands to ask about, with what each move is worth for those very cards."""


class HandQuestion(Struct, frozen=True):
    cards: tuple[Card, ...]
    up: Card
    choices: tuple[Choice, ...]
    place: Place | None = None
    true_count: int | None = None


class RunQuestion(Struct, frozen=True):
    """What is the running count after these cards?"""

    cards: tuple[Card, ...]
    system: counting.System


class TrueCountQuestion(Struct, frozen=True):
    running: int
    cards_left: int


Question = HandQuestion | RunQuestion | TrueCountQuestion


class Solution(Struct, frozen=True):
    answer: Choice | float
    values: Values | None = None
    index: tuple[int, Choice, Choice] | None = None
    """The true count at which the answer changes, and the answers from there up and below."""


def parse_count(text: str) -> float:
    plain = text.strip().translate(_AS_PLAIN)
    if not plain:
        raise BadInput(Reason.NO_COUNT)
    if not re.fullmatch(r"[-+]?(\d{1,4}(\.\d)?|\.\d)", plain):
        raise BadInput(Reason.NOT_A_COUNT, text=text)
    return float(plain)


def _card(points: int, rng: Random) -> Card:
    return rng.choice([card for card in DECK if card.points == points])


def _hands_in(chart: Chart) -> Iterator[tuple[Place, Points]]:
    """Every two-card hand with a decision, by the points of its cards, against a two."""
    for pair in combinations_with_replacement(BY_POINTS, 2):
        hand = Hand(1, (BY_POINTS[pair[0]], BY_POINTS[pair[1]]))
        place = chart.place_of(hand, BY_POINTS[UP_CARDS[0]])
        if place and not is_full(hand, chart.rules):
            yield place, pair


def drilled_places(chart: Chart) -> dict[Place, list[Points]]:
    """The cells that a drill can ask about, each with the hands that fall in it."""
    places: dict[Place, list[Points]] = {}
    for row, pair in _hands_in(chart):
        for column in range(len(UP_CARDS)):
            places.setdefault(Place(row.section, row.row, column), []).append(pair)
    return places


class StrategyDrill:
    def __init__(self, hands: DrillHands, section: Section | None) -> None:
        self._places = {p: h for p, h in hands.items() if section in (None, p.section)}

    def __call__(
        self, mastery: Mapping[Place, Mastery], last: Question | None, rng: Random
    ) -> tuple[Question, Solution]:
        unseen, just_asked = Mastery(), getattr(last, "place", None)
        weights = [mastery.get(p, unseen).weight * (p != just_asked) for p in self._places]
        (place,) = rng.choices(list(self._places), weights)
        pair, values = rng.choice(list(self._places[place].items()))
        cards = tuple(_card(points, rng) for points in rng.sample(pair, 2))
        question = HandQuestion(cards, _card(UP_CARDS[place.column], rng), tuple(values), place)
        return question, Solution(best_of(values), values)


def running_count_question(system: counting.System, rng: Random) -> tuple[Question, Solution]:
    cards = tuple(rng.sample(DECK, CARDS_TO_COUNT))
    return RunQuestion(cards, system), Solution(sum(map(system.tag, cards)))


def true_count_question(rng: Random) -> tuple[Question, Solution]:
    running, cards_left = rng.randint(-12, 18), rng.randint(2, 11) * len(DECK) // 2
    return TrueCountQuestion(running, cards_left), Solution(
        counting.true_count(running, cards_left)
    )


def index_question(rng: Random) -> tuple[Question, Solution]:
    """At a true count close to the index. Surrender is offered only for the Fab 4."""
    index = rng.choice([None, *counting.ILLUSTRIOUS_PLAYS, *counting.FAB_4])
    choices: tuple[Choice, ...]
    if index is None:
        total, up, turning = rng.randint(12, 19), ACE_LOW, counting.INSURANCE_INDEX
        choices = above, below = Choice.INSURE, Choice.DECLINE
    else:
        total, up, turning = index.total, index.up, index.count
        above, below = Choice(index.at_or_above), Choice(index.below)
        extra = (above,) if index.at_or_above in (Move.SPLIT, Move.SURRENDER) else ()
        choices = (Choice.HIT, Choice.STAND, Choice.DOUBLE, *extra)
    firsts = [
        n
        for n in range(2, 11)
        if 2 <= total - n <= 10 and (2 * n == total) == (above is Choice.SPLIT)
    ]
    first, count = rng.choice(firsts), turning + rng.randint(-3, 2)
    cards = (_card(first, rng), _card(total - first, rng))
    solution = Solution(above if count >= turning else below, index=(turning, above, below))
    return HandQuestion(cards, _card(up, rng), choices, true_count=count), solution
