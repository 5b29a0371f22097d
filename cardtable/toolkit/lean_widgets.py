"""Ways to spare Textual layouts and painting that would change nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from textual.cache import LRUCache
from textual.css.scalar import Scalar
from textual.geometry import NULL_SPACING, Region, Size, Spacing
from textual.layout import DockArrangeResult
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget


class NeverScrolls(Widget):
    """Textual lays the screen out again whenever a layout changes a widget's virtual size."""

    virtual_size = var(Size(0, 0))


class KeepsItsLines(Widget):
    """For a widget with a cache of its own. With no border to add, Textual would only copy them."""

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.styles.gutter != NULL_SPACING or self.app.no_color:
            return super().render_lines(crop)
        return [self.render_line(y).crop(*crop.column_span) for y in crop.line_range]


class SeldomChanges(NeverScrolls):
    """Textual asks for the lines of each widget in any row that it repaints, changed or not."""

    _kept: tuple[Region, list[Strip]] | None = None

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self._kept or self._kept[0] != crop:
            self._kept = crop, super().render_lines(crop)
        return self._kept[1]

    def refresh(self, *regions: Region, **options: bool) -> Self:
        self._kept = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._kept = None
        super().notify_style_update()


class PlainBackground(NeverScrolls):
    """For a container with no border, and nothing of its own to show."""

    @property
    def BLANK(self) -> bool:  # type: ignore[override]  # noqa: N802
        """Textual's quick way to paint one, which skips transparency and the NO_COLOR filter."""
        return not (self.is_modal or self.app.no_color)


class Place(NamedTuple):
    child: Widget
    width: int
    gap: int
    """To its left."""


class ChangingRow(PlainBackground):
    """Its children come and go with every move, so it keeps the layouts that it has had."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._places: tuple[Place, ...] = ()
        self._layouts: LRUCache[object, DockArrangeResult] = LRUCache(16)

    def show_only(self, places: Sequence[Place]) -> None:
        """Assigning these styles would render each child afresh, and lay the screen out twice."""
        if tuple(places) == self._places:
            return
        self._places, shown = tuple(places), [place.child for place in places]
        for child in self.children:
            child.styles.set_rule("display", "block" if child in shown else "none")
        for child, width, gap in places:
            child.styles.set_rule("width", Scalar.from_number(width))
            child.styles.set_rule("margin", Spacing(0, 0, 0, gap))
        self.sort_children(key=lambda one: shown.index(one) if one in shown else len(shown))

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        if (key := (size, optimal, self._places)) not in self._layouts:
            self._layouts[key] = super().arrange(size, optimal)
        return self._layouts[key]

    def notify_style_update(self) -> None:
        self._layouts.clear()
        super().notify_style_update()
