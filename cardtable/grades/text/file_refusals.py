"""Why a file is refused."""

from enum import Enum

from cardtable.grades.importing.reasons import Reason
from cardtable.services.translate import later

SENTENCES: dict[Enum, str] = {
    Reason.MISSING: later("There is no such file: {path}"),
    Reason.FOLDER: later("That is a folder, not a file: {path}"),
    Reason.UNREADABLE: later("The file cannot be read ({cause}): {path}"),
    Reason.EMPTY: later("The file is empty."),
    Reason.BINARY: later(
        "This is a binary file, not a table. If it is text, name its encoding (--encoding)."
    ),
    Reason.PDF: later("A PDF cannot be read. Copy its table and paste it, or get it as CSV."),
    Reason.WEB_PAGE: later("This is HTML or XML. Open it in a spreadsheet and save it as XLSX."),
    Reason.DAMAGED: later("The workbook is damaged, or the file is no workbook."),
    Reason.PROTECTED: later("The workbook is protected by a password. Save a copy without one."),
    Reason.TOO_LARGE: later("The file is larger than the limit of {limit} MB."),
    Reason.TOO_LARGE_UNPACKED: later("Unpacked, the workbook is past the limit of {limit} MB."),
    Reason.TOO_MANY_ROWS: later("The table is past the limit of {limit} rows."),
    Reason.TOO_MANY_COLUMNS: later("The table is past the limit of {limit} columns."),
    Reason.TOO_MANY_CELLS: later("The table is past the limit of {limit} cells, empty or not."),
    Reason.UNKNOWN_ENCODING: later("There is no encoding called “{text}”."),
    Reason.WRONG_ENCODING: later("The file is not {text} text. Name its encoding (--encoding)."),
    Reason.OPEN_QUOTE: later("Row {row} has a quotation mark that is not closed."),
    Reason.AMBIGUOUS_COMMA: later(
        "The comma in “{text}” may be a decimal sign or a separator. "
        "Name the separator (--separator): {choices}"
    ),
    Reason.AMBIGUOUS_NUMBER: later(
        "“{text}” in row {row} can be read two ways. "
        "Name the decimal sign (--decimal comma, or point)."
    ),
    Reason.TOO_MUCH_TEXT: later("The workbook repeats long texts, past the limit of {limit} MB."),
    Reason.FAR_CELL: later(
        "A stray cell stretches a worksheet to row {row} and column {column}. "
        "Delete it, or save the table as CSV."
    ),
    Reason.BAD_HEADER: later("“{text}” is no row of the file. Give a row's number, or 0 for none."),
    Reason.BAD_ROW: later("“{text}” is not like 7=keep, 7-9=skip, 2=maximums or 30=end."),
    Reason.FORMULAS: later(
        "“{text}” holds formulas with no stored values. Open it in a spreadsheet and save it again."
    ),
    Reason.NONE_UNDERSTOOD: later(
        "No mark is understood, such as “{text}” in row {row}. "
        "Name another column (--column), separator (--separator) or scale (--scale)."
    ),
    Reason.UNMARKED: later("“{text}” holds no marks, only dashes."),
    Reason.DOUBTFUL_HEADER: later(
        "Row {row} may not hold the titles. Name the row that does (--header {row}, or 0 for none)."
    ),
    Reason.DOUBTFUL_ROW: later(
        "Row {row}, “{text}”, may not be a student or a course. Say what it is (--row): {choices}"
    ),
    Reason.SECOND_TABLE: later(
        "Row {row}, “{text}”, has other titles. "
        "End the table there (--row {row}=end), or read on (--row {row}=skip)."
    ),
    Reason.DOUBTFUL_CREDITS: later(
        "“{text}” may hold credits. Name the column of credits, or an empty one (--credits)."
    ),
    Reason.NO_MAXIMUM: later("For letters, say what the scores are out of with --maximum."),
    Reason.UNKNOWN_MARKS: later(
        "Marks such as “{text}” in row {row} are on no known scale. Name one (--scale)."
    ),
    Reason.NO_SCALE: later("Nothing says which scale the marks are on. Name one (--scale)."),
    Reason.RAGGED: later(
        "Row {row} and others have more cells than the header. "
        "Put quotes around cells with commas, or name the separator (--separator)."
    ),
    Reason.NO_ROWS: later("The table has no rows of marks."),
    Reason.NO_MARKS: later("No column holds marks. Name one (--column) of {choices}."),
    Reason.SEVERAL_COLUMNS: later(
        "Several columns hold marks. Pick one with --column, "
        "and any credits with --credits: {choices}"
    ),
    Reason.NO_SUCH_COLUMN: later("There is no column called “{text}”. The columns are {choices}."),
    Reason.NEVER_MARKS: later("“{text}” holds ids, dates or maximums, which are never marks."),
    Reason.NO_SUCH_WORKSHEET: later("There is no worksheet called “{text}”. There are {choices}."),
    Reason.EXISTS: later("There is already a file called {path}"),
    Reason.IS_THE_SOURCE: later(
        "That is the opened file, which is never changed. Use another name."
    ),
    Reason.MAY_BE_THE_SOURCE: later(
        "This sheet may have come from that file, so it is not replaced. Use another name."
    ),
    Reason.UNWRITABLE: later("The file cannot be written ({cause}): {path}"),
}
