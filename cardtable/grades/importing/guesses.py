"""What each stage of the reader took a file to be, why, and what else it could be."""

from collections.abc import Iterable
from enum import StrEnum, auto

from msgspec import Struct

from cardtable.engine.refusal import BadInput
from cardtable.grades.importing.reasons import Basis, Reason

_MOST_NAMED = 30


class Topic(StrEnum):
    """In the order of the stages. Each value is the name of a flag."""

    WORKSHEET = auto()
    ENCODING = auto()
    SEPARATOR = auto()
    HEADER = auto()
    PLATFORM = auto()
    ROW = auto()
    NAME = auto()
    ID = auto()
    CODE = auto()
    TERM = auto()
    COLUMN = auto()
    CREDITS = auto()
    GRADE_POINTS = "grade-points"
    RESIT = auto()
    DECIMAL = auto()
    MAXIMUM = auto()
    KIND = auto()
    SCALE = auto()


class Guess(Struct, frozen=True):
    topic: Topic
    value: str
    """As the flag takes it. Empty text is none. For a question, it is only a stand-in."""
    reason: Basis | Reason
    others: tuple[str, ...] = ()
    text: str = ""
    """What in the file it is about."""
    row: int = 0
    examples: dict[str, str] = {}
    """What the file holds under some of the choices."""

    @property
    def is_question(self) -> bool:
        return isinstance(self.reason, Reason)

    @property
    def blocks(self) -> bool:
        """Without a maximum or a scale, the other figures are still right."""
        return self.is_question and self.reason not in (Reason.NO_MAXIMUM, Reason.NO_SCALE)

    @property
    def details(self) -> dict[str, object]:
        """For the sentence of its reason."""
        choices = some_of([choice for choice in (self.value, *self.others) if choice])
        return {"text": self.text, "row": self.row, "choices": choices}


class Guesses(list[Guess]):
    def add(
        self,
        topic: Topic,
        value: str,
        reason: Basis | Reason,
        choices: Iterable[str] = (),
        about: tuple[str, int] = ("", 0),
    ) -> None:
        others = tuple(choice for choice in dict.fromkeys(choices) if choice != value)
        self.append(Guess(topic, value, reason, others, about[0][:60], about[1]))


def insist(guesses: Iterable[Guess], *, but: tuple[Topic, ...] = ()) -> None:
    """Raise the first question that the figures depend on."""
    for guess in guesses:
        if guess.blocks and guess.topic not in but:
            raise BadInput(guess.reason, **guess.details)


def some_of(titles: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    named = [f"“{title[:60]}”" for title in titles[:_MOST_NAMED]]
    return (*named, *["…"] * (len(titles) > _MOST_NAMED))
