"""A gradebook's figures in words, for screens, the command line and exports."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from math import ceil

from cardtable.grades.gradebook.book import Curve, Field, Gradebook, MakeUp, Scaling
from cardtable.grades.gradebook.figures import ClassFigures, Group, figures_of, score_figures_of
from cardtable.grades.gradebook.grading import PLACES, Grade, grader
from cardtable.grades.gradebook.marks import NoScore, meaning
from cardtable.grades.gradebook.matching import coverage
from cardtable.grades.gradebook.policy import By, Missing
from cardtable.grades.gradebook.student import Breakdown, Mark, Outlook, Part, is_marked
from cardtable.grades.text.figures import amount, labelled, left_out_lines, statistic_lines
from cardtable.services.translate import later, number, printable, sentences, tr, tr_as, tr_count

LACKS = {
    NoScore.EMPTY: later("missing"),
    NoScore.EXCUSED: later("excused"),
    NoScore.UNMARKED: later("not marked yet"),
    NoScore.NOT_UNDERSTOOD: later("not understood"),
}
_UNDECIDED = {
    NoScore.EMPTY: later("“{title}” is empty, and the policy does not say what a missing mark is."),
    NoScore.UNMARKED: later("“{title}” is handed in, but not marked yet."),
    NoScore.NOT_UNDERSTOOD: later("The mark in “{title}” is not a number."),
}
_CURVES = {
    Scaling.ADD: later("{title}: {amount} points added"),
    Scaling.MEAN: later("{title}: scaled to a mean of {amount}"),
    Scaling.TOP: later("{title}: scaled to a top mark of {amount}"),
}


def field_title(which: Field) -> str:
    titles = (tr_as("of a student", "Name"), tr("ID"), tr("E-mail"), tr("Section"))
    return dict(zip(Field, titles, strict=True))[which]


def _name(book: Gradebook, title: str) -> str:
    return next(column.name for column in book.setup.columns if column.title == title)


def percent_text(value: Fraction | Decimal | None) -> str:
    return "–" if value is None else tr("{number}%", number=amount(value, PLACES))


def total_text(book: Gradebook, total: Fraction | None) -> str:
    return "–" if total is None else number(grader(book.setup).shown(total).shown)


def why_no_total(book: Gradebook, grade: Grade) -> str:
    if grade.undecided:
        return tr(_UNDECIDED[grade.undecided[1]], title=_name(book, grade.undecided[0]))
    return tr("No mark counts.")


def curve_text(book: Gradebook, curve: Curve) -> str:
    title = tr("Total") if curve.column is None else _name(book, curve.column)
    return tr(_CURVES[curve.kind], title=title, amount=amount(curve.amount))


def make_up_text(book: Gradebook, make_up: MakeUp) -> str:
    names = {"source": _name(book, make_up.source), "title": _name(book, make_up.column)}
    if make_up.only_if_better:
        return tr("{source} replaces {title} where it is better", **names)
    return tr("{source} replaces {title}", **names)


def cell_text(text: str) -> str:
    """A number as the language writes it, and anything else as it stands."""
    found = meaning(text)
    if isinstance(found, NoScore):
        return printable(text.strip())
    return percent_text(found[0]) if found[1] else amount(found[0])


def mark_notes(book: Gradebook, mark: Mark) -> Iterator[str]:
    """Why a mark counts as it does."""
    if mark.lack and not (mark.is_extra and mark.lack is NoScore.EMPTY):
        yield tr(LACKS[mark.lack])
    if mark.is_extra:
        yield tr("extra credit")
    if mark.is_curved:
        yield tr("curved")
    if mark.made_up_by:
        yield tr("replaced by {title}", title=_name(book, mark.made_up_by))
    if mark.days_late:
        yield tr_count("{count} day late", "{count} days late", mark.days_late)
    if mark.free_days:
        yield tr_count("{count} free day used", "{count} free days used", mark.free_days)
    if mark.is_forgiven:
        yield tr("lateness forgiven")
    if mark.is_dropped:
        yield tr("dropped for the best share")
    if mark.is_never_dropped:
        yield tr("never dropped")
    if mark.was is not None:
        yield tr("changed from {mark}", mark=mark.was or "–")


def mark_cells(book: Gradebook, mark: Mark) -> tuple[str, str, str, str, str]:
    """Its column, itself, what it is out of, what it counts as, and why."""
    most, counted = (
        "–" if value is None else amount(value, 2)
        for value in (mark.column.maximum, mark.counts_as)
    )
    return mark.column.name, cell_text(mark.text), most, counted, ", ".join(mark_notes(book, mark))


def weight_text(part: Part) -> str:
    rule = tr("by points") if part.category.by is By.POINTS else tr("each mark weighs the same")
    return f"{tr('{percent} of the total', percent=percent_text(part.weight))}, {rule}"


def sum_text(student: Breakdown) -> str:
    """How the shares add up to the total."""
    return " + ".join(
        f"{printable(part.category.name)} {amount(part.percent, PLACES)} × "
        + percent_text(part.weight)
        for part in student.parts
        if part.percent is not None and student.total
    )


def gap_text(gap: Fraction) -> str:
    """Rounded up, so that it is enough."""
    return number(Decimal(ceil(gap * 10**PLACES)).scaleb(-PLACES))


def result_lines(book: Gradebook, student: Breakdown, *, with_total: bool = True) -> Iterator[str]:
    grade = student.grade
    yield from (curve_text(book, curve) for curve in book.setup.curves if curve.column is None)
    if with_total:
        yield labelled(tr("Total"), total_text(book, grade.total))
    if grade.total is None:
        yield why_no_total(book, grade)
    if grade.letter and (with_total or grade.total is None):
        yield labelled(tr("Letter"), grade.letter)
    if grade.by_hand:
        yield sentences(tr("The letter is set by hand."), printable(grade.by_hand.note))
    elif student.next_letter:
        letter, gap = student.next_letter
        yield tr("Percentage points short of {letter}: {gap}", letter=letter, gap=gap_text(gap))


def outlook_lines(outlook: Outlook) -> Iterator[str]:
    """From the best letter that is within reach, down to the first that is certain."""
    needs = []
    for letter, need in outlook.needs.items():
        if need is not None:
            needs.append(f"{letter} {percent_text(need)}")
        if need == 0:
            break
    if needs:
        yield labelled(tr("Work that remains"), tuple(column.name for column in outlook.remaining))
        yield labelled(tr("Needed on each"), " · ".join(needs))


def counts_text(group: Group) -> str:
    return " · ".join(f"{printable(letter)} {number(n)}" for letter, n in group.counts.items())


def figure_lines(book: Gradebook, figures: ClassFigures) -> Iterator[str]:
    if scores := score_figures_of(book, figures.whole):
        yield from statistic_lines(scores)
    yield labelled(tr("Letters"), counts_text(figures.whole))
    cutoffs = (f"{letter} {amount(least)}" for letter, least in book.policy.cutoffs)
    yield labelled(tr("Cut-offs"), " · ".join(cutoffs))
    yield from (curve_text(book, curve) for curve in book.setup.curves)
    yield from (make_up_text(book, make_up) for make_up in book.setup.make_ups)
    yield from coverage_lines(book)


def coverage_lines(book: Gradebook) -> Iterator[str]:
    """What a policy may have overlooked."""
    covered = coverage(book.policy, book.setup.columns)
    if nowhere := tuple(column.name for column in covered.nowhere if not column.is_total):
        yield labelled(tr("In no category"), nowhere)
    for members in covered.categories:
        if members.category.late and not any(
            column.title in book.table.lateness for column in members.columns
        ):
            yield tr("The file has no lateness for “{name}”.", name=members.category.name)
    for part in grader(book.setup).parts:
        if (part.category.missing or book.policy.missing) is Missing.ZERO:
            due = (c for c, extra in zip(part.columns, part.is_extra, strict=True) if not extra)
            if unmarked := tuple(c.name for c in due if not is_marked(book, c.title)):
                yield labelled(tr("No one has a mark yet, so zero for all"), unmarked)


def summary_lines(book: Gradebook, results: Sequence[tuple[int, Grade]]) -> Iterator[str]:
    figures = figures_of(book, results)
    yield from figure_lines(book, figures)
    for name, group in figures.sections.items():
        summary = group.totals.summary
        mean = total_text(book, summary.mean if summary else None)
        yield labelled(name or "–", tr("{size} in all, mean {mean}", size=group.size, mean=mean))
    yield ""
    names, ids = book.fields(Field.NAME), book.fields(Field.ID)
    near = {row: letter for letter, rows in figures.just_under.items() for row in rows}
    for row, grade in results:
        facts = [ids[row], names[row], total_text(book, grade.total), grade.letter or ""]
        if grade.total is None:
            facts.append(why_no_total(book, grade))
        elif row in near and not grade.by_hand:
            facts.append(tr("just under {letter}", letter=near[row]))
        yield printable(" · ".join(filter(None, facts)))
    yield from left_out_lines(tr("Left out"), book.table.left_out)
