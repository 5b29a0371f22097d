"""The sentence for each reason code."""

from enum import Enum

from cardtable.blackjack.reasons import Reason
from cardtable.services.translate import later

SENTENCES: dict[Enum, str] = {
    Reason.INVALID_CARD: later("“{text}” is an invalid card. Write cards like AS, 10h, TD or S14."),
    Reason.UNKNOWN_MOVE: later("“{text}” is not a move. The moves are {choices}."),
    Reason.UNKNOWN_TABLE: later("There is no table called “{text}”. The tables are {choices}."),
    Reason.RULE_NOT_A_PAIR: later("“{text}” has no value. Write a rule like decks=2."),
    Reason.UNKNOWN_RULE: later("There is no rule called “{text}”. The rules are {choices}."),
    Reason.RULE_IS_FIXED: later("The rule {rule} cannot be changed on the table {table}."),
    Reason.BAD_RULE_VALUE: later("The rule {rule} cannot be “{text}”. It takes {choices}."),
    Reason.BAD_RULE_AMOUNT: later(
        "The rule {rule} takes a whole number from 1 to {most}, not “{text}”."
    ),
    Reason.MAXIMUM_BELOW_MINIMUM: later(
        "The maximum bet of {maximum} is below the minimum of {minimum}."
    ),
    Reason.PENETRATION_OF_OTHER_DECKS: later(
        "The penetration {text} needs decks={named}, and the table has {decks}."
    ),
    Reason.NO_SUCH_SEAT: later(
        "There is no seat {seat}: with others={others}, the last is {last}."
    ),
    Reason.BET_NOT_A_NUMBER: later("“{text}” is not a bet. A bet is a whole number, in digits."),
    Reason.BET_TOO_LONG: later("A bet has at most {limit} digits."),
    Reason.BET_BELOW_MINIMUM: later("A bet of {bet} is below the table's minimum of {minimum}."),
    Reason.BET_ABOVE_MAXIMUM: later("A bet of {bet} is above the table's maximum of {maximum}."),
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
    Reason.BAD_GAME_NAME: later("A game needs a name of 1 to {most} characters."),
    Reason.GAME_NAME_TAKEN: later("You already have a game called “{text}”."),
    Reason.UNKNOWN_SYSTEM: later(
        "There is no counting system called “{text}”. The systems are {choices}."
    ),
    Reason.NOT_TEN_TAGS: later(
        "A system has ten tags, for A, 2 to 9 and 10, not {given}. Write a half like 0.5."
    ),
    Reason.BAD_TAG: later("A tag is a whole or a half number within ±{most}, not “{text}”."),
    Reason.TAGS_ALL_ALIKE: later("Tags that are all alike tell nothing about the shoe."),
    Reason.ACE_TAG_IS_LAST: later("These tags seem to end with the ace. Put the ace's tag first."),
    Reason.INVALID_RANK: later("“{text}” is an invalid card. Write cards like A, 7, 10, K or AS."),
    Reason.TOO_MANY_ALIKE: later("Too many of the card {card}: {given}, and the shoe has {most}."),
    Reason.HAND_NEEDS_UP_CARD: later("Give both your --hand and the dealer's one --up card."),
    Reason.HAND_TOO_SHORT: later("A hand has at least two cards."),
    Reason.HAND_TOO_LONG: later("A hand at this table has {most} cards at most."),
    Reason.HAND_IS_BUST: later("That hand is bust at {total}, so it has no move."),
    Reason.ACES_ARE_NOT_VALUED: later("--ace is only for a table where you value your aces."),
    Reason.TOO_MANY_ACE_VALUES: later("There are more --ace values than aces in the hand."),
    Reason.ACE_VALUE_MISSING: later("Say what each earlier ace counts, with --ace 1 or --ace 11."),
    Reason.DEALER_DRAWS_LAST: later("--draws is only for a table where you take turns."),
    Reason.NO_HOLE_CARD_FITS: later(
        "The round cannot have come this far: no hole card fits what the dealer has done."
    ),
    Reason.SHOE_TOO_THIN: later("The shoe is too thin to finish the hand. Cards left: {left}."),
    Reason.UNPLAYABLE_SHOE: later(
        "The simulator cannot play the table {table}: it needs a shoe of 1 to {most} decks."
    ),
    Reason.UNPLAYABLE_RULE: later(
        "The simulator cannot play the table {table}, because of its rule {rule}."
    ),
    Reason.BAD_ROUNDS: later("The rounds must be a whole number from 1 to {most}, not “{text}”."),
    Reason.BAD_THREADS: later("The threads must be at least 1, not {text}."),
    Reason.BAD_BANK: later(
        "The bank must be a whole number of units from 1 to {most}, not “{text}”."
    ),
    Reason.BAD_SEED: later("A seed is a whole number, not “{text}”."),
    Reason.COUNT_STARTS_TOO_FAR: later(
        "This count starts at {start}, and the simulator follows counts within ±{most}."
    ),
    Reason.RAMP_NEEDS_COUNT: later("A bet ramp needs a count to follow, such as {system}."),
    Reason.RAMP_IS_EMPTY: later("The ramp has no bets. Write it like 1,2,4,8."),
    Reason.RAMP_NEVER_BETS: later("The ramp sits out every round. Give it a bet above 0."),
    Reason.BAD_RAMP_STEP: later(
        "“{text}” is not a step of a ramp. Write whole units, like 1,2,4,8 or 1,4@2,8@5."
    ),
    Reason.BAD_RAMP_BET: later("A bet in a ramp is from 0 to {most} units, not “{text}”."),
    Reason.RAMP_STARTS_WITH_COUNT: later(
        "A ramp's first bet is for all the low counts, so “{text}” cannot name one."
    ),
    Reason.RAMP_OUT_OF_ORDER: later("A ramp's counts must rise, and at “{text}” they do not."),
    Reason.RAMP_COUNT_TOO_FAR: later(
        "A ramp's counts lie within ±{most}, and the step “{text}” falls outside."
    ),
    Reason.INDICES_NEED_COUNT: later("The indices need a count, such as {system}."),
    Reason.RAMP_ABOVE_MAXIMUM: later(
        "The ramp's top bet comes to {bet}, and the table's maximum is {maximum}."
    ),
    Reason.TOP_NEEDS_INDICES: later("--top picks among the indices, so it needs --indices."),
    Reason.BAD_NUMBER: later("{flag} takes a whole number from 1 to {most}, not “{text}”."),
    Reason.BAD_RISK: later("A risk lies between 0 and 1, like 0.05 or 5%, and cannot be “{text}”."),
    Reason.GOAL_IS_MISSING: later("A ramp needs a --spread, a --risk of ruin, or both."),
    Reason.LESSON_IS_OVER: later("That is the end of this lesson."),
    Reason.READ_ON_FIRST: later("Read on first."),
    Reason.MOVE_FIRST: later("Make your move first."),
    Reason.BAD_HOURS: later("“{text}” is not a number of hours from a quarter to {most}."),
    Reason.BAD_TRIP_BET: later("“{text}” is not a whole bet from 1 to {most}."),
    Reason.CARD_EXISTS: later("{path} exists already."),
    Reason.CARD_UNWRITABLE: later("The file cannot be written ({cause}): {path}"),
    Reason.NO_QUESTION: later("No question is waiting."),
    Reason.ANSWER_FIRST: later("Answer this question first."),
    Reason.NOT_A_CHOICE: later("That move is not open to this hand."),
    Reason.NO_INDICES: later("No index is chosen that changes a play under these rules."),
    Reason.NO_COUNT: later("Give a count first."),
    Reason.NO_DECKS_LEFT: later("Write a number of decks above 0, like 3 or 2.5."),
    Reason.NOT_A_COUNT: later("“{text}” is not a count. Write one like 3, -2 or 1.5."),
}
