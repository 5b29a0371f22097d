from cardtable.blackjack.simulation.reasons import Reason
from cardtable.locales.translate import later

SENTENCES = {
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
    Reason.UNKNOWN_SYSTEM: later(
        "There is no counting system called “{text}”. The systems are {choices}."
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
    Reason.INDICES_NEED_COUNT: later("The indices need a count, and are for {system} only."),
    Reason.INDICES_FOR_OTHER_SYSTEM: later("The indices are for {system} only, not for {other}."),
}
