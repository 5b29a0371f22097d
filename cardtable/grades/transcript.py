"""A student's courses with their figures worked out."""

from collections import defaultdict
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from msgspec import Struct

from cardtable.grades.counting import Count, Entries
from cardtable.grades.outlook import Need, Retake, best_retake, need
from cardtable.grades.reading import Reading, Texts
from cardtable.grades.rounding import Graded
from cardtable.grades.scales import SCALES, Scale
from cardtable.grades.sheet import Course, Grading
from cardtable.grades.statistics import exact_sum
from cardtable.grades.terms import in_order
from cardtable.grades.words import Why, fold


class Term(Struct, frozen=True):
    name: str
    credits: Decimal
    """Those that weigh in its average."""
    average: Graded
    so_far: Graded
    trend: int
    """1 if it is better than the term before, -1 if it is worse."""


class Transcript(Struct, frozen=True):
    courses: tuple[Course, ...]
    grading: Grading
    averages: tuple[tuple[Scale, Graded | None], ...]
    """On each scale that is shown. All other figures are on the first."""
    mean_mark: Fraction | None
    """On a scale of percent marks."""
    left_out: dict[int, Why]
    weighted: bool
    earned: Decimal
    terms: tuple[Term, ...]
    what_if: Graded | None
    need: Need | None
    retake: Retake | None

    @property
    def scale(self) -> Scale:
        return self.averages[0][0]


def transcript(courses: tuple[Course, ...], grading: Grading) -> Transcript:
    entries = Entries(
        [course.mark for course in courses],
        [course.credits for course in courses],
        [course.code for course in courses],
        {row: Why.PLANNED for row, course in enumerate(courses) if course.planned},
    )
    texts, every = Texts(entries.marks, grading.maximum), grading.every_attempt
    scales = [grading.picked_scale] if grading.picked_scale else _scales_for(texts)
    counts = [Count(entries, Reading(texts, scale), every_attempt=every) for scale in scales]
    scale, count = scales[0], counts[0]
    reading, what_if = count.reading, None
    if any(entries.marks[row] in reading.values for row in entries.set_aside):
        hoped = Count(replace(entries, set_aside={}), reading, every_attempt=every)
        what_if = scale.graded(hoped.mean(reading.values))
    standing = set(range(len(courses))).difference(entries.set_aside, count.outdone)
    passed = (row for row in standing if reading.passes(entries.marks[row]))
    return Transcript(
        courses,
        grading,
        averages=tuple(
            (one, one.graded(counted.mean(counted.reading.values)))
            for one, counted in zip(scales, counts, strict=True)
        ),
        mean_mark=count.mean(texts.numbers) if scale.takes_percent else None,
        left_out=count.left_out,
        weighted=count.weighted,
        earned=sum(map(count.weight_of, passed), Decimal(0)),
        terms=_terms(courses, count, scale),
        what_if=what_if,
        need=need(count, scale, grading),
        retake=best_retake(count, scale, every_attempt=every),
    )


def _scales_for(texts: Texts) -> list[Scale]:
    """No school grades a transcript on `ordinal`, so it comes last here."""
    fitting = texts.scales_that_fit() or [SCALES["norway"]]
    american = not {"p", "np", "w", "i"}.isdisjoint(texts.words.values())
    return sorted(fitting, key=lambda s: (s.name == "ordinal", (s.name == "us") != american))


def _terms(courses: tuple[Course, ...], count: Count, scale: Scale) -> tuple[Term, ...]:
    names = {text: fold(text) for text in {course.term for course in courses}}
    rows = defaultdict(list)
    for row, course in enumerate(courses):
        if names[course.term] and row not in count.left_out:
            rows[names[course.term]].append(row)
    terms: list[Term] = []
    all_points = all_credits = Fraction(0)
    for name in in_order(rows):
        weights = list(map(count.weight_of, rows[name]))
        points = exact_sum((count.reading.values[courses[row].mark] for row in rows[name]), weights)
        weight = sum(weights, Decimal(0))
        all_points, all_credits = all_points + points, all_credits + Fraction(weight)
        average = scale.graded(points / Fraction(weight))
        so_far = scale.graded(all_points / all_credits)
        assert average
        assert so_far
        gain = (average.exact - terms[-1].average.exact) * scale.direction if terms else 0
        title = courses[rows[name][0]].term
        terms.append(Term(title, weight, average, so_far, (gain > 0) - (gain < 0)))
    return tuple(terms)
