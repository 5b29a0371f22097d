"""The four strategies that look one answer ahead."""

from functools import lru_cache
from math import isqrt, log
from typing import NamedTuple

import numpy as np

from cardtable.mastermind.solver.parts import (
    LANES,
    aligned,
    count_answer,
    fill_table,
    fill_table_from_bytes,
    sort_into_parts,
    unpack,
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
from cardtable.mastermind.solver.status import STOP
from cardtable.mastermind.solver.symmetry import find_symmetry, keep_distinct, room_for_permutations
from cardtable.services.kernels import as_int64, borrowed, inner, kernel

BLOCK, BATCH = 512, 64
"""So many guesses meet so many codes at a time: their answers fit the fastest cache."""
_CHUNK = 8 * BLOCK
_WORTH_UNPACKING = 16
"""So many codes."""
_LOG_UNIT = 2**38
_NONE_YET = 2**63 - 1


class Measure(NamedTuple):
    """What a guess costs: the largest of its parts, or else the sum of their weights."""

    by_largest: bool
    weights: Words
    """By the size of a part."""


class Scratch(NamedTuple):
    """The scratch arrays of one thread."""

    guesses: Numbers
    slots: Words
    colours: Words
    fields: Bytes
    table: Bytes
    rows: Numbers
    counts: Bytes
    sizes: Numbers
    costs: Words
    permutations: Words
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


def new_scratch(space: Space, status: Words) -> Scratch:
    return Scratch(
        np.empty(_CHUNK, np.int32),
        aligned(np.int64, BLOCK),
        aligned(np.int64, BLOCK),
        aligned(np.uint8, 2 * space.colour_count, BLOCK),
        aligned(np.uint8, BATCH, BLOCK),
        np.arange(BATCH, dtype=np.int32),
        aligned(np.uint8, BLOCK),
        aligned(np.int32, len(space.answers), BLOCK),
        aligned(np.int64, BLOCK),
        room_for_permutations(space),
        status,
    )


@inner
def _cost_guesses(
    space: Space, measure: Measure, scratch: Scratch, codes: Numbers, guesses: Numbers
) -> None:
    """Leaves the cost of each of a block of guesses in `scratch.costs`."""
    space, scratch, codes = borrowed((space, scratch, codes))
    width = (len(guesses) + LANES - 1) & -LANES
    slots, colours, counts = scratch.slots[:width], scratch.colours[:width], scratch.counts[:width]
    for column in range(len(guesses)):
        guess = np.uint32(guesses[column])
        slots[column], colours[column] = space.slots[guess], space.colours[guess]
    if len(codes) >= _WORTH_UNPACKING:
        unpack(space, slots, colours, scratch.fields)
    for first in range(0, len(codes), BATCH):
        batch = codes[first : first + BATCH]
        if len(codes) >= _WORTH_UNPACKING:
            fill_table_from_bytes(space, batch, scratch.fields, width, scratch.table)
        else:
            fill_table(space, batch, slots, colours, scratch.table)
        for part in range(len(space.answers)):
            count_answer(scratch.table, scratch.rows[: len(batch)], space.answers[part], counts)
            sizes = scratch.sizes[part]
            for column in range(width):
                sizes[column] = counts[column] + (sizes[column] if first else 0)
    for column in range(width):
        scratch.costs[column] = 0
    for part in range(len(space.answers)):
        sizes = scratch.sizes[part]
        if measure.by_largest:
            for column in range(width):
                scratch.costs[column] = max(scratch.costs[column], sizes[column])
        else:
            for column in range(width):
                scratch.costs[column] += measure.weights[np.uint32(sizes[column])]


@kernel
def choose(
    space: Space,
    measure: Measure,
    scratch: Scratch,
    codes: Numbers,
    history: Numbers,
    pools: tuple[Numbers, Numbers],
) -> int:
    """The cheapest guess, and the first of those. The first pool is of possible codes."""
    space, measure, scratch, codes, pools = borrowed((space, measure, scratch, codes, pools))
    best, lowest = as_int64(codes[0]), _NONE_YET
    if len(codes) <= 2:
        return best
    all_apart = measure.weights[1] * (1 if measure.by_largest else len(codes))
    symmetry = find_symmetry(space, codes, history, scratch.permutations)
    for pool in pools:
        for start in range(0, len(pool), _CHUNK):
            chunk = pool[start : start + _CHUNK]
            count = keep_distinct(space, chunk, symmetry, scratch.permutations, scratch.guesses)
            for first in range(0, count, BLOCK):
                guesses = scratch.guesses[first : min(first + BLOCK, count)]
                _cost_guesses(space, measure, scratch, codes, guesses)
                for column in range(len(guesses)):
                    if scratch.costs[column] < lowest:
                        best, lowest = guesses[column], scratch.costs[column]
                if lowest == all_apart or scratch.status[STOP]:
                    return best
    return best


@kernel
def _play_all(
    space: Space,
    measure: Measure,
    scratch: Scratch,
    levels: Numbers,
    history: Numbers,
    stack: Words,
    ends: Numbers,
) -> tuple[int, int]:
    """Depth first. A part lies in the row of `levels` that its parent does not."""
    space, measure, scratch, levels = borrowed((space, measure, scratch, levels))
    total = worst = 0
    waiting = 1
    while waiting and not scratch.status[STOP]:
        waiting -= 1
        low, high, depth = stack[waiting, 0], stack[waiting, 1], stack[waiting, 2]
        codes = levels[depth & 1][low:high]
        guess = choose(space, measure, scratch, codes, history[:depth], (codes, space.codes))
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
    scratch = new_scratch(space, status)
    return _play_all(space, measure, scratch, levels, position.history_with_room(), stack, ends)


def pick(
    space: Space,
    measure: Measure,
    position: Position,
    status: Words,
    pools: tuple[Numbers, Numbers] | None = None,
) -> int:
    """The strategy's guess, among all codes unless `pools` narrows them."""
    codes, history = position.codes, np.array(position.history, np.int32)
    scratch = new_scratch(space, status)
    return choose(space, measure, scratch, codes, history, pools or (codes, space.codes))


@kernel
def _cost_all(
    space: Space, measure: Measure, scratch: Scratch, codes: Numbers, guesses: Numbers, out: Words
) -> None:
    for first in range(0, len(guesses), BLOCK):
        block = guesses[first : first + BLOCK]
        _cost_guesses(space, measure, scratch, codes, block)
        for column in range(len(block)):
            out[first + column] = scratch.costs[column]


def costs_of(
    space: Space, measure: Measure, codes: Numbers, guesses: Numbers, status: Words
) -> Words:
    costs = np.empty(len(guesses), np.int64)
    _cost_all(space, measure, new_scratch(space, status), codes, guesses, costs)
    return costs
