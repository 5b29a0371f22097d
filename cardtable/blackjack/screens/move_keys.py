"""The keys of the moves, for the lessons and the drills."""

from textual.binding import Binding

from cardtable.services.translate import later

MOVE_BINDINGS = (
    Binding("h", "move('hit')", later("Hit")),
    Binding("s", "move('stand')", later("Stand")),
    Binding("d", "move('double')", later("Double")),
    Binding("p", "move('split')", later("Split")),
    Binding("r", "move('surrender')", later("Surrender")),
    Binding("i,y", "move('insure')", later("Insure")),
    Binding("n", "move('decline')", later("Decline")),
)
MOVE_BUTTONS = tuple(binding.action for binding in MOVE_BINDINGS)
