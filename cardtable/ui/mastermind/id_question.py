"""Asking for a game id."""

from collections.abc import Callable
from functools import partial

from cardtable.locales.translate import tr
from cardtable.mastermind.sharing import Puzzle, parse_game_id
from cardtable.ui.keys import latin
from cardtable.ui.screens.text_question import TextQuestion


class IdQuestion(TextQuestion):
    def __init__(self, unfinished: str, play: Callable[[Puzzle], None]) -> None:
        question = tr("Type or paste the id of a shared game.")
        super().__init__(tr("Game id"), question, parse_game_id, text=unfinished)
        self._play = play

    def _submit(self) -> None:
        """It closes before the board opens. Of a pasted command, the last word is the id."""
        text = latin(self._input.value).rpartition("--game")[2].upper()
        self.close_then(partial(self._play, parse_game_id(text.strip())))
