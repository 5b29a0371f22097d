"""The four strategies that look one answer ahead."""

from functools import lru_cache
from math import isqrt, log
from typing import NamedTuple

import numpy as np

from cardtable.mastermind.solver.compiled import inner, kernel, wide
from cardtable.mastermind.solver.parts import (
    LANES,
    aligned,
    count_answer,
    fill_table,
    sort_into_parts,
)
from cardtable.mastermind.solver.results import Strategy
from cardtable.mastermind.solver.space import (
    ANSWERS,
    DEEPEST,
    Bytes,
    Numbers,
    Position,
    Space,
    Words,
)
from cardtable.mastermind.solver.symmetry import find_symmetry, keep_distinct, room_for_mirrors
from cardtable.mastermind.solver.watch import STOP

BLOCK, BATCH = 512, 64
"""So many guesses meet so many codes at a time: their answers fit the fastest cache."""
_STRETCH = 8 * BLOCK
_LOG_UNIT = 2**38
_NONE_YET = 2**63 - 1


class Measure(NamedTuple):
    """What a guess costs: the largest of its parts, or else the sum of their weights."""

    by_largest: bool
    weights: Words
    """By the size of a part."""


class Desk(NamedTuple):
    """The scratch arrays of one thread."""

    guesses: Numbers
    slots: Words
    colours: Words
    table: Bytes
    rows: Numbers
    counts: Bytes
    sizes: Numbers
    costs: Words
    mirrors: Words
    status: Words


@lru_cache(maxsize=2)
def measure_of(strategy: Strategy, code_count: int) -> Measure:
    sizes = np.arange(code_count + 1)
    match strategy:
        case Strategy.MOST_PARTS:
            return Measure(False, -np.sign(sizes))
        case Strategy.EXPECTED_SIZE:
            return Measure(False, sizes * sizes)
        case Strategy.ENTROPY:
            return Measure(False, sizes * _logarithms(code_count))
        case _:
            return Measure(True, sizes)


def _logarithms(last: int) -> Words:
    """In fixed point, and each the sum of its prime factors', so that true ties are exact."""
    logs = np.zeros(last + 1, np.int64)
    rest = np.arange(last + 1).clip(1)
    for prime in range(2, isqrt(last) + 1):
        if rest[prime] == prime:
            power = prime
            while power <= last:
                logs[power::power] += round(log(prime) * _LOG_UNIT)
                rest[power::power] //= prime
                power *= prime
    logs += np.rint(np.log(rest) * _LOG_UNIT).astype(np.int64)
    return logs


def new_desk(space: Space, status: Words) -> Desk:
    return Desk(
        np.empty(_STRETCH, np.int32),
        aligned(np.int64, BLOCK),
        aligned(np.int64, BLOCK),
        aligned(np.uint8, BATCH, BLOCK),
        np.arange(BATCH, dtype=np.int32),
        aligned(np.uint8, BLOCK),
        aligned(np.int32, len(space.answers), BLOCK),
        aligned(np.int64, BLOCK),
        room_for_mirrors(space),
        status,
    )


@inner
def _weigh(space: Space, measure: Measure, desk: Desk, codes: Numbers, guesses: Numbers) -> None:
    """Leaves the cost of each of a block of guesses on the desk."""
    width = (len(guesses) + LANES - 1) & -LANES
    slots, colours, counts = desk.slots[:width], desk.colours[:width], desk.counts[:width]
    for column in range(len(guesses)):
        guess = np.uint32(guesses[column])
        slots[column], colours[column] = space.slots[guess], space.colours[guess]
    for first in range(0, len(codes), BATCH):
        batch = codes[first : first + BATCH]
        fill_table(space, batch, slots, colours, desk.table)
        for part in range(len(space.answers)):
            count_answer(desk.table, desk.rows[: len(batch)], space.answers[part], counts)
            sizes = desk.sizes[part]
            for column in range(width):
                sizes[column] = counts[column] + (sizes[column] if first else 0)
    for column in range(width):
        desk.costs[column] = 0
    for part in range(len(space.answers)):
        sizes = desk.sizes[part]
        if measure.by_largest:
            for column in range(width):
                desk.costs[column] = max(desk.costs[column], sizes[column])
        else:
            for column in range(width):
                desk.costs[column] += measure.weights[np.uint32(sizes[column])]


@kernel
def choose(
    space: Space,
    measure: Measure,
    desk: Desk,
    codes: Numbers,
    history: Numbers,
    pools: tuple[Numbers, Numbers],
) -> int:
    """The cheapest guess, and the first of those. The first pool is of possible codes."""
    best, lowest = wide(codes[0]), _NONE_YET
    if len(codes) <= 2:
        return best
    all_apart = measure.weights[1] * (1 if measure.by_largest else len(codes))
    symmetry = find_symmetry(space, codes, history, desk.mirrors)
    for pool in pools:
        for start in range(0, len(pool), _STRETCH):
            stretch = pool[start : start + _STRETCH]
            count = keep_distinct(space, stretch, symmetry, desk.mirrors, desk.guesses)
            for first in range(0, count, BLOCK):
                guesses = desk.guesses[first : min(first + BLOCK, count)]
                _weigh(space, measure, desk, codes, guesses)
                for column in range(len(guesses)):
                    if desk.costs[column] < lowest:
                        best, lowest = guesses[column], desk.costs[column]
                if lowest == all_apart or desk.status[STOP]:
                    return best
    return best


@kernel
def _walk(
    space: Space,
    measure: Measure,
    desk: Desk,
    levels: Numbers,
    history: Numbers,
    stack: Words,
    ends: Numbers,
) -> tuple[int, int]:
    """Depth first. A part lies in the row of `levels` that its parent does not."""
    total = worst = 0
    waiting = 1
    while waiting and not desk.status[STOP]:
        waiting -= 1
        low, high, depth = stack[waiting, 0], stack[waiting, 1], stack[waiting, 2]
        codes = levels[depth & 1][low:high]
        guess = choose(space, measure, desk, codes, history[:depth], (codes, space.codes))
        history[depth] = guess
        total, worst = total + len(codes), max(worst, depth + 1)
        sort_into_parts(space, codes, guess, levels[~depth & 1][low:high], ends)
        for given in space.answers[:-1]:
            if ends[given + 1] > ends[given]:
                stack[waiting, 0], stack[waiting, 1] = low + ends[given], low + ends[given + 1]
                stack[waiting, 2] = depth + 1
                waiting += 1
    return total, worst


def play_out(space: Space, measure: Measure, position: Position, status: Words) -> tuple[int, int]:
    """The guesses from here over all its codes, and the length of the longest game."""
    stack = np.empty((DEEPEST * len(space.answers), 3), np.int64)
    stack[0] = 0, len(position.codes), len(position.history)
    levels, ends = np.stack([position.codes] * 2), np.empty(ANSWERS + 1, np.int32)
    desk = new_desk(space, status)
    return _walk(space, measure, desk, levels, position.history_with_room(), stack, ends)


def pick(
    space: Space,
    measure: Measure,
    position: Position,
    status: Words,
    pools: tuple[Numbers, Numbers] | None = None,
) -> int:
    """The strategy's guess, among all codes unless `pools` narrows them."""
    codes, history = position.codes, np.array(position.history, np.int32)
    desk = new_desk(space, status)
    return choose(space, measure, desk, codes, history, pools or (codes, space.codes))
