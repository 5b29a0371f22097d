"""A Mastermind board in words."""

from cardtable.locales.translate import tr, tr_count
from cardtable.mastermind.board import Board
from cardtable.mastermind.scoring import Score


def board_facts(board: Board) -> list[str]:
    facts = [
        tr_count("{count} peg", "{count} pegs", board.pegs),
        tr_count("{count} colour", "{count} colours", board.colours),
    ]
    return facts if board.repeats else [*facts, tr("no repeats")]


def score_words(score: Score) -> str:
    return tr("{right} right, {exact} in place", right=score.right, exact=score.exact)


def board_rules(board: Board) -> list[str]:
    repeats = (
        tr("A colour may appear more than once.") if board.repeats else tr("None is repeated.")
    )
    return [
        tr(
            "The code is a row of {pegs} pegs in the colours A to {last}.",
            pegs=board.pegs,
            last=board.letters[-1],
        )
        + " "
        + repeats,
        tr_count("Find it in {count} try.", "Find it in {count} tries.", board.tries),
        tr(
            "Each guess is answered with two counts. “Right” counts pegs of the right colour, "
            "anywhere. “In place” counts those of them that are also in the right slot."
        ),
        tr(
            "The key pegs say the same: ● for each peg in place, ○ for each that is right but "
            "misplaced. Their order says nothing about the slots."
        ),
        tr("Enter a peg by its letter or digit, with the arrow keys, or by clicking its colour."),
    ]
