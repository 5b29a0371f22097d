"""The Mastermind board."""

from typing import ClassVar, NamedTuple

from rich.cells import cell_len

from cardtable.locales.mastermind import score_words
from cardtable.locales.translate import tr, tr_count
from cardtable.mastermind.board import LETTERS
from cardtable.mastermind.draft import EMPTY, Draft
from cardtable.mastermind.scoring import Score
from cardtable.mastermind.state import Phase, View
from cardtable.ui.widgets.banner import BANNER_HEIGHT, BANNER_INKS, Banner, draw_banner
from cardtable.ui.widgets.canvas import Canvas
from cardtable.ui.widgets.drawing import Drawing, inks

NUMBER_WIDTH = 5


class Slot(NamedTuple):
    """The target of a click in the row being filled."""

    place: int


class Colour(NamedTuple):
    """The target of a click on the palette."""

    letter: str


class Grid(NamedTuple):
    left: int
    top: int
    pitch: int
    peg_width: int
    gap: int
    rows: int
    """In one column."""
    column_width: int
    words: bool

    def origin(self, row: int) -> tuple[int, int]:
        column, place = divmod(row, self.rows)
        return self.left + column * self.column_width, self.top + place * self.pitch


class Pegboard(Drawing[tuple[View, Draft | None]]):
    """Its subject is the game, and the row being filled if the game is live."""

    COMPONENT_CLASSES: ClassVar[set[str]] = BANNER_INKS | inks(
        "faint", "button", *(f"peg-{letter}" for letter in LETTERS)
    )

    def draw(self, canvas: Canvas, subject: tuple[View, Draft | None]) -> None:
        view, draft = subject
        grid, shown = _grid(canvas, view)
        pegs_left = grid.left + NUMBER_WIDTH
        _draw_pegs(
            canvas,
            grid,
            pegs_left,
            grid.top - max(grid.pitch, 2),
            view.code or "?" * view.board.pegs,
        )
        for row in range(shown):
            _draw_row(canvas, grid, row, view, draft if row == len(view.rows) else None)
        bottom = grid.top + (min(shown, grid.rows) - 1) * grid.pitch + grid.pitch // 2 + 1
        bottom = min(bottom, canvas.height - BANNER_HEIGHT)
        if view.phase is not Phase.GUESSING:
            draw_banner(canvas, bottom, _banner(view))
        elif draft:
            _draw_palette(canvas, bottom + 2, view.board.letters)


def _grid(canvas: Canvas, view: View) -> tuple[Grid, int]:
    """The layout, and how many rows it shows. Guesses never scroll out of sight."""
    board = view.board
    room = max(canvas.height - BANNER_HEIGHT - 2, 1)
    pitch = 3 if 3 * board.tries + 2 <= room else 2 if 2 * board.tries <= room else 1
    if len(view.rows) + (view.phase is Phase.GUESSING) > room:
        width = NUMBER_WIDTH + 4 * board.pegs + 2
        gap = int(2 * (width + board.pegs) <= canvas.width)
        width += gap * board.pegs
        left = max(canvas.width // 2 - width, 0)
        return Grid(left, 2, 1, 3, gap, -(-board.tries // 2), width, words=False), board.tries
    peg_width, shown = 5 if pitch == 3 else 3, min(board.tries, room)
    words = cell_len(score_words(Score(0, 0)))
    width = NUMBER_WIDTH + (peg_width + 3) * board.pegs + 3 + words
    top = 2 + (pitch == 3) * 2 + (room - pitch * shown - (pitch == 3) * 2 + 1) // 2
    left = max((canvas.width - width) // 2, 0)
    return Grid(left, top, pitch, peg_width, 1, shown, width, words=True), shown


def _draw_row(canvas: Canvas, grid: Grid, row: int, view: View, draft: Draft | None) -> None:
    x, y = grid.origin(row)
    live = draft is not None and view.phase is Phase.GUESSING
    played = view.rows[row] if row < len(view.rows) else None
    canvas.write(x, y, (f"{'►' if live else ' '}{row + 1:>3}", "accent" if live else "quiet"))
    pegs = played.guess if played else draft.pegs if draft and live else "·" * view.board.pegs
    x = _draw_pegs(
        canvas, grid, x + NUMBER_WIDTH, y, pegs, draft.cursor if draft and live else None
    )
    if played:
        keys = "●" * played.score.exact + "○" * played.score.misplaced
        keys = keys.ljust(view.board.pegs, "·")
        x = canvas.write(x + grid.words, y, (" ".join(keys) if grid.words else keys, "strong"))
        if grid.words:
            canvas.write(x + 3, y, (score_words(played.score), "quiet"))


def _draw_pegs(
    canvas: Canvas, grid: Grid, x: int, y: int, pegs: str, cursor: int | None = None
) -> int:
    for place, peg in enumerate(pegs):
        ink = f"peg-{peg}" if peg in LETTERS else "faint" if peg == "·" else "button"
        text = f"[{'_' if peg == EMPTY else peg}]" if place == cursor else peg
        tall = grid.pitch == 3 and ink != "faint"
        region = canvas.tile(x, y, text.center(grid.peg_width), ink, tall=tall)
        if cursor is not None:
            canvas.spot(region, Slot(place))
        x += grid.peg_width + grid.gap
    return x


def _draw_palette(canvas: Canvas, y: int, letters: str) -> None:
    x = max((canvas.width - 6 * len(letters) + 1) // 2, 0)
    for letter in letters:
        canvas.spot(canvas.tile(x, y, letter.center(5), f"peg-{letter}", tall=True), Colour(letter))
        x += 6


def _banner(view: View) -> Banner:
    tries = len(view.rows)
    if view.phase is Phase.WON:
        detail = tr_count("You found it in {count} try.", "You found it in {count} tries.", tries)
        return Banner(tr("Well done!"), [detail], str(tries), 1)
    code = tr("The code was {code}.", code=" ".join(view.code or ""))
    return Banner(tr("Bad luck. You will get the next one."), [code], "", -1)
