"""The drills that ask for a move."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from cardtable.blackjack import jobs
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.odds.types import Section
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.saving.progress import Progress
from cardtable.blackjack.saving.tables import open_table
from cardtable.blackjack.screens.auditor import Auditor
from cardtable.blackjack.screens.chart import ChartScreen
from cardtable.blackjack.screens.move_keys import MOVE_BINDINGS, MOVE_BUTTONS
from cardtable.blackjack.screens.trainer.drill import DrillScreen
from cardtable.blackjack.text.advice import SECTIONS, values_label
from cardtable.blackjack.text.tables import key_facts
from cardtable.blackjack.training.course import Course
from cardtable.blackjack.training.engine import Answer, Answered, Ask, Drill, Event, State
from cardtable.blackjack.training.mastery import ChangedAnswers
from cardtable.blackjack.training.questions import HandQuestion, Question, Solution
from cardtable.blackjack.training.schedule import Estimate, estimate, pose
from cardtable.blackjack.widgets.course_card import CourseCard, Taught
from cardtable.services.translate import later, tr
from cardtable.toolkit.bars import Heading


class HandDrillScreen(DrillScreen):
    BINDINGS = [*MOVE_BINDINGS, Binding("enter,space", "ask", later("Next hand"))]
    BUTTONS: ClassVar[tuple[str, ...]] = (*MOVE_BUTTONS, "ask")
    drill: Drill | None = None

    def prompt(self) -> str:
        if not self.drill:
            return tr("Working it out. The very first time takes a while.")
        return "" if self.view.answered else tr("Your move.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        question, is_answered = self.view.question, bool(self.view.answered)
        if action == "move":
            is_open = isinstance(question, HandQuestion) and parameters[0] in question.choices
            return is_open and not is_answered
        # These wait for the answer, so that no hand can be dodged or looked up.
        return is_answered or action not in ("ask", "next_section", "chart", "toggle_values")

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "move":
            self.action_move(str(*parameters))  # The engine knows why not.
        return super().explain_disabled(action, parameters)

    def action_move(self, choice: str) -> None:
        self.model.dispatch(Answer(choice))

    def action_ask(self) -> None:
        if self.drill:
            self.model.dispatch(Ask(self.drill))


class StrategyScreen(HandDrillScreen):
    BINDINGS = [
        Binding("v", "toggle_values", later("Show values")),
        Binding("o", "next_section", later("Other hands")),
        Binding("t", "chart", later("Chart")),
    ]
    BUTTONS = (*HandDrillScreen.BUTTONS, "toggle_values", "next_section", "chart")

    def __init__(self, rules: Rules) -> None:
        super().__init__(self._save)
        self._rules, self._progress = rules, Progress(self.app.database, rules.name)
        self._course = Course(())
        self._changed: ChangedAnswers = {}
        self._section: Section | None = None
        self._table, self._card = open_table(self.app.database, rules), CourseCard(classes="fill")
        self._estimate = Estimate(0, None)

    def compose_body(self) -> ComposeResult:
        yield self._card

    def update_body(self) -> None:
        bet, values = self._table.state.bet, self.app.settings.now.show_values
        currency, is_large = self._rules.currency, self.has_class("-large")
        self._card.show(Taught(self.view, self._estimate, bet, currency, values, is_large))

    def on_mount(self) -> None:
        self.jobs.run(partial(jobs.prepare_drill, self._rules), self._start)

    def prompt(self) -> str:
        return "" if self.drill else super().prompt()  # The progress stands just above.

    def heading(self) -> Heading:
        section = tr(SECTIONS[self._section]) if self._section else tr("All hands")
        return self.heading_with_score(tr("Strategy"), section, *key_facts(self._rules))

    def help_text(self) -> list[str]:
        return [
            tr(
                "Choose the best move under your casino's rules. A rule of thumb comes first, "
                "then its hands, and later its exceptions."
            ),
            tr("A soft hand has an ace that counts 11. Any other hand is hard."),
            tr(
                "Costs are for your last bet at the casino table, and 100 hands an hour. "
                "A value is what a move wins on average, as a share of the bet."
            ),
            tr(
                "What saves the most money comes first. Hands that you got wrong, here or at the "
                "table, come back at growing intervals."
            ),
            tr("Three right answers in a row in the strategy drill master a cell."),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_needless = action == "toggle_values" and self.has_class("-large")
        return not is_needless and super().check_action(action, parameters)

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "toggle_values" and self.view.answered:
            self.complain(tr("Both are shown already."))
            return True
        return super().explain_disabled(action, parameters)

    def label_for(self, binding: Binding) -> str:
        if binding.action == "toggle_values":
            return values_label(self.app.settings.now.show_values)
        return super().label_for(binding)

    def action_toggle_values(self) -> None:
        self.app.settings.change("show_values", not self.app.settings.now.show_values)

    def action_next_section(self) -> None:
        drilled = self._course.sections
        sections = [None, *(section for section in Section if section in drilled)]
        self._section = sections[(sections.index(self._section) + 1) % len(sections)]

    def action_chart(self) -> None:
        question = self.view.question
        assert isinstance(question, HandQuestion)
        hand = Hand(1, question.cards), question.up
        self.app.push_screen(ChartScreen(self._rules, hand, in_trainer=True))

    def _start(self, prepared: tuple[Course, ChangedAnswers]) -> None:
        self._course, self._changed = prepared
        self.drill = self._pose
        self._update_estimate()
        self.action_ask()
        # Mistakes at the table count here, also those made with the coach off.
        Auditor(self, self._table).catch_up()

    def _pose(self, rng: Random) -> tuple[Question, Solution]:
        known, recall = self._progress.known(self._changed), self._progress.recall()
        return pose(self._course, known, recall, self.view.topics, self._section, rng)

    def _save(self, events: Sequence[Event], state: State) -> None:
        if isinstance(event := events[0], Answered) and event.topic:
            self._progress.note_answer(event.topic, event.cost, self._changed)
            self._update_estimate()

    def _update_estimate(self) -> None:
        known, recall = self._progress.known(self._changed), self._progress.recall()
        self._estimate = estimate(self._course, known, recall)
