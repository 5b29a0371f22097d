"""The students and marks of a class that format 2 holds, apart from its sheet's history."""

from msgspec import DecodeError, convert, json

from cardtable.grades.cells import Cells
from cardtable.grades.roster import Roster
from cardtable.services.storage.database import Database

ROSTER = "grades-roster"
"""Its kind in the table of games, where it has its sheet's key."""


def decode_cells(_: type, blocks: object) -> Cells:
    return Cells.from_blocks(convert(blocks, list[str]))


def read_roster(database: Database, key: str) -> Roster:
    with database.reading() as db:
        row = db.execute(
            "SELECT state FROM snapshots JOIN games ON game = id WHERE kind = ? AND key = ?",
            (ROSTER, key),
        ).fetchone()
        if row is None:
            raise DecodeError("a roster is missing")
        return json.decode(row[0], type=Roster, dec_hook=decode_cells)
