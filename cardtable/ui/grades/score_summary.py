"""The statistics and the histogram of a list of scores."""

from fractions import Fraction

from cardtable.grades.numbers import DECIMALS
from cardtable.grades.rounding import Graded, round_half_up
from cardtable.grades.view import ScoreFigures, ScoresView
from cardtable.locales.grades import graded_text
from cardtable.locales.translate import number, tr
from cardtable.ui.widgets.canvas import Canvas
from cardtable.ui.widgets.charts import draw_bars
from cardtable.ui.widgets.drawing import Drawing

FIGURES_WIDTH = 25


class ScoreSummary(Drawing[ScoresView]):
    def draw(self, canvas: Canvas, subject: ScoresView) -> None:
        figures = subject.figures
        if figures is None:
            canvas.write(0, 0, (tr("No scores, so no average."), "quiet"))
            return
        pitch = 2 if canvas.height >= 30 else 1
        width = max(FIGURES_WIDTH, canvas.width * 2 // 5)
        for place, (label, value) in enumerate(_figures(figures).items()):
            canvas.write(0, place * pitch, (label, "quiet"))
            canvas.right(width, place * pitch, (f" {value}", "strong"))
        least = dict(subject.cutoffs.percents)
        letters = {
            f"{letter} ≥{least[letter]}%"
            if letter in least
            else f"{letter} <{min(least.values())}%": count
            for letter, count in subject.counts.items()
        }
        draw_bars(canvas, 0, 9 * pitch, width, letters, pitch)
        x = width + 3
        if canvas.width - x >= 15:
            canvas.write(x, 0, (tr("Histogram"), "strong"))
            *lower, top = figures.bins
            bins = {f"{number(one.low)}–<{number(one.high)}": one.count for one in lower}
            bins[f"{number(top.low)}–{number(top.high)}"] = top.count
            draw_bars(canvas, x, pitch, canvas.width - x, bins, pitch)


def _exact(value: Fraction) -> str:
    """Quartiles lie at quarters between scores, so two more decimals hold them whole."""
    return f"{number(round_half_up(value, DECIMALS + 2).normalize())}  "


def _figures(figures: ScoreFigures) -> dict[str, str]:
    summary = figures.summary
    return {
        tr("Count"): f"{number(summary.count)}  ",
        tr("Mean"): _lettered(figures.mean),
        tr("Median"): _lettered(figures.median),
        tr("Std. deviation"): "–  "
        if figures.deviation is None
        else f"{number(figures.deviation)}  ",
        tr("Minimum"): _exact(summary.minimum),
        tr("Lower quartile"): _exact(summary.lower_quartile),
        tr("Upper quartile"): _exact(summary.upper_quartile),
        tr("Maximum"): _exact(summary.maximum),
    }


def _lettered(value: Graded) -> str:
    return graded_text(value) + ("" if value.letter else "  ")
