"""What the records screen shows of Mastermind."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from cardtable.locales.mastermind import board_facts, board_rules, score_words
from cardtable.locales.translate import money, tr, tr_count
from cardtable.mastermind.board import Board
from cardtable.mastermind.draft import Draft
from cardtable.mastermind.events import GuessScored
from cardtable.mastermind.state import View
from cardtable.storage.boards import GameResult, game_results, open_board, result_counts
from cardtable.storage.database import Database
from cardtable.ui.mastermind.game import board_heading
from cardtable.ui.mastermind.pegboard import Pegboard
from cardtable.ui.page import Page
from cardtable.ui.records.replay import Frame, ReplayPage
from cardtable.ui.records.widgets import Overview, RecordLine

MOST_BARS = 10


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
