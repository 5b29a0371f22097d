"""The screens that the snapshots hold, and the way to each."""

from tests.ui.scenes import blackjack, general, grades, mastermind

SCENES = general.SCENES | blackjack.SCENES | mastermind.SCENES | grades.SCENES
