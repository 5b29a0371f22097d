"""`cardtable mastermind`"""

from argparse import Namespace
from random import Random
from typing import Any

from cardtable.cli.arguments import UsageError
from cardtable.cli.launch import launch
from cardtable.engine.model import Model
from cardtable.locales.translate import tr
from cardtable.mastermind import engine
from cardtable.mastermind.board import Board
from cardtable.mastermind.commands import NewGame
from cardtable.mastermind.sharing import parse_game_id
from cardtable.mastermind.state import State


def board_flags_given(options: Namespace) -> dict[str, Any]:
    flags = {name: getattr(options, name, None) for name in Board.__struct_fields__}
    return {name: value for name, value in flags.items() if value is not None}


def run(options: Namespace) -> int:
    given = board_flags_given(options)
    if given and (options.daily or options.game is not None):
        raise UsageError(tr("--daily and --game bring their own board, so it cannot be changed."))
    if options.daily:
        return launch("mastermind.opening:play_daily")
    if options.game is not None:
        return launch("mastermind.opening:play_shared", parse_game_id(options.game))
    board = Board(**given)
    if options.seed is None and options.code is None:
        return launch("mastermind.opening:play", board if given else None)
    practice = Model(engine, State(board), Random(options.seed))
    practice.dispatch(NewGame(options.code))
    return launch("mastermind.opening:practise", practice)
