"""The fewest guesses on average, by branch and bound.

A set's cost is the number of guesses that it takes to find each of its codes, added up.
"""

from typing import NamedTuple

import numpy as np

from cardtable.mastermind.solver.bounds import (
    PartCounts,
    bound_guesses,
    least_cost,
    new_part_counts,
)
from cardtable.mastermind.solver.candidates import (
    UNBOUNDED,
    cost_to_beat,
    guess_of,
    list_candidates,
    next_after,
    with_cost,
)
from cardtable.mastermind.solver.parts import answer, sort_into_parts
from cardtable.mastermind.solver.space import ANSWERS, DEEPEST, Numbers, Position, Space, Words
from cardtable.mastermind.solver.status import DONE, STOP, TO_DO, UNLIMITED, WORK_LEFT
from cardtable.mastermind.solver.symmetry import without_spare_colours
from cardtable.services.kernels import as_int64, borrowed, inner, kernel, popcount

UNKNOWN = -1
_COUNTING_OVERHEAD = 24
"""Counting the parts of a set takes as long as if it had this many more codes."""
_CANDIDATE_WORK = 4000
_MEMO_BITS = range(12, 22)


class Plan(NamedTuple):
    """With an `UNKNOWN` guess, the cost is only a lower bound."""

    cost: int
    guess: int
    longest: int


class Search(NamedTuple):
    counted: PartCounts
    hashes: Words
    """A random word for each row of the table. A set is known by the sum of its codes' hashes."""
    memo: Words
    """In each row, a set's key and then its plan."""
    history: Numbers
    status: Words
    # These have a row for each level of the search.
    candidates: Words
    sorted_codes: Numbers
    ends: Numbers
    part_costs: Numbers


@inner
def _obvious_plan(space: Space, codes: Numbers) -> Plan:
    """Nothing beats a possible code that leaves at most one pair together."""
    size, plan = len(codes), Plan(0, UNKNOWN, 0)
    for guess in codes[: size if size <= len(space.answers) + 1 else 0]:
        seen = 0
        for code in codes:
            slots, colours = space.slots[code], space.colours[code]
            seen |= 1 << answer(slots, colours, space.slots[guess], space.colours[guess])
        if popcount(seen) == size:
            return Plan(2 * size - 1, as_int64(guess), min(size, 2))
        if popcount(seen) == size - 1 and plan.guess == UNKNOWN:
            plan = Plan(2 * size, as_int64(guess), 3)
    return plan


@inner
def _remember(memo: Words, key: int, plan: Plan) -> Plan:
    memo[0], memo[1], memo[2], memo[3] = key, plan.cost, plan.guess, plan.longest
    return plan


@kernel
def _solve(
    space: Space, search: Search, codes: Numbers, depth: int, level: int, branches: int, limit: int
) -> Plan:
    """The best plan, if it costs less than `limit`. A limit of 0 asks only for a quick bound.

    Numba can cache a function that calls itself only directly, and with the very same types.
    """
    space, search, codes = borrowed((space, search, codes))
    size, counted, status, key = len(codes), search.counted, search.status, 0
    if size <= 2:
        return Plan(2 * size - 1, as_int64(codes[0]), size)
    for code in codes:
        key += search.hashes[counted.row_of[code]]
    memo = search.memo[key & len(search.memo) - 1]
    if memo[0] == key and (memo[2] != UNKNOWN or memo[1] >= limit):
        return Plan(memo[1], memo[2], memo[3])
    plan = _obvious_plan(space, codes)
    if plan.guess != UNKNOWN:
        return _remember(memo, key, plan)
    status[WORK_LEFT] -= (size + _COUNTING_OVERHEAD) * len(counted.guesses)
    lowest, branches = bound_guesses(space, counted, codes, branches)
    plan = Plan(max(lowest, limit), UNKNOWN, 0)
    if lowest >= limit:
        return _remember(memo, key, plan)

    assert level < DEEPEST
    history, room = search.history[:depth], search.candidates[level]
    candidates = room[: list_candidates(space, counted, codes, history, limit, room)]
    parts, ends, costs = search.sorted_codes[level], search.ends[level], search.part_costs[level]
    best, candidate = with_cost(0, limit), -1
    for tried in range(len(candidates)):
        candidate = next_after(candidates, candidate)
        status[WORK_LEFT] -= _CANDIDATE_WORK + len(candidates)
        if candidate >= best or status[WORK_LEFT] < 0 or status[STOP]:
            break
        guess = search.history[depth] = guess_of(candidate)
        sort_into_parts(space, codes, guess, parts, ends)
        to_beat, cost, longest = cost_to_beat(candidate, best), size, 0
        for given in space.answers[:-1]:
            costs[given] = least_cost(ends[given + 1] - ends[given], branches)
            cost += costs[given]
        # Quick bounds on all the parts rule out most guesses before any part is searched.
        # The parts with most pegs in place come first: they are small, and quick to settle.
        for thorough in range(2):
            for given in space.answers[-2::-1]:
                part = parts[ends[given] : ends[given + 1]]
                if len(part) and cost < to_beat and status[WORK_LEFT] >= 0:
                    allowed = thorough * (to_beat - cost + costs[given])
                    found = _solve(space, search, part, depth + 1, level + 1, branches, allowed)
                    gain = max(found.cost - costs[given], 0)
                    cost, longest = cost + gain, max(longest, found.longest)
                    costs[given] += gain
                    if thorough and not level:
                        status[TO_DO] = len(candidates) * size
                        status[DONE] = (tried + 1) * size - ends[given]
        if cost < to_beat:
            best, plan = with_cost(candidate, cost), Plan(cost, guess, longest + 1)
    return _remember(memo, key, plan)


def best_plan(
    space: Space, position: Position, status: Words, work: int = UNLIMITED
) -> Plan | None:
    """None if it takes more work than this, or is stopped."""
    codes = position.codes
    guesses, levels = without_spare_colours(space, codes), min(len(codes), DEEPEST)
    # Filling the table is about as much work as counting its parts five times.
    status[WORK_LEFT] = work - 5 * len(codes) * len(guesses)
    if status[WORK_LEFT] < work // 2:  # The search takes at least as much again.
        return None
    memo_bits = np.clip(2 * len(codes).bit_length() - 6, _MEMO_BITS[0], _MEMO_BITS[-1])
    search = Search(
        new_part_counts(space, codes, guesses),
        np.random.default_rng(0).integers(-(2**63), 2**63, len(codes)),
        np.zeros((1 << memo_bits, 4), np.int64),
        position.history_with_room(),
        status,
        np.empty((levels, len(guesses)), np.int64),
        np.empty((levels, len(codes)), np.int32),
        *np.empty((2, levels, ANSWERS + 1), np.int32),
    )
    plan = _solve(space, search, codes, len(position.history), 0, len(space.answers), UNBOUNDED)
    return None if status[WORK_LEFT] < 0 or status[STOP] else plan
