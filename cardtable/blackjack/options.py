"""The rules that a player may change, and how their values are read."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Doubling, Payout, Rules
from cardtable.engine.refusal import BadInput

_SWITCH = (False, True)
_SWITCH_WORDS = {"yes": "true", "on": "true", "no": "false", "off": "false"}

OPTIONS: dict[str, tuple[Any, ...]] = {
    "decks": tuple(range(1, 9)),
    "penetration": tuple(percent / 100 for percent in range(0, 101, 5)),
    "hit_soft_17": _SWITCH,
    "blackjack_pays": tuple(Payout),
    "double": (Doubling.ANY, Doubling.NINE_TO_ELEVEN, Doubling.TEN_TO_ELEVEN),
    "double_after_split": _SWITCH,
    "split_hands": tuple(range(1, 5)),
    "resplit_aces": _SWITCH,
    "hit_split_aces": _SWITCH,
    "surrender": _SWITCH,
    "hole_card": _SWITCH,
}


def adjust(rules: Rules, settings: Iterable[str]) -> Rules:
    """Apply settings such as `decks=2`."""
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        name = key.lower().replace("-", "_")
        if not equals:
            raise BadInput(Reason.RULE_NOT_A_PAIR, text=setting)
        if name not in OPTIONS:
            raise BadInput(Reason.UNKNOWN_RULE, text=key, choices=tuple(OPTIONS))
        if name not in rules.adjustable:
            raise BadInput(Reason.RULE_IS_FIXED, rule=name, table=rules.name)
        rules = replace(rules, **{name: _read_value(name, text)})
    return rules


def _read_value(name: str, text: str) -> object:
    choices = {str(value).lower(): value for value in OPTIONS[name]}
    if isinstance(OPTIONS[name][0], float):
        # A share takes any value in its range, not only the editor's steps.
        with suppress(ValueError):
            share = float(text.removesuffix("%").replace(",", "."))
            share /= 100 if text.endswith("%") else 1
            if 0 <= share <= 1:
                return share
        raise BadInput(Reason.BAD_RULE_VALUE, rule=name, text=text, choices="0 … 1")
    word = _SWITCH_WORDS.get(text.lower(), text.lower())
    if word not in choices:
        raise BadInput(Reason.BAD_RULE_VALUE, rule=name, text=text, choices=tuple(choices))
    return choices[word]
