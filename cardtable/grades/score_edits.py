"""Editing a sheet of scores."""

from decimal import Decimal
from random import Random

from cardtable.engine.refusal import BadInput, IllegalMove
from cardtable.grades import commands as c
from cardtable.grades.cutoffs import PERCENT
from cardtable.grades.numbers import parse_amount, parse_number, split_numbers
from cardtable.grades.reasons import Reason
from cardtable.grades.sheet import MAX_SCORES, Change, ScoresReplaced, Sheet

RANDOM_SCORES = 20


def edit_scores(sheet: Sheet, command: c.ScoreCommand, rng: Random) -> list[Change]:
    match command:
        case c.SetScores(index, text):
            return _write(sheet, index, text)
        case c.RemoveScore(index):
            if index not in range(len(sheet.scores)):
                raise IllegalMove(Reason.NO_SUCH_CELL)
            return [ScoresReplaced(index, (sheet.scores[index],), ())]
        case c.ClearScores():
            return [ScoresReplaced(0, sheet.scores, ()), sheet.regraded(maximum=None)]
        case c.RandomScores():
            scores = tuple(Decimal(rng.randint(0, int(PERCENT))) for _ in range(RANDOM_SCORES))
            return [ScoresReplaced(0, sheet.scores, scores), sheet.regraded(maximum=PERCENT)]
        case c.SetMaximum(text):
            return [sheet.regraded(maximum=parse_amount(text))]


def _write(sheet: Sheet, index: int, text: str) -> list[Change]:
    if index not in range(len(sheet.scores) + 1):
        raise IllegalMove(Reason.NO_SUCH_CELL)
    words, old = split_numbers(text), sheet.scores[index : index + 1]
    if not words:
        raise BadInput(Reason.NOT_A_NUMBER, text=text)
    if len(sheet.scores) - len(old) + len(words) > MAX_SCORES:
        raise IllegalMove(Reason.TOO_MANY_SCORES, limit=MAX_SCORES)
    written = ScoresReplaced(index, old, tuple(map(parse_number, words)))
    percentage = next((word for word in words if word.endswith("%")), None)
    if percentage is None:
        return [written]
    if sheet.grading.maximum not in (None, PERCENT):
        raise BadInput(
            Reason.PERCENT_OF_OTHER_MAXIMUM, text=percentage, maximum=sheet.grading.maximum
        )
    return [written, sheet.regraded(maximum=PERCENT)]
