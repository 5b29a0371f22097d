from cardtable.locales.translate import later
from cardtable.mastermind.solver.reasons import Reason

SENTENCES = {
    Reason.UNKNOWN_STRATEGY: later("There is no strategy “{text}”. Choose from {names}."),
    Reason.THREADS_OUT_OF_RANGE: later("The solver takes {low} to {high} threads, not {value}."),
    Reason.WHOLE_TOO_LARGE: later(
        "The whole {strategy} strategy would take too long on {codes} codes. The limit is {limit}."
    ),
    Reason.POSITION_TOO_LARGE: later(
        "The optimal search would take too long on {codes} codes. "
        "On this board the limit is {limit}."
    ),
}
