from cardtable.grades.reasons import Reason
from cardtable.locales.translate import later

SENTENCES = {
    Reason.NOT_A_GRADE: later("“{text}” is not a grade on this scale. Use {best} to {worst}."),
    Reason.NOT_A_NUMBER: later("“{text}” is not a number. Write scores like 88, 7.5 or 7,5."),
    Reason.AMBIGUOUS_NUMBER: later("“{text}” can be read two ways. Write {whole} or {decimal}."),
    Reason.NUMBER_TOO_LONG: later(
        "“{text}” is too long. The limit is {digits} digits and {decimals} decimals."
    ),
    Reason.MAXIMUM_NOT_POSITIVE: later("The maximum must be above zero, and “{text}” is not."),
    Reason.PERCENT_OF_OTHER_MAXIMUM: later(
        "“{text}” is a percentage, but these scores are out of {maximum}."
    ),
    Reason.UNKNOWN_CHOICE: later("There is no scale called “{text}”. The scales are {choices}."),
    Reason.TOO_MANY_YEARS: later("A sheet holds at most {limit} years."),
    Reason.TOO_MANY_GRADES: later("A year holds at most {limit} grades."),
    Reason.TOO_MANY_SCORES: later("A sheet holds at most {limit} scores."),
    Reason.LAST_YEAR: later("A sheet needs at least one year."),
    Reason.LAST_GRADE: later("A year needs at least one grade. Remove the year instead."),
    Reason.NO_SUCH_CELL: later("There is nothing in that place."),
    Reason.NO_SCORES: later("There are no scores yet."),
    Reason.NOTHING_TO_UNDO: later("There is nothing to undo."),
    Reason.NOTHING_TO_REDO: later("There is nothing to redo."),
    Reason.OTHER_KIND_OF_SHEET: later("That belongs to another kind of sheet."),
    Reason.BAD_NAME: later("A name has 1 to {limit} characters."),
    Reason.NAME_TAKEN: later("There is already a sheet called “{text}”."),
}
