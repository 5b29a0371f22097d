"""A set of indices, and what a counter who knows it plays. Nothing here needs NumPy."""

from collections.abc import Collection
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from cardtable.blackjack.hand import Hand, best_total
from cardtable.blackjack.odds.types import Cell, Choice, Row, Section, row_of_total

ASKED_IN_ORDER = (Choice.INSURE, Choice.SURRENDER, Choice.SPLIT, Choice.DOUBLE, Choice.STAND)

Decision = tuple[Row | None, int, Choice]
"""A hand, an up card's points, and the move that is made or not."""


class Index(Struct, frozen=True):
    row: Row | None
    """The chart's row. Insurance has none, since it is for any hand."""
    up: int
    """The card's points, so an ace is 1."""
    count: int
    """A floored true count, or the running count of an unbalanced system."""
    at_or_above: Choice
    below: Choice
    gain: float = 0.0
    """Units per 100 rounds under a 1 to 8 ramp. 0 where it was not computed."""

    @property
    def decision(self) -> Decision:
        """A set has one index for each. 15 against 10 may have one to surrender, one to stand."""
        moves = (self.at_or_above, self.below)
        return self.row, self.up, next(move for move in ASKED_IN_ORDER if move in moves)

    def move_at(self, count: int) -> Choice:
        return self.at_or_above if count >= self.count else self.below


class IndexSet(Struct, frozen=True, dict=True):
    indices: tuple[Index, ...] = ()
    """The most valuable first."""

    def top(self, number: int | None) -> "IndexSet":
        return IndexSet(self.indices[:number])

    def with_index(self, index: Index) -> "IndexSet":
        """In place of the one for the same decision, or else last."""
        return IndexSet(tuple((self.by_decision | {index.decision: index}).values()))

    def with_count(self, index: Index, count: int) -> "IndexSet":
        return self.with_index(replace(index, count=count))

    def without(self, index: Index) -> "IndexSet":
        return IndexSet(tuple(kept for kept in self.indices if kept.decision != index.decision))

    @cached_property
    def by_decision(self) -> dict[Decision, Index]:
        return {index.decision: index for index in self.indices}

    @property
    def counts(self) -> range:
        """Below the first of these, and above the last, no move changes."""
        counts = [index.count for index in self.indices] or [0]
        return range(min(counts) - 1, max(counts) + 1)

    @property
    def insurance(self) -> Index | None:
        return self.by_decision.get((None, 1, Choice.INSURE))

    def insures(self, count: int) -> bool:
        return self.insurance is not None and self.insurance.move_at(count) is Choice.INSURE

    def move(self, cell: Cell, hand: Hand, up: int, count: int, legal: Collection[str]) -> Choice:
        """What a counter plays, where `cell` is the chart's for this hand and up card."""
        return self.explain(cell, hand, up, count, legal)[0]

    def explain(
        self, cell: Cell, hand: Hand, up: int, count: int, legal: Collection[str]
    ) -> tuple[Choice, Index | None]:
        """The move, and the index that decides it, if any does.

        A counter asks in turn whether to surrender, split, double and stand. An index answers
        where there is one, and else the chart. A pair that is not split is played as its total.
        """
        rows = [row_of_total(best_total(hand.cards))]
        left = {move for move in cell.values if move in legal}
        if Choice.SPLIT in left:
            pair = Section.PAIR, hand.cards[0].points
            splits, _ = self._makes(
                Choice.SPLIT, [pair], up, count, cell, left - {Choice.SURRENDER}
            )
            rows = [pair] if splits else [pair, *rows]
        declined = None
        for move in ASKED_IN_ORDER:
            if move in left:
                made, index = self._makes(move, rows, up, count, cell, left)
                if made:
                    return move, index or declined
                declined = declined or index
                left.remove(move)
        return cell.move(left or legal), declined

    def _makes(
        self, move: Choice, rows: list[Row], up: int, count: int, cell: Cell, among: set[Choice]
    ) -> tuple[bool, Index | None]:
        for row in rows:
            if index := self.by_decision.get((row, up, move)):
                return index.move_at(count) is move, index
        return cell.move(among) is move, None
