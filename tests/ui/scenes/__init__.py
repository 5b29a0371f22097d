"""The screens that the snapshots hold, and the way to each."""

from tests.ui.scenes import blackjack, general, grades, mastermind, simulator, trainer
from tests.ui.scenes.scene import varied

SCENES = (
    general.SCENES
    | blackjack.SCENES
    | mastermind.SCENES
    | grades.SCENES
    | trainer.SCENES
    | simulator.SCENES
)

MAIN = ("menu", "player-turn", "board", "letters")
VARIANTS = {
    **varied(SCENES, *MAIN, language="nb"),
    **varied(SCENES, *MAIN, "table-help", language="ru"),
    **varied(SCENES, *MAIN, "leaving", language="zh"),
    **varied(SCENES, "player-turn", "board", theme="light"),
    **varied(SCENES, "four-hands", theme="contrast", four_colours=True),
}
