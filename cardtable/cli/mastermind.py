"""`cardtable mastermind`"""

from argparse import Namespace
from random import Random

from cardtable.cli.launch import launch
from cardtable.engine.model import Model
from cardtable.mastermind import engine
from cardtable.mastermind.board import Board
from cardtable.mastermind.commands import NewGame
from cardtable.mastermind.state import State


def run(options: Namespace) -> int:
    flags = {name: getattr(options, name) for name in Board.__struct_fields__}
    given = {name: value for name, value in flags.items() if value is not None}
    board = Board(**given)
    if options.seed is None and options.code is None:
        return launch("mastermind.opening:play", board if given else None)
    practice = Model(engine, State(board), Random(options.seed))
    practice.dispatch(NewGame(options.code))
    return launch("mastermind.opening:practise", practice)
