"""What the records screen shows of a table."""

from collections.abc import Callable

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.saving.standing import game_names
from cardtable.blackjack.saving.tables import open_table, round_results
from cardtable.blackjack.text.rounds import narrate, outcome_title
from cardtable.blackjack.text.standing import table_title
from cardtable.blackjack.text.tables import key_facts, rules_text
from cardtable.blackjack.widgets.felt import Felt, Scene
from cardtable.services.storage.database import Database
from cardtable.services.translate import money, number, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.records import Overview, Record
from cardtable.toolkit.replay import Frame, ReplayScreen
from cardtable.toolkit.screen import BaseScreen

CHART_POINTS = 240


class TableRecords:
    def __init__(self, database: Database, rules: Rules) -> None:
        self._journal = open_table(database, rules)
        self._title = table_title(rules.name, rules.title, game_names(database))
        self._results = round_results(database, self._journal)
        self.count = self._results.count
        self.review: Callable[[BaseScreen[None]], None] | None = self._review
        state = self._journal.state
        tally, currency = state.tally, state.rules.currency
        figures = {
            tr("Won"): number(tally.wins),
            tr("Lost"): number(tally.losses),
            tr("Drawn"): number(tally.draws),
            tr("Bank"): money(state.bank, currency),
            tr("Net"): money(tally.net, currency, signed=True),
            tr("Reloads"): number(tally.reloads),
            tr("Streak now"): money(tally.streak, signed=True),
            tr("Best streak"): money(tally.best_streak, signed=True),
            tr("Worst streak"): money(tally.worst_streak, signed=True),
        }
        banks = [line.result.bank for line in self._results.sample(CHART_POINTS)]
        opening = [line.result for line in self._results.lines([1])]
        self._overview = (
            Overview(
                figures,
                tr("The bank over time"),
                (*(first.bank - first.net for first in opening), *banks),
            )
            if banks
            else Overview(figures, tr("Nothing has been played yet."))
        )

    def overview(self, number: int) -> Overview:
        return self._overview

    def record(self, number: int) -> Record:
        ((_, time, result),) = self._results.lines([number])
        outcome = outcome_title(result.outcomes, self._journal.state.rules)
        return Record(outcome, money(result.net, signed=True), time)

    def _review(self, screen: BaseScreen[None]) -> None:
        from cardtable.blackjack.screens.table_tools import open_review

        open_review(screen.app, self._journal.state.rules)

    def replay(self, number: int) -> BaseScreen[None] | None:
        steps, frames = self._journal.replay(number), []
        for step in steps:
            view, rules = step.view, step.view.rules
            if caption := narrate(step.event, view):
                facts = (tr("replay of round {number}", number=number), *key_facts(rules))
                figures = ((tr("Bank"), money(view.bank, rules.currency)),)
                frames.append(Frame(Scene(view), caption, Heading(self._title, facts, figures)))
        return ReplayScreen(Felt(), frames, rules_text(steps[-1].view.rules)) if frames else None
