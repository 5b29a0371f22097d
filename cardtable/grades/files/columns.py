"""A table's columns of numbers: their decimal sign and their maximum."""

import re
from decimal import Decimal

from cardtable.engine.refusal import BadInput
from cardtable.grades.cells import JOINT
from cardtable.grades.cutoffs import PERCENT
from cardtable.grades.files.header import maximum_in_title
from cardtable.grades.files.options import DECIMALS, Role
from cardtable.grades.files.reasons import Reason
from cardtable.grades.files.table import Table
from cardtable.grades.files.vocabulary import MAXIMUM_BESIDE
from cardtable.grades.numbers import numbers_among
from cardtable.grades.words import fold

_TWO_WAYS = r"\s*-?[1-9]\d{0,2}[.,]\d{3}\s*"
_GROUPED = r"\s*-?[1-9]\d{0,2}(?:%s\d{3})+(?:%s\d+)?\s*"


def plain_numbers(table: Table, column: int, decimal: str | None, likely: str | None) -> list[str]:
    """The cells without separators of thousands, so that any comma or point left is decimal.

    1,234 is read as the user says, or else as the column's other cells or the `likely` sign do.
    """
    cells = table.cells(column)
    if decimal is None and "," not in JOINT.join(cells):
        return cells
    texts = set(cells)
    if decimal is None:
        doubtful = set(filter(re.compile(_TWO_WAYS).fullmatch, texts))
        if not doubtful:
            return cells
        clear = "".join(numbers_among(texts - doubtful))
        has_commas, has_points = "," in clear, "." in clear
        commas_are_decimal = not has_points and (has_commas or likely == "comma")
        if unsure := {t for t in doubtful if (not commas_are_decimal if "," in t else has_commas)}:
            index = next(at for at, cell in enumerate(cells) if cell in unsure)
            raise BadInput(
                Reason.AMBIGUOUS_NUMBER, text=cells[index].strip(), row=table.row_number(index)
            )
        return cells
    point = DECIMALS[decimal]
    thousands = "." if point == "," else ","
    grouped = re.compile(_GROUPED % (re.escape(thousands), re.escape(point)))
    plain = {text: text.replace(thousands, "") for text in filter(grouped.fullmatch, texts)}
    return list(map(plain.get, cells, cells)) if plain else cells


def maximum_of(table: Table, column: int) -> Decimal | None:
    """From a points row, a column of maxima, or the title."""
    if column in table.maxima or not table.has_header:
        return table.maxima.get(column)
    title = table.titles[column]
    holders = [at for at, role in enumerate(table.roles) if role is Role.MAXIMUM]
    own = [
        at for at in holders if fold(table.titles[at]) == MAXIMUM_BESIDE.format(title=fold(title))
    ]
    for at in own or [at for at in holders if at == column + 1 or len(holders) == 1]:
        amounts = set(numbers_among(set(table.column(at))).values())
        if len(amounts) == 1 and min(amounts) > 0 and (own or " - " not in table.titles[at]):
            return min(amounts)
    maximum = maximum_in_title(title)
    sample = table.sample(column)
    are_shares = all(0 <= number <= 1 for number in numbers_among(sample).values())
    return None if maximum == PERCENT and are_shares else maximum
