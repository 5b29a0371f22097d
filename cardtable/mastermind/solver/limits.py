"""What the solver takes on. This is checked before anything heavy is imported."""

from cardtable.engine.refusal import BadInput
from cardtable.mastermind.board import Board
from cardtable.mastermind.solver.reasons import Reason
from cardtable.mastermind.solver.results import Strategy

THREADS = range(1, 257)
_MOST_FOR_WHOLE_GREEDY = 600_000
_ALWAYS_SEARCHED = 100


def _most_for_whole_optimal(board: Board) -> int:
    """Bulls and Cows fits. Six pegs in seven colours, also 5040 codes, are far harder."""
    return 5040 if board.pegs < 6 else 4096


def most_for_optimal(board: Board) -> int:
    """In a position. The work grows with the codes left times the guesses to try."""
    return max(_most_for_whole_optimal(board) ** 2 // board.code_count, _ALWAYS_SEARCHED)


def check_threads(threads: int) -> None:
    if threads not in THREADS:
        raise BadInput(Reason.THREADS_OUT_OF_RANGE, value=threads, low=THREADS[0], high=THREADS[-1])


def check_position(board: Board, strategy: Strategy | None, codes: int) -> None:
    if strategy is Strategy.OPTIMAL and codes > (limit := most_for_optimal(board)):
        raise BadInput(Reason.POSITION_TOO_LARGE, codes=codes, limit=limit)


def check_whole(board: Board, strategy: Strategy) -> None:
    is_optimal = strategy is Strategy.OPTIMAL
    limit = _most_for_whole_optimal(board) if is_optimal else _MOST_FOR_WHOLE_GREEDY
    if board.code_count > limit:
        raise BadInput(
            Reason.WHOLE_TOO_LARGE, strategy=strategy, codes=board.code_count, limit=limit
        )
