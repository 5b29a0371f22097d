"""What a player can ask of a table."""

from msgspec import Struct

from cardtable.blackjack.rules import Rules

DEFAULT_PASSWORD = "LZWY"


class Command(Struct, frozen=True):
    pass


class Bet(Command, frozen=True):
    """Place a bet and deal, clearing the table first if need be."""

    amount: int


class Hit(Command, frozen=True):
    pass


class Stand(Command, frozen=True):
    pass


class Double(Command, frozen=True):
    pass


class Split(Command, frozen=True):
    pass


class Surrender(Command, frozen=True):
    pass


class Insure(Command, frozen=True):
    pass


class Decline(Command, frozen=True):
    pass


class ValueAce(Command, frozen=True):
    value: int


class Peek(Command, frozen=True):
    """The password rides on the command, so that no state or event ever holds it."""

    attempt: str
    password: str = DEFAULT_PASSWORD

    @property
    def is_right(self) -> bool:
        return self.attempt.casefold() == self.password.casefold()


class Reload(Command, frozen=True):
    pass


class Clear(Command, frozen=True):
    pass


class ChangeRules(Command, frozen=True):
    """Takes effect between rounds, with a new shoe."""

    rules: Rules
