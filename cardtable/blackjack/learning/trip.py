"""What a trip to a casino is likely to cost, with flat bets and basic strategy."""

from contextlib import suppress
from itertools import count, pairwise
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from msgspec import Struct

from cardtable.blackjack.bets import whole_number
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.simulation.bank import risk_on_trip
from cardtable.blackjack.simulation.goal import ROUNDS_PER_HOUR
from cardtable.blackjack.simulation.report import Figures
from cardtable.engine.refusal import BadInput

LEAST_HOURS, MOST_HOURS = 0.25, 1000
MOST_BET = 1_000_000
CHANCES = (0.8, 0.9, 0.95, 0.99)
"""Of lasting, to choose from."""
USUAL_SHARE = 0.9
_REACH = 3
"""The picture spans so many standard deviations each way."""


class TripOdds(Struct, frozen=True):
    """Per round, in bets."""

    figures: Figures
    six_to_five: float
    """How much more a table that pays 6:5 costs than one that pays 3:2."""


class Bar(NamedTuple):
    low: float
    high: float
    chance: float
    is_usual: bool


class Trip(Struct, frozen=True):
    """Amounts are in money. Results are those of a player who brings enough to play it out."""

    odds: TripOdds
    bet: int
    hours: float
    chance: float

    @property
    def rounds(self) -> int:
        return max(round(self.hours * ROUNDS_PER_HOUR), 1)

    @property
    def expected_loss(self) -> float:
        """Negative where the rules favour the player."""
        return -self._result.mean

    @property
    def usual_range(self) -> tuple[float, float]:
        tail = (1 - USUAL_SHARE) / 2
        return self._result.inv_cdf(tail), self._result.inv_cdf(1 - tail)

    @property
    def chance_ahead(self) -> float:
        # Breaking even is not ahead, and results come in half bets.
        return 1 - self._result.cdf(self.bet / 4)

    @property
    def six_to_five_cost(self) -> float:
        return self.odds.six_to_five * self.bet * self.rounds

    @property
    def money_to_bring(self) -> int:
        """With one bet to spare, so that the last hand can still be doubled or split."""
        figures, rounds, risk = self.odds.figures, self.rounds, 1 - self.chance
        bets = next(n for n in count(1) if risk_on_trip(figures, n, rounds) <= risk)
        return (bets + 1) * self.bet

    def bars(self, number: int) -> list[Bar]:
        """How likely each result is, from the worst to the best, in equal steps."""
        result, (least, most) = self._result, self.usual_range
        edges = (
            result.mean + _REACH * result.stdev * (2 * n / number - 1) for n in range(number + 1)
        )
        return [
            Bar(low, high, result.cdf(high) - result.cdf(low), least <= (low + high) / 2 <= most)
            for low, high in pairwise(edges)
        ]

    @property
    def _result(self) -> NormalDist:
        figures, rounds = self.odds.figures, self.rounds
        return NormalDist(figures.mean * rounds, figures.stdev * sqrt(rounds)) * self.bet


def parse_trip_bet(text: str) -> int:
    if bet := whole_number(text, MOST_BET):
        return bet
    raise BadInput(Reason.BAD_TRIP_BET, text=text, most=MOST_BET)


def parse_hours(text: str) -> float:
    with suppress(ValueError):
        if LEAST_HOURS <= (hours := float(text.replace(",", "."))) <= MOST_HOURS:
            return hours
    raise BadInput(Reason.BAD_HOURS, text=text, most=MOST_HOURS)
