"""The guess to play next. It is worked out from the answers alone, never from the code."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardtable.mastermind.board import Board
from cardtable.mastermind.possible import conflict, refusal_of
from cardtable.mastermind.solver.greedy import costs_of, measure_of, pick
from cardtable.mastermind.solver.limits import check_position, most_for_optimal
from cardtable.mastermind.solver.optimal import Plan, best_plan
from cardtable.mastermind.solver.parts import positions_after
from cardtable.mastermind.solver.results import Advice, Strategy
from cardtable.mastermind.solver.space import Position, Words, position_after, space_of
from cardtable.mastermind.solver.status import UNLIMITED, Progress, run_with_status
from cardtable.mastermind.solver.symmetry import distinct
from cardtable.mastermind.state import Row

# In work and not in seconds, so that a position gets the same advice on every machine.
_SAMPLE_WORK, _SHORTLIST_WORK = 200_000_000, 100_000_000
_SEARCH_WORK, _LARGE_SEARCH_WORK = 400_000_000, 600_000_000


class Choice(NamedTuple):
    guess: int
    strategy: Strategy | None
    sampled: bool = False
    plan: Plan | None = None


def advise(
    board: Board,
    rows: Sequence[Row],
    tries_left: int | None = None,
    strategy: Strategy | None = None,
    progress: Progress | None = None,
) -> Advice:
    """A strategy that is named is followed exactly. Otherwise, the best that fits in a moment."""
    if places := conflict(board, rows):
        raise refusal_of(rows, places)

    def work(status: Words) -> Advice:
        space, position = space_of(board), position_after(board, rows)
        size = len(position.codes)
        if strategy:
            choice = _by_strategy(board, position, strategy, status)
        else:
            choice = _in_time(board, position, tries_left, status)
        sizes = [len(part.codes) for part in positions_after(space, position, choice.guess)]
        possible = sum(sizes) < size
        return Advice(
            space.text(choice.guess),
            choice.strategy,
            choice.sampled,
            size,
            possible,
            len(sizes) + possible,
            max(sizes, default=1),
            choice.plan.cost / size if choice.plan else None,
        )

    return run_with_status(work, progress)


def quick_plan(board: Board, position: Position, status: Words) -> Plan | None:
    """The optimum, if a moment is enough to find it. On the classic board it always is."""
    if board.code_count <= Board().code_count:
        return best_plan(space_of(board), position, status, UNLIMITED)
    if len(position.codes) > most_for_optimal(board):
        return None
    work = _SEARCH_WORK if board.code_count <= 8**5 else _LARGE_SEARCH_WORK
    return best_plan(space_of(board), position, status, work)


def quick_pick(board: Board, position: Position, strategy: Strategy, status: Words) -> Choice:
    """If a moment is not enough, a sample of the codes chooses the guesses to try on them all."""
    space, measure, codes = space_of(board), measure_of(strategy, board.code_count), position.codes
    guesses = distinct(space, position, space.codes)
    if sampled := len(codes) * len(guesses) > _SAMPLE_WORK + _SHORTLIST_WORK:
        sample = codes[np.linspace(0, len(codes) - 1, _SAMPLE_WORK // len(guesses), dtype=int)]
        costs = costs_of(space, measure, sample, guesses, status)
        kept = _SHORTLIST_WORK // len(codes)
        # `argpartition` would settle ties differently from one processor to another.
        limit = np.partition(costs, kept)[kept]
        guesses = np.sort(np.append(guesses[costs < limit], guesses[costs == limit])[:kept])
    is_possible = np.isin(guesses, codes, kind="table")
    pools = guesses[is_possible], guesses[~is_possible]
    return Choice(pick(space, measure, position, status, pools), strategy, sampled)


def _in_time(board: Board, position: Position, tries_left: int | None, status: Words) -> Choice:
    """With the tries running out, the chance of winning counts for more than the average."""
    if tries_left == 1:
        return Choice(int(position.codes[0]), None)
    plan = quick_plan(board, position, status)
    if tries_left == 2 and (not plan or plan.longest > 2):
        # The last try wins once in each part.
        return quick_pick(board, position, Strategy.MOST_PARTS, status)
    if plan:
        return Choice(plan.guess, Strategy.OPTIMAL, plan=plan)
    return quick_pick(board, position, Strategy.ENTROPY, status)


def _by_strategy(board: Board, position: Position, strategy: Strategy, status: Words) -> Choice:
    space = space_of(board)
    check_position(board, strategy, len(position.codes))
    if strategy is Strategy.OPTIMAL:
        plan = best_plan(space, position, status)
        assert plan
        return Choice(plan.guess, strategy, plan=plan)
    return Choice(pick(space, measure_of(strategy, board.code_count), position, status), strategy)
