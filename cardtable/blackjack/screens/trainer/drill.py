"""What the drills' screens share."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult

from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.training import engine
from cardtable.blackjack.training.engine import Answer, Command, Event, State, View
from cardtable.blackjack.widgets.flashcard import Flashcard, Shown
from cardtable.engine.model import Model
from cardtable.engine.refusal import IllegalMove
from cardtable.services.translate import tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.game_screen import GameScreen


class DrillScreen(GameScreen[State, Command, Event, View]):
    def __init__(self, save: Callable[[Sequence[Event], State], None] | None = None) -> None:
        super().__init__(Model(engine, State(), self.app.rng, save))
        self.flashcard = Flashcard(classes="fill")

    def compose_body(self) -> ComposeResult:
        yield self.flashcard

    def update_body(self) -> None:
        self.flashcard.show(Shown(self.view))

    def heading_with_score(self, title: str, *facts: str) -> Heading:
        score = tr("{right} of {asked}", right=self.view.right, asked=self.view.asked)
        return Heading(title, facts, ((tr("Right answers"), score),))

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        raise IllegalMove(Reason.ANSWER_FIRST if self.allows(Answer) else Reason.NO_QUESTION)
