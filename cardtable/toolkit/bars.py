"""The strips around every screen: its title, its status line and its footer."""

from typing import Any, ClassVar, NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer

from cardtable.services.translate import tr
from cardtable.toolkit.canvas import clip, joined_to_fit, wrap
from cardtable.toolkit.internals import FooterKey
from cardtable.toolkit.keys import key_label
from cardtable.toolkit.lean_widgets import ChangingRow, Place, SeldomChanges


class Heading(NamedTuple):
    title: str
    facts: tuple[str, ...] = ()
    """The last are dropped first when there is no room."""
    figures: tuple[tuple[str, str], ...] = ()
    """Labels and values, at the right."""


class TitleBar(SeldomChanges):
    heading = reactive(Heading(""))

    def render(self) -> Content:
        title, facts, figures = self.heading
        right = Content("").join(
            Content.assemble(f"   {label} ", (value, "bold $foreground"))
            for label, value in figures
        )
        room = self.size.width - right.cell_length
        title = clip(title, room)
        left = Content.assemble(
            (title, "bold $accent-text"), joined_to_fit(["", *facts], room - cell_len(title))
        )
        return left.pad_right(room - left.cell_length) + right


class Status(NamedTuple):
    text: str
    is_problem: bool = False


class StatusLine(SeldomChanges):
    """What to do next, or why something was not done."""

    status = reactive(Status(""))

    def render(self) -> Content:
        text, is_problem = self.status
        width, last = self.size.width - 2, max(self.size.height - 1, 0)
        parts = (f"! {text}" if is_problem else text).split("\n")
        lines = [line for part in parts for line in wrap(part, width)]
        lines[last:] = [clip(" ".join(lines[last:]), width)] if lines[last:] else []
        style = "bold white on $loss" if is_problem else ""
        return Content("\n").join(Content.assemble((f" {line} ", style)) for line in lines)


class KeyHint(FooterKey, SeldomChanges):
    compact = reactive(False)


class KeyFooter(Footer, ChangingRow):
    """The keys that work now, as many as fit, and at the right those of every screen."""

    AT_THE_RIGHT: ClassVar = ("command_palette", "help", "back", "quit")

    def __init__(self) -> None:
        super().__init__()
        self._keys: dict[Binding, Widget] = {}

    def compose(self) -> ComposeResult:
        return ()

    def bindings_changed(self, screen: Screen[Any]) -> None:
        if self.app.screen_stack == [screen] and not self.region:
            return  # As with Textual's own footer, the app's first frame does not wait for it.
        by_action: dict[str, Binding] = {}
        for active in screen.active_bindings.values():
            if active.enabled and active.binding.show:
                by_action.setdefault(active.binding.action, active.binding)
        common = [by_action.pop(action) for action in self.AT_THE_RIGHT if action in by_action]
        own, room = [], self.app.size.width - sum(map(_width, common))
        for binding in by_action.values():
            if _width(binding) > room:
                break
            own.append(binding)
            room -= _width(binding)
        gaps = {len(own): max(room, 0)}
        shown = enumerate([*own, *common])
        self.show_only([Place(self._key_for(b), _width(b), gaps.get(at, 0)) for at, b in shown])

    def _key_for(self, binding: Binding) -> Widget:
        if binding not in self._keys:
            label = key_label(binding.key)
            key = KeyHint(binding.key, label, binding.description, binding.action)
            self._keys[binding] = key
            self.mount(key)
        return self._keys[binding]


def _width(binding: Binding) -> int:
    return cell_len(key_label(binding.key) + binding.description) + 3


class SizeNotice(Widget):
    """Covers a screen that is too small."""

    def __init__(self, needed: Size) -> None:
        super().__init__()
        self._needed = needed

    def render(self) -> Content:
        text = tr(
            "This screen needs {width}×{height}. Make the window larger to carry on.",
            width=self._needed.width,
            height=self._needed.height,
        )
        return Content("\n".join(wrap(text, self.size.width)))
