from cardtable.blackjack.screens.table import sit_down
from tests.blackjack.screens.openings import at_game, at_table
from tests.scene import Scene, enlarged, with_history

EIGHTS = "8S 10H 8D 7C"
FOUR_HANDS = "8S 6H 8D 10C 8H 8C 3S 10S 10D 2H 2D 3C 4C 9H 2C"
NINE = "5S 6H 4D 10C 9S 10H"
COACHED = {"coach": "after_mistake"}

SCENES = {
    "tables": Scene(keys="1"),
    "rules-editor": Scene(keys="1 e down down"),
    "limits-editor": Scene(keys="1 e l 1 5 enter down 1 0 0 0 enter down down left"),
    "betting": Scene(at_table("casino", EIGHTS), "1 3 5"),
    "bad-bet": Scene(at_table("casino", EIGHTS), "1 e 9 enter"),
    "insurance": Scene(at_table("casino", "10S AH 9D 7C", "bet=25")),
    "ace-value": Scene(at_table("trondheim", "AS 10H 5D 7C", "bet=10")),
    "player-turn": Scene(with_history(sit_down), "2 5 enter c", choices=COACHED),
    "advice": Scene(
        at_table("casino", EIGHTS, "bet=25"), choices={"coach": "always", "count_at_table": "shown"}
    ),
    "advice-insurance": Scene(at_table("casino", "10S AH 9D 7C", "bet=25"), "c", choices=COACHED),
    "mistake": Scene(at_table("casino", "5S 6H 6D 10C 9S", "bet=25"), "s", choices=COACHED),
    "index-advice": Scene(
        at_table("casino", "10S 10H 5D 9C 9S", "bet=25"),
        choices={"coach": "always", "count_at_table": "shown"},
    ),
    "short-bank-advice": Scene(
        at_table("casino", "5S 6H 6D 10C 9S", "bet=600"), choices={"coach": "always"}
    ),
    "missed-move": Scene(at_table("casino", NINE, "bet=25"), "h", choices={"coach": "always"}),
    "earlier-mistake": Scene(at_table("casino", NINE, "bet=25"), "h s", choices=COACHED),
    "split-won": Scene(at_table("casino", "8S 6H 8D 10C 10S 10D 9H", "bet=25 split stand stand")),
    "coach-locked": Scene(at_table("twenty-one", "10S 10H 6D 8C", "bet=10"), choices=COACHED),
    "chart": Scene(at_table("casino", EIGHTS, "bet=25"), "t"),
    "chart-pocketjack": Scene(at_table("pocketjack", EIGHTS), "t wait down right"),
    "review": Scene(with_history(), "4 c"),
    "four-hands": Scene(
        at_table("casino", FOUR_HANDS, "bet=25 split split split double stand hit hit hit")
    ),
    "twelve-cards": Scene(
        at_table("casino", "AS 6H AD 9C AH AC 2S 2H 2D 2C 3S 3H AS AD", "bet=5" + " hit" * 10)
    ),
    "full-table": Scene(at_game(rules="others=6 seat=4", rounds=5), "4 0 enter c", choices=COACHED),
    "count-question": Scene(at_game(rules="others=6", rounds=8), "enter 3 enter", choices=COACHED),
    "counter-review": Scene(
        at_game(rounds=8),
        "enter 1 enter 3 enter 9 enter enter s escape enter 4 c",
        choices={"count_at_table": "asked"},
    ),
    "wrong-password": Scene(at_table("twenty-one", "10S 10H 6D 8C 5S", "bet=10"), "h l z enter"),
    "peeked": Scene(at_table("twenty-one", "10S 10H 6D 8C 5S", "bet=10"), "h l z w y enter"),
    "blackjack": Scene(at_table("casino", "AS 9H KD 7C", "bet=25")),
    "player-won": Scene(at_table("casino", "10S AH QD 8C", "bet=25 insure stand")),
    "player-bust": Scene(at_table("twenty-one", "10S 6H 3D 9C 9S", "bet=10 hit")),
    "tie-drawn": Scene(at_table("casino", "7S 7H QD KC", "bet=10 stand")),
    "reload": Scene(at_table("trondheim", "10S 10H 8D 9C", "bet=70 stand"), "enter"),
    "out-of-cards": Scene(at_table("casino", EIGHTS, "bet=5 hit")),
    "leaving": Scene(at_table("casino", "AS 9H KD 7C", "bet=25"), "escape"),
    "table-help": Scene(at_table("casino", EIGHTS), "?"),
    "coach-help": Scene(at_table("casino", EIGHTS), "? c"),
    "table-keys": Scene(at_table("casino", EIGHTS), "? k"),
    "narrow": Scene(at_table("casino", EIGHTS, "bet=25"), size=(60, 23)),
}
SCENES |= enlarged(SCENES, "player-won", "chart", "tables")
SCENES["large-full-table"] = SCENES["full-table"]._replace(size=(120, 35))
SCENES["large-player-turn"] = SCENES["player-turn"]._replace(size=(200, 55))
