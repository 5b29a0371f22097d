"""Answers that a person gives."""

import re
import unicodedata

from cardtable.engine.refusal import BadInput
from cardtable.mastermind.board import Board
from cardtable.mastermind.reasons import Reason
from cardtable.mastermind.scoring import Score
from cardtable.mastermind.state import Row


def checked_row(board: Board, pegs: str, answer: Score) -> Row:
    guess = board.parse_code(pegs)
    if answer.right > board.pegs:
        raise BadInput(Reason.TOO_MANY_KEY_PEGS, given=answer.right, pegs=board.pegs)
    return Row(guess, answer)


def parse_clue(board: Board, text: str) -> Row:
    """Such as `AABB=1,2`, for one peg in place and two misplaced."""
    plain = unicodedata.normalize("NFKC", text)
    if not (clue := re.fullmatch(r"([^=]+)=\s*([0-9]{1,3})\s*,\s*([0-9]{1,3})\s*", plain)):
        raise BadInput(Reason.NOT_A_CLUE, text=text)
    return checked_row(board, clue[1], Score(int(clue[2]), int(clue[3])))
