"""The search for a table where player and dealer take turns. See `turns` for its terms."""

import numpy as np

from cardtable.blackjack.odds.compiled import kernel
from cardtable.blackjack.odds.machines import Floats, Ints

CHOOSE, DEALER_DRAWS, STAND, HIT, AFTER_CARD = range(5)
"""Moments of a round. The first two are remembered."""

_HIGH_ACE, MAY_HIT = 10, 11
"""The player's columns, after the ten cards."""
_SURVIVES, _BUSTS, _DECLINES, _ENDING = 0, 10, 20, 21
"""A belief's columns: what is left of it after each draw or none, and each hole card's ending."""
_LEFT, _DIGIT = 0, 1
"""The shoe's rows: each card's count, and what it adds to the key when it is dealt."""
_SCATTER = 0x1E3779B97F4A7C15


@kernel("f8(i8, i8, i8, i8[:,::1], i8[:,::1], f8[:,::1])")
def _showdown(hand: int, belief: int, size: int, shoe: Ints, beliefs: Ints, pays: Floats) -> float:
    value = 0.0
    if belief:
        for hole in range(10):
            value += shoe[_LEFT, hole] * pays[hand, beliefs[belief, _ENDING + hole]]
    return value / max(size, 1)


@kernel("f8(i8, i8, i8, i8, i8, i8, i8[:,::1], i8[:,::1], i8[:,::1], f8[:,::1], i8[::1])")
def value_at(
    moment: int,
    hand: int,
    belief: int,
    dealt: int,
    size: int,
    step: int,
    shoe: Ints,
    player: Ints,
    beliefs: Ints,
    pays: Floats,
    memo: Ints,
) -> float:
    """`memo` holds keys and values in turn. A clash forgets the older, so it never fills up."""
    if not belief:
        return 0.0
    declined = beliefs[belief, _DECLINES]
    if moment == DEALER_DRAWS and declined == belief:
        return 0.0
    key = 2 * (dealt + belief * len(player) + hand) + moment
    slot = 2 * ((key * _SCATTER >> 40) & (len(memo) // 2 - 1))
    if moment <= DEALER_DRAWS and memo[slot] == key:
        return float(np.int64(memo[slot + 1]).view(np.float64))

    def then(moment: int, hand: int, belief: int, dealt: int, size: int) -> float:
        return value_at(moment, hand, belief, dealt, size, step, shoe, player, beliefs, pays, memo)

    value = 0.0
    if moment == CHOOSE:
        value = then(STAND, hand, belief, dealt, size)
        if player[hand, MAY_HIT]:
            value = max(value, then(HIT, hand, belief, dealt, size))
    elif moment == STAND:
        value = _showdown(hand, declined, size, shoe, beliefs, pays)
        value += then(DEALER_DRAWS, hand, belief, dealt, size)
    elif moment == AFTER_CARD:
        value = then(CHOOSE, hand, declined, dealt, size)
        value += then(DEALER_DRAWS, hand, belief, dealt, size)
    else:
        for card in range(10):
            left = shoe[_LEFT, card]
            if left <= 0:
                continue
            shoe[_LEFT, card] -= step
            now, fewer = dealt + shoe[_DIGIT, card], size - step
            low = player[hand, card]
            if moment == DEALER_DRAWS:
                busted = beliefs[belief, _BUSTS + card]
                after = _showdown(hand, busted, fewer, shoe, beliefs, pays)
                after += then(CHOOSE, hand, beliefs[belief, _SURVIVES + card], now, fewer)
            elif not low:
                after = _showdown(low, belief, fewer, shoe, beliefs, pays)
            else:
                after = then(AFTER_CARD, low, belief, now, fewer)
                if not card and player[hand, _HIGH_ACE] != low:
                    high = player[hand, _HIGH_ACE]
                    after = max(after, then(AFTER_CARD, high, belief, now, fewer))
            shoe[_LEFT, card] = left
            value += left * after
        value /= max(size, 1)
    if moment <= DEALER_DRAWS:
        memo[slot], memo[slot + 1] = key, np.float64(value).view(np.int64)
    return value
