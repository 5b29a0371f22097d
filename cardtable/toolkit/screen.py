"""The base of every screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from typing import ClassVar, ParamSpec, TypeVar

from textual import events, getters
from textual.actions import ActionParseResult
from textual.actions import parse as parse_action
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.geometry import Size
from textual.messages import Update
from textual.reactive import Reactive
from textual.screen import Screen
from textual.scrollbar import ScrollBar
from textual.widget import AwaitMount, Widget

from cardtable.engine.refusal import MovedOn, Refusal
from cardtable.services.storage.faults import StorageFault
from cardtable.services.translate import later, tr
from cardtable.toolkit.app import BaseApp
from cardtable.toolkit.bars import Heading, KeyFooter, SizeNotice, Status, StatusLine, TitleBar
from cardtable.toolkit.buttons import ActionState, ButtonBar
from cardtable.toolkit.jobs import Jobs
from cardtable.toolkit.lean_widgets import PlainBackground

ResultT = TypeVar("ResultT")
AnswerT = TypeVar("AnswerT")
Arguments = ParamSpec("Arguments")
LARGE = Size(120, 35)


class BaseScreen(Screen[ResultT], PlainBackground, inherit_bindings=False):
    """A title, a body, a status line, buttons and a footer.

    Keys, buttons, the footer, the help and the command palette all follow `BINDINGS` and
    `check_action`. A binding's description is English, and is translated as it is shown.
    """

    BINDINGS = [
        Binding("question_mark,f1", "help", later("Help")),
        Binding("escape", "back", later("Back")),
        Binding("shift+tab,left", "app.focus_previous"),
        Binding("tab,right", "app.focus_next"),
    ]
    BUTTONS: ClassVar[tuple[str, ...]] = ()
    """The actions that also have a button."""
    AUTO_FOCUS = ""
    MIN_SIZE = Size(60, 23)

    app = getters.app(BaseApp)
    # Textual's own repaints the whole screen whenever the focus moves.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    def __init__(self) -> None:
        super().__init__()
        self.jobs = Jobs(self.app, self.attempt, self.complain)
        self.title_bar, self.status_line = TitleBar(), StatusLine()
        self.button_bar, self.footer = ButtonBar(self.BUTTONS), KeyFooter()
        self._message: Status | None = None
        self._scrollbars: dict[ScrollBar, object] = {}
        self._fit(self.app.size)  # Once it is mounted, a class restyles every widget.

    # What each screen says about itself.

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def load(self) -> None:
        """Read what the screen shows, each time that it comes to the front."""

    def update_body(self) -> None:
        """Give the body's widgets what they show. It follows every action and `attempt`."""

    def heading(self) -> Heading:
        return Heading("")

    def prompt(self) -> str:
        return ""

    def help_text(self) -> list[str]:
        raise NotImplementedError

    def label_for(self, binding: Binding) -> str:
        """For labels that change. An empty one keeps the action out of the help."""
        if binding.action == "toggle_sound" and self.app.sound.is_on:
            return tr("Mute")
        return tr(binding.description) if binding.description else ""

    def keymap(self) -> dict[str, str]:
        """Other keys for bindings that have an id."""
        return {}

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Its key was pressed while `check_action` forbids it. False lets the key be typed."""
        return False

    def type_character(self, character: str) -> None:
        """A character that neither a binding nor the focused widget has taken."""

    def blocks_input(self) -> bool:
        """Asked before each key or click, except those for help, going back and quitting."""
        return self.has_class("-too-small")

    def prepare_for(self, event: events.Event) -> bool:
        """Called before a key, a click, a paste or the wheel is delivered. False drops it."""
        return True

    def has_unsaved_work(self) -> bool:
        return False

    def confirm_close(self, close: Callable[[], object]) -> None:
        """Called before closing if there is unsaved work. Call `close` unless the user cancels."""
        close()

    def catch_up(self) -> None:
        """Another copy of the app has played on."""
        self.complain(
            tr("Another window has played on, so that was not done. This one has caught up.")
        )

    def wants_murmur(self) -> bool:
        return False

    # What it can use.

    def say(self, text: str) -> None:
        """Replace the prompt until the next key or click."""
        self._message = Status(text)

    def complain(self, text: str) -> None:
        self._message = Status(text, is_problem=True)

    def attempt(
        self, work: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        """Do it or show why not, then update the screen. Actions get this from the app."""
        with self.reporting_errors(retry=partial(self.attempt, work, *args, **kwargs)):
            work(*args, **kwargs)
        self.update_view()

    def ask(self, screen: Screen[AnswerT], then: Callable[[AnswerT], object]) -> None:
        """Show a dialog or a picker. Unless it is cancelled, `then` gets its answer."""

        def take(answer: AnswerT | None) -> None:
            if answer is not None:
                self.attempt(then, answer)

        # The answer goes to whoever pushed the screen, and a button may be gone by then.
        self.call_next(self.app.push_screen, screen, take)

    def action_help(self) -> None:
        self.app.show_help(self)

    def action_back(self) -> None:
        if self.has_unsaved_work():
            self.confirm_close(self.dismiss)
        else:
            self.dismiss()

    # How it works.

    def compose(self) -> ComposeResult:
        yield from self.compose_body()
        yield from (self.status_line, self.button_bar) if self.BUTTONS else (self.status_line,)
        yield from (self.title_bar, self.footer, SizeNotice(self.MIN_SIZE))

    def declared_bindings(self) -> list[Binding]:
        """All of them, allowed now or not."""
        keys = self.keymap()
        return [b.with_key(keys[b.id]) if b.id in keys else b for b in self._class_bindings()]

    @classmethod
    @cache
    def _class_bindings(cls) -> list[Binding]:
        """As in Textual, a subclass takes over the keys that it binds."""
        found: list[Binding] = []
        for base in reversed(cls.__mro__[: cls.__mro__.index(Screen)]):
            own = list(Binding.make_bindings(vars(base).get("BINDINGS", ())))
            taken = {binding.key for binding in own}
            found = [binding for binding in found if binding.key not in taken] + own
        return sorted(found, key=lambda binding: binding.action in ("help", "back"))

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """Translated, with the screen's own first and in the order in which they are declared."""
        found, ordered = super().active_bindings, {}
        for binding in self.declared_bindings():
            active = found.get(binding.key)
            if active and active.node is self and active.binding.action == binding.action:
                ordered[binding.key] = active
        for key, active in (ordered | found).items():
            if (binding := active.binding).description:
                # Textual's widgets describe their hidden keys in English.
                label = self.label_for(binding) if binding.show or active.node is self else ""
                active = active._replace(binding=replace(binding, description=label))
            ordered[key] = active
        return ordered

    def action_state(self, action: str) -> ActionState:
        binding = next(binding for binding in self._class_bindings() if binding.action == action)
        allowed = self.check_action(*parse_action(action)[1:])
        return ActionState(
            "" if allowed is False else self.label_for(binding), binding.key, allowed
        )

    @contextmanager
    def reporting_errors(self, retry: Callable[[], object]) -> Iterator[None]:
        try:
            yield
        except MovedOn:
            self.catch_up()
        except StorageFault as fault:
            self.app.report_fault(fault, retry)
        except Refusal as refusal:
            self.complain(self.app.explain(refusal))

    def clear_message(self) -> None:
        if self._message:
            self._message = None
            self.update_view()

    def update_view(self) -> None:
        # Textual counts the screen under an opaque one as current, and would repaint for it.
        is_in_sight = self.is_current and (self.is_active or self.app.screen.is_modal)
        if not is_in_sight or not self.is_mounted:
            return
        heading = self.heading()
        if not self.app.database.saving:
            heading = heading._replace(facts=(tr("NOT SAVED"), *heading.facts))
        self.title_bar.heading = heading
        self.update_body()
        self.status_line.status = self._message or Status(self.prompt())
        self.button_bar.show(self.action_state)
        self.footer.bindings_changed(self)  # By its signal, it would miss this frame.
        if self.is_active:
            self.app.sound.murmur(self.wants_murmur())

    def on_key(self, event: events.Key) -> None:
        actions = [parse_action(b.action) for b in self.declared_bindings() if b.key == event.key]
        if any(not owner and self.check_action(name, given) for owner, name, given in actions):
            return  # This is most keys, and is much quicker than to ask about every binding.
        if (active := super().active_bindings.get(event.key)) and active.enabled:
            return
        event.stop()  # It must not go on to a binding that this is about to allow.
        self.attempt(self._take_unbound_key, event, actions)

    def _take_unbound_key(self, event: events.Key, actions: list[ActionParseResult]) -> None:
        is_explained = any(self.explain_disabled(*action[1:]) for action in actions)
        if not is_explained and event.is_printable and event.character:
            self.type_character(event.character)

    def on_idle(self, event: events.Idle) -> None:
        if self.app.input_queue.is_handling and self.is_active:
            event.prevent_default()

    def on_update(self, message: Update) -> None:
        """After each layout, Textual would spend a frame on scrollbars that have not changed."""
        if isinstance(bar := message.widget, ScrollBar):
            look = bar.position, bar.window_size, bar.window_virtual_size, bar.mouse_over
            if self._scrollbars.get(bar) == (*look, bar.grabbed):
                message.stop().prevent_default()
            self._scrollbars[bar] = *look, bar.grabbed

    async def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # They were applied as it was mounted, a moment ago.
        self._fit(self.app.size)
        # A keymap is applied afresh at every look-up, so it gets only what differs.
        declared = set(self.declared_bindings()) - set(self._class_bindings())
        self.app.set_keymap({binding.id: binding.key for binding in declared if binding.id})
        self.attempt(self.load)
        # Textual is about to paint, and the buttons and the footer's keys would come a frame later.
        if new := [widget for widget in self.query(Widget) if not widget.is_mounted]:
            await AwaitMount(self, new)

    def on_resize(self, event: events.Resize) -> None:
        if event.size == self.app.size:
            self._fit(event.size)
            self.update_view()
        # Textual echoes each size that it lays out, so two can chase each other for ever.
        if event.size != self.app.size or event.size == self.outer_size:
            event.prevent_default()

    def on_screen_suspend(self) -> None:
        # Textual holds on to the rows of a thousand closed widgets, unless a refresh drops them.
        if self not in self.app.screen_stack:
            self.jobs.cancel()
            for widget in self.walk_children(Widget, with_self=True):
                widget.refresh()

    def _fit(self, size: Size) -> None:
        needed = self.MIN_SIZE
        self.set_class(size.width < needed.width or size.height < needed.height, "-too-small")
        self.set_class(size.width < 80, "-narrow")
        self.set_class(size.width >= LARGE.width and size.height >= LARGE.height, "-large")
