"""Buttons that run a screen's actions."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rich.cells import cell_len
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button

from cardtable.toolkit.lean_widgets import ChangingRow, Place, SeldomChanges

ROOMY_WIDTH = 11


class ActionState(NamedTuple):
    label: str
    key: str
    allowed: bool | None
    """As `check_action` has it: None is shown but disabled, and False is not shown."""


class ActionButton(Button, SeldomChanges):
    # Enter goes on meaning what the screen says, unless the player tabs to a button.
    FOCUS_ON_CLICK = False

    def __init__(self, action: str, state: ActionState) -> None:
        super().__init__(
            Content(state.label),
            "primary" if state.key == "enter" else "default",
            classes="-style-default",  # Textual would add it, and style the button once more.
            action=f"screen.{action}",
            disabled=not state.allowed,
        )
        self.active_effect_duration = 0  # While it lasts, further presses are ignored.


class ButtonBar(HorizontalGroup, ChangingRow):
    BINDINGS = [
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    def __init__(self, actions: Iterable[str]) -> None:
        super().__init__()
        self._actions = tuple(actions)
        self._shown: list[ActionButton] = []
        self._buttons: dict[tuple[str, bool], ActionButton] = {}
        """An action's disabled button is another one, since restyling takes a millisecond."""

    def show(self, state_of: Callable[[str], ActionState]) -> None:
        if not self.is_attached:
            return
        states = ((action, state_of(action)) for action in self._actions)
        shown = [self._button(*pair) for pair in states if pair[1].allowed is not False]
        if (chosen := self.screen.focused) in self.children and chosen not in shown:
            # Textual would pass the focus on, and Enter would press a button nobody chose.
            self.screen.set_focus(None)
        self._shown = shown
        self.on_resize()

    def _button(self, action: str, state: ActionState) -> ActionButton:
        key = action, bool(state.allowed)
        if not (button := self._buttons.get(key)):
            button = self._buttons[key] = ActionButton(action, state)
            self.mount(button)
        elif str(button.label) != state.label:
            button.label = Content(state.label)
        return button

    def on_resize(self) -> None:
        """Sizes are set here, since a class on the bar would restyle every button in it."""
        snug = [cell_len(str(button.label)) + 2 for button in self._shown]
        roomy = [max(width + 2, ROOMY_WIDTH) for width in snug]
        fits = sum(roomy) + 2 * len(roomy) + 2 <= (self.size.width or self.app.size.width)
        gaps = [0, *[1 + fits] * len(snug)]
        self.show_only(list(map(Place, self._shown, roomy if fits else snug, gaps)))

    def on_descendant_focus(self) -> None:
        self.add_class("-chosen")

    def on_descendant_blur(self) -> None:
        self.set_class(self.screen.focused in self.children, "-chosen")
