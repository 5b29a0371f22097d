"""Saved grade sheets. A sheet has a key that never changes, and a name that may."""

import secrets
from sqlite3 import Connection

from msgspec import json
from msgspec.structs import replace

from cardtable.engine.protocol import CommandT, EventT, StateT, ViewT
from cardtable.engine.refusal import BadInput
from cardtable.grades import engine
from cardtable.grades.commands import Command
from cardtable.grades.reasons import Reason
from cardtable.grades.saving.scales import OwnScales
from cardtable.grades.saving.standing import SheetStanding
from cardtable.grades.scales import SCALES
from cardtable.grades.sheet import Event, Kind, Sheet, new_sheet
from cardtable.grades.view import View
from cardtable.services.storage.database import Database
from cardtable.services.storage.faults import Conflict
from cardtable.services.storage.journal import Format, Journal
from cardtable.services.storage.standings import Saved, saved_games

MAX_NAME = 40
GRADEBOOK = "gradebook"
"""What a class holds once `Gradebooks` has kept or opened it."""
ROSTER = "grades-roster"
"""The kind of game under which format 2 holds a class's marks, with its sheet's key."""
SheetJournal = Journal[Sheet, Command, Event, View]


def kind_of(standing: SheetStanding) -> Kind:
    if standing.holds == GRADEBOOK:
        return Kind.CLASS
    return Kind(standing.holds or (Kind.LETTERS if standing.has_letters else Kind.SCORES))


def _standing(sheet: Sheet) -> SheetStanding:
    grades = sum(mark is not None for year in sheet.years for mark in year)
    count = grades + len(sheet.scores) + len(sheet.courses) + sheet.students
    return SheetStanding(sheet.kind is Kind.LETTERS, count, sheet.kind)


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not name or len(name) > MAX_NAME:
        raise BadInput(Reason.BAD_NAME, limit=MAX_NAME)
    return name


def check_sheet(db: Connection, key: str, *, may_be_deleted: bool = False) -> None:
    """Another window may have deleted or erased the sheet."""
    sql = "SELECT deleted FROM games WHERE kind = ? AND key = ?"
    if (row := db.execute(sql, (SheetStanding.kind, key)).fetchone()) is None:
        raise Conflict(Reason.SHEET_GONE)
    if row[0] and not may_be_deleted:
        raise Conflict(Reason.SHEET_DELETED)


SHEET_FORMAT: Format[Sheet, Command, Event, View] = Format(
    engine,
    json.Decoder(Sheet),
    json.Decoder(list[Event]),
    _standing,
    durable=True,
    check=check_sheet,
)


class Sheets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Saved[SheetStanding]]:
        """The deleted ones come last."""
        return sorted(saved_games(self._database, SheetStanding).values(), key=lambda s: s.deleted)

    def open(self, sheet: Saved[SheetStanding]) -> SheetJournal:
        fresh = new_sheet(kind_of(sheet.standing))
        with self._database.reading() as db:
            check_sheet(db, sheet.key, may_be_deleted=True)
            return Journal(self._database, SHEET_FORMAT, sheet.key, sheet.title, fresh)

    def create(self, kind: Kind, name: str) -> str:
        """Returns the new sheet's key."""
        sheet = new_sheet(kind)
        if kind is Kind.COURSES and (last := OwnScales(self._database).last_picked()):
            # A suggestion gives way to marks of another scale. An own scale has to be copied.
            own = None if last.name in SCALES else last
            sheet = replace(sheet, grading=replace(sheet.grading.on(own), suggested=last.name))
        return self.keep(SHEET_FORMAT, sheet, name)[0]

    def keep(
        self, form: Format[StateT, CommandT, EventT, ViewT], state: StateT, name: str
    ) -> tuple[str, Journal[StateT, CommandT, EventT, ViewT]]:
        """Save a sheet or a gradebook that has lived in memory."""
        key, name = secrets.token_hex(8), checked_name(name)
        with self._database.writing():
            self._check_free(name, key)
            journal = Journal(self._database, form, key, name, state)
            journal.create()
        return key, journal

    def rename(self, key: str, name: str) -> None:
        name = checked_name(name)
        with self._database.writing():
            self._check_free(name, key)
            self._change("UPDATE games SET title = ?", key, name)

    def set_deleted(self, key: str, deleted: bool) -> None:
        self._change("UPDATE games SET deleted = ?", key, deleted)

    def erase(self, key: str) -> None:
        """A deleted sheet, for good and with its history."""
        with self._database.writing() as db:
            if any(sheet.key == key and not sheet.deleted for sheet in self.all()):
                raise Conflict(Reason.SHEET_RESTORED)
            sql = "DELETE FROM games WHERE kind IN (?, ?) AND key = ?"
            db.execute(sql, (SheetStanding.kind, ROSTER, key))
        self._database.empty_log()

    def _change(self, statement: str, key: str, *values: object) -> None:
        with self._database.writing() as db:
            sql = f"{statement} WHERE kind = ? AND key = ?"
            if not db.execute(sql, (*values, SheetStanding.kind, key)).rowcount:
                raise Conflict(Reason.SHEET_GONE)

    def _check_free(self, name: str, key: str) -> None:
        if any(sheet.title == name and sheet.key != key for sheet in self.all()):
            raise Conflict(Reason.NAME_TAKEN, text=name)
