"""The words of the course, the trip and the merged chart."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from cardtable.blackjack.hand import ACE_HIGH, ACE_LOW
from cardtable.blackjack.learning.card import MergedRow
from cardtable.blackjack.learning.trip import USUAL_SHARE, Trip
from cardtable.blackjack.odds.types import UP_CARDS, Section
from cardtable.blackjack.rules import Payout, Rules
from cardtable.blackjack.simulation.goal import ROUNDS_PER_HOUR
from cardtable.blackjack.text.advice import choice_name, points_name
from cardtable.blackjack.training.course import Thumb, Topic
from cardtable.blackjack.training.questions import Solution
from cardtable.blackjack.training.schedule import GOAL, TOPICS_TO_KNOW, Estimate
from cardtable.services.translate import money, percent, sentences, tr


def about(amount: float, currency: str = "", *, signed: bool = False) -> str:
    """An estimate of money: whole from 10 up."""
    return money(round(Decimal(amount), 0 if abs(amount) >= 10 else 2), currency, signed=signed)


def topic_text(topic: Topic) -> str:
    if not (place := topic.place):
        return tr("The dealer shows an ace, and offers insurance.")
    hand, up = _hands(place.section, (place.row,)), points_name(UP_CARDS[place.column])
    text = tr("You have {hand}, and the dealer shows {up}.", hand=hand, up=up)
    return sentences(text, tr("Some moves need exactly two cards.") if topic.drawn else "")


def thumb_text(thumb: Thumb) -> str:
    if not thumb.section:
        return tr("Never take insurance.")
    hands, move = _hands(thumb.section, thumb.rows), choice_name(thumb.move)
    if len(thumb.columns) == len(UP_CARDS):
        return tr("With {hands}: {move}.", hands=hands, move=move)
    *others, last = shown = [UP_CARDS[column] for column in thumb.columns]
    ups = (
        _either([_span(others), points_name(last)]) if others and last == ACE_LOW else _span(shown)
    )
    return tr("With {hands}, when the dealer shows {ups}: {move}.", hands=hands, ups=ups, move=move)


def thumb_note(solution: Solution) -> str:
    """For after the answer: the rule of thumb that the hand follows or breaks, if any."""
    if not solution.thumb:
        return ""
    follows = solution.thumb.move is solution.answer
    lead = tr("Rule of thumb.") if follows else tr("This hand is an exception to a rule of thumb.")
    return sentences(lead, thumb_text(solution.thumb))


def estimate_text(estimate: Estimate, bet: int, currency: str = "") -> str:
    if estimate.cost is None:
        return tr("What your errors cost is not yet known.")
    return tr(
        "Your errors cost roughly {cost} an hour, at {bet} a hand.",
        cost=about(estimate.cost * bet * ROUNDS_PER_HOUR, currency),
        bet=money(bet, currency),
    )


def goal_text(estimate: Estimate, bet: int, currency: str) -> str:
    if estimate.cost is None:
        return tr(
            "Different hands so far: {met} of the {needed} that it takes.",
            met=estimate.topics,
            needed=TOPICS_TO_KNOW,
        )
    if estimate.has_reached_goal:
        return tr("By this estimate you have learnt basic strategy. Check again another day.")
    goal = about(GOAL * bet * ROUNDS_PER_HOUR, currency)
    return tr("That is an estimate from your answers. Aim for {goal} or less.", goal=goal)


def trip_lines(trip: Trip, rules: Rules) -> Iterator[str]:
    currency, (low, high) = rules.currency, trip.usual_range
    average = about(abs(trip.expected_loss), currency)
    if trip.expected_loss > 0:
        yield tr("Even with basic strategy you lose slowly: {loss} on average.", loss=average)
    else:
        yield tr("These rare rules favour you a little: you win {win} on average.", win=average)
    yield tr(
        "{share} of trips end between {low} and {high}, and {ahead} end ahead.",
        share=percent(USUAL_SHARE),
        low=about(low, currency, signed=True),
        high=about(high, currency, signed=True),
        ahead=percent(trip.chance_ahead),
    )
    yield tr(
        "Bring {money} for a {chance} chance of lasting the whole time.",
        money=money(trip.money_to_bring, currency),
        chance=percent(trip.chance),
    )
    cost = about(trip.six_to_five_cost, currency)
    if rules.blackjack_pays is Payout.THREE_TO_TWO:
        yield tr("A table that pays 6:5 for blackjack would cost you {cost} more.", cost=cost)
    elif rules.blackjack_pays is Payout.SIX_TO_FIVE:
        yield tr("A table that pays 3:2 for blackjack would save you {cost}.", cost=cost)
    yield tr("That is with {rounds} rounds an hour, and no errors.", rounds=ROUNDS_PER_HOUR)


def row_span(row: MergedRow) -> str:
    """Such as `4–8`, `A,2–A,3` or `2,2–3,3`."""
    ends = dict.fromkeys((row.rows[0], row.rows[-1]))
    if row.section is Section.PAIR:
        return "–".join(f"{points_name(n)},{points_name(n)}" for n in ends)
    if row.section is Section.SOFT:
        return "–".join(f"A,{points_name(n - ACE_HIGH)}" for n in ends)
    return _span(row.rows)


def row_name(row: MergedRow) -> str:
    """Where there is room for words: `8 or less`, `13–14`, `A,2–A,3` or `2,2 3,3`."""
    if row.section is Section.PAIR:
        return " ".join(f"{points_name(n)},{points_name(n)}" for n in row.rows)
    if row.section is Section.SOFT or not (row.is_lowest or row.is_highest):
        return row_span(row)
    if row.is_lowest:
        return tr("{total} or less", total=row.rows[-1])
    return tr("{total} or more", total=row.rows[0])


def _hands(section: Section, rows: Sequence[int]) -> str:
    if section is Section.PAIR:
        return tr("a pair of {cards}", cards=_either(list(map(points_name, rows))))
    if section is Section.SOFT:
        return tr("soft {total}", total=_span(rows))
    return tr("hard {total}", total=_span(rows))


def _either(names: Sequence[str]) -> str:
    *others, last = names
    return tr("{others} or {last}", others=tuple(others), last=last) if others else last


def _span(points: Sequence[int]) -> str:
    return "–".join(points_name(n) for n in dict.fromkeys((points[0], points[-1])))
