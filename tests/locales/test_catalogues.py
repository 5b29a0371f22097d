"""Every string is translated, so later work stays translated. See `catalogues.py` for the way."""

import re
from decimal import Decimal
from gettext import GNUTranslations
from io import BytesIO
from itertools import takewhile

import pytest
from babel.messages.catalog import Catalog

from cardtable.app.refusals import explain
from cardtable.blackjack.reasons import Reason
from cardtable.engine.refusal import Refusal
from cardtable.services.languages import LANGUAGES, system_language
from cardtable.services.translate import money, tr_count, use_language
from cardtable.toolkit.canvas import wrap
from tests.locales.catalogues import TRANSLATED, files, messages, translations


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}|%(?:\(\w+\))?[sr]\b", text))


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_has_a_translation_with_the_same_placeholders(code):
    known, faults = translations(code), []
    for message, context in (key for keys in messages().values() for key in keys):
        translation = known.get((message, context), "")
        source, forms, needed = message, [translation], 1
        if isinstance(message, tuple):
            source, forms, needed = message[1], translation, Catalog(locale=code).num_plurals
        if len(forms) != needed or not all(
            f and placeholders(f) == placeholders(source) for f in forms
        ):
            faults.append(message)
    assert faults == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogues_agree_with_their_sources(code):
    def meaning(path, content):
        if path.suffix == ".po":
            return re.sub(rb'"Plural-Forms.*', b"", content)
        return GNUTranslations(BytesIO(content))._catalog | {"": None}

    expected = files(code, translations(code))
    stale = [p.name for p, c in expected.items() if meaning(p, p.read_bytes()) != meaning(p, c)]
    assert stale == []


def test_plurals_and_numbers_follow_the_language():
    use_language("ru")
    decks = [tr_count("{count} deck", "{count} decks", count) for count in (1, 2, 6, 21)]
    assert decks == ["1 колода", "2 колоды", "6 колод", "21 колода"]
    assert money(Decimal("1037.5")) == "1\u00a0037,50"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "nn_NO"}, "nb"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "ru_RU", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "de:ru:en"}, "ru"),
    ],
)
def test_the_system_chooses_the_language(monkeypatch, variables, code):
    for name, value in ({"LANGUAGE": ""} | variables).items():
        monkeypatch.setenv(name, value)
    assert system_language() == code


def test_lang_changes_the_words_of_a_command_but_not_its_json(cli):
    assert cli("--lang", "nb", "deck")[1].splitlines()[-1] == "spar ess"
    assert "неизвестные аргументы: --x" in cli("deck", "--x", "--lang=ru")[2]
    assert cli("--lang", "zh", "records", "--json") == cli("records", "--json")
    assert "'de'" in cli("--lang", "de")[2]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_refusal_at_the_table_fits_its_prompt(code):
    use_language(code)
    only_on_the_command_line = ("UNKNOWN", "RULE", "INVALID_CARD", "TAG", "PENETRATION", "AMOUNT")
    amounts = ("bet", "bank", "minimum", "maximum", "start", "limit", "hands", "most")
    details = dict.fromkeys(amounts, 100_000) | dict.fromkeys(("seat", "others", "last"), 6)
    of_the_table = takewhile(lambda reason: reason is not Reason.INVALID_RANK, Reason)
    for reason in (
        r for r in of_the_table if not any(word in r.name for word in only_on_the_command_line)
    ):
        sentence = explain(Refusal(reason, text="x" * 24, totals="10-11", **details))
        assert len(wrap(f"! {sentence}", 51)) <= 2, sentence
