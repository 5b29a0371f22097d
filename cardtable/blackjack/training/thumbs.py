"""Rules of thumb. Their shapes are fixed; the chart says against which up cards each one holds."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from cardtable.blackjack.odds.types import UP_CARDS, Chart, Choice, Section
from cardtable.blackjack.training.course import Thumb, Topic

_ALL_COLUMNS = tuple(range(len(UP_CARDS)))
_SHAPES: tuple[tuple[Choice, Section, Sequence[int]], ...] = (
    (Choice.SPLIT, Section.PAIR, (1, 8)),
    (Choice.SPLIT, Section.PAIR, (2, 3, 6, 7, 9)),
    (Choice.DOUBLE, Section.HARD, range(10, 12)),
    (Choice.HIT, Section.HARD, range(4, 12)),
    (Choice.STAND, Section.HARD, range(12, 17)),
    (Choice.HIT, Section.HARD, range(12, 17)),
    (Choice.STAND, Section.HARD, range(17, 21)),
    (Choice.HIT, Section.SOFT, range(12, 18)),
    (Choice.STAND, Section.SOFT, range(18, 21)),
)


def thumbs_for(chart: Chart) -> tuple[Thumb, ...]:
    """Where two speak of a hand, the earlier one holds."""
    insurance = [Thumb(Choice.DECLINE)] * chart.rules.insurance
    return (*_fitted(chart), *insurance)


def _fitted(chart: Chart) -> Iterator[Thumb]:
    for move, section, rows in _SHAPES:
        cells = [row for n, row in chart.sections.get(section, {}).items() if n in rows]
        among = {Choice.HIT, Choice.STAND, move}
        votes = [
            sum(1 if row[column].move(among) is move else -1 for row in cells)
            for column in _ALL_COLUMNS
        ]
        spans = [range(*ends) for ends in combinations(range(len(UP_CARDS) + 1), 2)]
        columns = max(spans, key=lambda span: (sum(votes[n] for n in span), len(span)))
        if sum(votes[column] for column in columns) > 0:
            # These are the last word on their hands, so they leave no up card out.
            is_last = section is Section.SOFT
            yield Thumb(move, section, tuple(rows), _ALL_COLUMNS if is_last else tuple(columns))


def thumb_for(thumbs: Sequence[Thumb], topic: Topic, legal: Collection[Choice]) -> Thumb | None:
    """A pair that no rule splits is played as its total."""
    if not (place := topic.place):
        return next(thumb for thumb in thumbs if thumb.section is None)
    rows = [(place.section, place.row)]
    if place.section is Section.PAIR:
        rows.append((Section.SOFT, 12) if place.row == 1 else (Section.HARD, 2 * place.row))
    for thumb in thumbs:
        fits = any(section is thumb.section and row in thumb.rows for section, row in rows)
        if fits and place.column in thumb.columns and thumb.move in legal:
            return thumb
    return None
