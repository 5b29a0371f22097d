"""The screens that the snapshots hold, and the way to each."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from cardtable.blackjack.tables import TABLES
from cardtable.mastermind.commands import Guess, NewGame
from cardtable.storage.boards import open_board
from cardtable.storage.faults import Fault, StorageFault
from cardtable.storage.tables import open_table
from tests.blackjack.playing import play_rounds
from tests.ui.player import at_board, at_table

LARGE = (140, 45)
EIGHTS = "8S 10H 8D 7C"
FOUR_HANDS = "8S 6H 8D 10C 8H 8C 3S 10S 10D 2H 2D 3C 4C 9H 2C"
LONG_GAME = [a + b + "CDEJ" for a in "ABGHI" for b in "FGHI"][:18]
YEARS = "abcabcabbbccddaaaabbcceeabbbcccfaaaabbbc"


class Scene(NamedTuple):
    opening: Callable | None = None
    keys: str = ""
    size: tuple[int, int] = (80, 24)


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


def full_disk(app):
    fault = StorageFault(Fault.FULL, "~/.local/share/cardtable/cardtable.sqlite3")
    app.routes.fault(fault, retry=lambda: None)


SCENES = {
    "menu": Scene(),
    "menu-help": Scene(keys="?"),
    "tables": Scene(keys="1"),
    "rules-editor": Scene(keys="1 e down down"),
    "betting": Scene(at_table("casino", EIGHTS), "1 3 5"),
    "bad-bet": Scene(at_table("casino", EIGHTS), "1 e 9 enter"),
    "insurance": Scene(at_table("casino", "10S AH 9D 7C", "bet=25")),
    "ace-value": Scene(at_table("trondheim", "AS 10H 5D 7C", "bet=10")),
    "player-turn": Scene(with_history(lambda app: app.routes.table("casino")), "2 5 enter"),
    "four-hands": Scene(
        at_table("casino", FOUR_HANDS, "bet=25 split split split double stand hit hit hit")
    ),
    "twelve-cards": Scene(
        at_table("casino", "AS 6H AD 9C AH AC 2S 2H 2D 2C 3S 3H AS AD", "bet=5" + " hit" * 10)
    ),
    "peek-question": Scene(at_table("twenty-one", "10S 10H 6D 8C 5S", "bet=10"), "h l z"),
    "peeked": Scene(at_table("twenty-one", "10S 10H 6D 8C 5S", "bet=10"), "h l z w y enter"),
    "blackjack": Scene(at_table("casino", "AS 9H KD 7C", "bet=25")),
    "player-won": Scene(at_table("casino", "10S AH QD 8C", "bet=25 insure stand")),
    "dealer-bust": Scene(at_table("trondheim", "2S 10H 3D 6C 4S KH", "bet=10 hit")),
    "player-bust": Scene(at_table("twenty-one", "10S 6H 3D 9C 9S", "bet=10 hit")),
    "dealer-won": Scene(at_table("casino", "5S KH 6D AC", "bet=10")),
    "tie-drawn": Scene(at_table("casino", "7S 7H QD KC", "bet=10 stand")),
    "tie-won": Scene(at_table("pocketjack", "10S 9H 8D 9C", "bet=5 stand")),
    "surrendered": Scene(at_table("casino", EIGHTS, "bet=25 surrender")),
    "reload": Scene(at_table("trondheim", "10S 10H 8D 9C", "bet=70 stand"), "enter"),
    "out-of-cards": Scene(at_table("casino", EIGHTS, "bet=5 hit")),
    "leaving": Scene(at_table("casino", "AS 9H KD 7C", "bet=25"), "escape"),
    "table-help": Scene(at_table("casino", EIGHTS), "?"),
    "table-keys": Scene(at_table("casino", EIGHTS), "? k"),
    "boards": Scene(keys="2"),
    "board": Scene(at_board("AEBC", "AABB", "ABCD"), "a e"),
    "board-won": Scene(at_board("AEBC", "AABB", "ABCD", "AEBC")),
    "board-lost": Scene(at_board("AEBC", "AABB", "ABCD", tries=2)),
    "board-6x10": Scene(at_board("AGJCJD", *LONG_GAME, pegs=6, colours=10, tries=20), "j"),
    "give-up": Scene(at_board("AEBC", "AABB"), "ctrl+x"),
    "sheets": Scene(keys="3"),
    "sheet-name": Scene(keys="3 l"),
    "letters": Scene(keys="3 1 " + " ".join(YEARS)),
    "scores": Scene(keys="3 2 ctrl+r"),
    "records": Scene(with_history(), "4 down"),
    "records-mastermind": Scene(with_history(), "4 left"),
    "replay": Scene(with_history(), "4 enter right right right right"),
    "settings": Scene(keys="5"),
    "fault": Scene(full_disk),
    "narrow": Scene(at_table("casino", EIGHTS, "bet=25"), size=(60, 23)),
    "too-small": Scene(size=(36, 10)),
}
SCENES |= {
    f"large-{name}": SCENES[name]._replace(size=LARGE)
    for name in (
        "menu",
        "betting",
        "player-turn",
        "player-won",
        "board",
        "letters",
        "scores",
        "records",
    )
}
