"""What the records screen shows of each game."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Protocol

from msgspec.structs import replace

from cardtable.blackjack.rules import Rules
from cardtable.locales.boards import board_facts, board_rules, score_words
from cardtable.locales.rounds import narrate, outcome_title
from cardtable.locales.tables import key_facts, rules_text
from cardtable.locales.translate import money, number, tr, tr_count
from cardtable.mastermind.board import Board
from cardtable.mastermind.draft import Draft
from cardtable.mastermind.events import GuessScored
from cardtable.mastermind.state import View
from cardtable.storage.boards import GameResult, game_results, open_board, result_counts
from cardtable.storage.database import Database
from cardtable.storage.tables import open_table, round_results
from cardtable.ui.page import Page
from cardtable.ui.screens.mastermind import board_heading
from cardtable.ui.screens.replay import Frame, ReplayPage
from cardtable.ui.widgets.bars import Heading
from cardtable.ui.widgets.felt import Felt, Scene
from cardtable.ui.widgets.pegboard import Pegboard
from cardtable.ui.widgets.record_widgets import Overview, RecordLine

CHART_POINTS = 240
MOST_BARS = 10


class Book(Protocol):
    count: int

    def overview(self, number: int) -> Overview:
        """With the round of this number at the cursor."""

    def lines(self, numbers: Iterable[int]) -> list[tuple[RecordLine, int]]:
        """Each with its time."""

    def replay(self, number: int) -> Page | None: ...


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

    def replay(self, number: int) -> Page | None:
        steps, frames = self._journal.replay(number), []
        for step in steps:
            view, rules = step.view, step.view.rules
            if caption := narrate(step.event, view):
                facts = (tr("replay of round {number}", number=number), *key_facts(rules))
                figures = ((tr("Bank"), money(view.bank, rules.currency)),)
                frames.append(Frame(Scene(view), caption, Heading(tr(rules.title), facts, figures)))
        return ReplayPage(Felt(), frames, rules_text(steps[-1].view.rules)) if frames else None


class BoardBook:
    def __init__(self, database: Database) -> None:
        self._journal = open_board(database)
        self._results = game_results(database, self._journal)
        self._counts = result_counts(database, self._journal)
        self.count = self._results.count

    def overview(self, number: int) -> Overview:
        """Tries are comparable only on one board, so this shows the one at the cursor."""
        state = self._journal.state
        figures = {tr("Played"): money(state.played), tr("Won"): money(state.won)}
        for line in self._results.lines([number]):
            board = line.result.board
            return Overview(
                figures, " · ".join([tr("Tries"), *board_facts(board)]), bars=self._tries(board)
            )
        return Overview(figures, tr("Nothing has been played yet."))

    def _tries(self, board: Board) -> dict[str, int]:
        wins, losses = Counter[int](), 0
        for result, count in self._counts.items():
            if replace(result.board, tries=board.tries) == board:
                wins[result.guesses] += count * result.won
                losses += count * (not result.won)
        most = max(board.tries, *wins)
        width = -(-most // MOST_BARS)
        groups = (range(low, min(low + width, most + 1)) for low in range(1, most + 1, width))
        bars = {"–".join(map(str, group)): sum(wins[tries] for tries in group) for group in groups}
        return bars | {tr("Lost"): losses}

    def lines(self, numbers: Iterable[int]) -> list[tuple[RecordLine, int]]:
        return [
            (
                RecordLine(number, _summary(result), f"{result.board.pegs}×{result.board.colours}"),
                time,
            )
            for number, time, result in self._results.lines(numbers)
        ]

    def replay(self, number: int) -> Page | None:
        steps, mark = self._journal.replay(number), tr("replay of game {number}", number=number)
        frames: list[Frame[tuple[View, Draft | None]]] = [
            Frame(
                (step.view, None),
                score_words(step.event.score) if isinstance(step.event, GuessScored) else "",
                board_heading(step.view, mark),
            )
            for step in steps
        ]
        return ReplayPage(Pegboard(), frames, board_rules(steps[-1].view.board)) if frames else None


def _summary(result: GameResult) -> str:
    if not result.won:
        return tr("Not solved")
    return tr_count("Solved in {count} try", "Solved in {count} tries", result.guesses)
