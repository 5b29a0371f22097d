"""The saved Mastermind game."""

from msgspec import Struct, json

from cardtable.mastermind import engine
from cardtable.mastermind.board import Board
from cardtable.mastermind.commands import Command
from cardtable.mastermind.events import Event, GameEnded, GameStarted
from cardtable.mastermind.state import Phase, State, View
from cardtable.storage.database import Database
from cardtable.storage.journal import Format, Journal
from cardtable.storage.results import Results
from cardtable.storage.standings import BoardStanding

BoardJournal = Journal[State, Command, Event, View]


class GameResult(Struct, frozen=True):
    board: Board
    won: bool
    guesses: int


def _standing(state: State) -> BoardStanding:
    guesses = len(state.rows) if state.under_way else 0
    return BoardStanding(guesses, state.board.tries, state.played, state.won)


def _result(event: Event, state: State) -> GameResult | None:
    ended = isinstance(event, GameEnded)
    return GameResult(state.board, state.phase is Phase.WON, len(state.rows)) if ended else None


_FORMAT: Format[State, Command, Event, View] = Format(
    engine,
    json.Decoder(State),
    json.Decoder(list[Event]),
    _standing,
    _result,
    opens_round=GameStarted,
)
_decode_result = json.Decoder(GameResult).decode


def open_board(database: Database) -> BoardJournal:
    return Journal(database, _FORMAT, "main", "Mastermind", State())


def game_results(database: Database, board: BoardJournal) -> Results[GameResult]:
    return Results(database, board.game_id, _decode_result)


def result_counts(database: Database, board: BoardJournal) -> dict[GameResult, int]:
    """How often each result has come up."""
    game = board.game_id
    with database.reading() as db:
        sql = "SELECT result, count(*) FROM results WHERE game = ? GROUP BY result"
        return {_decode_result(text): count for text, count in db.execute(sql, (game,))}
