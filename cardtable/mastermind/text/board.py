"""A Mastermind board in words."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import asdict

from cardtable.mastermind.board import Board
from cardtable.mastermind.draft import EMPTY, Draft
from cardtable.mastermind.possible import refusal_of
from cardtable.mastermind.reasons import Reason
from cardtable.mastermind.scoring import Score
from cardtable.mastermind.solver.results import Advice, Strategy
from cardtable.mastermind.state import Phase, Row, View
from cardtable.mastermind.text.refusals import SENTENCES
from cardtable.services.refusals import in_words
from cardtable.services.translate import fixed, later, sentences, tr, tr_count

_STRATEGY_NAMES = {
    Strategy.KNUTH: later("Knuth"),
    Strategy.MOST_PARTS: later("most parts"),
    Strategy.ENTROPY: later("entropy"),
    Strategy.EXPECTED_SIZE: later("expected size"),
}


def board_facts(board: Board) -> list[str]:
    facts = [
        tr_count("{count} peg", "{count} pegs", board.pegs),
        tr_count("{count} colour", "{count} colours", board.colours),
    ]
    return facts if board.repeats else [*facts, tr("no repeats")]


def score_words(score: Score) -> str:
    return tr("{exact} in place, {misplaced} misplaced", **asdict(score))


def answer_text(place: int, score: Score) -> str:
    return tr(
        "Row {number}: {exact} in place (●), {misplaced} misplaced (○).",
        number=place + 1,
        **asdict(score),
    )


def answer_rules() -> list[str]:
    return [
        tr(
            "An answer has ● for each peg in place, and ○ for each that is misplaced: of a right "
            "colour, in a wrong slot. Their order says nothing about the slots."
        ),
        tr(
            "Each peg of the code counts once, those in place first. If the code is ABBC, then "
            "BBAB gets ●○○: the second B is in place, the first B and the A are misplaced, and "
            "the code has no B left for the third."
        ),
    ]


def board_rules(board: Board) -> list[str]:
    repeats = (
        tr("A colour may appear more than once.") if board.repeats else tr("None is repeated.")
    )
    return [
        sentences(
            tr(
                "The code is a row of {pegs} pegs in the colours A to {last}.",
                pegs=board.pegs,
                last=board.letters[-1],
            ),
            repeats,
            tr_count("Find it in {count} try.", "Find it in {count} tries.", board.tries),
        ),
        *answer_rules(),
    ]


def empty_row_prompt(game: View) -> str:
    if game.rows:
        return answer_text(len(game.rows) - 1, game.rows[-1].score)
    last = game.board.letters[-1]
    return tr("Find the hidden code. Type A to {last}, or click the colours.", last=last)


def short_row_text(draft: Draft) -> str:
    pegs = draft.board.pegs
    return tr(SENTENCES[Reason.WRONG_LENGTH], pegs=pegs, given=pegs - draft.pegs.count(EMPTY))


def codes_left(count: int) -> str:
    return tr_count("{count} code left", "{count} codes left", count)


def conflict_text(rows: Sequence[Row], places: Sequence[int]) -> str:
    return in_words(refusal_of(rows, places), SENTENCES)


def advice_text(advice: Advice) -> str:
    """The guess, why it is good, and the strategy that gave it."""
    guess = advice.guess
    if advice.remaining == 1:
        return tr("Only {guess} fits every answer.", guess=guess)
    if advice.strategy is None:
        return tr("{guess} fits every answer, which is what counts on the last try.", guess=guess)
    if advice.possible:
        why = tr("{guess} may be the code.", guess=guess)
    else:
        why = tr("{guess} cannot be the code, but it is a better test.", guess=guess)
    leaves = tr_count(
        "It leaves at most {most} of {count} code.",
        "It leaves at most {most} of {count} codes.",
        advice.remaining,
        most=advice.largest_part,
    )
    if advice.expected_tries is not None:
        tries = fixed(advice.expected_tries, 2)
        return sentences(why, leaves, tr("Optimal: {tries} more tries on average.", tries=tries))
    name = tr(_STRATEGY_NAMES[advice.strategy])
    if advice.sampled:
        return sentences(why, leaves, tr("Strategy: {name}, on a sample of the codes.", name=name))
    return sentences(why, leaves, tr("Strategy: {name}.", name=name))


def warning_text(place: int, would_be: Score) -> str:
    return tr(
        "This cannot be the code: row {number} would then have had {answer}. "
        "W shows why, and Enter guesses it anyway.",
        number=place + 1,
        answer=score_words(would_be),
    )


def hints_text(count: int) -> str:
    return tr_count("{count} hint", "{count} hints", count)


def streak_text(days: int) -> str:
    return tr_count("Daily streak: {count} day.", "Daily streak: {count} days.", days)


def key_pegs(score: Score, pegs: int) -> str:
    return ("●" * score.exact + "○" * score.misplaced).ljust(pegs, "·")[:pegs]


def result_line(game: View, day: date | None) -> str:
    """The head of a shared result. It gives nothing of the code away."""
    board, tries = game.board, len(game.rows) if game.phase is Phase.WON else "X"
    facts = [
        f"{tr('Mastermind')} {day or f'{board.pegs}×{board.colours}'}",
        f"{tries}/{board.tries}",
    ]
    return " · ".join([*facts, hints_text(len(game.hinted))] if game.hinted else facts)


def playing_rules() -> list[str]:
    return [
        tr(
            "Type a peg's letter, click its colour, or drag it from there or from an earlier row. "
            "K or a right click holds a peg for the next guess."
        ),
        tr("N opens your notes, and L lists the codes left."),
        tr("A hint knows only the answers that you see. A * marks its row and the game."),
    ]
