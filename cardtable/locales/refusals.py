"""The sentence for each reason code."""

from decimal import Decimal
from enum import Enum

from cardtable.blackjack.reasons import Reason as Table
from cardtable.engine.refusal import Refusal
from cardtable.grades.reasons import Reason as Sheet
from cardtable.locales.translate import later, money, tr
from cardtable.mastermind.reasons import Reason as Board

_LONGEST_QUOTE = 30

SENTENCES: dict[Enum, str] = {
    Table.INVALID_CARD: later("“{text}” is an invalid card. Write cards like AS, 10h, TD or S14."),
    Table.UNKNOWN_MOVE: later("“{text}” is not a move. The moves are {choices}."),
    Table.UNKNOWN_TABLE: later("There is no table called “{text}”. The tables are {choices}."),
    Table.RULE_NOT_A_PAIR: later("“{text}” has no value. Write a rule like decks=2."),
    Table.UNKNOWN_RULE: later("There is no rule called “{text}”. The rules are {choices}."),
    Table.RULE_IS_FIXED: later("The rule {rule} cannot be changed on the table {table}."),
    Table.BAD_RULE_VALUE: later("The rule {rule} cannot be “{text}”. It takes {choices}."),
    Table.BET_NOT_A_NUMBER: later("“{text}” is not a bet. A bet is a whole number, in digits."),
    Table.BET_TOO_LONG: later("A bet has at most {limit} digits."),
    Table.BET_BELOW_MINIMUM: later("A bet of {bet} is below the table's minimum of {minimum}."),
    Table.BET_ABOVE_BANK: later("A bet of {bet} is more than your bank of {bank}."),
    Table.BANK_BELOW_MINIMUM: later("Your bank of {bank} is below the minimum bet of {minimum}."),
    Table.BANK_NOT_LOW: later("You can reload only when your bank is below {start}."),
    Table.BANK_CANNOT_COVER: later("Your bank cannot cover another bet."),
    Table.NO_ROUND: later("No hand is in play. Place a bet first."),
    Table.ROUND_IN_PLAY: later("Finish this round first."),
    Table.NOTHING_TO_CLEAR: later("There is no finished round to clear."),
    Table.INSURANCE_FIRST: later("Take or decline insurance first."),
    Table.NO_INSURANCE_OFFER: later("Insurance is not on offer now."),
    Table.ACE_FIRST: later("Say first whether the ace counts 1 or 11."),
    Table.NO_ACE_QUESTION: later("No ace is waiting for its value."),
    Table.BAD_ACE_VALUE: later("An ace counts 1 or 11, not “{text}”."),
    Table.NOT_AT_THIS_TABLE: later("This table's rules do not have that move."),
    Table.TWO_CARDS_ONLY: later("You can double only on your first two cards."),
    Table.DOUBLE_TOTAL: later("This table lets you double only on hard {totals}."),
    Table.DOUBLE_AFTER_SPLIT: later("This table does not let you double after a split."),
    Table.NOT_A_PAIR: later("You can split only two cards of equal value."),
    Table.TOO_MANY_HANDS: later("You have {hands} hands, the most that this table allows."),
    Table.NO_RESPLIT_ACES: later("This table does not let you split aces again."),
    Table.SPLIT_ACES_STAND: later("Split aces get one card each."),
    Table.SURRENDER_TOO_LATE: later("You can surrender only as the first move of an unsplit hand."),
    Table.OUT_OF_CARDS: later("The stacked shoe has run out of cards."),
    Board.PEGS_OUT_OF_RANGE: later("A board has {low} to {high} pegs, not {value}."),
    Board.COLOURS_OUT_OF_RANGE: later("A board has {low} to {high} colours, not {value}."),
    Board.TRIES_OUT_OF_RANGE: later("A board has {low} to {high} tries, not {value}."),
    Board.TOO_FEW_COLOURS: later("Without repeats, {pegs} pegs need more colours than {colours}."),
    Board.NOT_A_COLOUR: later("“{text}” is not a colour on this board. Use A to {last}."),
    Board.WRONG_LENGTH: later("A row needs {pegs} pegs, and this one has {given}."),
    Board.REPEATED_COLOUR: later("{letter} is repeated, and this board has no repeats."),
    Board.GAME_IN_PLAY: later("Finish this game first."),
    Board.NO_GAME: later("No game is under way."),
    Sheet.NOT_A_GRADE: later("“{text}” is not a grade on this scale. Use {best} to {worst}."),
    Sheet.NOT_A_NUMBER: later("“{text}” is not a number. Write scores like 88, 7.5 or 7,5."),
    Sheet.AMBIGUOUS_NUMBER: later("“{text}” can be read two ways. Write {whole} or {decimal}."),
    Sheet.NUMBER_TOO_LONG: later(
        "“{text}” is too long. The limit is {digits} digits and {decimals} decimals."
    ),
    Sheet.MAXIMUM_NOT_POSITIVE: later("The maximum must be above zero, and “{text}” is not."),
    Sheet.PERCENT_OF_OTHER_MAXIMUM: later(
        "“{text}” is a percentage, but these scores are out of {maximum}."
    ),
    Sheet.UNKNOWN_CHOICE: later("There is no scale called “{text}”. The scales are {choices}."),
    Sheet.TOO_MANY_YEARS: later("A sheet holds at most {limit} years."),
    Sheet.TOO_MANY_GRADES: later("A year holds at most {limit} grades."),
    Sheet.TOO_MANY_SCORES: later("A sheet holds at most {limit} scores."),
    Sheet.LAST_YEAR: later("A sheet needs at least one year."),
    Sheet.LAST_GRADE: later("A year needs at least one grade. Remove the year instead."),
    Sheet.NO_SUCH_CELL: later("There is nothing in that place."),
    Sheet.NO_SCORES: later("There are no scores yet."),
    Sheet.NOTHING_TO_UNDO: later("There is nothing to undo."),
    Sheet.NOTHING_TO_REDO: later("There is nothing to redo."),
    Sheet.OTHER_KIND_OF_SHEET: later("That belongs to another kind of sheet."),
    Sheet.BAD_NAME: later("A name has 1 to {limit} characters."),
    Sheet.NAME_TAKEN: later("There is already a sheet called “{text}”."),
}


def explain(refusal: Refusal) -> str:
    details = dict(refusal.details)
    if isinstance(text := details.get("text"), str) and len(text) > _LONGEST_QUOTE:
        details["text"] = text[:_LONGEST_QUOTE] + "…"
    if isinstance(bank := details.get("bank"), Decimal):
        details["bank"] = money(bank)
    return tr(SENTENCES[refusal.reason], **details)
