"""Playing Mastermind."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from textual.app import ComposeResult

from cardtable.engine.protocol import Transition
from cardtable.locales.mastermind import board_facts, board_rules, score_words
from cardtable.locales.translate import tr
from cardtable.mastermind.commands import Command, GiveUp, Guess, NewGame
from cardtable.mastermind.draft import Draft
from cardtable.mastermind.engine import BoardModel
from cardtable.mastermind.events import Event, GameEnded
from cardtable.mastermind.state import Phase, State, View
from cardtable.ui.controls import Control
from cardtable.ui.dialog import confirm
from cardtable.ui.game_page import GamePage
from cardtable.ui.keys import latin
from cardtable.ui.mastermind.pegboard import Colour, Pegboard, Slot
from cardtable.ui.widgets.bars import Heading


def board_heading(view: View, *marks: str) -> Heading:
    number = min(len(view.rows) + (view.phase is Phase.GUESSING), view.board.tries)
    progress = tr("Try {number} of {tries}", number=number, tries=view.board.tries)
    return Heading(tr("Mastermind"), (*marks, *board_facts(view.board)), (("", progress),))


class MastermindPage(GamePage[State, Command, Event, View]):
    def __init__(self, model: BoardModel, *, practice: bool = False) -> None:
        super().__init__(model)
        self._practice = practice
        self._board = Pegboard()
        self._draft = Draft.blank(self.view.board)

    def body(self) -> ComposeResult:
        yield self._board

    def show_body(self) -> None:
        self._board.show((self.view, self._draft))

    def heading(self) -> Heading:
        marks = [tr("PRACTICE")] if self._practice else []
        marks += [tr("new board next game")] if self.view.next_board else []
        return board_heading(self.view, *marks)

    def help_text(self) -> list[str]:
        return board_rules(self.view.board)

    def prompt(self) -> str:
        view = self.view
        if view.phase is not Phase.GUESSING:
            return tr("Another round?")
        if self._draft.is_full:
            return tr("Press Enter or click Guess.")
        if view.rows:
            return tr("Your last guess: {answer}.", answer=score_words(view.rows[-1].score))
        return tr("Type A to {last}, or click the colours.", last=view.board.letters[-1])

    def witness(self, step: Transition[Event, View]) -> None:
        self._draft = Draft.blank(step.view.board)
        if isinstance(step.event, GameEnded):
            self.mark_moment()

    def catch_up(self) -> None:
        super().catch_up()
        self._draft = Draft.blank(self.view.board)

    def controls(self) -> Iterator[Control]:
        draft, rows = self._draft, self.view.rows
        live, over = self.allows(Guess), self.allows(NewGame)

        def editing(
            keys: str,
            label: str,
            edited: Callable[[], Draft],
            *,
            button: bool = False,
            enabled: bool = True,
        ) -> Control:
            run = partial(self._edit, edited)
            return Control(keys, label, run, live and enabled, button and live, footer=button)

        guess = self.sends("enter", tr("Guess"), Guess(draft.pegs), button=live)
        yield guess._replace(enabled=live and draft.is_full, explains=live)
        yield Control("enter n", tr("New game"), self._new_game, over, over)
        yield editing("backspace delete", tr("Erase"), draft.erased, button=True)
        copy = partial(draft.copied, rows[-1].guess if rows else "")
        yield editing("space", tr("Copy last"), copy, button=True, enabled=bool(rows))
        fill = tr("Fill with {letter}", letter=draft.colour)
        yield editing("= *", fill, draft.filled, button=True, enabled=not draft.is_full)
        yield Control("ctrl+x", tr("Give up"), self._ask_to_give_up, self.allows(GiveUp), live)
        yield editing("left", tr("Previous slot"), partial(draft.at, draft.cursor - 1))
        yield editing("right", tr("Next slot"), partial(draft.at, draft.cursor + 1))
        yield editing("up", tr("Next colour"), partial(draft.cycled, 1))
        yield editing("down", tr("Previous colour"), partial(draft.cycled, -1))

    def typed(self, character: str) -> None:
        if self.allows(Guess) and not character.isspace():
            self._draft = self._draft.placed(latin(character))

    def pasted(self, text: str) -> None:
        if self.allows(Guess):
            self._draft = self._draft.copied(self.view.board.parse_code(text))

    def picked(self, target: Hashable) -> None:
        if isinstance(target, Slot):
            self._draft = self._draft.at(target.place)
        elif isinstance(target, Colour):
            self.typed(target.letter)

    def _edit(self, edited: Callable[[], Draft]) -> None:
        self._draft = edited()

    def _new_game(self) -> None:
        if not self.is_double_tap():
            self.model.dispatch(NewGame())

    def _ask_to_give_up(self) -> None:
        question = tr("Giving up shows the code, and counts as a loss.")
        give_up = partial(self.model.dispatch, GiveUp())
        self.app.push_screen(confirm(tr("Give up?"), question, tr("Give up"), give_up))
