"""A sheet with its figures worked out."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from cardtable.grades.cutoffs import Cutoffs, assumed_maximum
from cardtable.grades.letter_edits import scales_shown
from cardtable.grades.rounding import Graded, graded, square_root
from cardtable.grades.scales import SCALES, Scale
from cardtable.grades.sheet import MAX_YEARS, Kind, Sheet, Year
from cardtable.grades.statistics import Bin, Summary, histogram, summarise

PLACES = 1


class Averages(Struct, frozen=True):
    scale: Scale
    overall: Graded | None
    by_year: tuple[Graded | None, ...]
    left_out: dict[str, int]


class LettersView(Struct, frozen=True):
    years: tuple[Year, ...]
    counts: dict[str, int]
    picked_scale: str | None
    averages: tuple[Averages, ...]


class ScoreFigures(Struct, frozen=True):
    summary: Summary
    mean: Graded
    median: Graded
    deviation: Decimal | None
    bins: tuple[Bin, ...]


class ScoresView(Struct, frozen=True):
    scores: tuple[Decimal, ...]
    ascending: tuple[int, ...]
    """The scores' indexes, lowest score first."""
    maximum: Decimal | None
    maximum_assumed: bool
    cutoffs: Cutoffs
    counts: dict[str, int]
    """Empty without a maximum."""
    figures: ScoreFigures | None

    def letter(self, score: Decimal | Fraction) -> str | None:
        return None if self.maximum is None else self.cutoffs.letter(score, self.maximum)


View = LettersView | ScoresView


def view(sheet: Sheet) -> View:
    return _letters(sheet) if sheet.kind is Kind.LETTERS else _scores(sheet)


@lru_cache(maxsize=MAX_YEARS * len(SCALES))
def _year_average(scale: str, year: Year) -> Graded | None:
    return SCALES[scale].average(mark for mark in year if mark)


def _letters(sheet: Sheet) -> LettersView:
    scales = scales_shown(sheet)
    counts = Counter(mark for year in sheet.years for mark in year if mark)
    averages = tuple(
        Averages(
            scale,
            overall=scale.average(counts.elements()),
            by_year=tuple(_year_average(scale.name, year) for year in sheet.years),
            left_out={mark: count for mark, count in counts.items() if mark not in scale.values},
        )
        for scale in scales
    )
    in_order = {mark: counts[mark] for mark in scales[0].marks}
    return LettersView(sheet.years, in_order, sheet.grading.scale, averages)


def _scores(sheet: Sheet) -> ScoresView:
    scores, cutoffs = sheet.scores, sheet.grading.cutoffs
    ascending = tuple(sorted(range(len(scores)), key=scores.__getitem__))
    ordered = [scores[index] for index in ascending]
    maximum = sheet.grading.maximum or assumed_maximum(ordered)
    return ScoresView(
        scores,
        ascending,
        maximum,
        maximum_assumed=sheet.grading.maximum is None,
        cutoffs=cutoffs,
        counts=cutoffs.counts(ordered, maximum) if maximum else {},
        figures=_figures(ordered, maximum, cutoffs),
    )


def _figures(
    ordered: list[Decimal], maximum: Decimal | None, cutoffs: Cutoffs
) -> ScoreFigures | None:
    summary = summarise(ordered)
    if summary is None:
        return None

    def letter_of(score: Fraction) -> str | None:
        return None if maximum is None else cutoffs.letter(score, maximum)

    return ScoreFigures(
        summary,
        mean=graded(summary.mean, letter_of, PLACES),
        median=graded(summary.median, letter_of, PLACES),
        deviation=None if summary.variance is None else square_root(summary.variance, PLACES),
        bins=histogram(ordered, maximum),
    )
