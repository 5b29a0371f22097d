"""Rows of a label and a value, and the base of a screen of them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select

from cardtable.services.translate import later, printable, tr
from cardtable.toolkit.app import BaseApp
from cardtable.toolkit.lean_widgets import PlainBackground
from cardtable.toolkit.screen import BaseScreen
from cardtable.toolkit.text_input import TextInput

ResultT = TypeVar("ResultT")


class Field(NamedTuple):
    """One of several values."""

    label: str
    options: Mapping[Any, str]
    """Each value with its text. The present value is among them."""
    value: Any
    change: Callable[[Any], object]
    note: str = ""


class ButtonField(NamedTuple):
    """A value that is changed elsewhere, such as in a dialog."""

    label: str
    text: str
    press: Callable[[], object]
    note: str = ""


class TextField(NamedTuple):
    """Text that is passed on as it is typed."""

    label: str
    text: str
    change: Callable[[str], object]
    note: str = ""


AnyField = Field | ButtonField | TextField


def yes_or_no() -> dict[bool, str]:
    return {False: tr("No"), True: tr("Yes")}


def setting(
    app: BaseApp, name: str, label: str, options: Mapping[Any, str], note: str = ""
) -> Field:
    """A field for one of the app's settings."""

    def change(value: object) -> None:
        app.settings.change(name, value)
        app.apply_settings()

    value = getattr(app.settings.now, name)
    return Field(label, {**options, value: options.get(value, str(value))}, value, change, note)


class FieldSelect(Select[int], PlainBackground, inherit_bindings=False):
    """Left and Right step through the values, which leaves Up, Down and Enter to the screen."""

    BINDINGS = [
        Binding("right", "step(1)", later("Change")),
        Binding("left", "step(-1)"),
        Binding("space", "show_overlay", later("List")),
    ]

    def __init__(self, field: Field) -> None:
        self._texts = list(field.options.values())
        place = list(field.options).index(field.value)
        super().__init__(self._listed(), value=place, allow_blank=False, type_to_search=False)

    def compose(self) -> ComposeResult:
        """Were it to learn that it has a value once it is mounted, it would be styled twice."""
        current, overlay = super().compose()
        current.add_class("-has-value", update=False)
        current.set_reactive(type(current).has_value, True)  # type: ignore[attr-defined]
        return current, overlay

    def _listed(self) -> list[tuple[Content, int]]:
        return [(Content(text), place) for place, text in enumerate(self._texts)]

    def show(self, field: Field) -> None:
        with self.prevent(Select.Changed):
            if (texts := list(field.options.values())) != self._texts:
                self._texts = texts
                self.set_options(self._listed())
                # The same place may have a new text.
                self.mutate_reactive(Select.value)  # type: ignore[misc]
            self.value = list(field.options).index(field.value)

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Textual would restyle every part, the closed list too, which takes most of a frame."""
        self.app.stylesheet.update_nodes(self.query("SelectCurrent"))
        for part in self.query("#label, .arrow"):
            part.notify_style_update()

    def action_step(self, by: int) -> None:
        self.value = ((self.selection or 0) + by) % len(self._texts)


class FieldButton(Button, inherit_bindings=False):
    BINDINGS = [Binding("right,left,space", "press", later("Change"))]

    def __init__(self) -> None:
        super().__init__("", compact=True)
        self.active_effect_duration = 0


class FieldInput(TextInput):
    _shown = ""

    def show(self, field: TextField) -> None:
        # While the field's text stands still, a key may be on its way to it.
        if field.text not in (self._shown, self.value):
            with self.prevent(Input.Changed):
                self.value = printable(field.text)
                self.cursor_position = 0
        self._shown = field.text

    def on_click(self) -> None:
        """A number is typed over, and longer text is corrected."""
        if self.value.replace(".", "").isdecimal():
            self.select_all()


class FormRow(HorizontalGroup, PlainBackground):
    def __init__(self, field: AnyField) -> None:
        self.field, self.label = field, Label(field.label, markup=False)
        self.control: Widget
        if isinstance(field, Field):
            self.control = FieldSelect(field)
        else:
            self.control = FieldButton() if isinstance(field, ButtonField) else FieldInput()
        super().__init__(self.label, self.control.add_class("field", update=False))

    def show(self, field: AnyField, label_width: int) -> None:
        self.field, self.display = field, bool(field.label)
        if self.label.content != field.label:
            self.label.update(field.label)
        self.label.styles.width = label_width
        if isinstance(self.control, FieldSelect) and isinstance(field, Field):
            self.control.show(field)
        elif isinstance(self.control, FieldButton) and isinstance(field, ButtonField):
            self.control.label = Content(field.text)
        elif isinstance(self.control, FieldInput) and isinstance(field, TextField):
            self.control.show(field)

    def on_click(self) -> None:
        self.control.focus()


class FormScreen(BaseScreen[ResultT]):
    BINDINGS = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
    ]
    AUTO_FOCUS = ".field"

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[FormRow] = []
        self._form = VerticalScroll(classes="form", can_focus=False)
        self.cursor = 0
        """The row that has the focus, or had it last."""

    def fields(self) -> Sequence[AnyField]:
        """Always as many, and of the same kinds. One without a label is hidden."""
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        with self.prevent(Select.Changed):  # A select would report the value that it starts with.
            self._rows = [FormRow(field) for field in self.fields()]
        self._space_rows()
        with self._form:
            yield from self._rows

    def update_body(self) -> None:
        fields = self.fields()
        label_width = max(cell_len(field.label) for field in fields) + 4
        for row, field in zip(self._rows, fields, strict=True):
            row.show(field, label_width)
        self._space_rows()

    def _space_rows(self) -> None:
        self._form.set_class(2 * len(self._rows) + 8 <= self.app.size.height, "-airy")

    def prompt(self) -> str:
        return self._rows[self.cursor].field.note

    def action_move(self, by: int) -> None:
        self.focus_field(self.cursor + by, onward=by)

    def focus_field(self, place: int, onward: int = 1) -> None:
        while not (row := self._rows[place % len(self._rows)]).display:
            place += onward
        self.set_focus(row.control)

    def on_descendant_focus(self) -> None:
        for place, row in enumerate(self._rows):
            if row.control is self.focused:
                self.cursor = place
        for place, row in enumerate(self._rows):
            row.label.set_class(place == self.cursor, "-current")
        self.update_view()

    def on_select_changed(self, event: Select.Changed) -> None:
        for row in self._rows:
            if row is event.select.parent and isinstance(field := row.field, Field):
                assert isinstance(event.value, int)
                self.attempt(field.change, list(field.options)[event.value])

    def on_input_changed(self, event: Input.Changed) -> None:
        for row in self._rows:
            if row.control is event.input and isinstance(row.field, TextField):
                self.attempt(row.field.change, event.value)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        for row in self._rows:
            if row.control is event.button and isinstance(row.field, ButtonField):
                self.attempt(row.field.press)
