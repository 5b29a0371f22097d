"""The Mastermind solver beside two others.

MIKEMAG_MASTERMIND names a build of mikemag/Mastermind's CPU solver, set to Knuth on 5×8, and
MMSTRAT a build of widmaN/mastermind-strategy. Without them, those comparisons are left out.
"""

import os
import re
import subprocess
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

from cardtable.mastermind.board import Board
from cardtable.mastermind.jobs import warm_up
from cardtable.mastermind.scoring import score
from cardtable.mastermind.solver.results import Strategy
from cardtable.mastermind.state import Row
from tests.benchmark.report import heading, row
from tests.benchmark.timing import in_turns

HINT_LIMITS = {Board(4, 6): 0.05, Board(5, 8): 0.2, Board(6, 10): 0.25}
GAMES = 8


def timed(work):
    start = perf_counter()
    work()
    return perf_counter() - start


def whole(board, strategy, threads=1):
    from cardtable.mastermind.solver.space import space_of
    from cardtable.mastermind.solver.whole import solve

    space_of.cache_clear()
    return timed(partial(solve, board, strategy, threads))


def mikemag(program, folder):
    """By its own clock. It reads a table from the current folder, and writes its figures there."""
    for table in Path(program).parent.glob("*.json"):
        (folder / table.name).write_bytes(table.read_bytes())
    report = subprocess.run([program], cwd=folder, capture_output=True, text=True, check=True)
    assert "5 pin 8 color games using algorithm 'Knuth'" in report.stdout
    return float(re.search(r"Elapsed time ([\d.]+)s", report.stdout)[1])


def mmstrat(program):
    command = [program, "-r", "p4c6r", "-s", "optimal", "-S"]
    return timed(partial(subprocess.run, command, capture_output=True, check=True))


def solver(folder):
    knuth = partial(whole, Board(5, 8), Strategy.KNUTH)
    optimal = partial(whole, Board(4, 6), Strategy.OPTIMAL)
    knuth(), optimal()
    heading("Whole Mastermind strategies")
    if program := os.environ.get("MIKEMAG_MASTERMIND"):
        times = in_turns(knuth, partial(mikemag, program, folder), times=3)
        row("Knuth on 5x8, beside mikemag", *times, 0.33)
    if program := os.environ.get("MMSTRAT"):
        row("optimal on 4x6, beside mmstrat", *in_turns(optimal, partial(mmstrat, program)), 0.5)
    row("Knuth on 5x8, two threads beside one", *in_turns(partial(knuth, 2), knuth), 0.588)


def hint_times(board, rng):
    """At every position of a game in which each guess is the hint or a random one."""
    from cardtable.mastermind.solver.advice import advise

    code, rows = board.random_code(rng), []
    while not rows or rows[-1].guess != code:
        start = perf_counter()
        hint = advise(board, rows)
        yield perf_counter() - start
        guess = rng.choice([hint.guess, board.random_code(rng)])
        rows.append(Row(guess, score(code, guess)))


def hints(folder):
    heading(f"The slowest hint of {GAMES} games, beside its limit")
    rng = Random(1)
    for board, limit in HINT_LIMITS.items():
        warm_up(board, lambda share: None)  # As the screen does while the player chooses.
        slowest = max(time for _ in range(GAMES) for time in hint_times(board, rng))
        row(f"{board.pegs}x{board.colours}", slowest, limit, 1)


PARTS = (solver, hints)
