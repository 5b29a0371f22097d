"""The count at the table: the way in which it is kept, shown, or asked for now and then."""

from collections.abc import Callable, Sequence
from functools import partial

from cardtable.blackjack.cards import Counts
from cardtable.blackjack.counting import HI_LO, SYSTEMS, System, true_count_to_a_tenth
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.saving.games import Games
from cardtable.blackjack.saving.progress import Progress
from cardtable.blackjack.state import Phase
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.text.advice import check_text, count_text
from cardtable.blackjack.training.count_checks import Checked, CountCheck
from cardtable.blackjack.training.method import Method
from cardtable.blackjack.training.questions import parse_count
from cardtable.blackjack.view import View
from cardtable.engine.refusal import BadInput
from cardtable.services.translate import fixed, sentences, tr
from cardtable.toolkit.dialogs import TextQuestion
from cardtable.toolkit.screen import BaseScreen

ASK_EVERY = 4
"""Rounds. Every other time, the decks and the true count are asked for too."""

Question = tuple[str, Callable[[str], float], Callable[[float], Checked]]
"""Its text, and what reads and judges the answer."""


def chosen_system(screen: BaseScreen[None]) -> System:
    return SYSTEMS.get(screen.app.settings.now.count_system, HI_LO)


class TableCount:
    def __init__(self, screen: BaseScreen[None], progress: Progress | None) -> None:
        """Without `progress` it is a practice game."""
        self._screen, self._progress = screen, progress
        self.method: Method | None = None
        """For the coming rounds. None if the player does not count."""
        self.mode = "off"
        self._taken_up_at: Counts | None = None
        """The unseen cards when the player sat down, or began to count in this way."""

    def load(self, view: View) -> None:
        """At a named game the player counts, whatever the settings say."""
        app, rules = self._screen.app, view.coming_rules
        before = self.mode, self.method and self.method.system
        game = None if rules.name in TABLES else Games(app.database).find(rules.name)
        self.mode = app.settings.now.count_at_table if rules.decks else "off"
        if game:
            self.method = game.method(rules)
            if self.mode == "off" and app.settings.now.coach != "off":
                self.mode = "asked"
        else:
            self.method = None if self.mode == "off" else Method(chosen_system(self._screen))
        if before != (self.mode, self.method and self.method.system):
            self._taken_up_at = view.unseen
        if self._progress:
            in_play = not view.phase.between_rounds
            self._progress.note_method(view.tally.rounds + in_play + 1, self.method)

    def method_in(self, round_number: int) -> Method | None:
        return self._progress.method_in(round_number) if self._progress else self.method

    def shown(self, view: View) -> str:
        if self.mode != "shown" or not (self.method and view.unseen and view.rules.decks):
            return ""
        system = self.method.system
        running = system.running_count(view.unseen, view.rules.decks)
        true = fixed(true_count_to_a_tenth(running, sum(view.unseen)), 1, signed=True)
        return f"{count_text(running)} ({true if system.balanced else '–'})"

    def to_start_from(self, view: View) -> str:
        """The count after a shuffle, and for a player who comes to a shoe that is under way."""
        if not (self.method and view.unseen and view.rules.decks and view.rules.penetration):
            return ""
        count = count_text(self.method.system.running_count(view.unseen, view.rules.decks))
        if view.phase is Phase.BETTING and not _has_seen(view):
            return tr("A new shoe: the count is {count}.", count=count)
        if view.unseen == self._taken_up_at and self.mode != "shown":
            return tr("The running count so far is {count}.", count=count)
        return ""

    def ask_if_due(self, view: View) -> None:
        """Once the table is cleared."""
        is_due = self.mode == "asked" and not view.tally.rounds % ASK_EVERY
        if not (is_due and self.method and view.unseen and _has_seen(view)):
            return
        check = CountCheck(self.method, view.rules, view.unseen)
        questions = [(tr("What is the running count?"), parse_count, check.running_count)]
        if self.method.system.balanced and not view.tally.rounds % (2 * ASK_EVERY):
            questions += [
                (tr("How many decks are left, to the nearest half?"), _decks, check.decks_left),
                (tr("So what is the true count, rounded down?"), parse_count, check.true_count),
            ]
        self._ask(self.method.system.title, questions, [])

    def _ask(self, title: str, questions: Sequence[Question], done: list[Checked]) -> None:
        def take(judge: Callable[[float], Checked], answer: float) -> None:
            done.append(checked := judge(answer))
            if self._progress:
                self._progress.add_errors({checked.kind: checked.errors})
            if later:  # Its dialog would hide most of a verdict.
                self._ask(title, later, done)
                return
            is_wrong = any(each.errors.wrong for each in done)
            tell = self._screen.complain if is_wrong else self._screen.say
            tell(sentences(*map(check_text, done)))

        (question, read, judge), *later = questions
        self._screen.ask(CountQuestion(title, question, read), partial(take, judge))


class CountQuestion(TextQuestion[float]):
    """It keeps clear of the discard tray."""


def _has_seen(view: View) -> bool:
    return any(view.discards or ())


def _decks(text: str) -> float:
    if (decks := parse_count(text)) <= 0:
        raise BadInput(Reason.NO_DECKS_LEFT)
    return decks
