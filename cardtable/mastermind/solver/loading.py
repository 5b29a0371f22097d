"""Loads every kernel that hints and reviews use, so that all compiling is done in one go."""

from collections.abc import Callable

from numba.core import event

from cardtable.mastermind.board import Board
from cardtable.mastermind.solver.advice import quick_pick, quick_plan
from cardtable.mastermind.solver.greedy import costs_of, measure_of
from cardtable.mastermind.solver.parts import positions_after
from cardtable.mastermind.solver.results import Strategy
from cardtable.mastermind.solver.space import position_after, space_of
from cardtable.mastermind.solver.status import new_status

_SMALLEST = Board(3, 2)
_is_loaded = False


class _FirstCompile(event.Listener):  # type: ignore[misc]
    """Numba announces no kernel that it finds in its cache."""

    def __init__(self, announce: Callable[[], object]) -> None:
        self._to_call = [announce]

    def on_start(self, event: object) -> None:
        if self._to_call:
            self._to_call.pop()()

    def on_end(self, event: object) -> None:
        pass


def load_kernels(before_compiling: Callable[[], object]) -> None:
    global _is_loaded
    if not _is_loaded:
        with event.install_listener("numba:compile", _FirstCompile(before_compiling)):
            space, position = space_of(_SMALLEST), position_after(_SMALLEST, ())
            quick_plan(_SMALLEST, position, new_status())
            quick_pick(_SMALLEST, position, Strategy.ENTROPY, new_status())
            positions_after(space, position, 0)
            measure = measure_of(Strategy.ENTROPY, _SMALLEST.code_count)
            costs_of(space, measure, position.codes, position.codes, new_status())
        _is_loaded = True
