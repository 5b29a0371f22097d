"""Reading, stepping and checking a bet."""

import re
from decimal import Decimal

from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Rules
from cardtable.engine.refusal import BadInput, IllegalMove

MAX_DIGITS = 12
"""Keeps every bank far inside the 28 digits within which `Decimal` is exact."""


def parse_bet(text: str) -> int:
    if not re.fullmatch(r"-?\d+", text):
        raise BadInput(Reason.BET_NOT_A_NUMBER, text=text)
    if len(text) > MAX_DIGITS:
        raise BadInput(Reason.BET_TOO_LONG, limit=MAX_DIGITS)
    return int(text)


def largest_bet(bank: Decimal) -> int:
    return min(int(bank), int(10**MAX_DIGITS) - 1)


def check_bet(amount: int, bank: Decimal, rules: Rules) -> None:
    if type(amount) is not int:
        raise BadInput(Reason.BET_NOT_A_NUMBER, text=str(amount))
    if amount < rules.minimum:
        raise IllegalMove(Reason.BET_BELOW_MINIMUM, bet=amount, minimum=rules.minimum)
    if amount > bank:
        raise IllegalMove(Reason.BET_ABOVE_BANK, bet=amount, bank=bank)
    if amount > largest_bet(bank):
        raise BadInput(Reason.BET_TOO_LONG, limit=MAX_DIGITS)


def nearest_bet(amount: int, bank: Decimal, rules: Rules) -> int:
    return max(rules.minimum, min(amount, largest_bet(bank)))


def step_bet(amount: int, steps: int, bank: Decimal, rules: Rules) -> int:
    # From a minimum of 1, steps of 10 lead to 10 and 20, not to 11 and 21.
    start = 0 if amount < rules.step else amount
    return nearest_bet(start + steps * rules.step, bank, rules)
