"""What the records screen shows of a table."""

from collections.abc import Iterable
from decimal import Decimal

from cardtable.blackjack.rules import Rules
from cardtable.locales.rounds import narrate, outcome_title
from cardtable.locales.tables import key_facts, rules_text
from cardtable.locales.translate import money, number, tr
from cardtable.storage.database import Database
from cardtable.storage.tables import open_table, round_results
from cardtable.ui.blackjack.felt import Felt, Scene
from cardtable.ui.blackjack.password import Lock
from cardtable.ui.blackjack.review import ReviewPage
from cardtable.ui.page import Page
from cardtable.ui.records.replay import Frame, ReplayPage
from cardtable.ui.records.widgets import Overview, RecordLine
from cardtable.ui.widgets.bars import Heading

CHART_POINTS = 240


class TableBook:
    def __init__(self, database: Database, rules: Rules) -> None:
        self._journal = open_table(database, rules)
        self._results = round_results(database, self._journal)
        self.count = self._results.count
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
        self._overview = (
            Overview(figures, tr("The bank over time"), (Decimal(rules.bank), *banks))
            if banks
            else Overview(figures, tr("Nothing has been played yet."))
        )

    def overview(self, number: int) -> Overview:
        return self._overview

    def lines(self, numbers: Iterable[int]) -> list[tuple[RecordLine, int]]:
        rules = self._journal.state.rules
        return [
            (
                RecordLine(
                    number, outcome_title(result.outcomes, rules), money(result.net, signed=True)
                ),
                time,
            )
            for number, time, result in self._results.lines(numbers)
        ]

    def review(self, page: Page) -> None:
        def open_review() -> None:
            page.app.push_screen(ReviewPage(self._journal))

        Lock(page, self._journal.state.rules).open_then(open_review)

    def replay(self, number: int) -> Page | None:
        steps, frames = self._journal.replay(number), []
        for step in steps:
            view, rules = step.view, step.view.rules
            if caption := narrate(step.event, view):
                facts = (tr("replay of round {number}", number=number), *key_facts(rules))
                figures = ((tr("Bank"), money(view.bank, rules.currency)),)
                frames.append(Frame(Scene(view), caption, Heading(tr(rules.title), facts, figures)))
        return ReplayPage(Felt(), frames, rules_text(steps[-1].view.rules)) if frames else None
