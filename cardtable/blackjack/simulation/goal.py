"""What is asked of a ramp, and the answer. Money is the table's. Nothing here needs NumPy."""

from contextlib import suppress

from msgspec import Struct

from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.simulation.bank import bank_for_risk, risk_of_ruin
from cardtable.blackjack.simulation.ramp import Ramp
from cardtable.blackjack.simulation.report import Report
from cardtable.engine.refusal import BadInput

ROUNDS_PER_HOUR = 100
_ROUNDS_ALONE = 30_000_000


class Goal(Struct, frozen=True, kw_only=True):
    """The highest SCORE; or with a risk, the most won within it."""

    bank: int
    spread: int | None = None
    """The greatest bet, in least bets."""
    risk: float | None = None
    """The greatest chance of ever losing the bank."""

    def __post_init__(self) -> None:
        if self.spread is None and self.risk is None:
            raise BadInput(Reason.GOAL_IS_MISSING)

    def greatest_bet(self, rules: Rules) -> int:
        by_spread = rules.minimum * self.spread if self.spread else max(self.bank, rules.minimum)
        return min(by_spread, rules.maximum or by_spread)


class BestRamp(Struct, frozen=True, kw_only=True):
    goal: Goal
    ramp: Ramp
    meets_goal: bool
    """Or no ramp did, and this is the least risky; or the one that loses least."""
    report: Report
    """Of other rounds than those that chose the ramp."""
    seconds: float

    @property
    def is_within_risk(self) -> bool:
        return risk_of_ruin(self.report.figures, self.goal.bank) <= (self.goal.risk or 1)

    @property
    def bank_needed(self) -> int | None:
        """For the goal's risk. None without one, or without an edge."""
        return bank_for_risk(self.report.figures, self.goal.risk) if self.goal.risk else None


def usual_rounds(rules: Rules) -> int:
    """To choose a ramp, and as many again to measure it. A full table takes as long as none."""
    return round(_ROUNDS_ALONE * 2 // (rules.others + 2), -6)


def parse_risk(text: str) -> float:
    """`0.05` or `5%`. A bare 5 could be either, and is refused."""
    number = text.strip().replace(",", ".")
    with suppress(ValueError):
        risk = float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
        if 0 < risk < 1:
            return risk
    raise BadInput(Reason.BAD_RISK, text=text)
