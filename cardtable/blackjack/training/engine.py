"""The engine of every drill: a question, an answer, and the next question."""

from collections.abc import Callable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from cardtable.blackjack.bets import parse_bet
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.odds.types import Choice
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.training.course import Topic
from cardtable.blackjack.training.questions import (
    BetQuestion,
    HandQuestion,
    Question,
    RunQuestion,
    Solution,
    TableQuestion,
    parse_count,
)
from cardtable.blackjack.training.verdicts import NEGLIGIBLE
from cardtable.engine.protocol import BaseEvent
from cardtable.engine.refusal import IllegalMove

Drill = Callable[[Random], tuple[Question, Solution]]


class Ask(Struct, frozen=True):
    drill: Drill


class Answer(Struct, frozen=True):
    text: str
    """A choice's name, or a count."""


class Asked(BaseEvent, frozen=True):
    question: Question
    solution: Solution | None = None


class CardPassed(BaseEvent, frozen=True):
    """The next of the cards to count takes the place of this one."""


class Answered(BaseEvent, frozen=True):
    given: Choice | float
    is_right: bool
    topic: Topic | None
    cost: float


class State(Struct, frozen=True):
    question: Question | None = None
    solution: Solution | None = None
    cards_passed: int = 0
    answered: Answered | None = None
    right: int = 0
    asked: int = 0
    topics: tuple[Topic, ...] = ()
    """Those answered in this sitting, which the course spaces its questions by."""


Command = Ask | Answer
Event = Asked | CardPassed | Answered
View = State


def legal(state: State) -> frozenset[type[Command]]:
    return frozenset({Answer if state.question and not state.answered else Ask})


def decide(state: State, command: Command, rng: Random) -> list[Event]:
    if type(command) not in legal(state):
        raise IllegalMove(Reason.ANSWER_FIRST if isinstance(command, Ask) else Reason.NO_QUESTION)
    if isinstance(command, Ask):
        question, solution = command.drill(rng)
        return [Asked(question, solution), *[CardPassed()] * _cards_to_pass(question)]
    assert state.solution
    answer, values = state.solution.answer, state.solution.values
    if not isinstance(state.question, HandQuestion):
        assert not isinstance(answer, Choice)
        is_bet = isinstance(state.question, BetQuestion)
        given = parse_bet(command.text.strip()) if is_bet else parse_count(command.text)
        return [Answered(given, abs(given - answer) <= state.solution.within, None, 0)]
    if command.text not in state.question.choices:
        raise IllegalMove(_why_not(state.question, command.text))
    choice = Choice(command.text)
    cost = max(max(values.values()) - values[choice], NEGLIGIBLE) if values else 0
    return [Answered(choice, choice is answer, state.question.topic, cost * (choice is not answer))]


def _why_not(question: HandQuestion, choice: str) -> Reason:
    if Choice.INSURE in question.choices:
        return Reason.INSURANCE_FIRST
    if choice == Choice.SPLIT and not Hand(1, question.cards).is_pair:
        return Reason.NOT_A_PAIR
    if choice == Choice.DOUBLE and len(question.cards) > 2:
        return Reason.TWO_CARDS_ONLY
    return Reason.NOT_A_CHOICE


def _cards_to_pass(question: Question) -> int:
    if isinstance(question, TableQuestion):
        return len(question.views)
    return len(question.cards) if isinstance(question, RunQuestion) else 0


def evolve(state: State, event: Event) -> State:
    match event:
        case Asked(question, solution):
            return replace(
                state, question=question, solution=solution, cards_passed=0, answered=None
            )
        case CardPassed():
            return replace(state, cards_passed=state.cards_passed + 1)
        case Answered(is_right=is_right, topic=topic):
            right, topics = state.right + is_right, state.topics + ((topic,) if topic else ())
            return replace(state, answered=event, right=right, asked=state.asked + 1, topics=topics)


def view(state: State) -> View:
    return state if state.answered else replace(state, solution=None)


def public(event: Event) -> Event:
    return Asked(event.question) if isinstance(event, Asked) else event
