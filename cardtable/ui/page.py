"""The base of every screen."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen

from cardtable.engine.refusal import MovedOn, Refusal
from cardtable.locales.translate import tr
from cardtable.storage.faults import StorageFault
from cardtable.ui.controls import Control, Press
from cardtable.ui.widgets.bars import (
    Heading,
    KeyBar,
    KeyHint,
    Prompt,
    Remark,
    SizeNotice,
    TitleBar,
)
from cardtable.ui.widgets.buttons import Button, ButtonBar
from cardtable.worker.client import Job
from cardtable.worker.wire import Reply, Request

if TYPE_CHECKING:
    from cardtable.ui.app import CardtableApp


class Page(Screen[None], inherit_bindings=False):
    """A title, a body, a prompt, buttons and a footer.

    A page lists its `controls`, where a plain screen would have `BINDINGS`, because its keys
    and labels depend on the rules, the phase and the language. The app hands it every key and
    click directly and in order, so keys typed ahead cannot overtake each other.
    """

    AUTO_FOCUS = ""
    BLANK: ClassVar[bool] = True
    MIN_SIZE: ClassVar[Size] = Size(60, 23)

    def __init__(self) -> None:
        super().__init__()
        self._title_bar, self._prompt_line = TitleBar(), Prompt()
        self._button_bar, self._key_bar = ButtonBar(), KeyBar()
        self._size_notice = SizeNotice()
        self._offered: list[Control] = []
        self._chosen: str | None = None
        self._remark: Remark | None = None
        self._jobs: list[Job] = []

    @property
    def cardtable(self) -> "CardtableApp":
        return cast("CardtableApp", self.app)

    # What a page says about itself.

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def load(self) -> None:
        """Read what the page shows from storage, each time that it comes to the front."""

    def show_body(self) -> None:
        """Hand the body's drawings what they draw."""

    def heading(self) -> Heading:
        return Heading("")

    def prompt(self) -> str:
        return ""

    def help_text(self) -> list[str]:
        raise NotImplementedError

    def controls(self) -> Iterable[Control]:
        """All of them, enabled or not, so that the help can list them."""
        return ()

    def app_controls(self) -> Iterator[Control]:
        """They work on every screen, and stand in the footer where it has room."""
        app = self.cardtable
        sound = tr("Mute") if app.sound.is_on else tr("Sound")
        yield Control("f8", sound, app.sound.toggle)
        settings = partial(app.routes.open, "screens.settings:SettingsPage")
        yield Control("f2", tr("Settings"), settings)

    def wants_murmur(self) -> bool:
        return False

    def common_controls(self) -> Iterator[Control]:
        yield Control("? f1", tr("Help"), partial(self.cardtable.routes.help, self))
        yield Control("escape", tr("Back"), self.go_back)

    # What it does with input that no control takes.

    def typed(self, character: str) -> None:
        pass

    def pasted(self, text: str) -> None:
        pass

    def picked(self, target: Hashable) -> None:
        """A click on a spot in the body."""

    def scrolled(self, rows: int) -> None:
        """The mouse wheel."""

    def go_back(self) -> None:
        self.app.pop_screen()
        cast(Page, self.app.screen).come_to_front()

    def catch_up(self) -> None:
        """Another copy of the app has played on."""
        text = tr("Another window has played on, so that was not done. This one has caught up.")
        self.say(text, is_problem=True)

    def absorbs_input(self) -> bool:
        """Whether this key or click is spent on something other than a control."""
        return self.has_class("-cramped")

    # The machinery.

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield from (self._prompt_line, self._button_bar)
        yield from (self._title_bar, self._key_bar, self._size_notice)

    def on_mount(self) -> None:
        self._size_notice.show(self.MIN_SIZE)
        self.come_to_front()

    def on_resize(self, event: events.Resize) -> None:
        self.fit(event.size)

    def come_to_front(self) -> None:
        self.fit(self.app.size)
        self._attempt(self.load)

    def on_mouse_scroll_down(self) -> None:
        self.respond(partial(self.scrolled, 1))

    def on_mouse_scroll_up(self) -> None:
        self.respond(partial(self.scrolled, -1))

    def fit(self, size: Size) -> None:
        needed = self.MIN_SIZE
        self.set_class(size.width < needed.width or size.height < needed.height, "-cramped")
        self.set_class(size.width < 80, "-narrow")

    def say(self, text: str, *, is_problem: bool = False) -> None:
        """Replace the prompt until the next key or click."""
        self._remark = Remark(text, is_problem)

    def compute(
        self,
        function: str,
        *arguments: object,
        done: Callable[[Any], object],
        progress: Callable[[Any], object] | None = None,
    ) -> Job:
        """Run `cardtable.<function>` in the worker. Leaving the page cancels it.

        A failure is shown in the prompt, and the job then stops being `pending`.
        """

        def hear(kind: Reply, value: Any) -> None:
            if kind is Reply.DONE:
                done(value)
            elif kind is Reply.PROGRESS and progress:
                progress(value)
            elif isinstance(value, Refusal):
                raise value
            else:
                self.say(tr("The calculation failed ({cause}).", cause=value), is_problem=True)

        request = Request(f"cardtable.{function}", arguments, progress is not None)
        job = Job(request, lambda *reply: self._attempt(partial(hear, *reply)))
        self._jobs = [*(other for other in self._jobs if other.pending), job]
        self.cardtable.submit(job, self.cardtable.worker)
        return job

    def on_unmount(self) -> None:
        for job in self._jobs:
            job.cancel()

    def take_key(self, key: str, character: str | None) -> bool:
        """False leaves the key to the focused widget."""
        matches = [control for control in self._offered if control.answers_to(key)]
        always = [control for control in self.common_controls() if control.answers_to(key)]
        if self.absorbs_input() and not always:
            return True
        arrows = {} if self.focused else {"right": 1, "left": -1}
        step = None if matches else ({"tab": 1, "shift+tab": -1} | arrows).get(key)
        chosen, self._chosen = self._chosen, None
        if step:
            self.respond(partial(self._choose_button, chosen, step))
        elif chosen and key in ("enter", "space"):
            self._chosen = chosen
            self.respond(partial(self._press, chosen))
        elif control := self._first_usable(matches + always):
            self.respond(control.run)
        elif self.focused:
            self.redraw()
            return False
        elif character and character.isprintable():
            self.respond(partial(self.typed, character))
        else:
            self.redraw()
        return True

    def take_click(self, target: Hashable) -> None:
        always = [Press(control.label) for control in self.common_controls()]
        if self.absorbs_input() and target not in always:
            return
        self._chosen = None
        if isinstance(target, Press):
            self.respond(partial(self._press, target.label))
        else:
            self.respond(partial(self.picked, target))

    def take_paste(self, text: str) -> None:
        if not self.absorbs_input():
            self.respond(partial(self.pasted, text))

    def respond(self, action: Callable[[], object]) -> None:
        """Carry out what the user asked for, or show why not."""
        self._remark = None
        self._attempt(action)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except MovedOn:
            self.catch_up()
        except StorageFault as fault:
            self.cardtable.routes.fault(fault, retry=partial(self.respond, action))
        except Refusal as refusal:
            from cardtable.locales.refusals import explain

            self.say(explain(refusal), is_problem=True)
        self.redraw()

    def redraw(self) -> None:
        self._offered = [*self.controls(), *self.app_controls()]
        if self.is_active:
            self.cardtable.sound.murmur(self.wants_murmur())
        if self._chosen not in self._button_labels():
            self._chosen = None
        heading = self.heading()
        if not self.cardtable.database.saving:
            heading = heading._replace(facts=(tr("NOT SAVED"), *heading.facts))
        self._title_bar.show(heading)
        self._prompt_line.show(self._remark or Remark(self.prompt()))
        self._button_bar.show(tuple(map(self._as_button, filter(_is_button, self._offered))))
        self._key_bar.show((self._hints(self._offered), self._hints(self.common_controls())))
        self.show_body()

    def _button_labels(self) -> list[str]:
        return [control.label for control in self._offered if control.button and control.enabled]

    def _as_button(self, control: Control) -> Button:
        default = control.keys.startswith("enter") and self._chosen is None
        return Button(control.label, control.enabled, default, control.label == self._chosen)

    def _hints(self, controls: Iterable[Control]) -> tuple[KeyHint, ...]:
        return tuple(
            KeyHint(control.key_label, control.label)
            for control in controls
            if control.enabled and control.footer
            if not (self._chosen and control.keys.startswith("enter"))
        )

    def _choose_button(self, current: str | None, step: int) -> None:
        if labels := self._button_labels():
            start = labels.index(current) + step if current in labels else min(step, 0)
            self._chosen = labels[start % len(labels)]

    def _press(self, label: str) -> None:
        for control in (*self._offered, *self.common_controls()):
            if control.label == label and control.enabled:
                control.run()
                return

    @staticmethod
    def _first_usable(controls: list[Control]) -> Control | None:
        usable = [c for c in controls if c.enabled] or [c for c in controls if c.explains]
        return usable[0] if usable else None


def _is_button(control: Control) -> bool:
    return control.button
