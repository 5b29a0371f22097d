from random import Random

import pytest

from cardtable.mastermind.board import Board
from cardtable.mastermind.possible import conflict, counts_left, ruled_out_by
from cardtable.mastermind.scoring import Score
from cardtable.mastermind.state import Row
from tests.cases import load
from tests.mastermind import plain_solver as plain

BOARDS = [Board(3, 10), Board(4, 5), Board(6, 3), Board(4, 6, repeats=False)]


@pytest.mark.parametrize("case", load("mastermind")["remaining"])
def test_known_counts(case):
    rows = tuple(Row(guess, Score(*answer)) for guess, *answer in case["history"])
    assert counts_left(Board(case["pegs"], case["colours"]), rows)[-1] == case["count"]


@pytest.mark.parametrize("board", BOARDS)
def test_counts_and_warnings_agree_with_scoring_every_code(board):
    rng = Random(1)
    for _ in range(5):
        rows = plain.random_rows(board, rng, 3)
        left = [plain.fitting(board, rows[:place]) for place in range(len(rows) + 1)]
        assert counts_left(board, rows) == tuple(map(len, left))
        for guess in (board.random_code(rng), left[1][0], left[-1][0]):
            ruling = next((n for n, codes in enumerate(left[1:]) if guess not in codes), None)
            assert ruled_out_by(rows, guess) == ruling


@pytest.mark.parametrize("board", BOARDS)
def test_a_conflict_names_only_rows_that_it_needs(board):
    rng = Random(2)
    for _ in range(5):
        rows = plain.random_rows(board, rng, 3) + plain.random_rows(board, rng, 1)
        named = [rows[place] for place in conflict(board, rows)]
        assert bool(named) != bool(plain.fitting(board, rows))
        assert not named or not plain.fitting(board, named)
        assert all(plain.fitting(board, named[:n] + named[n + 1 :]) for n in range(len(named)))
