"""The engine of the other seat, where the player holds the code and gives the answers.

It accepts answers that no code fits, since the mistake may lie in an earlier row.
"""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from cardtable.engine.protocol import BaseEvent
from cardtable.engine.refusal import IllegalMove
from cardtable.mastermind.board import TRIES, Board
from cardtable.mastermind.clues import checked_row
from cardtable.mastermind.possible import conflict
from cardtable.mastermind.reasons import Reason
from cardtable.mastermind.scoring import Score
from cardtable.mastermind.state import Row


class State(Struct, frozen=True):
    board: Board = Board()
    rows: tuple[Row, ...] = ()


class View(Struct, frozen=True):
    board: Board
    rows: tuple[Row, ...]
    conflict: tuple[int, ...]
    """The places of rows that cannot all be right."""
    found: str | None
    takes_a_new_row: bool


class Answer(Struct, frozen=True):
    """Adds a row at the end, or corrects the one at this place."""

    place: int
    pegs: str
    score: Score


class RemoveRow(Struct, frozen=True):
    place: int


class StartOver(Struct, frozen=True):
    board: Board


class RowSet(BaseEvent, frozen=True):
    place: int
    row: Row | None
    """None removes it."""


class SeatCleared(BaseEvent, frozen=True):
    board: Board


Command = Answer | RemoveRow | StartOver
Event = RowSet | SeatCleared


def legal(state: State) -> frozenset[type[Command]]:
    return frozenset({Answer, StartOver, RemoveRow} if state.rows else {Answer, StartOver})


def decide(state: State, command: Command, rng: Random) -> list[Event]:
    match command:
        case StartOver(board):
            return [] if state == State(board) else [SeatCleared(board)]
        case Answer(place, pegs, score) if (
            0 <= place < len(state.rows) + view(state).takes_a_new_row
        ):
            return [RowSet(place, checked_row(state.board, pegs, score))]
        case RemoveRow(place) if 0 <= place < len(state.rows):
            return [RowSet(place, None)]
    raise IllegalMove(Reason.NO_SUCH_ROW)


def evolve(state: State, event: Event) -> State:
    match event:
        case RowSet(place, row):
            middle = (row,) if row else ()
            return replace(state, rows=state.rows[:place] + middle + state.rows[place + 1 :])
        case SeatCleared(board):
            return State(board)


def view(state: State) -> View:
    board, rows = state.board, state.rows
    clash = conflict(board, rows)
    found = next((row.guess for row in rows if row.score.exact == board.pegs and not clash), None)
    return View(board, rows, clash, found, not (clash or found) and len(rows) < TRIES[-1])


def public(event: Event) -> Event:
    return event
