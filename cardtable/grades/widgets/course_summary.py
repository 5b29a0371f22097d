"""A student's averages, and what can still be done about them."""

from collections.abc import Iterator
from decimal import Decimal

from rich.cells import cell_len

from cardtable.grades.outlook import PLACES
from cardtable.grades.rounding import round_half_up
from cardtable.grades.text.figures import amount, graded_text, outlook_lines, scale_title
from cardtable.grades.transcript import Transcript
from cardtable.grades.widgets.letter_summary import draw_average
from cardtable.grades.widgets.upright_bars import (
    HIGHEST_CHART,
    LOWEST_CHART,
    Bars,
    draw_upright_bars,
)
from cardtable.services.translate import number, printable, tr
from cardtable.toolkit.canvas import Canvas, clip, wrap
from cardtable.toolkit.picture import Picture

TRENDS = {1: "▲", 0: " ", -1: "▼"}
MOST_TERMS, AVERAGE_WIDTH = 24, 22


def draw_figure(canvas: Canvas, y: int, label: str, value: str, width: int) -> None:
    canvas.write(0, y, (clip(label, width - cell_len(value) - 1), "quiet"))
    canvas.right(width, y, (value, "strong"))


def term_bars(transcript: Transcript) -> Bars:
    values = [(term.name, term.average.shown) for term in transcript.terms[-MOST_TERMS:]]
    base = Decimal(0) if transcript.school_leads else transcript.scale.worst
    return Bars("", values, base)


class CourseSummary(Picture[Transcript]):
    def draw(self, canvas: Canvas, subject: Transcript) -> None:
        if subject.needs_scale:
            question = tr("Which scale does your school use? Pick it to see your average.")
            for y, line in enumerate(wrap(question, canvas.width)):
                canvas.write(0, y, (line, "accent"))
            return
        scale = None if subject.school_leads else subject.scale
        y = draw_average(canvas, scale, subject.headline) + 1
        for label, value in _figures(subject):
            draw_figure(canvas, y, label, value, canvas.width)
            y += 1
        terms, room = subject.terms, canvas.height - y - 1
        if len(terms) > 1 and (height := min(room - len(terms) - 2, HIGHEST_CHART)) >= LOWEST_CHART:
            draw_upright_bars(canvas, y + 1, height, term_bars(subject))
            y += height + 1
        y += room > len(terms)
        if terms and room > 0:
            draw_figure(canvas, y, tr("Term"), "", canvas.width)
            canvas.right(canvas.width, y, (tr("So far"), "quiet"))
            for place, term in enumerate(terms[y + 1 - canvas.height :], y + 1):
                value = (
                    f"{number(term.average.shown)} {TRENDS[term.trend]} {number(term.so_far.shown)}"
                )
                draw_figure(canvas, place, printable(term.name), value, canvas.width)


def _figures(subject: Transcript) -> Iterator[tuple[str, str]]:
    if subject.school_leads and (average := subject.averages[0][1]):
        yield scale_title(subject.scale), graded_text(average)
    elif subject.school_average:
        yield tr("Grade points"), graded_text(subject.school_average)
    if subject.mean_mark is not None:
        yield tr("Mean mark"), number(round_half_up(subject.mean_mark, PLACES))
    yield tr("Credits earned") if subject.weighted else tr("Courses passed"), amount(subject.earned)
    if subject.weighted:
        yield tr("Credits counted"), amount(subject.counted)


class Outlook(Picture[Transcript]):
    """Where it is tall, it stands in for the summary too."""

    def draw(self, canvas: Canvas, subject: Transcript) -> None:
        lines, x = [(line, "strong") for line in outlook_lines(subject)], 2
        if canvas.height > 3:
            scale = None if subject.school_leads else subject.scale
            average = Canvas(AVERAGE_WIDTH - 3, canvas.height)
            draw_average(average, scale, subject.headline)
            canvas.paste(x, 0, average)
            x += AVERAGE_WIDTH
            figures = " · ".join(f"{label} {value}" for label, value in _figures(subject))
            width = canvas.width - x - 1
            lines = [(part, style) for line, style in lines for part in wrap(line, width)]
            if len(lines) < canvas.height:
                lines.insert(0, (figures, "quiet"))
        elif self.screen.has_class("-large"):
            x = max((canvas.width - max((cell_len(line) for line, _ in lines), default=0)) // 2, 0)
        top = 0 if canvas.height > 3 else canvas.height - len(lines)
        for y, (line, style) in enumerate(lines, max(top, 0)):
            canvas.write(x, y, (clip(line, canvas.width - x), style))
