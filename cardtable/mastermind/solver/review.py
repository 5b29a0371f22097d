"""A finished game, guess by guess, with luck told apart from skill."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from cardtable.mastermind.board import Board
from cardtable.mastermind.solver.advice import quick_pick, quick_plan
from cardtable.mastermind.solver.parts import positions_after
from cardtable.mastermind.solver.results import Review, Strategy, Verdict
from cardtable.mastermind.solver.space import Position, Words, position_after, space_of
from cardtable.mastermind.solver.status import STOP, Progress, run_with_status
from cardtable.mastermind.state import Row

_ROUNDING = 1e-9


class Outlook(NamedTuple):
    """The tries that a position takes on average, if all later guesses are the best."""

    best: int
    with_best: float
    with_played: float
    exact: bool


def review(board: Board, rows: Sequence[Row], progress: Progress | None = None) -> Review:
    outlooks: list[Outlook] = []
    solved = rows[-1].score.exact == board.pegs

    def work(status: Words) -> Review:
        space = space_of(board)
        # After a lost game, the last answer's luck lies in the position that it left.
        for place in range(len(rows) + (not solved)):
            if not status[STOP]:
                played = space.code(rows[place].guess) if place < len(rows) else None
                outlooks.append(
                    _outlook(board, position_after(board, rows[:place]), played, status)
                )
        ahead = [outlook.with_best for outlook in outlooks] + [0]
        verdicts = tuple(
            Verdict(
                space.text(outlook.best),
                lost=outlook.with_played - outlook.with_best,
                luck=outlook.with_played - 1 - ahead[place + 1],
                exact=outlook.exact,
            )
            for place, outlook in enumerate(outlooks[: len(rows)])
        )
        return Review(ahead[0], verdicts)

    return run_with_status(work, progress and (lambda _: progress(len(outlooks) / (len(rows) + 1))))


def _outlook(board: Board, position: Position, played: int | None, status: Words) -> Outlook:
    plan = quick_plan(board, position, status)
    if plan:
        best, with_best = plan.guess, plan.cost / len(position.codes)
    else:
        best = quick_pick(board, position, Strategy.ENTROPY, status).guess
        with_best = _estimated(board, position, best)
    played = best if played is None else played
    with_played = _searched(board, position, played, status) if plan else None
    exact = with_played is not None
    if with_played is None:
        shortfall = _estimated(board, position, played) - _estimated(board, position, best)
        with_played = with_best + shortfall
    if with_played < with_best + _ROUNDING:
        return Outlook(played, with_best, with_best, exact)
    return Outlook(best, with_best, with_played, exact)


def _searched(board: Board, position: Position, guess: int, status: Words) -> float | None:
    cost = len(position.codes)
    for part in positions_after(space_of(board), position, guess):
        if not (plan := quick_plan(board, part, status)):
            return None
        cost += plan.cost
    return cost / len(position.codes)


def _estimated(board: Board, position: Position, guess: int) -> float:
    """A good guess divides the codes by about twice the number of pegs."""
    sizes = [len(part.codes) for part in positions_after(space_of(board), position, guess)]
    return 1 + sum(size * (1 + log(size, 2 * board.pegs)) for size in sizes) / len(position.codes)
