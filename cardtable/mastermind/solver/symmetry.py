"""Guesses that mirror each other are equally good, so only the alphabetically first is tried."""

from typing import NamedTuple

import numpy as np

from cardtable.mastermind.solver.compiled import inner, kernel, popcount, wide
from cardtable.mastermind.solver.space import FIELD, Numbers, Position, Space, Words

# A renaming of colours is one word, with four bits for each colour.
_BITS, _UNNAMED = 4, 15


class Symmetry(NamedTuple):
    mirror_count: int
    unused: int
    """A bit for each colour that no guess has had."""
    spare: int
    """The fields of the colours that no code has, but for the first, which can stand for all."""


def room_for_mirrors(space: Space) -> Words:
    """Each mirror is an order of the slots, and a renaming of the colours guessed so far."""
    return np.empty((len(space.slot_orders), 2), np.int64)


@kernel
def find_symmetry(space: Space, codes: Numbers, history: Numbers, mirrors: Words) -> Symmetry:
    """Fills in the mirrors that leave every earlier guess as it is."""
    count = 0
    for order in range(len(space.slot_orders)):
        names, taken, fits = -1, 0, True
        for guess in history:
            for slot in range(space.pegs.shape[1]):
                old = wide(space.pegs[guess, space.slot_orders[order, slot]])
                new = wide(space.pegs[guess, slot])
                name = names >> _BITS * old & _UNNAMED
                if name == _UNNAMED and not taken >> new & 1:
                    names ^= (_UNNAMED ^ new) << _BITS * old
                    taken |= 1 << new
                elif name != new:
                    fits = False
                    break
            if not fits:
                break
        if fits:
            mirrors[count, 0], mirrors[count, 1] = order, names
            count += 1
    present = unused = spare = 0
    for code in codes:
        present |= space.colours[code]
    for colour in range(space.colour_count):
        unused |= (mirrors[0, 1] >> _BITS * colour & _UNNAMED == _UNNAMED) << colour
        spare |= ~present & space.repeats << FIELD * colour
    return Symmetry(count, unused, spare & spare - 1)


@kernel
def keep_distinct(
    space: Space, guesses: Numbers, symmetry: Symmetry, mirrors: Words, out: Numbers
) -> int:
    """Copies the guesses that are the first of their kind to `out`, and counts them."""
    count = 0
    for guess in guesses:
        out[np.uint64(count)] = guess
        count += space.colours[np.uint32(guess)] & symmetry.spare == 0
    if symmetry.mirror_count == 1 and symmetry.unused & symmetry.unused - 1 == 0:
        return count
    kept = 0
    for guess in out[:count]:
        out[kept] = guess
        kept += _comes_first(space, guess, symmetry, mirrors)
    return kept


@inner
def _comes_first(space: Space, guess: int, symmetry: Symmetry, mirrors: Words) -> bool:
    for mirror in range(symmetry.mirror_count):
        order, names, unused = mirrors[mirror, 0], mirrors[mirror, 1], symmetry.unused
        for slot in range(space.pegs.shape[1]):
            old = wide(space.pegs[guess, space.slot_orders[order, slot]])
            name = names >> _BITS * old & _UNNAMED
            if name == _UNNAMED:
                name = popcount((unused & -unused) - 1)
                names ^= (_UNNAMED ^ name) << _BITS * old
                unused &= unused - 1
            if name < space.pegs[guess, slot]:
                return False
            if name > space.pegs[guess, slot]:
                break
    return True


def distinct(space: Space, position: Position, guesses: Numbers) -> Numbers:
    mirrors, out = room_for_mirrors(space), np.empty_like(guesses)
    symmetry = find_symmetry(space, position.codes, np.array(position.history, np.int32), mirrors)
    return out[: keep_distinct(space, guesses, symmetry, mirrors, out)]


def without_spare_colours(space: Space, codes: Numbers) -> Numbers:
    """All the guesses that these codes, and any part of them, can need."""
    spare = find_symmetry(space, codes, codes[:0], room_for_mirrors(space)).spare
    return space.codes.compress(space.colours & spare == 0)
