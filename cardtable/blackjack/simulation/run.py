"""A run: blocks of rounds, shared among threads and added up in order.

A block's shoes depend only on the seed and the block's number, and tallies are whole numbers,
so the number of threads changes nothing.
"""

import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from cardtable.blackjack.indices.cached import indices_for
from cardtable.blackjack.indices.sets import IndexSet
from cardtable.blackjack.odds.analysis import analyse
from cardtable.blackjack.simulation import kernel
from cardtable.blackjack.simulation.lookup import game_tables, new_shoes
from cardtable.blackjack.simulation.plan import Plan
from cardtable.blackjack.simulation.ramp import Ramp, bet_at
from cardtable.blackjack.simulation.report import AtCount, Figures, Report

Tally = NDArray[np.int64]

BLOCK = 1_000_000
SHOES_IN_TURN = 4
REPORT_EVERY = 0.1
_MILESTONES = {lead * 10**power for lead in (1, 2, 5) for power in range(8)}
_NETS = np.arange(-kernel.NET_REACH, kernel.NET_REACH + 1)


def simulate(plan: Plan, progress: Callable[[Report | None], None] = lambda _: None) -> Report:
    """Plays the chart computed for the plan's rules. Until that is ready, progress is None."""
    kernel.play_rounds(np.zeros(1, kernel.GAME), np.zeros(1, kernel.SHOE), 0, new_tally())
    started = perf_counter()  # The compiled code is loaded by now.
    chart = analyse(plan.rules, progress=lambda share: progress(None)).chart
    games = game_tables(plan, chart, _indices(plan, progress))
    tally, reported = new_tally(), started - REPORT_EVERY
    milestones: list[Figures] = []
    with closing(_tallies(plan, games)) as tallies:
        for blocks, block in enumerate(tallies, 1):
            tally += block
            now, is_last = perf_counter(), blocks * BLOCK >= plan.rounds
            if is_last or blocks in _MILESTONES or now - reported >= REPORT_EVERY:
                counts = _by_count(tally, plan.ramp)
                report = Report(counts, (*milestones, Figures.of(counts)), now - started)
                milestones += [report.figures] * (blocks in _MILESTONES)
                progress(report)
                reported = now
    return report


def measure(plan: Plan, progress: Callable[[float], None]) -> Report:
    """Progress is the share of the rounds."""
    return simulate(plan, lambda now: progress(now.figures.rounds / plan.rounds if now else 0))


def new_tally() -> Tally:
    return np.zeros((2 * kernel.COUNT_REACH + 1, len(_NETS)), np.int64)


def seeded(shoe: NDArray[np.void], seed: int, block: int, copies: int) -> NDArray[np.void]:
    """Copies of a new shoe, each with a stream of random numbers that no other has."""
    shoes = shoe.repeat(copies)
    for copy in range(copies):
        entropy = np.random.SeedSequence(abs(seed), spawn_key=(int(seed < 0), block, copy))
        shoes["generator"][copy] = np.random.SFC64(entropy).state["state"]["state"]
    return shoes


def _indices(plan: Plan, progress: Callable[[None], None]) -> IndexSet | None:
    if isinstance(plan.indices, IndexSet):
        return plan.indices.top(plan.top)
    if plan.indices and plan.system:
        computed = indices_for(plan.rules, plan.system, lambda share: progress(None))
        return computed.value.top(plan.top)
    return None


def _tallies(plan: Plan, games: NDArray[np.void]) -> Generator[Tally, None, None]:
    shoe = new_shoes(plan)

    def play(block: int, rounds: int) -> Tally:
        tally = new_tally()
        kernel.play_rounds(games, seeded(shoe, plan.seed, block, SHOES_IN_TURN), rounds, tally)
        return tally

    cores = os.cpu_count() or 1
    threads = min(plan.threads or cores, cores)
    pool = ThreadPoolExecutor(threads)
    ahead: deque[Future[Tally]] = deque()
    try:
        for block, played in enumerate(range(0, plan.rounds, BLOCK)):
            ahead.append(pool.submit(play, block, min(plan.rounds - played, BLOCK)))
            if len(ahead) > 2 * threads:
                yield ahead.popleft().result()
        yield from (future.result() for future in ahead)
    finally:
        pool.shutdown(cancel_futures=True)


def _by_count(tally: Tally, ramp: Ramp) -> tuple[AtCount, ...]:
    sums = zip(*(map(int, tally @ _NETS**power) for power in range(3)), strict=True)
    counts = []
    for count, (rounds, net, squares) in enumerate(sums, -kernel.COUNT_REACH):
        if rounds:
            in_units = net / kernel.TENTHS, squares / kernel.TENTHS**2
            counts.append(AtCount(count, bet_at(ramp, count), rounds, *in_units))
    return tuple(counts)
