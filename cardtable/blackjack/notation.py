"""Moves written as text, such as `bet=10` and `hit`."""

from cardtable.blackjack import commands
from cardtable.blackjack.bets import parse_bet
from cardtable.blackjack.reasons import Reason
from cardtable.engine.refusal import BadInput

_PLAIN_MOVES = {
    "hit": commands.Hit(),
    "stand": commands.Stand(),
    "double": commands.Double(),
    "split": commands.Split(),
    "surrender": commands.Surrender(),
    "insure": commands.Insure(),
    "decline": commands.Decline(),
    "reload": commands.Reload(),
}
MOVES = ("bet=N", *_PLAIN_MOVES, "ace=1", "ace=11", "peek=PASSWORD")


def parse_move(text: str) -> commands.Command:
    name, equals, value = text.partition("=")
    match name.lower(), bool(equals):
        case "bet", True:
            return commands.Bet(parse_bet(value))
        case "peek", True:
            return commands.Peek(value)
        case "ace", True if value in ("1", "11"):
            return commands.ValueAce(int(value))
        case "ace", True:
            raise BadInput(Reason.BAD_ACE_VALUE, text=value)
        case word, False if word in _PLAIN_MOVES:
            return _PLAIN_MOVES[word]
    raise BadInput(Reason.UNKNOWN_MOVE, text=text, choices=MOVES)
