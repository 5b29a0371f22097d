"""What a user can settle about a file, and what comes of reading it. It imports no reader."""

import re
from decimal import Decimal
from enum import StrEnum, auto
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from cardtable.engine.refusal import BadInput
from cardtable.grades.analysis import Analysis
from cardtable.grades.importing.guesses import Guess, Topic
from cardtable.grades.importing.limits import MAX_ROWS
from cardtable.grades.importing.reasons import Reason
from cardtable.grades.numbers import parse_amount
from cardtable.grades.roster import Roster
from cardtable.grades.scales import SCALES, Scale
from cardtable.grades.sheet import Attempts, Kind, Sheet

Source = Path | bytes | str
"""A file, what came on standard input, or pasted text."""

ENCODINGS = ("utf-8", "utf-16", "windows-1252", "windows-1251", "gb18030", "big5")
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " ", "none": ""}
DECIMALS = {"point": ".", "comma": ","}


class Role(StrEnum):
    PERSON = auto()
    NAME = auto()
    """Of a student or of a course."""
    COURSE = auto()
    CODE = auto()
    TERM = auto()
    CREDITS = auto()
    POINTS = auto()
    """Credits on a transcript, and a mark in a class list."""
    MARK = auto()
    STATUS = auto()
    MAXIMUM = auto()
    STUDENT_ID = auto()
    EMAIL = auto()
    SECTION = auto()
    GRADE_POINTS = auto()
    """What the school itself counts a mark as."""
    RESIT = auto()
    NEVER = auto()
    """Other ids, dates and lateness."""
    OTHER = auto()


ROLES = {
    Topic.NAME: Role.NAME,
    Topic.ID: Role.STUDENT_ID,
    Topic.CODE: Role.CODE,
    Topic.TERM: Role.TERM,
    Topic.COLUMN: Role.MARK,
    Topic.CREDITS: Role.CREDITS,
    Topic.GRADE_POINTS: Role.GRADE_POINTS,
    Topic.RESIT: Role.RESIT,
}


class RowKind(StrEnum):
    KEEP = auto()
    SKIP = auto()
    MAXIMUMS = auto()
    END = auto()
    """It is skipped, and so is all that follows."""


class Options(Struct, frozen=True):
    """None leaves a thing to be found out."""

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    worksheet: str | None = None
    columns: dict[Role, str] = {}
    """The title of the column for a role. Empty text is no column."""
    kind: Kind | None = None
    scale: Scale | None = None
    maximum: Decimal | None = None
    attempts: Attempts | None = None
    apart: tuple[str, ...] = ()
    target: Decimal | None = None
    remaining: Decimal | None = None
    header: int | None = None
    """The number of its row, or 0 for none."""
    platform: str | None = None
    rows: dict[int, RowKind] = {}
    last_scale: Scale | None = None
    """For a transcript that points to none."""


def overruled(options: Options, topic: Topic, value: str) -> Options:
    """Choices that the new one makes meaningless are forgotten."""
    if topic in ROLES:
        maximum = None if topic is Topic.COLUMN else options.maximum
        return replace(options, columns=options.columns | {ROLES[topic]: value}, maximum=maximum)
    match topic:
        case Topic.WORKSHEET | Topic.ENCODING | Topic.SEPARATOR:
            return replace(options, **{topic.value: value}, header=None, columns={}, rows={})
        case Topic.HEADER if value.isdecimal() and len(value) < 8:
            return replace(options, header=int(value), columns={})
        case Topic.ROW if found := re.fullmatch(r"(\d{1,7})(?:-(\d{1,7}))?=(\w+)", value):
            rows = range(int(found[1]), min(int(found[2] or found[1]), MAX_ROWS) + 1)
            if rows and found[3] in tuple(RowKind):
                return replace(options, rows=options.rows | dict.fromkeys(rows, RowKind(found[3])))
        case Topic.PLATFORM | Topic.DECIMAL:
            return replace(options, **{topic.value: value})
        case Topic.MAXIMUM:
            return replace(options, maximum=parse_amount(value))
        case Topic.KIND:
            return replace(options, kind=Kind(value))
        case Topic.SCALE:
            return replace(options, scale=SCALES.get(value))
    raise BadInput(Reason.BAD_HEADER if topic is Topic.HEADER else Reason.BAD_ROW, text=value)


class Opened(Struct, frozen=True):
    guesses: tuple[Guess, ...]
    roster: Roster
    sheet: Sheet

    def value(self, topic: Topic) -> str | None:
        return next((guess.value or None for guess in self.guesses if guess.topic is topic), None)


class Preview(Struct, frozen=True):
    """All that a screen shows of a file. After a refusal, the guesses are those made until then."""

    guesses: tuple[Guess, ...]
    opened: Opened | None = None
    analysis: Analysis | None = None
    refusal: BadInput | None = None


class Wording(Struct, frozen=True):
    """The words of an export."""

    title: str
    figures: tuple[str, ...]
    """Lines for above a Markdown table."""
    headings: dict[str, str]
    """By the names of `Course`'s fields, and student, year, score, total, letter and status."""
    point: str
    """With a decimal comma, spreadsheets expect semicolons between cells."""
