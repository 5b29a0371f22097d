"""What a Hi-Lo counter does at a decision."""

from msgspec import Struct

from cardtable.blackjack import counting
from cardtable.blackjack.events import Move
from cardtable.blackjack.hand import player_total
from cardtable.blackjack.odds.types import Choice, Question, Situation


class IndexPlay(Struct, frozen=True):
    choice: Choice
    index: int
    reached: bool
    """Whether the true count is at the index or above."""


def index_play(situation: Situation, book: Choice) -> IndexPlay | None:
    """None where no index decides, or the indices were not made for the rules."""
    rules, unseen = situation.rules, situation.unseen
    if not (unseen and rules.decks and counting.indices_suit(rules)):
        return None
    running = counting.INDEX_SYSTEM.running_count(unseen, rules.decks)
    count = counting.true_count(running, sum(unseen))
    if Choice.INSURE in situation.legal:
        reached = count >= counting.INSURANCE_INDEX
        choice = Choice.INSURE if reached else Choice.DECLINE
        return IndexPlay(choice, counting.INSURANCE_INDEX, reached)
    if situation.question is not Question.MOVE:
        return None
    total, legal = player_total(situation.hand, rules), [*map(Move, situation.legal)]
    index = counting.index_for(Move(book), total, situation.dealer[0].points, legal)
    if index is None:
        return None
    return IndexPlay(Choice(index.move_at(count)), index.count, count >= index.count)
