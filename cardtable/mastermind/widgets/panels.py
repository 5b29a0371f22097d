"""The two grids of colours by slots: the player's notes, and the shares of the codes left."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from msgspec import Struct
from textual.binding import Binding
from textual.geometry import Region

from cardtable.mastermind.board import Board
from cardtable.mastermind.listing import colour_counts
from cardtable.mastermind.notes import Notes
from cardtable.mastermind.possible import counts_left
from cardtable.mastermind.state import Row
from cardtable.mastermind.text.board import codes_left
from cardtable.mastermind.widgets.pegboard import CodesLeft, PegPicture
from cardtable.mastermind.widgets.pegs import MEDIUM, SMALL, draw_peg
from cardtable.services.translate import later, percent, tr
from cardtable.toolkit.canvas import Canvas, edge, wrap

LABEL_WIDTH = 6
_WIDEST_CELL = 12
_SPOILS_THE_GAME = 10
"""With so few codes left, their shares would name the code to a player who has not asked."""


class NoteAt(Struct, frozen=True):
    colour: str
    slot: int | None
    """None for the colour as a whole."""


class Grid(NamedTuple):
    board: Board
    left: int
    top: int
    cell_width: int
    pitch: int

    def centre(self, colour: str, slot: int | None) -> tuple[int, int]:
        x = 2 if slot is None else LABEL_WIDTH + slot * self.cell_width + self.cell_width // 2
        row = self.board.letters.index(colour)
        return self.left + x, self.top + row * self.pitch + (self.pitch - 1) // 2

    def cells(self) -> Iterator[tuple[str, int, int, int]]:
        for colour in self.board.letters:
            for slot in range(self.board.pegs):
                yield colour, slot, *self.centre(colour, slot)


def draw_grid(canvas: Canvas, board: Board, title: str, title_style: str = "strong") -> Grid:
    """The title, the slots' numbers and the colours, as large as fits."""
    pitch = min(max((canvas.height - 3) // board.colours, 1), MEDIUM)
    cell_width = min(max((canvas.width - LABEL_WIDTH - 1) // board.pegs, 1), _WIDEST_CELL)
    left = max(canvas.width - LABEL_WIDTH - cell_width * board.pegs + 1, 0) // 2
    spare = max(canvas.height - 2 - pitch * board.colours, 0)
    top = max(spare - 1, 0) // 2
    grid = Grid(board, left, top + 2 + (spare > 2), cell_width, pitch)
    canvas.centre(top, (title, title_style))
    for slot in range(board.pegs):
        canvas.write(grid.centre("A", slot)[0], grid.top - 1, (str(slot + 1), "quiet"))
    for colour in board.letters:
        draw_peg(canvas, *grid.centre(colour, None), colour, MEDIUM if pitch == MEDIUM else SMALL)
    return grid


class ShownNotes(NamedTuple):
    board: Board
    notes: Notes


class NotesPanel(PegPicture[ShownNotes], can_focus=True):
    """It reports a key that marks as a click at its cursor."""

    BINDINGS = [
        Binding("space,enter", "mark", later("Change the mark")),
        Binding("up", "move(-1, 0)"),
        Binding("down", "move(1, 0)"),
        Binding("left", "move(0, -1)"),
        Binding("right", "move(0, 1)"),
    ]
    FOCUS_ON_CLICK = False
    _row = _column = 0

    def action_move(self, down: int, right: int) -> None:
        self._row, self._column = self._row + down, self._column + right
        self.redraw()

    def action_mark(self) -> None:
        if self.subject:
            self.post_message(self.Clicked(self._cursor(self.subject.board)))

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self.redraw()

    def draw(self, canvas: Canvas, subject: ShownNotes) -> None:
        board, notes = subject
        grid = draw_grid(canvas, board, tr("Notes"), "accent" if self.has_focus else "strong")
        settled = {slot for _, slot in notes.certain}
        for colour in board.letters:
            x, y = grid.centre(colour, None)
            canvas.clickable(self._region(grid, x, y, LABEL_WIDTH), NoteAt(colour, None))
            if colour in notes.out:
                canvas.write(x + (3 if grid.pitch == MEDIUM else 2), y, ("×", "strong"))
        for colour, slot, x, y in grid.cells():
            canvas.clickable(self._region(grid, x, y, grid.cell_width), NoteAt(colour, slot))
            if (colour, slot) in notes.certain:
                draw_peg(canvas, x, y, colour, SMALL, f" {colour} ")
            elif (colour, slot) in notes.impossible or colour in notes.out:
                canvas.write(x, y, ("×", "strong"))
            else:
                canvas.write(x, y, ("×" if slot in settled else "·", "faint"))
        if self.has_focus:
            cursor = self._cursor(board)
            x, y = grid.centre(cursor.colour, cursor.slot)
            canvas.write(x - 1 - (cursor.slot is None), y, ("[", "chosen"))
            canvas.write(x + 1, y, ("]", "chosen"))

    def _cursor(self, board: Board) -> NoteAt:
        slots = [None, *range(board.pegs)]
        return NoteAt(board.letters[self._row % board.colours], slots[self._column % len(slots)])

    def _region(self, grid: Grid, x: int, y: int, width: int) -> Region:
        return Region(x - width // 2, y - grid.pitch // 2, width, grid.pitch)


class ShownShares(NamedTuple):
    board: Board
    rows: tuple[Row, ...]
    was_asked_for: bool = True
    is_over: bool = False


class SharesPanel(PegPicture[ShownShares]):
    """How often each colour stands in each slot, among the codes left."""

    def draw(self, canvas: Canvas, subject: ShownShares) -> None:
        board, rows, was_asked_for, is_over = subject
        total = counts_left(board, rows)[-1]
        if not was_asked_for:
            canvas.clickable(canvas.size.region, CodesLeft(len(rows)))
            if not rows or (total <= _SPOILS_THE_GAME and not is_over):
                canvas.centre(1, (codes_left(total), "strong"))
                way_in = tr("Click or L for the list.")
                for y, line in enumerate(wrap(way_in, canvas.width - 2), 3):
                    canvas.centre(y, (line, "quiet"))
                return
        counts, grid = colour_counts(board, rows), draw_grid(canvas, board, codes_left(total))
        highest = [max(counts[each, slot] for each in board.letters) for slot in range(board.pegs)]
        longest = min(grid.cell_width - 3, canvas.width - grid.centre("A", board.pegs - 1)[0] - 1)
        for colour, slot, x, y in grid.cells():
            if not (count := counts[colour, slot]):
                canvas.write(x, y, ("·", "faint"))
                continue
            # Only what is certain reads 100%, and nothing that is possible reads 0%.
            share = 1 if count == total else min(max(count / total, 0.01), 0.99)
            style = "accent" if share == 1 else "strong" if count == highest[slot] else "quiet"
            canvas.right(x + 2, y, (percent(share), style))
            if was_asked_for and grid.pitch > SMALL:
                bar = "▀" * ceil(longest * count / max(highest))
                canvas.write(x - 1, y + 1, (bar, edge(f"peg-{colour}")))
