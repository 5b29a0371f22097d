from cardtable.locales.translate import later
from cardtable.mastermind.reasons import Reason

SENTENCES = {
    Reason.PEGS_OUT_OF_RANGE: later("A board has {low} to {high} pegs, not {value}."),
    Reason.COLOURS_OUT_OF_RANGE: later("A board has {low} to {high} colours, not {value}."),
    Reason.TRIES_OUT_OF_RANGE: later("A board has {low} to {high} tries, not {value}."),
    Reason.TOO_FEW_COLOURS: later("Without repeats, {pegs} pegs need more colours than {colours}."),
    Reason.NOT_A_COLOUR: later("“{text}” is not a colour on this board. Use A to {last}."),
    Reason.WRONG_LENGTH: later("A row needs {pegs} pegs, and this one has {given}."),
    Reason.REPEATED_COLOUR: later("{letter} is repeated, and this board has no repeats."),
    Reason.GAME_IN_PLAY: later("Finish this game first."),
    Reason.NO_GAME: later("No game is under way."),
}
