from cardtable.blackjack.reasons import Reason
from cardtable.locales.translate import later

SENTENCES = {
    Reason.INVALID_CARD: later("“{text}” is an invalid card. Write cards like AS, 10h, TD or S14."),
    Reason.UNKNOWN_MOVE: later("“{text}” is not a move. The moves are {choices}."),
    Reason.UNKNOWN_TABLE: later("There is no table called “{text}”. The tables are {choices}."),
    Reason.RULE_NOT_A_PAIR: later("“{text}” has no value. Write a rule like decks=2."),
    Reason.UNKNOWN_RULE: later("There is no rule called “{text}”. The rules are {choices}."),
    Reason.RULE_IS_FIXED: later("The rule {rule} cannot be changed on the table {table}."),
    Reason.BAD_RULE_VALUE: later("The rule {rule} cannot be “{text}”. It takes {choices}."),
    Reason.BET_NOT_A_NUMBER: later("“{text}” is not a bet. A bet is a whole number, in digits."),
    Reason.BET_TOO_LONG: later("A bet has at most {limit} digits."),
    Reason.BET_BELOW_MINIMUM: later("A bet of {bet} is below the table's minimum of {minimum}."),
    Reason.BET_ABOVE_BANK: later("A bet of {bet} is more than your bank of {bank}."),
    Reason.BANK_BELOW_MINIMUM: later("Your bank of {bank} is below the minimum bet of {minimum}."),
    Reason.BANK_NOT_LOW: later("You can reload only when your bank is below {start}."),
    Reason.BANK_CANNOT_COVER: later("Your bank cannot cover another bet."),
    Reason.NO_ROUND: later("No hand is in play. Place a bet first."),
    Reason.ROUND_IN_PLAY: later("Finish this round first."),
    Reason.NOTHING_TO_CLEAR: later("There is no finished round to clear."),
    Reason.INSURANCE_FIRST: later("Take or decline insurance first."),
    Reason.NO_INSURANCE_OFFER: later("Insurance is not on offer now."),
    Reason.ACE_FIRST: later("Say first whether the ace counts 1 or 11."),
    Reason.NO_ACE_QUESTION: later("No ace is waiting for its value."),
    Reason.BAD_ACE_VALUE: later("An ace counts 1 or 11, not “{text}”."),
    Reason.NOT_AT_THIS_TABLE: later("This table's rules do not have that move."),
    Reason.TWO_CARDS_ONLY: later("You can double only on your first two cards."),
    Reason.DOUBLE_TOTAL: later("This table lets you double only on hard {totals}."),
    Reason.DOUBLE_AFTER_SPLIT: later("This table does not let you double after a split."),
    Reason.NOT_A_PAIR: later("You can split only two cards of equal value."),
    Reason.TOO_MANY_HANDS: later("You have {hands} hands, the most that this table allows."),
    Reason.NO_RESPLIT_ACES: later("This table does not let you split aces again."),
    Reason.SPLIT_ACES_STAND: later("Split aces get one card each."),
    Reason.SURRENDER_TOO_LATE: later(
        "You can surrender only as the first move of an unsplit hand."
    ),
    Reason.OUT_OF_CARDS: later("The stacked shoe has run out of cards."),
}
