"""Saved gradebooks. They stand on the list of sheets, which renames, deletes and erases them."""

from sqlite3 import Connection

from msgspec import DecodeError, convert, json

from cardtable.grades.cells import Cells
from cardtable.grades.gradebook import engine
from cardtable.grades.gradebook.book import Gradebook, Standing
from cardtable.grades.gradebook.commands import Command
from cardtable.grades.gradebook.engine import Changed, Event, History, difference
from cardtable.grades.gradebook.opening import from_roster, regraded
from cardtable.grades.roster import Roster
from cardtable.grades.saving.sheets import GRADEBOOK, ROSTER, Sheets, check_sheet
from cardtable.grades.saving.standing import SheetStanding
from cardtable.grades.sheet import Edited, GradingReplaced, Sheet
from cardtable.services.storage.database import Database
from cardtable.services.storage.journal import Format, Journal

GradebookJournal = Journal[History, Command, Event, Gradebook]


def _standing(state: History) -> SheetStanding:
    book = state.book
    return SheetStanding(False, book.setup.size - len(book.rows_with(Standing.REMOVED)), GRADEBOOK)


def _cells(_: type, blocks: object) -> Cells:
    return Cells.from_blocks(convert(blocks, list[str]))


GRADEBOOK_FORMAT: Format[History, Command, Event, Gradebook] = Format(
    engine,
    json.Decoder(History, dec_hook=_cells),
    json.Decoder(list[Event], dec_hook=_cells),
    _standing,
    durable=True,
    check=check_sheet,
    encoder=json.Encoder(enc_hook=lambda cells: cells.blocks),
    snapshot_every=256,
)


class Gradebooks:
    def __init__(self, database: Database) -> None:
        self._database, self._sheets = database, Sheets(database)

    def open(self, key: str) -> GradebookJournal:
        """A class that was saved as a sheet becomes a gradebook, all at once or not at all."""
        with self._database.reading() as db:
            check_sheet(db, key, may_be_deleted=True)
            saved = next(sheet for sheet in self._sheets.all() if sheet.key == key)
            if saved.standing.holds == GRADEBOOK:
                return Journal(self._database, GRADEBOOK_FORMAT, key, saved.title, History())
        self._convert(key)
        return self.open(key)

    def _convert(self, key: str) -> None:
        with self._database.writing(durable=True) as db:
            # Read again: another window may have got here first.
            saved = next((sheet for sheet in self._sheets.all() if sheet.key == key), None)
            if saved is None or saved.standing.holds == GRADEBOOK:
                return
            state = from_sheet(self._sheets.open(saved).state, read_roster(db, key))
            standing, encoded = map(GRADEBOOK_FORMAT.encode, (_standing(state), state))
            sql = "SELECT id, head + 1 FROM games WHERE kind = ? AND key = ?"
            game, head = db.execute(sql, (SheetStanding.kind, key)).fetchone()
            db.execute("DELETE FROM games WHERE kind = ? AND key = ?", (ROSTER, key))
            db.execute("DELETE FROM steps WHERE game = ?", (game,))
            db.execute("DELETE FROM snapshots WHERE game = ?", (game,))
            db.execute("INSERT INTO snapshots VALUES (?, ?, ?)", (game, head, encoded))
            db.execute(
                "UPDATE games SET head = ?, standing = ? WHERE id = ?", (head, standing, game)
            )


def read_roster(db: Connection, key: str) -> Roster:
    sql = "SELECT state FROM snapshots JOIN games ON game = id WHERE kind = ? AND key = ?"
    if (row := db.execute(sql, (ROSTER, key)).fetchone()) is None:
        raise DecodeError("a roster is missing")
    return json.decode(row[0], type=Roster, dec_hook=_cells)


def from_sheet(sheet: Sheet, roster: Roster) -> History:
    """With all that could be undone and redone."""
    book = from_roster(roster, sheet.grading, sheet.source)

    def steps(edits: tuple[Edited, ...]) -> tuple[Changed, ...]:
        changes = (one for edit in edits for one in edit.changes)
        return tuple(
            difference(regraded(book.table, roster, one.old), regraded(book.table, roster, one.new))
            for one in changes
            if isinstance(one, GradingReplaced)
        )

    return History(book, steps(sheet.past), steps(sheet.future))
