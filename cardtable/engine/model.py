"""The one model: it dispatches, saves, then tells its subscribers."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic

from cardtable.engine.protocol import CommandT, Engine, EventT, StateT, Transition, ViewT
from cardtable.engine.refusal import MovedOn

Subscriber = Callable[[Sequence[Transition[EventT, ViewT]]], None]


class Model(Generic[StateT, CommandT, EventT, ViewT]):
    def __init__(
        self,
        engine: Engine[StateT, CommandT, EventT, ViewT],
        state: StateT,
        rng: Random | None = None,
        save: Callable[[Sequence[EventT], StateT], None] | None = None,
    ) -> None:
        self._engine = engine
        self._rng = rng or Random()
        self._save = save
        self._subscribers: list[Subscriber[EventT, ViewT]] = []
        self._adopt(state, engine.view(state))

    def subscribe(self, subscriber: Subscriber[EventT, ViewT]) -> Callable[[], None]:
        """Hear the transitions of each command. Returns the function that unsubscribes."""
        self._subscribers.append(subscriber)
        return lambda: self._subscribers.remove(subscriber)

    def dispatch(self, command: CommandT) -> None:
        """Carry out a command. If it is refused, or cannot be saved, nothing changes."""
        engine, state = self._engine, self._state
        events = engine.decide(state, command, self._rng)
        if not events:
            return
        transitions = []
        for event in events:
            state = engine.evolve(state, event)
            transitions.append(Transition(engine.public(event), engine.view(state)))
        try:
            if self._save:
                self._save(events, state)
        except MovedOn as moved:
            self._adopt(moved.state, engine.view(moved.state))
            raise
        self._adopt(state, transitions[-1].view)
        for subscriber in tuple(self._subscribers):
            subscriber(transitions)

    def _adopt(self, state: StateT, view: ViewT) -> None:
        self._state = state
        self.view = view
        self.legal = self._engine.legal(state)
