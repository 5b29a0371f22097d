"""`python -m tests.services.storage.make_sample [SUFFIX]` keeps a sample of the current format."""

import json
import sys
from contextlib import closing
from datetime import date
from decimal import Decimal
from pathlib import Path
from random import Random

from cardtable.blackjack.commands import ChangeRules
from cardtable.blackjack.odds.types import Choice, Place, Section
from cardtable.blackjack.options import adjust
from cardtable.blackjack.saving.progress import Progress
from cardtable.blackjack.saving.tables import open_table, round_results
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.training.course import Topic
from cardtable.blackjack.training.verdicts import Audit, AuditedRound, Habit
from cardtable.grades import commands as grades
from cardtable.grades.analysis import analyse
from cardtable.grades.gradebook import commands as teacher
from cardtable.grades.gradebook.book import MakeUp, Scaling
from cardtable.grades.gradebook.engine import History
from cardtable.grades.importing.opening import open_source
from cardtable.grades.importing.options import Options
from cardtable.grades.saving.gradebooks import GRADEBOOK_FORMAT, Gradebooks, read_roster
from cardtable.grades.saving.scales import OwnScales
from cardtable.grades.saving.sheets import GRADEBOOK, SHEET_FORMAT, Sheets
from cardtable.grades.scale_edits import finished, with_mark
from cardtable.grades.scales import SCALES
from cardtable.grades.sheet import Kind
from cardtable.grades.view import view
from cardtable.mastermind.commands import Guess, NewGame
from cardtable.mastermind.saving.boards import finished_games, open_board
from cardtable.mastermind.saving.seat import open_seat
from cardtable.mastermind.saving.slots import SaveSlot
from cardtable.mastermind.scoring import Score
from cardtable.mastermind.seat import Answer
from cardtable.services.storage import schema
from cardtable.services.storage.database import Database
from cardtable.services.storage.settings import Settings
from tests.blackjack.playing import any_command
from tests.grades.gradebook.courses import course, letters, small, totals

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
    audit = Audit(1, Decimal(-10), -0.03, 2, (habit,))
    progress.add_audits(0, [AuditedRound(audit, {}, ((Topic(habit.place), 0.25),))])
    progress.note_answer(Topic(Place(Section.PAIR, 1, 0)), 0, {})
    fill_files_and_slots(database, rng)
    fill_gradebook(database, rng)


def fill_gradebook(database, rng):
    model = Sheets(database).keep(GRADEBOOK_FORMAT, History(small()), "Physics")[1].model(rng)
    for edit in (
        teacher.SetMark(1, "HW 2", "7,5"),
        teacher.AddColumn("Resit", "20"),
        teacher.AddMakeUp(MakeUp("Exam", "Resit")),
        teacher.AddStudents("李雷"),
        teacher.SetMark(3, "Resit", "19"),
        teacher.AddCurve("Exam", Scaling.TOP),
        teacher.SetLetter(2, "A-", "Strong final"),
        teacher.Merge(course({"Exam": (50, 40, 46)}).table, exclude_departed=False),
        teacher.ToggleStudent(0),
        teacher.Undo(),
    ):
        model.dispatch(edit)


def fill_files_and_slots(database, rng):
    own = finished(with_mark(SCALES["us"], "AB=3.5"), "Mine")
    OwnScales(database).save(own)
    opened = open_source("Code,Credits,Grade\nMA1,4,C\nMA1,4,AB", Options())
    _, journal = Sheets(database).keep(SHEET_FORMAT, opened.sheet, "Degree")
    journal.model(rng).dispatch(grades.PickScale(own))
    for slot in (SaveSlot(day=date(2027, 1, 2)), SaveSlot(game_id="YRHK-CF6Z")):
        board = open_board(database, slot).model(rng)
        for command in (NewGame("FEDC"), Guess("AABB"), Guess("FEDC")):
            board.dispatch(command)
    open_seat(database).model(rng).dispatch(Answer(0, "AABC", Score(1, 2)))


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
            "rounds": [f"{end.rules.decks} decks, bank {end.bank}" for end in ends],
        }
    ended = finished_games(database)
    games = [open_board(database, game.slot).replay(game.number)[-1].view for game in ended]
    games.append(open_board(database).state)
    found["seat"] = [f"{row.guess} {row.score}" for row in open_seat(database).state.rows]
    found["scales"] = [f"{scale.name} {scale.values}" for scale in OwnScales(database).all()]
    found["mastermind"] = [
        " ".join([game.code or "", *(row.guess for row in game.rows)]) for game in games
    ]
    shelf = Sheets(database)
    for saved in shelf.all():
        if saved.standing.holds == GRADEBOOK:
            state = Gradebooks(database).open(saved.key).state
            found[saved.title] = {
                "totals": totals(state.book),
                "letters": letters(state.book),
                "undo, redo": [len(state.past), len(state.future)],
            }
            continue
        sheet = shelf.open(saved).state
        found[saved.title] = {
            "marks": " ".join(map(str, [*sum(sheet.years, ()), *sheet.scores])),
            "maximum": str(sheet.grading.maximum),
            "deleted, undo, redo": [saved.deleted, len(sheet.past), len(sheet.future)],
        }
        if sheet.kind is Kind.CLASS:
            with database.reading() as db:
                roster = read_roster(db, saved.key)
            names = [*map(roster.name, range(roster.size)), *(row.name for row in roster.dropped)]
            found[saved.title]["class"] = [*names, str(analyse(roster, sheet.grading).mean)]
        if sheet.kind is Kind.COURSES:
            found[saved.title]["average"] = str(view(sheet).averages[0][1].exact)
    progress = Progress(database, "casino")
    audit, cells = progress.audit(), progress.mastery({}).items()
    found["coach"] = {
        "accuracy, luck": [audit.accuracy, audit.luck],
        "mastery": [f"{p.section} {p.row} {p.column}: {m.streak} {m.debt}" for p, m in cells],
    }
    return found


if __name__ == "__main__":
    path = FORMATS / f"{len(schema.MIGRATIONS)}{''.join(sys.argv[1:])}.sqlite3"
    path.touch(exist_ok=False)
    with closing(Database(path)) as sample:
        fill(sample)
        text = json.dumps(contents(sample), ensure_ascii=False, indent=1)
        sample.rows("VACUUM")
    path.with_suffix(".json").write_text(text + "\n", encoding="utf-8")
