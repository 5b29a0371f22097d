from cardtable.blackjack.odds.reasons import Reason
from cardtable.locales.translate import later

SENTENCES = {
    Reason.INVALID_CARD: later("“{text}” is an invalid card. Write cards like A, 7, 10, K or AS."),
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
}
