"""A table as CSV, XLSX or Markdown, in which text stays text."""

import csv
import re
from collections.abc import Callable, Sequence
from io import BytesIO, StringIO
from typing import NamedTuple

from cardtable.grades.importing.note import guarded
from cardtable.services.translate import without_controls

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_SPREADSHEET_DIGITS = 15
PROPERTY = "cardtable"
"""Of a workbook that has a note."""


class Part(NamedTuple):
    title: str
    cells: Sequence[str]
    is_numeric: bool = False
    """Its plain numbers are numbers, and not ids."""


def plain(text: str) -> str:
    """On one line, and safe to print in a terminal."""
    return without_controls(" ".join(text.split()))


def escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|~&$#]", r"\\\g<0>", without_controls(text))


def _written(part: Part, point: str, as_text: Callable[[str], str]) -> list[str]:
    written = {
        text: text.replace(".", point)
        if part.is_numeric and _NUMBER.fullmatch(text)
        else as_text(plain(text))
        for text in set(part.cells)
    }
    return [as_text(plain(part.title)), *map(written.__getitem__, part.cells)]


def as_csv(
    parts: Sequence[Part], notes: Sequence[str], point: str, *, has_bom: bool = True
) -> bytes:
    """Excel expects semicolons with a decimal comma, and a byte-order mark before UTF-8."""
    stream = StringIO()
    writer = csv.writer(stream, delimiter=";" if point == "," else ",")
    writer.writerows(zip(*(_written(part, point, guarded) for part in parts), strict=True))
    writer.writerows([(), *zip(notes)] if notes else ())
    return stream.getvalue().encode("utf-8-sig" if has_bom else "utf-8", errors="replace")


def as_markdown(parts: Sequence[Part], notes: Sequence[str], point: str) -> bytes:
    columns = [_written(part, point, escaped) for part in parts]
    for part, cells in zip(parts, columns, strict=True):
        cells.insert(1, "---:" if part.is_numeric else "---")
    lines = [f"| {' | '.join(row)} |" for row in zip(*columns, strict=True)]
    lines += ["", *(f"<!-- {note} -->" for note in notes)] if notes else []
    return "\n".join([*lines, ""]).encode(errors="replace")


def as_xlsx(parts: Sequence[Part], notes: Sequence[str]) -> bytes:
    from xlsxwriter import Workbook

    stream = BytesIO()
    # In memory, so that no student's data passes through the folder for temporary files.
    with Workbook(stream, {"in_memory": True}) as workbook:
        sheet, text_style = workbook.add_worksheet(), workbook.add_format({"num_format": "@"})
        title_style = workbook.add_format({"num_format": "@", "bold": True})

        def write_text(row: int, column: int, text: str, style: object = text_style) -> None:
            # XlsxWriter takes a string between <r> and </r> for the XML of rich text.
            if text.startswith("<r>") and text.endswith("</r>"):
                sheet.write_rich_string(row, column, "<", "r", text[2:], style)
            elif text:
                sheet.write_string(row, column, text, style)

        for at, part in enumerate(parts):
            write_text(0, at, plain(part.title), title_style)
            for row, text in enumerate(part.cells, 1):
                if part.is_numeric and len(text) <= _SPREADSHEET_DIGITS and _NUMBER.fullmatch(text):
                    sheet.write_number(row, at, float(text))
                else:
                    write_text(row, at, plain(text))
            sheet.set_column(at, at, min(40, 2 + max(map(len, (part.title, *part.cells)))))
        for row, note in enumerate(notes, len(parts[0].cells) + 2):
            write_text(row, 0, note)
        if notes:
            workbook.set_custom_property(PROPERTY, True)
        sheet.freeze_panes(1, 0)
    return stream.getvalue()
