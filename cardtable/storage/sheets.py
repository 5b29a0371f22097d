"""Saved grade sheets. A sheet has a key that never changes, and a name that may."""

import secrets

from msgspec import json

from cardtable.engine.refusal import BadInput
from cardtable.grades import engine
from cardtable.grades.commands import Command
from cardtable.grades.reasons import Reason
from cardtable.grades.sheet import Event, Kind, Sheet, new_sheet
from cardtable.grades.view import View
from cardtable.storage.database import Database
from cardtable.storage.journal import Format, Journal
from cardtable.storage.standings import Saved, SheetStanding, saved_games

MAX_NAME = 40
SheetJournal = Journal[Sheet, Command, Event, View]


def _standing(sheet: Sheet) -> SheetStanding:
    grades = sum(mark is not None for year in sheet.years for mark in year)
    return SheetStanding(sheet.kind is Kind.LETTERS, grades + len(sheet.scores))


_FORMAT: Format[Sheet, Command, Event, View] = Format(
    engine, json.Decoder(Sheet), json.Decoder(list[Event]), _standing
)


class Sheets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Saved[SheetStanding]]:
        """The deleted ones come last."""
        return sorted(saved_games(self._database, SheetStanding).values(), key=lambda s: s.deleted)

    def open(self, sheet: Saved[SheetStanding]) -> SheetJournal:
        kind = Kind.LETTERS if sheet.standing.has_letters else Kind.SCORES
        return Journal(self._database, _FORMAT, sheet.key, sheet.title, new_sheet(kind))

    def create(self, kind: Kind, name: str) -> str:
        """Returns the new sheet's key."""
        key = secrets.token_hex(8)
        Journal(self._database, _FORMAT, key, self._checked(name, key), new_sheet(kind)).create()
        return key

    def rename(self, key: str, name: str) -> None:
        self._change("UPDATE games SET title = ?", key, self._checked(name, key))

    def set_deleted(self, key: str, deleted: bool) -> None:
        self._change("UPDATE games SET deleted = ?", key, deleted)

    def erase(self, key: str) -> None:
        """For good, with its history."""
        self._change("DELETE FROM games", key)

    def _change(self, statement: str, key: str, *values: object) -> None:
        with self._database.writing() as db:
            db.execute(
                f"{statement} WHERE kind = ? AND key = ?", (*values, SheetStanding.kind, key)
            )

    def _checked(self, name: str, key: str) -> str:
        name = " ".join(name.split())
        if not name or len(name) > MAX_NAME:
            raise BadInput(Reason.BAD_NAME, limit=MAX_NAME)
        if any(sheet.title == name and sheet.key != key for sheet in self.all()):
            raise BadInput(Reason.NAME_TAKEN, text=name)
        return name
