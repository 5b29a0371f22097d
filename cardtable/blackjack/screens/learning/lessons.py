"""The list of lessons, and a lesson on the felt."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Size

from cardtable.blackjack.learning import lesson as engine
from cardtable.blackjack.learning.lesson import (
    Command,
    Continue,
    Event,
    Lesson,
    State,
    StepReached,
    View,
    WrongMove,
)
from cardtable.blackjack.odds.situation import COMMANDS
from cardtable.blackjack.odds.types import Choice
from cardtable.blackjack.saving.lessons import LessonProgress
from cardtable.blackjack.screens.move_keys import MOVE_BINDINGS, MOVE_BUTTONS
from cardtable.blackjack.screens.table_timing import beats_before, sound_for
from cardtable.blackjack.state import Phase
from cardtable.blackjack.text.lessons import correction, lesson_text
from cardtable.blackjack.text.tables import rules_text
from cardtable.blackjack.widgets.felt import Felt, Scene
from cardtable.blackjack.widgets.lesson_panel import LessonPanel, Page
from cardtable.engine.model import Model
from cardtable.engine.protocol import Transition
from cardtable.services.sound.cues import Cue
from cardtable.services.translate import later, sentences, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.game_screen import GameScreen
from cardtable.toolkit.lists import Entry, ListScreen
from cardtable.toolkit.picture import Picture

_INSURANCE = (Choice.INSURE, Choice.DECLINE)
_LINKS = (
    Binding("b", "step_back", later("Step back"), show=False),
    Binding("k", "skip", later("Skip lesson"), show=False),
)


class Syllabus(NamedTuple):
    lessons: Sequence[Lesson]
    start_course: Callable[[], object]
    """It follows the last lesson."""


class LessonListScreen(ListScreen[None]):
    BUTTONS = ("open",)

    def __init__(self, syllabus: Syllabus) -> None:
        super().__init__()
        self._syllabus, self._progress = syllabus, LessonProgress(self.app.settings)

    def load(self) -> None:
        lessons = self._syllabus.lessons
        due = self._progress.next_of(lessons)
        self.entry_list.show(list(map(self._entry, lessons)), lessons.index(due) if due else None)

    def heading(self) -> Heading:
        return Heading(tr("Lessons"))

    def prompt(self) -> str:
        return tr("A lesson goes on where you left it, and never touches your bank.")

    def help_text(self) -> list[str]:
        return [self.prompt(), *rules_text(self._syllabus.lessons[0].rules)]

    def action_open(self) -> None:
        self.app.push_screen(LessonScreen(self._syllabus, self.cursor))

    def _entry(self, lesson: Lesson) -> Entry:
        if self._progress.is_done(lesson):
            return Entry(tr(lesson.title), status=tr("Done"))
        number = self._progress.step_in(lesson)
        begun = tr("step {number} of {steps}", number=number + 1, steps=len(lesson.steps))
        return Entry(tr(lesson.title), status=begun if number else tr("not started"))


class LessonScreen(GameScreen[State, Command, Event, View]):
    BINDINGS = [
        Binding("enter,space", "read_on", later("Continue")),
        Binding("enter,space", "next_lesson", later("Next lesson")),
        *MOVE_BINDINGS,
        *_LINKS,
    ]
    BUTTONS = ("read_on", "next_lesson", *MOVE_BUTTONS)
    MIN_SIZE = Size(72, 23)

    def __init__(self, syllabus: Syllabus, place: int, step: int | None = None) -> None:
        """Without a step, where it was left."""
        progress, lesson = LessonProgress(self.app.settings), syllabus.lessons[place]
        state = engine.begin(lesson, progress.step_in(lesson) if step is None else step)
        super().__init__(Model(engine, state, save=progress.save))
        self._syllabus, self._place, self._lesson = syllabus, place, lesson
        self._following = next(iter(syllabus.lessons[place + 1 :]), None)
        wanted = {step.move for each in syllabus.lessons[: place + 1] for step in each.steps}
        self._taught = wanted | {*_INSURANCE}
        self._felt, self._panel = Felt(), LessonPanel()

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._felt, self._panel)

    def update_body(self) -> None:
        self._felt.show(Scene(self.view.table))
        # The footer has no room for these beside the moves.
        links = tuple(link for link in _LINKS if self.check_action(link.action, ()))
        self._panel.show(Page("" if self.pacer.busy else self._words(), links))

    async def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, Binding):
            await self.app.run_action(event.target.action, self)

    def prompt(self) -> str:
        step = self.view.step
        return tr("Your move.") if step and step.move and not self.pacer.busy else ""

    def heading(self) -> Heading:
        view = self.view
        place = tr(
            "lesson {number} of {lessons}",
            number=self._place + 1,
            lessons=len(self._syllabus.lessons),
        )
        step = f"{min(view.number + 1, view.steps)}/{view.steps}"
        return Heading(tr(self._lesson.title), (place,), ((tr("Step"), step),))

    def _words(self) -> str:
        if self.view.step:
            return lesson_text(self.view)
        if self._following:
            title = tr(self._following.title)
            return sentences(lesson_text(self.view), tr("Next: {lesson}.", lesson=title))
        return tr("Now you know the game. The course teaches the best move for every hand.")

    def help_text(self) -> list[str]:
        return rules_text(self._lesson.rules)

    def label_for(self, binding: Binding) -> str:
        if binding.action == "next_lesson" and not self._following:
            return tr("Start the course")
        return super().label_for(binding)

    def pause_before(self, step: Transition[Event, View]) -> float:
        if isinstance(step.event, StepReached | WrongMove):
            return 0
        beats = beats_before(Transition(step.event, step.view.table))
        return beats * self.app.settings.now.dealer_ms / 1000

    def sound_for(self, step: Transition[Event, View]) -> Cue | None:
        if isinstance(step.event, StepReached | WrongMove):
            return None
        return sound_for(Transition(step.event, step.view.table))

    def show_transition(self, step: Transition[Event, View]) -> None:
        if isinstance(step.event, WrongMove):
            self.complain(correction(step.view))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view, is_still = self.view, not self.pacer.busy
        if action == "move":
            move = Choice(str(*parameters))
            is_asked = (move in _INSURANCE) == (view.table.phase is Phase.INSURANCE)
            is_shown = is_still and bool(view.step and view.step.move) and move in self._taught
            return is_shown and is_asked and (self.allows(type(COMMANDS[move])) or None)
        return {
            "read_on": self.allows(Continue),
            "next_lesson": is_still and not view.step,
            "step_back": view.number > 0,
            "skip": bool(view.step),
        }.get(action, True)

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The engine is asked all the same, since it knows why not."""
        if action == "move":
            self.action_move(str(*parameters))
        elif action == "read_on":
            self.action_read_on()
        return False

    def action_move(self, move: str) -> None:
        self.model.dispatch(COMMANDS[Choice(move)])

    def action_read_on(self) -> None:
        self.model.dispatch(Continue())

    def action_step_back(self) -> None:
        self.app.switch_screen(LessonScreen(self._syllabus, self._place, self.view.number - 1))

    def action_next_lesson(self) -> None:
        if self._following:
            self.app.switch_screen(LessonScreen(self._syllabus, self._place + 1))
        else:
            self._syllabus.start_course()

    action_skip = action_next_lesson
