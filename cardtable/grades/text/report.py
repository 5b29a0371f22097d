"""A sheet's figures as lines of text, for the command line and for exports."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardtable.grades.analysis import Analysis
from cardtable.grades.figures import Lettering, ScoreFigures, looks_like_shares, score_figures
from cardtable.grades.importing.guesses import Topic
from cardtable.grades.importing.options import Wording
from cardtable.grades.rounding import Graded
from cardtable.grades.scales import Scale
from cardtable.grades.text.figures import (
    amount,
    average_text,
    excess_text,
    field_titles,
    graded_text,
    labelled,
    left_out_lines,
    maximum_text,
    outlook_lines,
    scale_range,
    scale_title,
    statistic_lines,
)
from cardtable.grades.text.guesses import label_text, reason_text, value_text
from cardtable.grades.transcript import Transcript
from cardtable.grades.view import LettersView
from cardtable.services.languages import LANGUAGES
from cardtable.services.translate import current_language, number, printable, tr

if TYPE_CHECKING:
    from cardtable.grades.importing.report import Report


def average_line(scale: Scale, average: Graded | None) -> str:
    label = tr("Average on {scale} ({range})", scale=scale_title(scale), range=scale_range(scale))
    return labelled(label, average_text(average))


def count_lines(counts: Mapping[str, int]) -> Iterator[str]:
    if counts:
        yield labelled(tr("Letters"), " · ".join(f"{m} {number(n)}" for m, n in counts.items()))


def score_lines(figures: ScoreFigures | None, lettering: Lettering, assumed: bool) -> Iterator[str]:
    if figures is None:
        yield tr("No scores, so no average.")
        return
    yield from statistic_lines(figures)
    if lettering.maximum:
        yield labelled(tr("Out of"), maximum_text(lettering.maximum, assumed))
        if figures.excess:
            yield excess_text(figures.excess)
        yield labelled(
            tr("Cut-offs"), " · ".join(f"{m} {n}%" for m, n in lettering.cutoffs.percents)
        )


def letter_lines(letters: LettersView) -> Iterator[str]:
    yield from (average_line(one.scale, one.overall) for one in letters.averages)
    yield from count_lines(letters.counts)


def analysis_lines(analysis: Analysis, lettering: Lettering) -> Iterator[str]:
    yield labelled(tr("Column"), analysis.column or tr("Weighted total"))
    if analysis.scores is None:
        yield labelled(tr("Count"), analysis.count)
    else:
        by_cutoffs = lettering if analysis.goes_by_cutoffs else replace(lettering, maximum=None)
        figures = score_figures(analysis.scores, by_cutoffs, analysis.mean)
        yield from score_lines(figures, by_cutoffs, analysis.maximum_assumed)
    yield from count_lines(analysis.letter_counts(lettering))
    yield from (average_line(one.scale, one.average) for one in analysis.averages)


def transcript_lines(transcript: Transcript) -> Iterator[str]:
    if transcript.school_average:
        yield labelled(
            tr("Average of the file's grade points"), graded_text(transcript.school_average)
        )
    if transcript.weighted:
        yield labelled(tr("Credits earned"), amount(transcript.earned))
        yield labelled(tr("Credits counted"), amount(transcript.counted))
    for term in transcript.terms[:30]:
        average, so_far = graded_text(term.average), graded_text(term.so_far)
        yield labelled(term.name, tr("{average}; so far {so_far}", average=average, so_far=so_far))
    yield from outlook_lines(transcript)


def wording(title: str, figures: Iterable[str]) -> Wording:
    headings = field_titles() | {
        "year": tr("Year"),
        "score": tr("Score"),
        "letter": tr("Letter"),
        "status": tr("Status"),
        "planned": tr("planned"),
        "points": tr("Grade points"),
    }
    return Wording(printable(title), tuple(figures), headings, LANGUAGES[current_language()].point)


def report_lines(report: "Report") -> Iterator[str]:
    opened, analysis, transcript = report.opened, report.analysis, report.transcript
    yield from (reason_text(guess) for guess in opened.guesses if guess.is_question)
    if transcript:
        yield average_line(*transcript.averages[0])
        yield from transcript_lines(transcript)
        yield from analysis_lines(replace(analysis, averages=()), report.lettering)
    else:
        yield from analysis_lines(analysis, report.lettering)
    if analysis.scores and not analysis.maximum and looks_like_shares(analysis.scores):
        yield tr("If 0.885 stands for 88.5%, that is 1.")
    yield from ("", tr("How the file was read"))
    for guess in opened.guesses:
        if guess.value and guess.topic is not Topic.ROW:
            read = labelled(label_text(guess), value_text(guess, guess.value))
            yield f"  {read} · {reason_text(guess)} · --{guess.topic}"
        if guess.topic is Topic.WORKSHEET and guess.others:
            yield "  " + labelled(tr("Other worksheets"), guess.others)
    yield from left_out_lines(tr("Left out"), report.left_out)
    for one in analysis.averages:
        if transcript and one.scale != transcript.scale:
            continue
        title = tr("Also left out on {scale}", scale=scale_title(one.scale))
        yield from left_out_lines(title, list(analysis.left_out(opened.roster, one.also_left_out)))
