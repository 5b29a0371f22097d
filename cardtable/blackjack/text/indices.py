"""Indices in words."""

from collections.abc import Iterator

from cardtable.blackjack.counting import System
from cardtable.blackjack.hand import ACE_HIGH
from cardtable.blackjack.indices.sets import Index, IndexSet
from cardtable.blackjack.odds.types import UP_CARDS, Section
from cardtable.blackjack.text.advice import choice_name, count_text, points_name
from cardtable.services.translate import fixed, tr, tr_as

ANY_HAND = "any"


def hand_code(index: Index) -> str:
    """`16`, `A,7` or `T,T`, in every language."""
    match index.row:
        case (Section.PAIR, points):
            return ",".join(["T" if points == 10 else points_name(points)] * 2)
        case (Section.SOFT, total):
            return f"A,{points_name(total - ACE_HIGH)}"
        case (_, total):
            return str(total)
    return ANY_HAND


def index_name(index: Index) -> str:
    if index.row is None:
        return tr("Insurance")
    return tr("{hand} v {up}", hand=hand_code(index), up=points_name(index.up))


def index_table(indices: IndexSet) -> list[tuple[str, ...]]:
    """A row of headings, then one for each index."""
    headings = (
        tr_as("indices", "Hand"),
        tr_as("indices", "Index"),
        tr_as("indices", "At or above"),
        tr_as("indices", "Below"),
        tr_as("indices", "Gain"),
    )
    rows = [
        (
            index_name(index),
            count_text(index.count),
            choice_name(index.at_or_above),
            choice_name(index.below),
            fixed(index.gain, 5),
        )
        for index in indices.indices
    ]
    return [headings, *rows]


def tags_line(system: System) -> str:
    tags = (f"{points_name(n)}: {count_text(tag)}" for n, tag in enumerate(system.tags, 1))
    return "  ".join(tags)


def tag_table(system: System) -> tuple[list[str], list[str]]:
    """The cards in a chart's order, and their tags."""
    return list(map(points_name, UP_CARDS)), [count_text(system.tags[n - 1]) for n in UP_CARDS]


def index_notes(system: System, decks: int) -> Iterator[str]:
    if system.balanced:
        yield tr("An index is a true count, rounded down, with the cards on the table counted.")
    else:
        start = count_text(system.starting_count(decks))
        yield tr("An index is a running count, which is {start} after a shuffle.", start=start)
    yield tr("The gain is in units per 100 rounds, with bets from 1 to 8.")
