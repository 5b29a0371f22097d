"""`python -m tests.storage.make_sample` keeps a small file of the current format, once."""

import json
from contextlib import closing
from decimal import Decimal
from pathlib import Path
from random import Random

from cardtable.blackjack.commands import ChangeRules
from cardtable.blackjack.odds.types import Choice, Place, Section
from cardtable.blackjack.options import adjust
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.training.verdicts import Audit, Habit
from cardtable.grades import commands as grades
from cardtable.grades.sheet import Kind
from cardtable.mastermind.commands import Guess, NewGame
from cardtable.storage import schema
from cardtable.storage.boards import finished_games, open_board
from cardtable.storage.database import Database
from cardtable.storage.progress import Progress
from cardtable.storage.settings import Settings
from cardtable.storage.sheets import Sheets
from cardtable.storage.tables import open_table, round_results
from tests.blackjack.playing import any_command

FORMATS = Path(__file__).parent / "formats"


def fill(database):
    rng = Random(7)
    for rules in TABLES.values():
        table = open_table(database, rules).model(rng)
        for step in range(70 if rules.insurance else 20):
            if step == 40:
                table.dispatch(ChangeRules(adjust(rules, ["decks=1", "hole_card=false"])))
            table.dispatch(any_command(table.legal, table.view, rng))
    board = open_board(database).model(rng)
    for command in (NewGame("ABCD"), Guess("AABB"), Guess("ABCD"), NewGame(), Guess("CCDD")):
        board.dispatch(command)
    shelf = Sheets(database)
    for kind, name, edits in (
        (Kind.LETTERS, "Год 一", [grades.RandomGrades(), grades.AddYear(), grades.Undo()]),
        (Kind.SCORES, "Prøve", [grades.SetScores(0, "7,5 18 11"), grades.SetMaximum("20")]),
    ):
        key = shelf.create(kind, name)
        sheet = shelf.open(next(s for s in shelf.all() if s.key == key)).model(rng)
        for edit in edits:
            sheet.dispatch(edit)
    shelf.set_deleted(key, True)
    Settings(database).change("dealer_ms", 250)
    habit = Habit(Place(Section.HARD, 16, 8), Choice.STAND, Choice.HIT, 1, 2.5)
    progress = Progress(database, "casino")
    progress.add_audits(0, [(10, Audit(1, Decimal(-10), -0.03, 2, (habit,)))])
    progress.note_answer(Place(Section.PAIR, 1, 0), 0)


def contents(database):
    """What a user would find in the file, with every round replayed."""
    found = {"pace": Settings(database).now.dealer_ms}
    for name, rules in TABLES.items():
        table = open_table(database, rules)
        state, count = table.state, round_results(database, table).count
        ends = [table.replay(number)[-1].view for number in range(1, count + 1)]
        found[name] = {
            "now": f"{state.phase} {state.bank} {state.bet} {' '.join(state.cards_on_table)}",
            "next cards": " ".join(state.shoe.cards[:10]),
            "rounds": [f"{view.rules.decks} decks, bank {view.bank}" for view in ends],
        }
    board = open_board(database)
    count = len(finished_games(database))
    games = [*(board.replay(number)[-1].view for number in range(1, count + 1)), board.state]
    found["mastermind"] = [
        " ".join([game.code, *(row.guess for row in game.rows)]) for game in games
    ]
    shelf = Sheets(database)
    for saved in shelf.all():
        sheet = shelf.open(saved).state
        found[saved.title] = {
            "marks": " ".join(map(str, [*sum(sheet.years, ()), *sheet.scores])),
            "maximum": str(sheet.grading.maximum),
            "deleted, undo, redo": [saved.deleted, len(sheet.past), len(sheet.future)],
        }
    progress = Progress(database, "casino")
    audit, cells = progress.audit(), progress.mastery().items()
    found["coach"] = {
        "accuracy, luck": [audit.accuracy, audit.luck],
        "mastery": [f"{p.section} {p.row} {p.column}: {m.streak} {m.debt}" for p, m in cells],
    }
    return found


if __name__ == "__main__":
    path = FORMATS / f"{len(schema.MIGRATIONS)}.sqlite3"
    path.touch(exist_ok=False)
    with closing(Database(path)) as sample:
        fill(sample)
        text = json.dumps(contents(sample), ensure_ascii=False, indent=1)
        sample.rows("VACUUM")
    path.with_suffix(".json").write_text(text + "\n", encoding="utf-8")
