"""An engine is five pure functions over frozen state."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from msgspec import Struct


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class BaseEvent(Struct, frozen=True, omit_defaults=True, tag_field="event", tag=_snake_case):
    """A fact. In JSON, `RoundSettled` is `{"event": "round_settled", ...}`."""


StateT = TypeVar("StateT")
CommandT = TypeVar("CommandT")
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")
ViewT_co = TypeVar("ViewT_co", covariant=True)


class Engine(Protocol[StateT, CommandT, EventT, ViewT_co]):
    """Each game's `engine` module is one of these."""

    def decide(self, state: StateT, command: CommandT, rng: Random) -> Sequence[EventT]:
        """What the command leads to. Raises a `Refusal` if it leads nowhere."""

    def evolve(self, state: StateT, event: EventT) -> StateT:
        """Fold one event into the state, with no randomness."""

    def legal(self, state: StateT) -> frozenset[type[CommandT]]:
        """The kinds of command that are allowed now."""

    def view(self, state: StateT) -> ViewT_co:
        """What the player may see."""

    def public(self, event: EventT) -> EventT:
        """The event without its secrets."""


@dataclass(frozen=True, slots=True)
class Transition(Generic[EventT, ViewT]):
    """A public event, and the view just after it."""

    event: EventT
    view: ViewT
