"""Grade figures in words."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from cardtable.grades.figures import ScoreFigures
from cardtable.grades.numbers import DECIMALS, is_percentage, numbers_among
from cardtable.grades.outlook import Need, Prospect
from cardtable.grades.roster import LeftOut
from cardtable.grades.rounding import Graded, round_half_up
from cardtable.grades.scales import SCALES, Scale
from cardtable.grades.sheet import Attempts, Course, Kind
from cardtable.grades.transcript import Transcript
from cardtable.grades.words import Why
from cardtable.services.languages import LANGUAGES
from cardtable.services.translate import current_language, later, number, printable, tr, tr_count

WHYS = {
    Why.EMPTY: later("empty"),
    Why.NO_MARK: later("no mark given"),
    Why.PASSED: later("a pass has no value"),
    Why.NOT_PASSED: later("not passed"),
    Why.NOT_COMPLETED: later("not completed"),
    Why.IN_PROGRESS: later("in progress"),
    Why.DEFERRED: later("exam deferred"),
    Why.TRANSFERRED: later("transferred credit has no value"),
    Why.AUDITED: later("audited"),
    Why.FORMULA: later("a formula with no stored value"),
    Why.FAILED: later("a fail has no value"),
    Why.NOT_UNDERSTOOD: later("not understood"),
    Why.OTHER_MAXIMUM: later("percent among points"),
    Why.RETAKEN: later("another attempt counts"),
    Why.NO_CREDITS: later("no credits"),
    Why.BAD_CREDITS: later("credits not understood"),
    Why.PLANNED: later("planned"),
    Why.EXCLUDED: later("excluded by you"),
    Why.PART_MISSING: later("a mark is missing"),
    Why.NOT_A_STUDENT: later("not a student or course"),
    Why.TOO_MANY_CELLS: later("too many cells"),
    Why.ABOVE_HEADER: later("above the table"),
}
KINDS = {
    Kind.LETTERS: later("letters by year"),
    Kind.SCORES: later("scores"),
    Kind.COURSES: later("a student's courses"),
    Kind.CLASS: later("a class"),
}
ATTEMPTS = {
    Attempts.BEST: later("Best attempt"),
    Attempts.LATEST: later("Latest attempt"),
    Attempts.EVERY: later("Every attempt"),
}


def labelled(label: str, value: object) -> str:
    return tr("{label}: {value}", label=label, value=value)


def left_out_lines(title: str, rows: Sequence[LeftOut]) -> Iterator[str]:
    if rows:
        yield from ("", labelled(title, len(rows)))
    for row in rows:
        facts = (tr("row {row}", row=row.row), row.name, row.value, tr(WHYS[row.reason]))
        yield "  " + printable(" · ".join(filter(None, facts)))


def field_titles() -> dict[str, str]:
    """By the names of a course's fields."""
    return {
        "code": tr("Code"),
        "name": tr("Course"),
        "term": tr("Term"),
        "credits": tr("Credits"),
        "mark": tr("Mark"),
    }


def graded_text(value: Graded) -> str:
    """A mark that is itself a number stands in brackets."""
    letter = printable(value.letter or "")
    return f"{number(value.shown)} {f'({letter})' if numbers_among([letter]) else letter}".rstrip()


def average_text(value: Graded | None) -> str:
    return graded_text(value) if value else tr("no average")


def amount(value: Decimal | Fraction, places: int = DECIMALS) -> str:
    """Without zeros at the end."""
    return number(round_half_up(value, places).normalize())


def typed_amount(value: Decimal | None) -> str:
    """For a field that starts with it, and so with no sign between the thousands."""
    point = LANGUAGES[current_language()].point
    return "" if value is None else f"{value.normalize():f}".replace(".", point)


def maximum_text(maximum: Decimal | None, assumed: bool) -> str:
    if maximum is None:
        return "?"
    return tr("{maximum} (assumed)", maximum=maximum) if assumed else amount(maximum)


def excess_text(count: int) -> str:
    return tr_count(
        "{count} mark is above the maximum.", "{count} marks are above the maximum.", count
    )


def scale_title(scale: Scale) -> str:
    return tr(scale.title) if scale.name in SCALES else printable(scale.title)


def _worth(scale: Scale, mark: str) -> str:
    value = number(scale.values[mark])
    if scale.span:
        return f"{printable(mark)} {'≥' if scale.direction > 0 else '≤'}{value}"
    if scale.takes_percent:
        return f"≥{mark.rstrip('+')}→{value}"
    return (
        mark
        if numbers_among([mark]).get(mark) == scale.values[mark]
        else f"{printable(mark)}={value}"
    )


def scale_range(scale: Scale) -> str:
    if scale.span:
        return f"{number(scale.best)} … {number(scale.worst)}"
    best, *_, worst = scale.values
    return f"{_worth(scale, best)} … {_worth(scale, worst)}"


def scale_values(scale: Scale) -> list[str]:
    return [_worth(scale, mark) for mark in scale.values]


def scale_rules(scale: Scale) -> list[str]:
    rules = [tr("Lower is better.") if scale.direction < 0 else tr("Higher is better.")]
    if scale.span:
        rules.append(
            tr("Any number from {worst} to {best} counts.", worst=scale.worst, best=scale.best)
        )
    if left_out := tuple(mark for mark in scale.marks if mark not in scale.values):
        rules.append(tr("Left out: {marks}.", marks=left_out))
    return rules


def figure_texts(figures: ScoreFigures, *, rounded: bool = False) -> dict[str, tuple[str, str]]:
    """For each label, the number and its letter. Totals are `rounded` to two decimals."""
    summary = figures.summary

    def exact(value: Fraction) -> tuple[str, str]:
        # Quartiles lie at quarters between scores, so two more decimals hold most of them whole.
        is_whole = not (rounded or value * 10 ** (DECIMALS + 2) % 1)
        return amount(value, DECIMALS + 2 if is_whole else 2), ""

    return {
        tr("Count"): (number(summary.count), ""),
        tr("Mean"): (number(figures.mean.shown), figures.mean.letter or ""),
        tr("Median"): (number(figures.median.shown), figures.median.letter or ""),
        tr("Std. deviation"): ("–" if figures.deviation is None else number(figures.deviation), ""),
        tr("Minimum"): exact(summary.minimum),
        tr("Lower quartile"): exact(summary.lower_quartile),
        tr("Upper quartile"): exact(summary.upper_quartile),
        tr("Maximum"): exact(summary.maximum),
    }


def statistic_lines(figures: ScoreFigures) -> Iterator[str]:
    for label, text in figure_texts(figures).items():
        yield labelled(label, " ".join(text).strip())


def localised(text: str) -> str:
    """A number as the language writes it, with the decimals that it has."""
    numbers = numbers_among([text])
    return number(numbers[text]) + "%" * is_percentage(text) if numbers else text


def course_title(course: Course) -> str:
    return printable(course.name or course.code or course.term)


def outlook_lines(transcript: Transcript) -> Iterator[str]:
    if transcript.what_if:
        yield tr("With the planned courses: {average}", average=graded_text(transcript.what_if))
    if transcript.need:
        yield _need_text(transcript.need, transcript.weighted)
    if retake := transcript.retake:
        course = transcript.courses[retake.row]
        title = course_title(course)
        yield tr(
            "Best retake: {course}, from {old} to {new}, gives {average}",
            course=title[:27] + "…" if len(title) > 28 else title or retake.row + 1,
            old=course.mark[:20],
            new=retake.mark,
            average=graded_text(retake.average),
        )


def _need_text(need: Need, weighted: bool) -> str:
    left = amount(need.remaining)
    rest = tr("credits left: {n}", n=left) if weighted else tr("courses left: {n}", n=left)
    sentence = {
        Prospect.NOTHING_LEFT: later("Target {target}: plan courses, or say how much is left"),
        Prospect.ASSURED: later("Target {target} is reached with any marks ({rest})"),
        Prospect.POSSIBLE: later("Target {target} takes an average of {average} ({rest})"),
        Prospect.OUT_OF_REACH: later("Target {target} is out of reach: {average} at best ({rest})"),
    }[need.prospect]
    return tr(sentence, target=need.target, average=need.average, rest=rest)
