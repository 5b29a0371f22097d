"""What to simulate, and how it is read from text."""

from msgspec import Struct

from cardtable.blackjack.bets import whole_number
from cardtable.blackjack.counting import HI_LO, System
from cardtable.blackjack.indices.sets import IndexSet
from cardtable.blackjack.options import LARGEST_AMOUNT
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.simulation.ramp import FLAT, Ramp, unit_of
from cardtable.engine.refusal import BadInput

MOST_ROUNDS = 10**13
MOST_DECKS = 9
"""The kernel's shuffle picks among 512 cards at most."""
MOST_HANDS = 4
"""Five doubled hands could win more than the kernel's tally has columns for."""
COUNT_REACH = 63
"""The kernel tells counts apart this far either side of 0."""
SEEDS = 10**9
"""A seed that is chosen for the user is below this, so that it is easy to type again."""


class Plan(Struct, frozen=True, kw_only=True):
    rules: Rules
    rounds: int
    seed: int
    system: System | None = None
    ramp: Ramp = FLAT
    indices: IndexSet | bool = False
    """True plays those that are computed for the rules and the system."""
    top: int | None = None
    """How many of them to play, the most valuable first."""
    threads: int | None = None
    """None is one for each core."""

    def __post_init__(self) -> None:
        if refusal := objection_to(self.rules):
            raise refusal
        if self.threads is not None and self.threads < 1:
            raise BadInput(Reason.BAD_THREADS, text=self.threads)
        start = self.system.starting_count(self.rules.decks or 1) if self.system else 0
        if abs(start) > COUNT_REACH:
            raise BadInput(Reason.COUNT_STARTS_TOO_FAR, start=int(start), most=COUNT_REACH)
        if self.system is None and len(self.ramp) > 1:
            raise BadInput(Reason.RAMP_NEEDS_COUNT, system=HI_LO.name)
        if self.indices and self.system is None:
            raise BadInput(Reason.INDICES_NEED_COUNT, system=HI_LO.name)
        if self.top is not None and not self.indices:
            raise BadInput(Reason.TOP_NEEDS_INDICES)
        bet = max(step.bet for step in self.ramp) * unit_of(self.ramp, self.rules)
        if bet > (self.rules.maximum or bet):
            raise BadInput(Reason.RAMP_ABOVE_MAXIMUM, bet=bet, maximum=self.rules.maximum)


def objection_to(rules: Rules) -> BadInput | None:
    """Why the kernel cannot play these rules, if it cannot."""
    if not rules.decks or rules.decks > MOST_DECKS:
        return BadInput(Reason.UNPLAYABLE_SHOE, table=rules.name, most=MOST_DECKS)
    beyond_it = {
        "take_turns": rules.take_turns,
        "fixed_aces": rules.fixed_aces,
        "dealer_never_busts": rules.dealer_never_busts,
        "max_cards": rules.max_cards is not None,
        "split_hands": rules.split_hands > MOST_HANDS,
    }
    rule = next((rule for rule, in_force in beyond_it.items() if in_force), None)
    return BadInput(Reason.UNPLAYABLE_RULE, table=rules.name, rule=rule) if rule else None


def parse_rounds(text: str) -> int:
    return _whole_number(text, MOST_ROUNDS, Reason.BAD_ROUNDS)


def parse_bank(text: str) -> int:
    return _whole_number(text, LARGEST_AMOUNT, Reason.BAD_BANK)


def parse_number(text: str, flag: str) -> int:
    return _whole_number(text, LARGEST_AMOUNT, Reason.BAD_NUMBER, flag=flag)


def parse_seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise BadInput(Reason.BAD_SEED, text=text) from None


def starting_bank(rules: Rules, ramp: Ramp = FLAT) -> int:
    """In the ramp's units."""
    return rules.bank // unit_of(ramp, rules)


def _whole_number(text: str, most: int, otherwise: Reason, **details: object) -> int:
    if value := whole_number(text, most):
        return value
    raise BadInput(otherwise, text=text, most=most, **details)
