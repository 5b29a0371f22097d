"""The ways to a board."""

from cardtable.mastermind.board import Board
from cardtable.mastermind.commands import ChangeBoard, NewGame
from cardtable.mastermind.engine import BoardModel
from cardtable.storage.boards import open_board
from cardtable.ui.app import CardtableApp
from cardtable.ui.mastermind.game import MastermindPage


def play(app: CardtableApp, board: Board | None = None) -> None:
    """Without a board, the game as it was left."""
    model = open_board(app.database).model(app.rng)
    if board:
        model.dispatch(ChangeBoard(board))
    elif NewGame in model.legal:
        model.dispatch(NewGame())
    app.push_screen(MastermindPage(model))


def practise(app: CardtableApp, model: BoardModel) -> None:
    app.push_screen(MastermindPage(model, practice=True))
