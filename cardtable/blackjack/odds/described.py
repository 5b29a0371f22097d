"""Hands and shoes that a person describes, refused if no table could have dealt them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardtable.blackjack.cards import DECK, Card, Counts, Suit, parse_card, split_words
from cardtable.blackjack.hand import ACE_LOW, Hand, ace_fits_high, player_total
from cardtable.blackjack.odds import cards_needed
from cardtable.blackjack.odds.evidence import chance_of_evidence, evidence_in
from cardtable.blackjack.odds.shoes import fresh_shoe, without
from cardtable.blackjack.odds.situation import ACE_VALUES, awaits_ace, moves_for, with_ace
from cardtable.blackjack.odds.types import Situation
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Rules
from cardtable.engine.refusal import BadInput

_RANK_FIRST = re.compile("(?:10|[2-9TJQKA])[CDHS]?", re.IGNORECASE)


class _Named(NamedTuple):
    card: Card
    has_suit: bool


def described_shoe(rules: Rules, removed: str) -> Counts:
    shoe = _unseen(rules, _read(removed))
    if rules.decks and cards_needed.for_round(rules, shoe).exceeds(shoe):
        raise BadInput(Reason.SHOE_TOO_THIN, left=sum(shoe))
    return shoe


def described_situation(
    rules: Rules, hand: str, up: str, removed: str = "", draws: str = "", aces: Sequence[int] = ()
) -> Situation:
    """Where there are more hits than draws, the dealer has declined a card."""
    held, shown, drawn = _read(hand), _read(up), _read(draws)
    if not held or len(shown) != 1:
        raise BadInput(Reason.HAND_NEEDS_UP_CARD)
    if drawn and not rules.take_turns:
        raise BadInput(Reason.DEALER_DRAWS_LAST)
    unseen = _unseen(rules, [*held, *shown, *drawn, *_read(removed)])
    valued = _valued(_hand(rules, tuple(named.card for named in held)), rules, aces)
    asks_ace = awaits_ace(valued, rules)
    situation = Situation(
        rules=rules,
        unseen=unseen,
        hand=valued,
        dealer=tuple(named.card for named in (*shown, *drawn)),
        legal=frozenset(ACE_VALUES) if asks_ace else moves_for(valued, rules),
        dealer_has_stood=rules.take_turns and len(held) - 2 - asks_ace > len(drawn),
    )
    if rules.decks and cards_needed.for_decision(situation, unseen).exceeds(unseen):
        raise BadInput(Reason.SHOE_TOO_THIN, left=sum(unseen))
    if not chance_of_evidence(rules, evidence_in(situation), unseen):
        raise BadInput(Reason.NO_HOLE_CARD_FITS)
    return situation


def _read(text: str) -> list[_Named]:
    words = split_words(unicodedata.normalize("NFKC", text))
    return [_read_card(name) for word in words for name in _run_together(word)]


def _run_together(word: str) -> list[str]:
    """`T6` and `AsKd` are two cards each."""
    names = _RANK_FIRST.findall(word)
    return names if "".join(names) == word else [word]


def _read_card(word: str) -> _Named:
    for suit in ("", Suit.SPADES):
        try:
            return _Named(parse_card(word + suit), has_suit=not suit)
        except BadInput:
            continue
    raise BadInput(Reason.INVALID_RANK, text=word)


def _unseen(rules: Rules, seen: list[_Named]) -> Counts:
    if rules.decks:
        in_deck = Counter(name for card in DECK for name in _names(_Named(card, has_suit=True)))
        for name, given in Counter(name for named in seen for name in _names(named)).items():
            if given > (most := in_deck[name] * rules.decks):
                raise BadInput(Reason.TOO_MANY_ALIKE, card=name, given=given, most=most)
    return without(fresh_shoe(rules), (named.card for named in seen), rules)


def _names(named: _Named) -> list[str]:
    """All that it counts as. A 10 with no suit stands for any card that counts ten."""
    card = named.card
    names = [card.corner, str(card.points)] if card.points == 10 else [card.corner]
    return [*dict.fromkeys(names), *[card.corner + card.suit] * named.has_suit]


def _hand(rules: Rules, cards: tuple[Card, ...]) -> Hand:
    if len(cards) < 2:
        raise BadInput(Reason.HAND_TOO_SHORT)
    if rules.max_cards and len(cards) > rules.max_cards:
        raise BadInput(Reason.HAND_TOO_LONG, most=rules.max_cards)
    return Hand(1, cards)


def _valued(hand: Hand, rules: Rules, aces: Sequence[int]) -> Hand:
    """An ace with no value is the question, if the table would be asking it now."""
    if aces and not rules.fixed_aces:
        raise BadInput(Reason.ACES_ARE_NOT_VALUED)
    for value in aces:
        if value not in ACE_VALUES.values():
            raise BadInput(Reason.BAD_ACE_VALUE, text=str(value))
        if not hand.has_unvalued_ace:
            raise BadInput(Reason.TOO_MANY_ACE_VALUES)
        hand = with_ace(hand, value)
    total = player_total(hand, rules)
    if total.bust:
        raise BadInput(Reason.HAND_IS_BUST, total=total.points)
    while awaits_ace(hand, rules) and not ace_fits_high(total.points):
        hand = with_ace(hand, ACE_LOW)
    earlier = Hand(1, hand.cards[:-1], hand.ace_values)
    if len(hand.cards) > 2 and awaits_ace(earlier, rules):
        raise BadInput(Reason.ACE_VALUE_MISSING)
    return hand
