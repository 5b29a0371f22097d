"""The overall average of a sheet of letters, and the count of each letter."""

from cardtable.grades.view import LettersView
from cardtable.locales.grades import scale_range
from cardtable.locales.translate import number, tr, tr_count
from cardtable.ui.widgets.big_text import big_text
from cardtable.ui.widgets.canvas import Canvas, joined_to_fit
from cardtable.ui.widgets.charts import draw_bars
from cardtable.ui.widgets.drawing import Drawing


class LetterSummary(Drawing[LettersView]):
    def draw(self, canvas: Canvas, subject: LettersView) -> None:
        lead = subject.averages[0]
        large = canvas.height >= 30 and canvas.width >= 42
        top, below = (2, 8) if large else (1, 4)
        canvas.write(0, 0, (tr("Average"), "strong"))
        if lead.overall:
            digits = big_text(f"{number(lead.overall.shown)} {lead.overall.letter}", double=large)
            for y, pixels in enumerate(digits, top):
                canvas.write(0, y, (pixels, "accent"))
        else:
            canvas.write(0, 2, (tr("no average"), "quiet"))
        scale = joined_to_fit([tr(lead.scale.title), scale_range(lead.scale)], canvas.width)
        canvas.write(0, below, (scale, "quiet"))
        total = sum(subject.counts.values())
        canvas.write(0, below + 2, (tr_count("{count} grade", "{count} grades", total), "strong"))
        y = draw_bars(canvas, 0, below + 3 + large, canvas.width, subject.counts, 1 + large)
        for averages in subject.averages:
            for mark, count in averages.left_out.items():
                y += 1
                text = tr(
                    "{scale} leaves out {count} {mark}",
                    scale=tr(averages.scale.title),
                    count=count,
                    mark=mark,
                )
                canvas.write(0, y, (text, "quiet"))
