"""What a policy matches, and the letters that it gives."""

from decimal import Decimal

from rich.cells import cell_len

from cardtable.grades.text.pages import Effect
from cardtable.grades.widgets.upright_bars import (
    LABELLED_BAR,
    LOWEST_CHART,
    Bars,
    draw_upright_bars,
)
from cardtable.services.translate import number, printable, tr
from cardtable.toolkit.canvas import Canvas, clip, wrap
from cardtable.toolkit.picture import Picture


class Matches(Picture[tuple[tuple[str, ...], tuple[str, ...]]]):
    """Its subject is a line for each pattern, and the warnings. Lines wrap while there is room."""

    def draw(self, canvas: Canvas, subject: tuple[tuple[str, ...], tuple[str, ...]]) -> None:
        matches, warnings = subject
        warnings = warnings[: max(canvas.height - len(matches), canvas.height // 2)]
        if len(matches) > (room := canvas.height - len(warnings)) > 0:
            matches = (*matches[: room - 1], " · ".join(matches[room - 1 :]))
        texts = [(text, "quiet") for text in matches] + [(text, "accent") for text in warnings]
        y = int(sum(len(wrap(text, canvas.width)) for text, _ in texts) < canvas.height)
        for place, (text, style) in enumerate(texts):
            lines, last = wrap(text, canvas.width), max(canvas.height - y - len(texts) + place, 0)
            lines[last:] = [" ".join(lines[last:])] if lines[last:] else []
            for line in lines:
                canvas.write(0, y, (clip(line, canvas.width), style))
                y += 1


class LetterCounts(Picture[Effect]):
    """Each letter above the number of students who get it, or under their bar if there is room."""

    def draw(self, canvas: Canvas, subject: Effect) -> None:
        counts = [(clip(printable(letter), 12), n) for letter, n in subject.counts.items()]
        if subject.without_total:
            counts.append((tr("No total"), subject.without_total))
        if canvas.height >= LOWEST_CHART and LABELLED_BAR * len(counts) <= canvas.width:
            bars = [(label, Decimal(n)) for label, n in counts]
            draw_upright_bars(canvas, 0, canvas.height, Bars("", bars))
            return
        pairs = [(label, number(n)) for label, n in counts]
        widths = [max(map(cell_len, pair)) for pair in pairs]
        gap = min(max((canvas.width - sum(widths)) // (len(pairs) + 1), 1), 5)
        x = max((canvas.width - sum(widths) - gap * (len(pairs) - 1)) // 2, 0)
        for (label, count), width in zip(pairs, widths, strict=True):
            canvas.right(x + width, 0, (label, "accent"))
            canvas.right(x + width, 1, (count, "strong"))
            x += width + gap
