from collections import Counter
from random import Random

import pytest

from cardtable.blackjack.cards import DECK, parse_card
from cardtable.blackjack.shoe import shuffled
from cardtable.engine.refusal import BadInput


@pytest.mark.parametrize(
    ("text", "name"),
    [("S14", "S14"), ("as", "S14"), ("10h", "H10"), ("TD", "D10"), ("d2", "D2"), ("Qc", "C12")],
)
def test_short_and_common_names_are_read(text, name):
    assert parse_card(text) == name


@pytest.mark.parametrize("text", ["", "S1", "S15", "1S", "11S", "X5", "A", "SA", "Aſ", "S02"])
def test_anything_else_is_an_invalid_card(text):
    with pytest.raises(BadInput):
        parse_card(text)


def test_every_order_of_a_shuffle_is_as_likely():
    rng = Random(1)
    orders = Counter(shuffled(DECK[:4], rng) for _ in range(24_000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # The 99.9th percentile at 23 degrees of freedom.
