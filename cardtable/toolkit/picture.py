"""The base of all that is drawn by hand: cards, pegs, charts."""

from collections.abc import Hashable
from functools import lru_cache, partial
from typing import Generic, TypeVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from cardtable.services.translate import current_language
from cardtable.toolkit.canvas import Canvas, Span, flatten
from cardtable.toolkit.lean_widgets import KeepsItsLines, NeverScrolls

SubjectT = TypeVar("SubjectT")


def component_classes(*styles: str) -> set[str]:
    return {f"picture--{style}" for style in styles}


def style_named(widget: Widget, style: str) -> Style:
    """A style as a canvas names it."""
    name, _, variant = style.partition(":")
    found = widget.get_component_rich_style(f"picture--{name}") if name else widget.rich_style
    colour, ground = found.bgcolor, widget.rich_style.bgcolor
    if variant == "cut-out":
        return Style(color=ground, bgcolor=colour)
    return Style(color=colour, bgcolor=ground) if variant else found


class Picture(KeepsItsLines, NeverScrolls, Generic[SubjectT]):
    """Draws one frozen value through the Line API, and repaints only the rows that change."""

    COMPONENT_CLASSES = component_classes("quiet", "strong", "accent")

    class Clicked(Message):
        def __init__(self, target: Hashable) -> None:
            super().__init__()
            self.target = target
            """What the picture made clickable there."""

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.subject: SubjectT | None = None
        self.hovered: Hashable | None = None
        self._language = ""
        self._canvas: Canvas | None = None
        self._style_of = lru_cache(maxsize=None)(partial(style_named, self))
        self._strip_of = lru_cache(maxsize=256)(self._render_row)

    def draw(self, canvas: Canvas, subject: SubjectT) -> None:
        raise NotImplementedError

    def show(self, subject: SubjectT) -> None:
        if subject != self.subject or self._language != current_language():
            self.subject, self._language = subject, current_language()
            self.redraw()

    def redraw(self) -> None:
        before, self._canvas = self._canvas, None
        if before is None or before.size != self.size:
            self.refresh()
            return
        rows = enumerate(zip(before.rows, self.canvas.rows, strict=True))
        if changed := [Region(0, y, before.width, 1) for y, (old, new) in rows if old != new]:
            self.refresh(*changed)

    @property
    def canvas(self) -> Canvas:
        size = self.size
        if self._canvas is None or self._canvas.size != size:
            self._canvas = Canvas(*size)
            if self.subject is not None and size:
                self.draw(self._canvas, self.subject)
        return self._canvas

    def target_at(self, screen_offset: Offset) -> Hashable | None:
        return self.canvas.target_at(*(screen_offset - self.content_region.offset))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._painting = self.canvas  # Asking for the size costs more than a row does.
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        canvas = self._painting
        return self._strip_of(canvas.width, tuple(canvas.rows[y]) if y < canvas.height else ())

    def notify_style_update(self) -> None:
        self._style_of.cache_clear()
        self._strip_of.cache_clear()
        super().notify_style_update()

    def on_click(self, event: events.Click) -> None:
        if event.button <= 1 and (target := self.target_at(event.screen_offset)) is not None:
            self.post_message(self.Clicked(target))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self.target_at(event.screen_offset))

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, target: Hashable | None) -> None:
        if target != self.hovered:
            self.hovered = target
            self.redraw()

    def _render_row(self, width: int, spans: tuple[Span, ...]) -> Strip:
        runs = flatten(spans, width)
        return Strip([Segment(text, self._style_of(style)) for text, style in runs], width)
