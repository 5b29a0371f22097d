from random import Random

import pytest

from cardtable.engine.refusal import BadInput
from cardtable.mastermind.board import Board
from cardtable.mastermind.clues import parse_clue
from cardtable.mastermind.scoring import score
from cardtable.mastermind.solver.advice import advise
from cardtable.mastermind.solver.results import Strategy
from cardtable.mastermind.solver.review import review
from cardtable.mastermind.solver.whole import solve
from cardtable.mastermind.state import Row
from tests.cases import load
from tests.mastermind import plain_solver as plain

GREEDY = [strategy for strategy in Strategy if strategy is not Strategy.OPTIMAL]


def rows_of(code, *guesses):
    return tuple(Row(guess, score(code, guess)) for guess in guesses)


@pytest.mark.parametrize("case", load("mastermind")["totals"], ids=lambda case: str(case["total"]))
def test_known_totals(case):
    found = solve(Board(case["pegs"], case["colours"]), Strategy(case["strategy"]), threads=2)
    for key in case.keys() & {"total", "worst", "first_guess"}:
        assert getattr(found, key) == case[key]


@pytest.mark.parametrize(
    ("board", "strategies"),
    [
        (Board(3, 3), Strategy),
        (Board(4, 2), Strategy),
        (Board(3, 4, repeats=False), Strategy),
        (Board(6, 2), GREEDY),
        (Board(4, 5, repeats=False), GREEDY),
    ],
)
def test_whole_strategies_agree_with_their_definitions(board, strategies):
    codes = plain.every_code(board)
    for strategy in strategies:
        first, found = plain.choice(board, strategy, codes), solve(board, strategy)
        assert found.first_guess == first
        assert found.total == plain.cost_of(board, strategy, codes, first)


@pytest.mark.parametrize("board", [Board(3, 5), Board(4, 4), Board(4, 5, repeats=False)])
def test_advice_from_any_position_agrees_with_the_definitions(board):
    rng = Random(board.code_count)
    for _ in range(12):
        rows = plain.random_rows(board, rng, rng.choice([1, 2, 2]))
        codes = plain.fitting(board, rows)
        for strategy in GREEDY:
            assert advise(board, rows, None, strategy).guess == plain.choice(board, strategy, codes)
        if len(codes) <= 12:
            hint, best = advise(board, rows), plain.choice(board, "optimal", codes)
            sizes = list(map(len, plain.parts(codes, best)))
            assert (hint.guess, hint.possible, hint.remaining) == (best, best in codes, len(codes))
            assert (hint.parts, hint.largest_part) == (len(sizes), max(sizes))
            assert hint.expected_tries == plain.cost_of(board, "optimal", codes, best) / len(codes)


@pytest.mark.parametrize("board", [Board(), Board(5, 8), Board(6, 10), Board(4, 10, repeats=False)])
def test_hints_find_the_code(board):
    code = board.random_code(Random(3))
    rows, strategies = (), []
    while not rows or rows[-1].guess != code:
        hint = advise(board, rows)
        rows += rows_of(code, hint.guess)
        strategies.append(hint.strategy)
    assert len(rows) <= board.pegs + 2
    assert strategies[0] == ("optimal" if board == Board() else "entropy")
    assert strategies[-1] == "optimal"


def test_a_shortlist_from_a_sample_holds_the_best_guess():
    board, rows = Board(6, 9), rows_of("AGICID", "ABCDEF", "GHIIAB")
    hint = advise(board, rows)
    assert hint.sampled
    assert hint.guess == advise(board, rows, None, Strategy.ENTROPY).guess


def test_the_last_tries_go_for_the_best_chance_of_winning():
    board, rows = Board(), rows_of("ABFF", "AABB", "ABCD")
    assert not advise(board, rows, 3).possible
    assert advise(board, rows, 1).guess in plain.fitting(board, rows)
    assert advise(board, rows, 2).guess == advise(board, rows, None, Strategy.MOST_PARTS).guess


def test_answers_that_no_code_fits_get_no_advice():
    with pytest.raises(BadInput) as refusal:
        advise(Board(), [parse_clue(Board(), clue) for clue in ("AAAA=0,0", "AABB=3,0")])
    assert refusal.value.details == {"rows": (1, 2)}


@pytest.mark.parametrize(("board", "strategy"), [(Board(6, 9), "knuth"), (Board(4, 8), "optimal")])
def test_long_work_reports_progress_and_can_be_cancelled(board, strategy):
    def cancel(share):
        raise InterruptedError(share)

    with pytest.raises(InterruptedError) as stop:
        solve(board, Strategy(strategy), 1, cancel)
    assert 0 <= stop.value.args[0] < 1


def test_a_review_compares_with_the_true_optimum():
    found = review(Board(), rows_of("ABFF", "AABB", "ABCD", "ABEE", "ABFF"))
    opening, _, third, _ = found.verdicts
    assert found.par == 5625 / 1296
    assert opening.best == "AABC"
    # The best strategy that opens with AABB is known to take 5702 guesses.
    assert opening.lost == pytest.approx((5702 - 5625) / 1296)
    assert third.best not in plain.fitting(Board(), rows_of("ABFF", "AABB", "ABCD"))
    assert all(verdict.exact for verdict in found.verdicts)


def test_luck_averages_to_nothing_and_skill_does_not_depend_on_the_code():
    board = Board(3, 4)
    verdicts = [review(board, rows_of(code, "AAB")).verdicts[0] for code in plain.every_code(board)]
    assert sum(verdict.luck for verdict in verdicts) == pytest.approx(0)
    assert len({verdict.lost for verdict in verdicts}) == 1


@pytest.mark.parametrize("board", [Board(), Board(5, 8), Board(3, 7, repeats=False)])
def test_par_skill_and_luck_add_up_to_the_tries_taken(board):
    rng = Random(5)
    code, *guesses = (board.random_code(rng) for _ in range(4))
    found = review(board, rows_of(code, *guesses, guesses[0], code))
    assert found.par + sum(each.lost - each.luck for each in found.verdicts) == pytest.approx(5)
    assert min(verdict.lost for verdict in found.verdicts) >= 0
    assert (found.verdicts[3].lost, found.verdicts[3].luck) == pytest.approx((1, 0))
