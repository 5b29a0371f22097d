from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from cardtable.blackjack.saving.tables import open_table
from cardtable.blackjack.tables import TABLES
from cardtable.mastermind.commands import Guess, NewGame
from cardtable.mastermind.saving.boards import open_board
from tests.blackjack.playing import play_rounds


class Scene(NamedTuple):
    opening: Callable | None = None
    keys: str = ""
    size: tuple[int, int] = (80, 24)
    choices: Mapping = MappingProxyType({})
    """Settings."""
    latin: tuple[str, ...] = ()
    """Words in Latin letters that belong on it in every language, such as a user's own."""
    shows_folders: bool = False


def with_history(then=None):
    def opening(app):
        play_rounds(open_table(app.database, TABLES["casino"]).model(Random(4)), 58)
        journal = open_board(app.database)
        board = journal.model(Random(4))
        for misses in (3, 4, 4, 10, 2, 4, 5):
            board.dispatch(NewGame("ABCD"))
            for guess in (["AABB", "CCDD"] * 5)[:misses] + ["ABCD"] * (misses < 10):
                board.dispatch(Guess(guess))
        if then:
            then(app)

    return opening


def varied(scenes, *names, **choices):
    label = "-".join(map(str, choices.values()))
    return {
        f"{name}-{label}": scenes[name]._replace(choices=scenes[name].choices | choices)
        for name in names
    }


def enlarged(scenes, *names):
    return {f"large-{name}": scenes[name]._replace(size=(140, 45)) for name in names}
