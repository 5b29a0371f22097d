"""The engine of a lesson: a table with stacked cards, at which one move is wanted at a time."""

from functools import reduce
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from cardtable.blackjack import commands, engine, events
from cardtable.blackjack.cards import Card, parse_cards
from cardtable.blackjack.odds.situation import COMMANDS
from cardtable.blackjack.odds.types import Choice
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.state import State as TableState
from cardtable.blackjack.state import new_table
from cardtable.blackjack.view import View as TableView
from cardtable.engine.protocol import BaseEvent
from cardtable.engine.refusal import IllegalMove

BET = 10


class Deal(Struct, frozen=True):
    player: str
    dealer: str
    """The up card, the second card, and any draws."""
    hits: str = ""
    """Every further card of the player's."""

    def stack(self, rules: Rules) -> tuple[Card, ...]:
        (first, second), (up, *rest) = parse_cards(self.player), parse_cards(self.dealer)
        hole = int(rules.hole_card)
        return first, up, second, *rest[:hole], *parse_cards(self.hits), *rest[hole:]


class Step(Struct, frozen=True):
    say: str
    move: Choice | None = None
    """None waits for `Continue`."""
    hint: str = ""
    """Said after another move."""
    deal: Deal | None = None
    """Dealt as the step begins."""


class Lesson(Struct, frozen=True):
    name: str
    """What its progress is saved under."""
    title: str
    rules: Rules
    steps: tuple[Step, ...]


class Continue(Struct, frozen=True):
    pass


class StepReached(BaseEvent, frozen=True):
    """A step with a deal begins at a new table."""

    number: int


class WrongMove(BaseEvent, frozen=True):
    move: Choice


class State(Struct, frozen=True):
    lesson: Lesson
    table: TableState
    number: int = 0
    wrong: Choice | None = None

    @property
    def step(self) -> Step | None:
        """None when the lesson is over."""
        return self.lesson.steps[self.number] if self.number < len(self.lesson.steps) else None


class View(Struct, frozen=True):
    table: TableView
    number: int
    steps: int
    step: Step | None
    wrong: Choice | None


Command = commands.Command | Continue
Event = events.Event | StepReached | WrongMove


def begin(lesson: Lesson, number: int = 0) -> State:
    """At this step, as if those before it had been played. Past the last, it starts again."""
    state = State(lesson, new_table(lesson.rules, stack=()))
    state = reduce(evolve, _entering(state, 0), state)
    while state.step and state.number < number < len(lesson.steps):
        command = COMMANDS[state.step.move] if state.step.move else Continue()
        state = reduce(evolve, decide(state, command, Random()), state)
    return state


def legal(state: State) -> frozenset[type[Command]]:
    """Every move that the table allows, so that a wrong one can be explained."""
    if not state.step:
        return frozenset()
    if not state.step.move:
        return frozenset({Continue})
    return engine.legal(state.table) & {type(command) for command in COMMANDS.values()}


def decide(state: State, command: Command, rng: Random) -> list[Event]:
    if not (step := state.step):
        raise IllegalMove(Reason.LESSON_IS_OVER)
    if not step.move and isinstance(command, Continue):
        return _entering(state, state.number + 1)
    if not step.move:
        raise IllegalMove(Reason.READ_ON_FIRST)
    move = next((choice for choice, known in COMMANDS.items() if known == command), None)
    if not move:
        raise IllegalMove(Reason.MOVE_FIRST)
    played = engine.decide(state.table, COMMANDS[move], rng)
    if move is not step.move:
        return [WrongMove(move)]
    return [*played, *_entering(state, state.number + 1)]


def evolve(state: State, event: Event) -> State:
    match event:
        case StepReached(number):
            state, rules = replace(state, number=number, wrong=None), state.lesson.rules
            if state.step and state.step.deal:
                stack = state.step.deal.stack(rules)
                return replace(state, table=new_table(rules, bank=state.table.bank, stack=stack))
            return state
        case WrongMove(move):
            return replace(state, wrong=move)
    return replace(state, table=engine.evolve(state.table, event))


def view(state: State) -> View:
    steps = len(state.lesson.steps)
    return View(engine.view(state.table), state.number, steps, state.step, state.wrong)


def public(event: Event) -> Event:
    return event if isinstance(event, StepReached | WrongMove) else engine.public(event)


def _entering(state: State, number: int) -> list[Event]:
    state = evolve(state, reached := StepReached(number))
    if state.step and state.step.deal:
        return [reached, *engine.decide(state.table, commands.Bet(BET), Random())]
    return [reached]
