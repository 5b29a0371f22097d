"""How the bet follows the count."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cardtable.blackjack.bets import without_currency
from cardtable.blackjack.cards import split_words
from cardtable.blackjack.counting import System
from cardtable.blackjack.options import LARGEST_AMOUNT
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Rules
from cardtable.engine.refusal import BadInput

FIRST_RAISE = 2
"""The count of a ramp's second step, unless it names another."""
FARTHEST_COUNT = 40
"""A ramp names no count this far from 0."""


class Step(NamedTuple):
    bet: int
    """0 sits the round out."""
    start: int
    """The bet holds from this count up to the next step's."""


Ramp = tuple[Step, ...]
FLAT: Ramp = (Step(1, -FARTHEST_COUNT),)


def bet_at(ramp: Ramp, count: int) -> int:
    return next((step.bet for step in reversed(ramp) if count >= step.start), ramp[0].bet)


def unit_of(ramp: Ramp, rules: Rules) -> int:
    """What a bet of 1 stands for: money if the table would take every bet, else its least bet."""
    return 1 if min(step.bet for step in ramp if step.bet) >= rules.minimum else rules.minimum


def capped(ramp: Ramp, rules: Rules) -> Ramp:
    """With no bet above the table's maximum."""
    if not rules.maximum:
        return ramp
    most = rules.maximum // unit_of(ramp, rules)
    return tuple(Step(min(bet, most), start) for bet, start in ramp)


def parse_ramp(text: str) -> Ramp:
    """`1,2,4,8` bets 1 up to a count of +1, 2 at +2, 4 at +3, and 8 from +4.

    A step may name its count, as in `1,4@2,8@5`. One that does not follows the step before it.
    """
    steps: list[Step] = []
    for word in split_words(unicodedata.normalize("NFKC", text)):
        steps.append(_read_step(word, steps))
    if not steps:
        raise BadInput(Reason.RAMP_IS_EMPTY)
    if not any(step.bet for step in steps):
        raise BadInput(Reason.RAMP_NEVER_BETS)
    return tuple(steps)


def ramp_text(ramp: Ramp) -> str:
    """The shortest that `parse_ramp` reads as this ramp."""
    return ",".join(
        f"{bet}@{start}" if place and start != _next_count(ramp[:place]) else str(bet)
        for place, (bet, start) in enumerate(ramp)
    )


def suited(bets: Sequence[int], system: System, decks: int) -> Ramp:
    """Raises where this system's count means what Hi-Lo's +2, +3 and so on do."""
    raises = (
        Step(bet, system.count_like_hi_lo(count, decks))
        for count, bet in enumerate(bets[1:], FIRST_RAISE)
    )
    return (Step(bets[0], -FARTHEST_COUNT), *raises)


def _next_count(earlier: Sequence[Step]) -> int:
    return FIRST_RAISE if len(earlier) == 1 else earlier[-1].start + 1


def _read_step(word: str, earlier: list[Step]) -> Step:
    match = re.fullmatch(r"(-?\d{1,10})(?:@([-+]?\d{1,9}))?", without_currency(word))
    if not match:
        raise BadInput(Reason.BAD_RAMP_STEP, text=word)
    bet, named = int(match[1]), match[2]
    if not 0 <= bet <= LARGEST_AMOUNT:
        raise BadInput(Reason.BAD_RAMP_BET, text=word, most=LARGEST_AMOUNT)
    if not earlier:
        if named:
            raise BadInput(Reason.RAMP_STARTS_WITH_COUNT, text=word)
        return Step(bet, -FARTHEST_COUNT)
    count = int(named) if named else _next_count(earlier)
    if abs(count) >= FARTHEST_COUNT:
        raise BadInput(Reason.RAMP_COUNT_TOO_FAR, text=word, most=FARTHEST_COUNT - 1)
    if count <= earlier[-1].start:
        raise BadInput(Reason.RAMP_OUT_OF_ORDER, text=word)
    return Step(bet, count)
