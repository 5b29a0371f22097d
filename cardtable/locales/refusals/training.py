from cardtable.blackjack.training.reasons import Reason
from cardtable.locales.translate import later

SENTENCES = {
    Reason.NO_QUESTION: later("No question is waiting."),
    Reason.ANSWER_FIRST: later("Answer this question first."),
    Reason.NOT_A_CHOICE: later("That move is not open to this hand."),
    Reason.NO_COUNT: later("Give a count first."),
    Reason.NOT_A_COUNT: later("“{text}” is not a count. Write one like 3, -2 or 1.5."),
}
