"""The bet that a player is making up."""

from typing import NamedTuple

from cardtable.blackjack.bets import MAX_DIGITS, parse_bet
from cardtable.engine.refusal import BadInput


class BetEntry(NamedTuple):
    """Typed text is kept whole: dropping the odd characters would turn 1e9 into a bet of 19."""

    settled: int
    """The bet when nothing is typed."""
    typed: str = ""

    @property
    def amount(self) -> int | None:
        try:
            return parse_bet(self.typed) if self.typed else self.settled
        except BadInput:
            return None

    def with_text(self, text: str) -> "BetEntry":
        return self._replace(typed=text[: 2 * MAX_DIGITS])
