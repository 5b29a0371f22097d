from tests.ui.player import at_board
from tests.ui.scenes.scene import Scene, enlarged, with_history

LONG_GAME = [a + b + "CDEJ" for a in "ABGHI" for b in "FGHI"][:18]

SCENES = {
    "boards": Scene(keys="2"),
    "board": Scene(at_board("AEBC", "AABB", "ABCD"), "a e"),
    "board-won": Scene(at_board("AEBC", "AABB", "ABCD", "AEBC")),
    "board-lost": Scene(at_board("AEBC", "AABB", "ABCD", tries=2)),
    "board-6x10": Scene(at_board("AGJCJD", *LONG_GAME, pegs=6, colours=10, tries=20), "j"),
    "give-up": Scene(at_board("AEBC", "AABB"), "ctrl+x"),
    "records-mastermind": Scene(with_history(), "4 left"),
}
SCENES |= enlarged(SCENES, "board")
