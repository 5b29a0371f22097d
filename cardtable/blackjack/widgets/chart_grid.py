"""A strategy chart with like rows merged: what to do with each hand against each up card."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from cardtable.blackjack.learning.card import MergedChart, MergedRow
from cardtable.blackjack.odds.types import UP_CARDS, Place, Section, Values, choices_in
from cardtable.blackjack.text.advice import choice_name, points_name
from cardtable.blackjack.text.learning import row_span
from cardtable.blackjack.training.mastery import Level, level_of_all
from cardtable.blackjack.widgets.value_bars import draw_values
from cardtable.services.translate import later, tr
from cardtable.toolkit.canvas import Canvas, Part, edge, width_of, wrap
from cardtable.toolkit.picture import Picture, component_classes

_HEADING_ROWS, _ROWS_FOR_LEGEND, _ROWS_FOR_VALUES = 3, 4, 6
_SHORT_TITLES = {
    Section.HARD: later("Hard"),
    Section.SOFT: later("Soft"),
    Section.PAIR: later("Pair"),
}
_LEVELS = {
    Level.UNSEEN: ("·", "quiet", later("not asked")),
    Level.MISSED: ("×", "move-surrender", later("missed")),
    Level.LEARNING: ("○", "move-stand", later("learning")),
    Level.MASTERED: ("●", "move-double", later("mastered")),
}


class Charted(NamedTuple):
    chart: MergedChart
    cursor: Place
    hand: Place | None
    levels: Mapping[Place, Level] | None = None
    """Shown in place of the moves."""
    values: Values | None = None
    """Of the cell at the cursor. They are drawn where there is room."""


def halves_of(chart: MergedChart) -> list[list[MergedRow]]:
    """The rows at the left, and those at the right if there are any."""
    first, *rest = chart.sections.values()
    return [half for half in (list(first), [row for rows in rest for row in rows]) if half]


class ChartGrid(Picture[Charted]):
    COMPONENT_CLASSES = component_classes("cursor", *(f"move-{m}" for m in choices_in("HSDPR")))

    def draw(self, canvas: Canvas, subject: Charted) -> None:
        halves = halves_of(subject.chart)
        labels = [_label_width(rows) for rows in halves]
        room = canvas.width - sum(labels)
        cell = max((room - 6) // (len(UP_CARDS) * len(halves)), 3)
        longest = max(*map(len, halves), len(halves[0]) + _ROWS_FOR_LEGEND)
        pitch = max(min((canvas.height - _HEADING_ROWS) // longest, cell // 2, 3), 1)
        cell = min(cell, 5 if pitch == 1 else 8)
        spare = room - cell * len(UP_CARDS) * len(halves)
        gap = min(spare, 4) * (len(halves) - 1)
        left, top = (spare - gap) // 2, max(canvas.height - pitch * longest - 5, 0) // 2
        x, ends = left, []
        for rows, label in zip(halves, labels, strict=True):
            ends.append(_draw_half(canvas, x + label, top, Size(cell, pitch), rows, subject))
            x += label + cell * len(UP_CARDS) + gap
        width = labels[0] + cell * len(UP_CARDS) + gap - 1
        end = canvas.height - _ROWS_FOR_VALUES * (pitch > 1)
        y = _draw_legend(canvas, Region(left, ends[0], width, end - ends[0]), subject) + 1
        if (values := subject.values) and pitch > 1 and y + len(values) <= canvas.height:
            draw_values(canvas, left, y, values, max(values, key=values.__getitem__), None)


def _label_width(rows: list[MergedRow]) -> int:
    titles = (tr(_SHORT_TITLES[row.section]) for row in rows)
    return 1 + max(map(cell_len, (*titles, *map(row_span, rows))))


def _draw_half(
    canvas: Canvas, x: int, y: int, size: Size, rows: list[MergedRow], subject: Charted
) -> int:
    """The cells start at x. Returns the next free row."""
    title, (cell, pitch) = tr("The dealer shows"), size
    canvas.right(x - 1, y, (tr("You"), "quiet"))
    canvas.write(x + (cell * len(UP_CARDS) - cell_len(title)) // 2, y, (title, "quiet"))
    has_room = canvas.height - y - pitch * len(rows) > 3
    for index, (section, alike) in enumerate(groupby(rows, lambda row: row.section)):
        y += 1 + (bool(index) and has_room)
        canvas.right(x - 1, y, (tr(_SHORT_TITLES[section]), "accent"))
        ups = "".join(f" {points_name(up):<2}".center(cell) for up in UP_CARDS)
        canvas.write(x, y, (ups, "strong"))
        for row in alike:
            middle = y + 1 + (pitch - 1) // 2
            canvas.right(x - 1, middle, (row_span(row), "strong"))
            for column in range(len(UP_CARDS)):
                start = x + column * cell
                text, style = _cell(row, column, cell - (pitch > 1), subject)
                canvas.tile(start, middle, text, style, tall=pitch == 3 and bool(style))
                if pitch == 2 and style:
                    canvas.write(start, middle + 1, ("▀" * len(text), edge(style)))
                canvas.clickable(Region(start, y + 1, *size), row.place(column, subject.hand))
            y += pitch
    return y + 1


def _cell(row: MergedRow, column: int, width: int, subject: Charted) -> Part:
    places, code = [Place(row.section, n, column) for n in row.rows], row.codes[column]
    if subject.levels is None:
        text, style = code, f"move-{choices_in(code)[0]}"
    elif levels := {subject.levels[place] for place in places if place in subject.levels}:
        text, style, _ = _LEVELS[level_of_all(levels)]
    else:
        text = style = ""
    mark = "►" if subject.hand in places else ">" if subject.cursor in places else " "
    return f"{mark}{text:<2}".center(width), "cursor" if mark != " " else style


def _draw_legend(canvas: Canvas, room: Region, subject: Charted) -> int:
    """Returns the next free row."""
    x, top, width, height = room
    lines: list[list[Part]] = [[]]
    for sign, style, meaning in _legend(subject):
        parts = [(f" {sign:<2}", style), (f" {meaning} ", "quiet")]
        if width_of(*lines[-1], *parts) > width:
            lines.append([])
        lines[-1] += parts
    if Section.SOFT in subject.chart.sections:
        note = wrap(tr("A soft hand has an ace that counts 11. Any other hand is hard."), width)
        if len(lines) + len(note) <= height:  # The help has it too.
            lines += [[(line, "quiet")] for line in note]
    for y, line in enumerate(lines, top + (len(lines) < height)):
        canvas.write(x, y, *line)
    return y + 1


def _legend(subject: Charted) -> Iterator[tuple[str, str, str]]:
    if subject.levels is not None:
        yield from ((sign, style, tr(name)) for sign, style, name in _LEVELS.values())
    else:
        for code in sorted(subject.chart.codes, key=len):
            first, *second = map(choice_name, choices_in(code))
            if second:
                first = tr("{move} if allowed, else {other}", move=first, other=second[0])
            yield code, f"move-{choices_in(code)[0]}", first
    if subject.hand:
        yield "►", "cursor", tr("Your hand")
