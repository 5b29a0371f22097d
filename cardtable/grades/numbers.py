"""Numbers as people type them, and as their files hold them."""

import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from itertools import filterfalse

from cardtable.engine.refusal import BadInput
from cardtable.grades.reasons import Reason
from cardtable.grades.words import RESIT, fold

WHOLE_DIGITS, DECIMALS = 6, 4
FRACTION = r"\s*(\d{1,4}(?:[.,]\d{1,2})?) ?/ ?(\d{1,4}(?:\.\d+)?)\s*"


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


_BARE = re.compile(r"[0-9]{1,6}(?:\.[0-9]{1,20})?")
_IN_A_CELL = re.compile(
    rf"(?:(?:{RESIT}) ?)?"
    r"([-+]?(?:[0-9]{1,6}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})(?:e[-+]?0?[0-9])?)"
    r" ?(?:%|pts?|points?|p|poeng|分|балл(?:а|ов)?)?"
    rf"(?:\(?(?:{RESIT})\)?)?"
)


def numbers_among(texts: Collection[str]) -> dict[str, Decimal]:
    """The value of each cell that holds a number. A comma in it is a decimal one."""
    bare = list(filter(_BARE.fullmatch, texts))
    numbers = dict(zip(bare, map(Decimal, bare), strict=True))
    if len(numbers) < len(texts):
        for text in filterfalse(numbers.__contains__, texts):
            if match := _IN_A_CELL.fullmatch(text) or _IN_A_CELL.fullmatch(fold(text)):
                numbers[text] = Decimal(match[1].replace(",", ".")) + 0
    return numbers


def is_percentage(text: str) -> bool:
    return "%" in text or "％" in text


def parse_amount(text: str, *, may_be_zero: bool = False) -> Decimal | None:
    """A maximum, a weight or credits as typed. Empty text is none."""
    if not text.strip():
        return None
    amount = parse_number(text)
    if amount < 0 and may_be_zero:
        raise BadInput(Reason.NEGATIVE, text=text)
    if amount <= 0 and not may_be_zero:
        raise BadInput(Reason.MAXIMUM_NOT_POSITIVE, text=text)
    return amount
