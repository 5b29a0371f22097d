"""The app: its look, the keys of every screen, and the path that input takes."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from textual import events
from textual.actions import ActionParseResult
from textual.binding import Binding
from textual.command import CommandPalette
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widgets import OptionList

from cardtable.app.menu import Menu, open_settings
from cardtable.engine.refusal import Refusal
from cardtable.services.languages import LANGUAGES, insisted_language, system_language
from cardtable.services.storage.database import Database
from cardtable.services.storage.faults import StorageFault
from cardtable.services.translate import later, use_language
from cardtable.services.worker.client import Worker
from cardtable.toolkit.app import BaseApp
from cardtable.toolkit.commands import Opening
from cardtable.toolkit.double_click import DoubleClickGuard
from cardtable.toolkit.keys import plain_key
from cardtable.toolkit.screen import BaseScreen
from cardtable.toolkit.themes import make_theme

_PACKAGE = Path(__file__).parents[1]
# A wheel has the stylesheet inside the package, and a checkout has it one folder up.
_STYLESHEET = next(
    path for folder in (_PACKAGE, _PACKAGE.parent) if (path := folder / "screens.tcss").exists()
)
_MENU_CSS, _OTHER_CSS = _STYLESHEET.read_text(encoding="utf-8").split(
    "/* The menu needs nothing below this line, so it is parsed after the first frame. */"
)
_NEVER_BLOCKED = ("question_mark", "f1", "escape", "ctrl+q", "ctrl+c")


class CardtableApp(BaseApp):
    TITLE = "cardtable"
    CSS = _MENU_CSS
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("f8", "toggle_sound", later("Sound")),
        Binding("f2", "settings", later("Settings")),
        Binding("ctrl+k", "command_palette", later("More"), priority=True),
        Binding("ctrl+p", "command_palette"),  # Textual's usual key, which some sheets take.
        Binding("ctrl+q,ctrl+c", "quit", priority=True),
    ]

    def __init__(
        self,
        database: Database,
        opening: Opening | None = None,
        rng: Random | None = None,
        clock: Callable[[], float] = time.monotonic,
        worker: Worker | None = None,
    ) -> None:
        super().__init__(database, rng or Random(), clock, worker or Worker())
        self.animation_level = "none"
        self._double_clicks = DoubleClickGuard(self)
        self._opening = opening
        self._press_went_through = False
        # Assigning the theme would parse the stylesheet a second time before the first frame.
        self.set_reactive(BaseApp.theme, self._prepare_look())
        self.stylesheet.set_variables(self.get_css_variables())

    def apply_settings(self) -> None:
        self.theme = self._prepare_look()

    def _prepare_look(self) -> str:
        """Use the chosen language, and return the name of the chosen theme."""
        now = self.settings.now
        code = insisted_language() or now.language
        use_language(code if code in LANGUAGES else system_language())
        theme = make_theme(now.theme, now.four_colours)
        self.register_theme(theme)
        return theme.name

    def get_default_screen(self) -> Menu:
        self.menu = Menu()
        return self.menu

    def on_mount(self) -> None:
        if self._opening or self.database.fault:
            self.on_ready()
        self._start()

    def on_ready(self) -> None:
        self.stylesheet.add_source(_OTHER_CSS, read_from=(str(_STYLESHEET), ""))

    def _start(self) -> None:
        """Open what the command line asked for, once it is settled whether play is saved."""
        if fault := self.database.fault:
            from cardtable.app.fault_dialog import FaultDialog

            self.menu.ask(FaultDialog(fault), self._start_after_fault)
        elif self._opening:
            self.menu.attempt(self._opening, self)

    def _start_after_fault(self, try_again: bool) -> None:
        if try_again:
            self.database.reopen()
            self.settings.reload()
            self.apply_settings()
            self.menu.load()
            self._start()
        elif self._opening:
            self._opening(self)

    # Input.

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            # Once the app has been told to exit, Textual mounts only half of a new screen.
            if self.input_queue.holds(event) or self.return_code is not None:
                return
            if isinstance(event, events.Key):
                event.key = plain_key(event.key)
            if self._pages_an_unseen_list(event) or not self._lets_through(event):
                return
        await super().on_event(event)

    def _pages_an_unseen_list(self, event: events.Event) -> bool:
        """Textual's lists raise an error if they turn a page before they have a size."""
        if not isinstance(event, events.Key) or event.key not in ("pageup", "pagedown"):
            return False
        is_palette = isinstance(self.screen, CommandPalette)
        paged = self.screen.query_one(OptionList) if is_palette else self.focused
        return isinstance(paged, OptionList) and not paged.scrollable_content_region

    def _lets_through(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseUp):
            return self._press_went_through
        if isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            return not isinstance(self.screen, BaseScreen) or self.screen.prepare_for(event)
        if not isinstance(event, events.Key | events.MouseDown | events.Paste):
            return True
        is_blocked = isinstance(event, events.MouseDown) and self._double_clicks.is_slip(event)
        if isinstance(screen := self.screen, BaseScreen) and not is_blocked:
            is_common = isinstance(event, events.Key) and event.key in _NEVER_BLOCKED
            is_blocked = screen.blocks_input() and not is_common
            screen.clear_message()
            is_blocked = is_blocked or not screen.prepare_for(event)
        if isinstance(event, events.MouseDown):
            self._press_went_through = not is_blocked
        return not is_blocked

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Whatever refuses an action is shown on the screen, which is then brought up to date."""
        screen, arguments = self.screen, (action, default_namespace, namespaces)
        if not isinstance(screen, BaseScreen):
            return await super().run_action(*arguments)
        with screen.reporting_errors(retry=partial(self.call_next, self.run_action, *arguments)):
            if not await super().run_action(*arguments):
                return False
        screen.update_view()
        return True

    def on_resize(self, event: events.Resize) -> None:
        # Textual passes it on with a timer. If that starts late, no resize arrives ever again.
        if event.size != self.size and self.screen_stack:
            self.screen.post_message(events.Resize(event.size, event.virtual_size))

    # What screens ask of it.

    def explain(self, refusal: Refusal) -> str:
        from cardtable.app.refusals import explain

        return explain(refusal)

    def show_help(self, screen: Screen[Any]) -> None:
        from cardtable.toolkit.help import HelpDialog

        assert isinstance(screen, BaseScreen)
        self.push_screen(HelpDialog(screen))

    def report_fault(self, fault: StorageFault, retry: Callable[[], object]) -> None:
        from cardtable.app.fault_dialog import FaultDialog

        def go_on(try_again: bool) -> None:
            if not try_again:
                self.database.stop_saving(fault)
            retry()

        self.menu.ask(FaultDialog(fault), go_on)

    # Actions.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "command_palette":
            return not self.screen.is_modal
        return action != "settings" or not self.screen.has_class("settings")

    def action_toggle_sound(self) -> None:
        self.sound.toggle()

    def action_settings(self) -> None:
        open_settings(self)

    def action_command_palette(self) -> None:
        from cardtable.app.palette import command_palette

        self.push_screen(command_palette(self.screen, self._go_to))

    async def action_quit(self) -> None:
        self._close_screens(self.exit, all_of_them=False)

    def _go_to(self, opening: Opening) -> None:
        self._close_screens(partial(self.menu.attempt, opening, self), all_of_them=True)

    def _close_screens(self, then: Callable[[], object], *, all_of_them: bool) -> None:
        """From the top down, as far as there is unsaved work, and each of those may ask first."""

        def close_top() -> None:
            self.pop_screen()
            self._close_screens(then, all_of_them=all_of_them)

        screens = self.screen_stack[1:]
        unsaved = [s for s in screens if isinstance(s, BaseScreen) and s.has_unsaved_work()]
        if unsaved and unsaved[-1] is self.screen:
            unsaved[-1].attempt(unsaved[-1].confirm_close, close_top)
        elif unsaved or (screens and all_of_them):
            close_top()
        else:
            then()
