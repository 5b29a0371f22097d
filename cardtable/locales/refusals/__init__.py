"""The sentence for each reason code. Those of `x.y.reasons` are in this package's module `y`."""

from decimal import Decimal
from enum import Enum
from importlib import import_module

from cardtable.engine.refusal import Refusal
from cardtable.locales.translate import money, tr

_LONGEST_QUOTE = 30


def sentence_for(reason: Enum) -> str:
    package = type(reason).__module__.split(".")[-2]
    sentence: str = import_module(f"{__name__}.{package}").SENTENCES[reason]
    return sentence


def explain(refusal: Refusal) -> str:
    details = dict(refusal.details)
    if isinstance(text := details.get("text"), str) and len(text) > _LONGEST_QUOTE:
        details["text"] = text[:_LONGEST_QUOTE] + "…"
    if isinstance(bank := details.get("bank"), Decimal):
        details["bank"] = money(bank)
    return tr(sentence_for(refusal.reason), **details)
