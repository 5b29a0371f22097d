"""A list to choose from, and the base of a screen that is one."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from cardtable.services.translate import later
from cardtable.toolkit.canvas import clip, joined_to_fit
from cardtable.toolkit.keys import latin
from cardtable.toolkit.screen import BaseScreen

ResultT = TypeVar("ResultT")
TITLE_WIDTH, LEAD_WIDTH = 17, 6


class Entry(NamedTuple):
    title: str
    lines: tuple[list[str], ...] = ()
    """Each is a list of facts, of which the first that fit are shown."""
    status: str = ""
    about: str = ""
    """Beside the title, for an entry of one line."""


class EntryList(OptionList):
    """Numbered entries, with a sign at the cursor. Enter is left to the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()

    def show(self, entries: Sequence[Entry], cursor: int | None = None) -> None:
        """Without a cursor, it stays as near as it can to where it was."""
        place = (self.highlighted or 0) if cursor is None else cursor
        self.entries = entries
        self.set_options(_EntryVisual(self, place) for place in range(len(entries)))
        self.highlighted = place if entries else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "select"


class _EntryVisual(Visual):
    """Laid out as it is rendered, when the width is known."""

    def __init__(self, owner: EntryList, place: int) -> None:
        self._owner, self._place, self._entry = owner, place, owner.entries[place]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        """If all then fit, those of several lines get a gap under them, or else each does."""
        entries, lines, room = self._owner.entries, self._entry.lines, self._owner.size.height + 1
        rows = sum(1 + len(entry.lines) for entry in entries)
        spaced = [entry for entry in entries if entry.lines] or entries
        has_gap = rows + len(spaced) <= room and self._entry in spaced
        return 1 + len(lines) + (has_gap and self._place + 1 < len(entries))

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        entry, place, room = self._entry, self._place, max(width - LEAD_WIDTH - 2, 1)
        here = place == self._owner.highlighted
        styles = ("$accent-text", "$foreground", "$quiet")
        number, plain, quiet = ("$on-primary",) * 3 if here else styles
        title = clip(entry.title, room - cell_len(entry.status) - 1)
        gap = " " * max(TITLE_WIDTH - cell_len(title), 2)
        about = clip(gap + entry.about, room + 1 - cell_len(title)) if entry.about else ""
        first = Content.assemble(
            (f" {'►' if here else ' '} {place + 1 if place < 9 else ' '}  ", f"bold {number}"),
            (title, f"bold {plain}"),
            (about + " " * (room - cell_len(title + about + entry.status)), quiet),
            (entry.status, plain),
        )
        rest = [" " * LEAD_WIDTH + joined_to_fit(facts, room + 1) for facts in entry.lines]
        lines = Content("\n").join([first, *(Content.styled(line, quiet) for line in rest)])
        return lines.render_strips(width, height, style, options)


class ListScreen(BaseScreen[ResultT]):
    """Enter, a click or an entry's number opens it."""

    BINDINGS = [
        Binding("enter", "open", later("Open")),
        Binding("up,down", "focus_list"),
    ]
    AUTO_FOCUS = "EntryList"

    def __init__(self) -> None:
        super().__init__()
        self.entry_list = EntryList()

    @property
    def cursor(self) -> int:
        return self.entry_list.highlighted or 0

    def action_open(self) -> None:
        """Open the entry at the cursor."""
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield Center(self.entry_list, classes="fill")

    def action_focus_list(self) -> None:
        self.set_focus(self.entry_list)

    def type_character(self, character: str) -> None:
        numbers = list("123456789"[: self.entry_list.option_count])
        if (digit := latin(character)) in numbers:
            self.entry_list.highlighted = numbers.index(digit)
            self.entry_list.action_select()

    def on_option_list_option_highlighted(self) -> None:
        self.update_view()

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("open")
