"""The last lines of a `full` export, which say what each column holds, and the way back."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from decimal import Decimal
from itertools import zip_longest

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from cardtable.engine.refusal import BadInput
from cardtable.grades.cells import Cells
from cardtable.grades.gradebook.book import (
    Column,
    Edits,
    Field,
    Gradebook,
    HandLetter,
    Setup,
    Standing,
    Table,
    courses_of,
)
from cardtable.grades.gradebook.marks import points
from cardtable.grades.gradebook.policy_file import as_data, from_data
from cardtable.grades.gradebook.reasons import Reason
from cardtable.grades.gradebook.signs import START
from cardtable.grades.sheet import Grading
from cardtable.grades.words import fold

POINTS_ROW = "Points Possible"
_LINE = re.compile(rf"{START} ([\w+/=]+)")
_WIDTH = 30_000
"""A spreadsheet's cell holds a little more."""
_LARGEST = 1 << 24
_DECIMAL_COMMA = re.compile(r"-?[0-9]+,[0-9]+")


class Note(Struct, frozen=True):
    """Each value is a title in the export."""

    setup: Setup
    fields: dict[Field, str]
    details: dict[str, str]
    marks: dict[str, str]
    lateness: dict[str, str]
    extras: dict[str, str]
    derived: tuple[str, ...]

    def lines(self) -> list[str]:
        """Packed, so that no separator, quote or encoding can get at it."""
        text = b64encode(zlib.compress(json.encode(self))).decode()
        return [f"{START} {text[at : at + _WIDTH]}" for at in range(0, len(text), _WIDTH)]


def clock(seconds: str) -> str:
    minutes, rest = divmod(int(seconds or 0), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if seconds else ""


def _seconds(text: str) -> str:
    hours, minutes, seconds = map(int, text.split(":")) if text else (0, 0, 0)
    return str(3600 * hours + 60 * minutes + seconds or "")


def from_export(rows: Sequence[Sequence[str]]) -> Gradebook | None:
    """None if the rows have no note. Marks, maximums and names are read from the table."""
    found = [_LINE.search(" ".join(row)) for row in rows]
    if not any(found):
        return None
    body = [row for row, line in zip(rows, found, strict=True) if not line and "".join(row).strip()]
    try:
        packed = b64decode("".join(line[1] for line in found if line))
        note = json.decode(zlib.decompressobj().decompress(packed, _LARGEST), type=Note)
        name = fold(note.fields[Field.NAME])
        start = next(at for at, row in enumerate(body) if name in map(fold, row))
        return _gradebook(note, body[start], body[start + 1 :])
    except (DecodeError, zlib.error, LookupError, ValueError, StopIteration) as error:
        raise BadInput(Reason.NOTE_DAMAGED, start=START) from error


def _gradebook(note: Note, header: Sequence[str], body: list[Sequence[str]]) -> Gradebook:
    maximums = next(at for at, row in enumerate(body) if fold(POINTS_ROW) in map(fold, row))
    body.insert(0, body.pop(maximums))
    groups = (note.fields, note.details, note.marks, note.lateness, note.extras)
    known = {*note.derived, *(title for group in groups for title in group.values())}
    spelt = {fold(title): title for title in known}
    header = [
        title if title in known else spelt.get(fold(title), title.strip()) for title in header
    ]
    read = {
        title: (most, [text.strip() for text in texts])
        for title, most, *texts in zip_longest(header, *body, fillvalue="")
        if title
    }
    added = {title: title for title in read if title not in known}
    titles, size = note.marks | added, len(body) - 1
    # A row of averages would pass for a student. Telling them apart is the reader's work.
    if size != note.setup.size or len(read) != sum(map(bool, header)):
        raise ValueError(header)
    columns = tuple(
        replace(column, maximum=_maximum(read[titles[column.title]][0]))
        for column in (*note.setup.columns, *(Column(title, title) for title in added))
    )
    extras = {key: read[title][1] for key, title in note.extras.items()}
    planned = frozenset(row for row, sign in enumerate(extras.get("planned", ())) if sign)
    table = Table(
        size,
        {which: Cells(read[title][1]) for which, title in note.fields.items()},
        {key: Cells(read[title][1]) for key, title in note.details.items()},
        columns,
        {key: Cells(list(map(_pointed, read[title][1]))) for key, title in titles.items()},
        {key: Cells(list(map(_seconds, read[title][1]))) for key, title in note.lateness.items()},
        courses=courses_of(lambda key: Cells(extras.get(key, ())), planned),
    )
    own = zip(
        *(extras.get(key, [""] * size) for key in ("letter", "note", "excluded")), strict=True
    )
    edits = {
        row: Edits(
            letter=HandLetter(letter, remark) if letter else None,
            standing=Standing.EXCLUDED if excluded else Standing.COUNTED,
        )
        for row, (letter, remark, excluded) in enumerate(own)
        if letter or excluded
    }
    return Gradebook(table, _checked(replace(note.setup, columns=columns)), edits)


def _maximum(text: str) -> Decimal | None:
    number = points(text.strip(), None)
    return number if isinstance(number, Decimal) and number >= 0 else None


def _pointed(text: str) -> str:
    return text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text


def _checked(setup: Setup) -> Setup:
    titles = {column.title for column in setup.columns}
    named = {title for one in setup.make_ups for title in (one.column, one.source)}
    named |= {curve.column for curve in setup.curves if curve.column is not None}
    factors = (part for curve in setup.curves for part in curve.factor)
    if named - titles or len(titles) < len(setup.columns) or min(factors, default=1) < 1:
        raise ValueError(setup)
    for curve in setup.curves:
        if not curve.amount.is_finite() or abs(curve.amount.adjusted()) > 20:
            raise ValueError(curve)
    grading = Grading(scale=setup.grading.scale)
    return replace(setup, policy=from_data(as_data(setup.policy)), grading=grading)
