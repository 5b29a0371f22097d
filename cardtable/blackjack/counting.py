"""Counting systems."""

import re
import unicodedata
from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from cardtable.blackjack.cards import DECK, Card, count_points, split_words
from cardtable.blackjack.reasons import Reason
from cardtable.engine.refusal import BadInput

IN_A_DECK = count_points(DECK)
"""Like every list of ten here, it runs ace, 2 to 9, 10."""
LARGEST_TAG = 12
_TAG = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")
_MINUS_SIGNS = str.maketrans("−–", "--")


class System(Struct, frozen=True):
    name: str
    title: str
    tags: tuple[float, ...]

    def tag(self, card: Card) -> float:
        return self.tags[card.points - 1]

    @property
    def deck_sum(self) -> float:
        return sum(tag * cards for tag, cards in zip(self.tags, IN_A_DECK, strict=True))

    @property
    def balanced(self) -> bool:
        """An unbalanced count is used as it runs, and is never turned into a true count."""
        return self.deck_sum == 0

    def starting_count(self, decks: int) -> float:
        """0 if balanced. KO starts at 4 - 4 * decks, so that every shoe ends at +4."""
        return self.deck_sum * (1 - decks)

    def running_count(self, unseen: Sequence[int], decks: int) -> float:
        seen = (decks * full - left for full, left in zip(IN_A_DECK, unseen, strict=True))
        tagged = sum(tag * cards for tag, cards in zip(self.tags, seen, strict=True))
        return self.starting_count(decks) + tagged

    @property
    def size_of_tags(self) -> float:
        return sqrt(sum(tag**2 * cards for tag, cards in zip(self.tags, IN_A_DECK, strict=True)))

    def count_like_hi_lo(self, count: int, decks: int) -> int:
        """This system's count that means what that true count means in Hi-Lo."""
        scale, pivot, decks_left = self._beside_hi_lo(decks)
        return round(pivot + (count * scale - pivot) * decks_left)

    def hi_lo_count(self, count: float, decks: int) -> float:
        """The other way round."""
        scale, pivot, decks_left = self._beside_hi_lo(decks)
        return (pivot + (count - pivot) / decks_left) / scale

    def _beside_hi_lo(self, decks: int) -> tuple[float, float, int]:
        # An unbalanced count agrees with a true count at its pivot. Take half the shoe as left.
        scale = self.size_of_tags / HI_LO.size_of_tags
        return scale, self.deck_sum, 1 if self.balanced else max(decks // 2, 1)

    def betting_count(self, running: float, cards_unseen: int) -> int:
        """What bets go by: the true count, or the running count itself if unbalanced."""
        return true_count(running, cards_unseen) if self.balanced else int(running // 1)


def true_count(running: float, cards_unseen: int) -> int:
    """The running count for each deck not yet seen, floored: -0.5 is -1."""
    return int(running * len(DECK) // max(cards_unseen, 1))


def true_count_to_a_tenth(running: float, cards_unseen: int) -> float:
    """Floored too, so that it never seems to have reached an index that it has not."""
    return true_count(10 * running, cards_unseen) / 10


SYSTEMS = {
    system.name: system
    for system in (
        System("hi_lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        System("hi_opt_2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega_2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("wong_halves", "Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
HI_LO = SYSTEMS["hi_lo"]


def parse_system(text: str) -> System:
    """A name or a title, whatever the case and punctuation, or ten tags from the ace up."""
    for system in SYSTEMS.values():
        if _letters(text) in (_letters(system.name), _letters(system.title)):
            return system
    words = split_words(unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS))
    if not (words and _TAG.fullmatch(words[0])):
        raise BadInput(Reason.UNKNOWN_SYSTEM, text=text, choices=tuple(SYSTEMS))
    if len(words) != len(IN_A_DECK):
        raise BadInput(Reason.NOT_TEN_TAGS, given=len(words))
    tags = tuple(map(_read_tag, words))
    if len(set(tags)) == 1:
        raise BadInput(Reason.TAGS_ALL_ALIKE)
    ace, *_, nine, ten = tags
    if nine < 0 < ace and nine <= ten:  # No system is like that, unless it is listed from the 2.
        raise BadInput(Reason.ACE_TAG_IS_LAST)
    name = ",".join(f"{tag:zg}" for tag in tags)
    return next((s for s in SYSTEMS.values() if s.tags == tags), System(name, name, tags))


def _read_tag(word: str) -> float:
    if _TAG.fullmatch(word) and abs(tag := float(word)) <= LARGEST_TAG and tag % 0.5 == 0:
        return tag
    raise BadInput(Reason.BAD_TAG, text=word, most=LARGEST_TAG)


def _letters(text: str) -> str:
    return re.sub(r"[-_\s]", "", text.lower())
