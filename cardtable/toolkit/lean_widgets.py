"""Ways to spare Textual layouts and painting that would change nothing."""

from collections.abc import Sequence

from textual.geometry import NULL_SPACING, Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget


def show_only(container: Widget, shown: Sequence[Widget]) -> None:
    """In this order. Setting `display` would render each afresh and lay the screen out twice."""
    if list(container.displayed_children) != list(shown):
        for child in container.children:
            child.styles.set_rule("display", "block" if child in shown else "none")
        container.sort_children(key=lambda one: shown.index(one) if one in shown else len(shown))


class NeverScrolls(Widget):
    """Textual lays the screen out again whenever a layout changes a widget's virtual size."""

    virtual_size = var(Size(0, 0))


class KeepsItsLines(Widget):
    """For a widget with a cache of its own. With no border to add, Textual would only copy them."""

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.styles.gutter != NULL_SPACING or self.app.no_color:
            return super().render_lines(crop)
        return [self.render_line(y).crop(*crop.column_span) for y in crop.line_range]


class PlainBackground(NeverScrolls):
    """For a container with no border, and nothing of its own to show."""

    @property
    def BLANK(self) -> bool:  # type: ignore[override]  # noqa: N802
        """Textual's quick way to paint one, which skips transparency and the NO_COLOR filter."""
        return not (self.is_modal or self.app.no_color)
