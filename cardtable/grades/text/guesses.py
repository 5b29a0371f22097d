"""The reader's guesses in words."""

from cardtable.grades.importing.guesses import Guess, Topic
from cardtable.grades.importing.options import ROLES
from cardtable.grades.importing.reasons import Basis, Reason
from cardtable.grades.scales import SCALES
from cardtable.grades.sheet import Kind
from cardtable.grades.text.figures import KINDS, scale_title
from cardtable.grades.text.file_refusals import SENTENCES
from cardtable.services.translate import later, printable, sentences, tr

TOPICS = {
    Topic.WORKSHEET: later("Worksheet"),
    Topic.ENCODING: later("Encoding"),
    Topic.SEPARATOR: later("Separator"),
    Topic.HEADER: later("Row of titles"),
    Topic.PLATFORM: later("Platform"),
    Topic.ROW: later("Row {row}"),
    Topic.NAME: later("Name"),
    Topic.ID: later("Id"),
    Topic.CODE: later("Code"),
    Topic.TERM: later("Term"),
    Topic.COLUMN: later("Mark"),
    Topic.CREDITS: later("Credits"),
    Topic.GRADE_POINTS: later("Grade points"),
    Topic.RESIT: later("Resit"),
    Topic.DECIMAL: later("Decimal sign"),
    Topic.MAXIMUM: later("Out of"),
    Topic.KIND: later("Open as"),
    Topic.SCALE: later("Scale"),
}
BASES = {
    Basis.CHOSEN: later("you chose it"),
    Basis.BYTES: later("the file's bytes fit it best"),
    Basis.FIRST_WITH_MARKS: later("it is the first with marks"),
    Basis.EVEN_ROWS: later("it splits the rows most evenly"),
    Basis.ONE_COLUMN: later("each row holds one value"),
    Basis.TITLES_ABOVE: later("it has words above the marks"),
    Basis.MARKS_FROM_THE_TOP: later("the marks start in the first row"),
    Basis.PLATFORM: later("such an export always has it so"),
    Basis.TITLE: later("the title says so"),
    Basis.CONTENT: later("the cells look like it"),
    Basis.NOTHING_FOUND: later("no column looks like it"),
    Basis.LABEL: later("its label is not a name"),
    Basis.SUMS_UP: later("it sums up other rows"),
    Basis.UNLIKE_THE_REST: later("it lacks what the other rows have"),
    Basis.TOPS_THE_MARKS: later("the marks stay within its numbers"),
    Basis.HEADING: later("it heads the rows below"),
    Basis.OTHER_NUMBERS: later("the numbers are written so"),
    Basis.MAXIMUMS_ROW: later("a row of maximums says so"),
    Basis.MAXIMUM_BESIDE: later("a column of maximums says so"),
    Basis.IN_THE_MARKS: later("the marks are written with it"),
    Basis.LIKE_PERCENT: later("all within 100, and one above 90"),
    Basis.WORDS: later("its words and marks point to it"),
    Basis.PICKED_LAST: later("you picked it last"),
    Basis.ALL_OPEN: later("every column of marks opens with it"),
}
_QUESTIONS = {
    Reason.AMBIGUOUS_COMMA: later("The comma in “{text}” may be a decimal sign or a separator."),
    Reason.AMBIGUOUS_NUMBER: later("“{text}” in row {row} can be read two ways."),
    Reason.DOUBTFUL_HEADER: later("Row {row} may not hold the titles."),
    Reason.DOUBTFUL_ROW: later("Row {row}, “{text}”, may not be a student or a course."),
    Reason.SECOND_TABLE: later("Row {row}, “{text}”, may start another table."),
    Reason.DOUBTFUL_CREDITS: later("“{text}” may hold credits."),
    Reason.SEVERAL_COLUMNS: later("Several columns hold marks."),
    Reason.UNKNOWN_MARKS: later("Marks such as “{text}” in row {row} are on no known scale."),
    Reason.NO_SCALE: later("Nothing says which scale the marks are on."),
}
_ASKED = {
    Topic.SEPARATOR: later("What separates the cells?"),
    Topic.HEADER: later("Which row holds the titles?"),
    Topic.ROW: later("What is this row?"),
    Topic.DECIMAL: later("Which is the decimal sign?"),
    Topic.MAXIMUM: later("What are the scores out of?"),
    Topic.SCALE: later("Which does your school use?"),
    **dict.fromkeys(ROLES, later("Which column is it?")),
}
_VALUES = {
    "tab": later("tab"),
    "semicolon": later("semicolon"),
    "bar": later("vertical bar"),
    "comma": later("comma"),
    "space": later("space"),
    "point": later("point"),
    "none": later("none"),
    "keep": later("counted"),
    "skip": later("left out"),
    "maximums": later("the maximums"),
    "end": later("the table's end"),
}


def label_text(guess: Guess) -> str:
    return tr(TOPICS[guess.topic], row=guess.row)


def reason_text(guess: Guess) -> str:
    """A clause for a guess, and whole sentences for a question."""
    if isinstance(guess.reason, Basis):
        return tr(BASES[guess.reason])
    return tr(SENTENCES[guess.reason], **guess.details)


def question_text(guess: Guess) -> str:
    """For a screen, where no flag answers it."""
    asked = tr(_ASKED.get(guess.topic, later("Which is right?")))
    if isinstance(guess.reason, Reason) and guess.reason in _QUESTIONS:
        return sentences(tr(_QUESTIONS[guess.reason], **guess.details), asked)
    return f"“{printable(guess.text)}”\n{asked}" if guess.text else asked


def value_text(guess: Guess, value: str) -> str:
    """Of its value, or of one of the others."""
    if not value or (guess.topic in (Topic.HEADER, Topic.PLATFORM) and value in ("0", "none")):
        return tr("none")
    match guess.topic:
        case Topic.SEPARATOR | Topic.DECIMAL | Topic.ROW:
            return tr(_VALUES[value.rpartition("=")[2]])
        case Topic.KIND:
            return tr(KINDS[Kind(value)])
        case Topic.SCALE if value in SCALES:
            return scale_title(SCALES[value])
        case Topic.HEADER:
            return tr("row {row}", row=value)
        case Topic.PLATFORM:
            return value.title()
    return printable(value)
