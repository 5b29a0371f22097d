"""The overall average of a sheet of letters, and the count of each letter."""

from rich.cells import cell_len

from cardtable.grades.rounding import Graded
from cardtable.grades.scales import Scale
from cardtable.grades.text.figures import graded_text, scale_range, scale_title
from cardtable.grades.view import LettersView
from cardtable.grades.widgets.year_grid import FEWEST_AVERAGES
from cardtable.services.translate import number, printable, tr, tr_count
from cardtable.toolkit.big_text import big_text
from cardtable.toolkit.canvas import Canvas, clip, joined_to_fit
from cardtable.toolkit.charts import bar_pitch, draw_bars
from cardtable.toolkit.picture import Picture

MOST_IN_A_COLUMN = 7


def _is_large(canvas: Canvas) -> bool:
    return canvas.height >= 22 and canvas.width >= 34


def draw_large(canvas: Canvas, title: str, value: Graded | None, lacking: str) -> int:
    """A title, and under it the value in the largest digits that fit. Returns the next row."""
    large, letter = _is_large(canvas), printable(value.letter or "") if value else ""
    shown = number(value.shown).replace("\xa0", " ") if value else " "
    texts = [f"{shown} {letter}"] * (letter in tuple("ABCDEF")) + [shown]
    sizes = ((text, big_text(text, double=double)) for double in (large, False) for text in texts)
    fitting = (size for size in sizes if cell_len(size[1][0]) <= canvas.width)
    drawn, digits = next(fitting, (shown, ("", shown)))
    beside = clip(letter, max(canvas.width - cell_len(title) - 1, 2)) * (drawn == shown)
    title = clip(title, canvas.width - cell_len(beside) - 1)
    end = max(cell_len(digits[0]), cell_len(f"{title} {beside}")) if large else canvas.width
    canvas.write(0, 0, (title, "strong"))
    canvas.right(end, 0, (beside, "accent"))
    for y, pixels in enumerate(digits if value else ("", lacking), 1 + large):
        canvas.write(0, y, (pixels, "accent" if value else "quiet"))
    return 8 if large else 4


def draw_average(canvas: Canvas, scale: Scale | None, average: Graded | None) -> int:
    """With its scale or else the school's points. Returns the row of that."""
    below = draw_large(canvas, tr("Average"), average, tr("no average"))
    names = [scale_title(scale), scale_range(scale)] if scale else [tr("Your school's points")]
    canvas.write(0, below, (joined_to_fit(names, canvas.width), "quiet"))
    return below


class LetterSummary(Picture[LettersView]):
    def draw(self, canvas: Canvas, subject: LettersView) -> None:
        lead, large = subject.averages[0], _is_large(canvas)
        below = draw_average(canvas, lead.scale, lead.overall)
        total, top = sum(subject.counts.values()), below + 3 + large
        canvas.write(0, below + 2, (tr_count("{count} grade", "{count} grades", total), "strong"))
        counts = list(subject.counts.items())
        if len(counts) <= MOST_IN_A_COLUMN or top + len(counts) < canvas.height:
            pitch = bar_pitch(canvas.height - top - 2, len(counts))
            y = draw_bars(canvas, 0, top, canvas.width, subject.counts, pitch)
        else:
            half = (len(counts) + 1) // 2
            for place, (mark, count) in enumerate(counts):
                x, row = place // half * canvas.width // 2, top + place % half
                length = -(-4 * count // max(*subject.counts.values(), 1))
                canvas.write(
                    x, row, (f"{mark:3}", "quiet"), ("▆" * length, "accent"), (f" {count}", "")
                )
            y = top + half
        notes = [
            f"{scale_title(one.scale)} {graded_text(one.overall)}"
            for one in subject.averages[FEWEST_AVERAGES:]
            if one.overall
        ] + [
            tr(
                "{scale} leaves out {count} {mark}",
                scale=scale_title(one.scale),
                count=n,
                mark=mark,
            )
            for one in subject.averages
            for mark, n in one.left_out.items()
        ]
        for row, note in enumerate(notes, y + 1):
            canvas.write(0, row, (clip(note, canvas.width), "quiet"))
