"""An answer, peg by peg."""

from typing import NamedTuple

from rich.cells import cell_len

from cardtable.mastermind.scoring import partners
from cardtable.mastermind.text.explaining import peg_text
from cardtable.mastermind.widgets.pegboard import PegPicture
from cardtable.mastermind.widgets.pegs import LARGE, MEDIUM, SMALL, STEPS, draw_peg
from cardtable.toolkit.canvas import Canvas


class Comparison(NamedTuple):
    code: str
    guess: str
    code_label: str
    guess_label: str


class Explanation(PegPicture[Comparison]):
    def draw(self, canvas: Canvas, subject: Comparison) -> None:
        code, guess = subject.code, subject.guess
        is_roomy = canvas.height >= 2 * (LARGE + len(code)) + 5 and canvas.width >= 100
        size, pitch = (LARGE, 2) if is_roomy else (MEDIUM, 1)
        step, labels = STEPS[size], max(map(cell_len, (subject.code_label, subject.guess_label)))
        left = max((canvas.width - step * len(code) + 1) // 2, labels + 3)
        top = max(canvas.height - 2 * size - pitch * (len(code) + 1) - 1, 0) // 2
        for row, label, y in (
            (code, subject.code_label, top + size // 2),
            (guess, subject.guess_label, top + size + size // 2),
        ):
            canvas.right(left - 2, y, (label, "quiet"))
            for slot, peg in enumerate(row):
                draw_peg(canvas, left + slot * step + size - 1, y, peg, size)
        texts = [peg_text(code, guess, slot) for slot in range(len(code))]
        # Room is kept for the longest sentence, so that they stand still from row to row.
        widest = max(map(cell_len, [*texts, peg_text("AB", "AA", 1)]))
        x = max((canvas.width - 9 - widest) // 2, 0)
        for slot, partner in enumerate(partners(code, guess)):
            key = "·" if partner is None else "●" if partner == slot else "○"
            y = top + 2 * size + pitch * (slot + 1) + 1
            canvas.write(left + slot * step + size - 1, top + 2 * size, (key, "strong"))
            canvas.write(x, y, (str(slot + 1), "quiet"))
            draw_peg(canvas, x + 3, y, guess[slot], SMALL)
            canvas.write(x + 6, y, (f"{key}  ", "strong"), (texts[slot], ""))
