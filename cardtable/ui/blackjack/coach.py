"""The coach at the table: what it asks the worker, and what it has to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cardtable.blackjack.engine import TableModel
from cardtable.blackjack.events import BetPlaced, Event
from cardtable.blackjack.odds.situation import situation_of
from cardtable.blackjack.odds.types import Advice, Choice, Situation
from cardtable.blackjack.training.verdicts import chosen_in, cost_of
from cardtable.blackjack.view import View
from cardtable.engine.protocol import Transition
from cardtable.locales.translate import tr
from cardtable.ui.blackjack.password import Lock
from cardtable.ui.page import Page
from cardtable.worker.client import Job


class Lesson(NamedTuple):
    advice: Advice
    mistake: Choice | None = None
    """Without one, it is advice on the decision at hand."""


@dataclass
class Decision:
    """Advice belongs to the decision that it was computed for, so it cannot go stale."""

    situation: Situation
    job: Job | None = None
    advice: Advice | None = None
    requested: bool = False
    choice: Choice | None = None


class Coach:
    def __init__(self, page: Page, model: TableModel) -> None:
        self._page, self._model = page, model
        self.lock = Lock(page, model.view.rules)
        self._has_answered = False
        self._now: Decision | None = None
        self._last: Decision | None = None

    @property
    def mode(self) -> str:
        return self._page.cardtable.settings.now.coach

    @property
    def is_active(self) -> bool:
        return self.mode != "off" and self.lock.is_open

    @property
    def has_question(self) -> bool:
        return self._now is not None

    def follow(self, transitions: Sequence[Transition[Event, View]] = ()) -> None:
        """Keep up with the model, which is ahead of the screen: advice is ready with the cards."""
        choice = chosen_in(transitions[0].event) if transitions else None
        if choice or any(isinstance(step.event, BetPlaced) for step in transitions):
            _drop(self._last)
            self._last, self._now = self._now if choice else None, None
            if self._last:
                self._last.choice = choice
        situation = situation_of(self._model.view, self._model.legal)
        if not self._now or self._now.situation != situation:
            _drop(self._now)
            self._now = Decision(situation) if situation else None
        if self._now and self.is_active and not self._now.job:
            self._page.after_repaint(partial(self._ask_worker, self._now))

    def request(self) -> None:
        self.follow()
        if self._now:
            self._now.requested = True

    def lesson(self, cards_are_moving: bool) -> Lesson | str:
        """Or a line that says why there is none."""
        if self.mode == "off":
            return tr("The coach is off.")
        if not self.lock.is_open:
            return tr("Here the coach needs the password.")
        now, last = self._now, self._last
        if now and not cards_are_moving and (now.requested or self.mode == "always"):
            return Lesson(now.advice) if now.advice else self._waiting(now)
        if self.mode == "on_request":
            return tr("Ask what each move is worth.")
        if last and last.advice and last.choice:
            is_mistake = cost_of(last.choice, last.advice)
            return Lesson(last.advice, last.choice) if is_mistake else tr("Well played.")
        return tr("The coach speaks up after a mistake, or when asked.")

    def _ask_worker(self, decision: Decision) -> None:
        if not decision.job and any(decision is kept for kept in (self._now, self._last)):
            keep = partial(self._keep, decision)
            advise = "blackjack.training.coaching:advise"
            decision.job = self._page.compute(advise, decision.situation, done=keep)

    def _keep(self, decision: Decision, advice: Advice) -> None:
        decision.advice, self._has_answered = advice, True

    def _waiting(self, decision: Decision) -> str:
        if decision.job and not decision.job.pending:
            return tr("The coach has no advice for this hand.")
        # Once the worker is up, a whole sentence would only flicker.
        return (
            "…" if self._has_answered else tr("Working it out. The very first time takes a while.")
        )


def _drop(decision: Decision | None) -> None:
    if decision and decision.job:
        decision.job.cancel()
