"""The coach's words."""

from decimal import Decimal
from typing import TYPE_CHECKING

from cardtable.blackjack.hand import ACE_LOW
from cardtable.blackjack.odds.types import UP_CARDS, Choice, Place, Section, Values, choices_in
from cardtable.blackjack.training.errors import Kind
from cardtable.services.translate import fixed, later, money, number, tr

if TYPE_CHECKING:  # A printed chart does without them.
    from cardtable.blackjack.training.count_checks import Checked
    from cardtable.blackjack.training.index_plays import IndexPlay
    from cardtable.blackjack.training.verdicts import JudgedBet

_CHOICES = {
    Choice.HIT: later("Hit"),
    Choice.STAND: later("Stand"),
    Choice.DOUBLE: later("Double"),
    Choice.SPLIT: later("Split"),
    Choice.SURRENDER: later("Surrender"),
    Choice.INSURE: later("Insure"),
    Choice.DECLINE: later("Decline"),
    Choice.ACE_LOW: later("Ace is 1"),
    Choice.ACE_HIGH: later("Ace is 11"),
}
MEANINGS = {
    Choice.HIT: later("take a card"),
    Choice.STAND: later("take no more cards"),
    Choice.DOUBLE: later("twice the bet, one card"),
    Choice.SPLIT: later("two hands, two bets"),
    Choice.SURRENDER: later("give up half the bet"),
    Choice.INSURE: later("a side bet on a dealer blackjack"),
    Choice.DECLINE: later("play on without it"),
}
SECTIONS = {
    Section.HARD: later("Hard totals"),
    Section.SOFT: later("Soft totals"),
    Section.PAIR: later("Pairs"),
}
COACH_MODES = {
    "off": later("Off"),
    "on_request": later("On request"),
    "after_mistake": later("After a mistake"),
    "always": later("Always"),
}
COUNT_MODES = {"off": later("Off"), "shown": later("Shown"), "asked": later("Asked now and then")}
KINDS = {
    Kind.COUNT: later("Running count"),
    Kind.DECK_ESTIMATE: later("Deck estimate"),
    Kind.CONVERSION: later("Conversion"),
    Kind.BET: later("Bet"),
    Kind.INDEX: later("Index plays"),
    Kind.BASIC_STRATEGY: later("Basic strategy"),
}


def choice_name(choice: Choice) -> str:
    return tr(_CHOICES[choice])


def values_text(values: Values) -> str:
    ranked = sorted(values, key=lambda choice: -values[choice])
    return " · ".join(f"{choice_name(c)} {fixed(values[c], 3, signed=True)}" for c in ranked)


def values_label(are_shown: bool) -> str:
    return tr("Hide values") if are_shown else tr("Show values")


def code_meaning(code: str) -> str:
    first, *second = (choice_name(choice) for choice in choices_in(code))
    return tr("{move}, else {other}", move=first, other=second[0]) if second else first


def points_name(points: int) -> str:
    return "A" if points == ACE_LOW else str(points)


def place_name(place: Place) -> str:
    up = points_name(UP_CARDS[place.column])
    if place.section is Section.PAIR:
        return tr("{hand} v {up}", hand=",".join([points_name(place.row)] * 2), up=up)
    hand = tr("soft {total}", total=place.row) if place.section is Section.SOFT else place.row
    return tr("{hand} v {up}", hand=hand, up=up)


def count_text(count: float) -> str:
    return "+" * (count > 0) + number(Decimal(f"{count:zg}"))


def index_text(play: "IndexPlay") -> str:
    move = choice_name(play.choice)
    if play.index is None or play.other is None:
        return tr("The book: {move}", move=move)
    index = count_text(play.index)
    if play.count >= play.index:
        return tr("Index: {move} from {index}", move=move, index=index)
    other = choice_name(play.other)
    return tr("Index: {other} from {index}, {move} below", other=other, index=index, move=move)


def ramp_bet_text(judged: "JudgedBet") -> str:
    count, due = count_text(judged.count), money(judged.due)
    if judged.bet == judged.due:
        return tr("At {count} your ramp bets {due}.", count=count, due=due)
    bet = money(judged.bet)
    return tr("At {count} your ramp bets {due}, not {bet}.", count=count, due=due, bet=bet)


def check_text(checked: "Checked") -> str:
    kind, answer = checked.kind, count_text(checked.right_answer)
    name, answer = tr(KINDS[kind]), answer.lstrip("+") if kind is Kind.DECK_ESTIMATE else answer
    if checked.errors.wrong:
        return tr("{what}: no, it is {answer}.", what=name, answer=answer)
    return tr("{what}: right, {answer}.", what=name, answer=answer)
