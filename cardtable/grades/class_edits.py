"""Changing how a class's marks are weighed."""

from decimal import Decimal

from cardtable.engine.refusal import IllegalMove
from cardtable.grades import commands as c
from cardtable.grades.numbers import parse_amount
from cardtable.grades.reasons import Reason
from cardtable.grades.sheet import GradingReplaced, Sheet

ByColumn = tuple[tuple[str, Decimal], ...]


def edit_class(sheet: Sheet, command: c.ClassCommand) -> GradingReplaced:
    grading = sheet.grading
    match command:
        case c.PickColumn(column):
            return sheet.regraded(column=column)
        case c.SetWeight(column, text):
            weight = parse_amount(text, may_be_zero=True)
            return sheet.regraded(weights=with_amount(grading.weights, column, weight))
        case c.SetColumnMaximum(column, text):
            return sheet.regraded(maxima=with_amount(grading.maxima, column, parse_amount(text)))
        case c.PickGap(gap):
            return sheet.regraded(gap=gap)
        case c.ToggleStudent(index):
            if index not in range(sheet.students):
                raise IllegalMove(Reason.NO_SUCH_CELL)
            return sheet.regraded(excluded=tuple(sorted({*grading.excluded} ^ {index})))


def with_amount(amounts: ByColumn, column: str, amount: Decimal | None) -> ByColumn:
    changed: dict[str, Decimal | None] = {**dict(amounts), column: amount}
    return tuple((title, value) for title, value in changed.items() if value)
