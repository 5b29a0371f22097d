"""Scores as people type them."""

import re
import unicodedata
from decimal import Decimal

from cardtable.engine.refusal import BadInput
from cardtable.grades.reasons import Reason

WHOLE_DIGITS, DECIMALS = 6, 4


def _plain(text: str) -> str:
    """Without full-width forms, no-break spaces or a typographic minus."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").strip()


def parse_number(text: str) -> Decimal:
    """Read `88`, `7.5`, `7,5` or `88%`."""
    plain = _plain(text).removesuffix("%").rstrip()
    match = re.fullmatch(r"[-+]?(?=[.,]?\d)(\d*)(?:[.,](\d*))?", plain)
    if not match:
        raise BadInput(Reason.NOT_A_NUMBER, text=text)
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", plain):
        raise BadInput(
            Reason.AMBIGUOUS_NUMBER,
            text=text,
            whole=plain.replace(",", ""),
            decimal=plain.replace(",", "."),
        )
    if len(match[1]) > WHOLE_DIGITS or len(match[2] or "") > DECIMALS:
        raise BadInput(Reason.NUMBER_TOO_LONG, text=text, digits=WHOLE_DIGITS, decimals=DECIMALS)
    return Decimal(plain.replace(",", ".")) + 0  # Adding zero turns -0 into 0.


def split_numbers(text: str) -> list[str]:
    """Spaces, lines and semicolons separate scores. So do commas that cannot be decimal ones."""
    words: list[str] = []
    for word in re.findall(r"[^\s;]+(?: %)?", _plain(text)):
        trimmed = word.rstrip(",")
        is_list = "," in trimmed and len(re.findall(r"[.,]", trimmed)) > 1
        # 1,234.5 and 1.234,5 stay whole, to be refused rather than read as two scores.
        is_grouped = re.fullmatch(r"-?\d{1,3}([.,]\d{3})+[.,]\d+", trimmed)
        words += trimmed.split(",") if is_list and not is_grouped else [trimmed]
    return [word for word in words if word]
