"""The drills' questions. Each drill is a function that poses one, with its solution."""

import re
from itertools import combinations_with_replacement
from random import Random

from msgspec import Struct

from cardtable.blackjack import counting
from cardtable.blackjack.cards import DECK, Card
from cardtable.blackjack.hand import Hand, is_full
from cardtable.blackjack.odds.shoes import CARDS
from cardtable.blackjack.odds.types import Chart, Choice, Place, Values
from cardtable.blackjack.odds.why import Why
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.training.course import Thumb, Topic
from cardtable.blackjack.view import View
from cardtable.engine.refusal import BadInput

CARDS_TO_COUNT = 20
# On a Russian layout the keys for the comma and the point give б and ю.
_AS_PLAIN = str.maketrans("−,，。бю", "-.....")


class HandQuestion(Struct, frozen=True):
    cards: tuple[Card, ...]
    up: Card
    choices: tuple[Choice, ...]
    topic: Topic | None = None
    count: int | None = None
    is_true_count: bool = True
    new_thumb: Thumb | None = None
    """A rule of thumb to show with the question, since it is the first under that rule."""
    was_missed: bool = False
    """The last time that it came up, here or at the table."""


class RunQuestion(Struct, frozen=True):
    """What is the running count after these cards?"""

    cards: tuple[Card, ...]
    system: counting.System


class TrueCountQuestion(Struct, frozen=True):
    running: int
    cards_left: int


class BetQuestion(Struct, frozen=True):
    count: int
    is_true_count: bool


class TrayQuestion(Struct, frozen=True):
    """How many decks are left?"""

    discarded: int
    cards: int


class TableQuestion(Struct, frozen=True):
    """What is the running count after this round?"""

    views: tuple[View, ...]
    start: float


Question = (
    HandQuestion | RunQuestion | TrueCountQuestion | BetQuestion | TrayQuestion | TableQuestion
)


class Solution(Struct, frozen=True):
    answer: Choice | float
    values: Values | None = None
    index: tuple[int, Choice, Choice] | None = None
    """The count at which the answer changes, and the answers from there up and below."""
    why: Why | None = None
    thumb: Thumb | None = None
    """The answer is an exception to it if their moves differ."""
    within: float = 0
    """How far off an estimate may be."""


def parse_count(text: str) -> float:
    plain = text.strip().translate(_AS_PLAIN)
    if not plain:
        raise BadInput(Reason.NO_COUNT)
    if not re.fullmatch(r"[-+]?(\d{1,4}(\.\d\d?)?|\.\d\d?)", plain):
        raise BadInput(Reason.NOT_A_COUNT, text=text)
    return float(plain)


def card_of(points: int, rng: Random) -> Card:
    return rng.choice([card for card in DECK if card.points == points])


def drilled_places(chart: Chart) -> set[Place]:
    """The cells that a hand of two cards with a decision falls in."""
    hands = (Hand(1, cards) for cards in combinations_with_replacement(CARDS, 2))
    playable = [hand for hand in hands if not is_full(hand, chart.rules)]
    places = (chart.place_of(hand, up) for hand in playable for up in CARDS)
    return {place for place in places if place}


def running_count_question(system: counting.System, rng: Random) -> tuple[Question, Solution]:
    cards = tuple(rng.sample(DECK, CARDS_TO_COUNT))
    return RunQuestion(cards, system), Solution(sum(map(system.tag, cards)))


def true_count_question(decks: int, rng: Random) -> tuple[Question, Solution]:
    running = rng.randint(-12, 18)
    left = rng.randint(1 + (decks > 2), 2 * decks - (decks > 1)) * len(DECK) // 2
    return TrueCountQuestion(running, left), Solution(counting.true_count(running, left))
