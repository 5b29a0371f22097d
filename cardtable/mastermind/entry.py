"""A guess and its answer, as the player in the other seat enters them."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from cardtable.engine.refusal import BadInput
from cardtable.mastermind.board import Board
from cardtable.mastermind.draft import Draft
from cardtable.mastermind.reasons import Reason
from cardtable.mastermind.scoring import Score
from cardtable.mastermind.state import Row


class Field(Enum):
    PEGS = auto()
    EXACT = auto()
    MISPLACED = auto()


class Entry(Struct, frozen=True):
    place: int
    draft: Draft
    field: Field = Field.EXACT
    score: Score | None = None

    @classmethod
    def of(cls, board: Board, place: int, row: Row | None = None) -> "Entry":
        blank = Draft.blank(board)
        return cls(place, blank.copied(row.guess), score=row.score) if row else cls(place, blank)

    def typed(self, character: str) -> "Entry":
        """A digit is a count, unless the cursor is among the pegs. A letter begins a guess."""
        if self.field is not Field.PEGS and character in "0123456789":
            return self.counted(self.field, int(character))
        draft = self.draft if self.field is Field.PEGS else self.draft.at(0)
        placed = draft.placed(character)
        is_done = draft.cursor == draft.board.pegs - 1 and placed.is_full
        return replace(self, draft=placed, field=Field.EXACT if is_done else Field.PEGS)

    def counted(self, field: Field, count: int) -> "Entry":
        if count > (pegs := self.draft.board.pegs):
            raise BadInput(Reason.TOO_MANY_KEY_PEGS, given=count, pegs=pegs)
        score = self.score or Score(0, 0)
        if field is Field.EXACT:
            misplaced = min(score.misplaced, pegs - count)
            return replace(self, score=Score(count, misplaced), field=Field.MISPLACED)
        return replace(self, score=Score(score.exact, count), field=Field.EXACT)

    def at(self, stop: int) -> "Entry":
        """The cursor's stops are the slots, and then the two counts."""
        pegs = self.draft.board.pegs
        stop %= pegs + 2
        if stop < pegs:
            return replace(self, draft=self.draft.at(stop), field=Field.PEGS)
        return replace(self, field=Field.EXACT if stop == pegs else Field.MISPLACED)

    def moved(self, step: int) -> "Entry":
        pegs = self.draft.board.pegs
        stops = {Field.PEGS: self.draft.cursor, Field.EXACT: pegs, Field.MISPLACED: pegs + 1}
        return self.at(stops[self.field] + step)

    def erased(self) -> "Entry":
        """The answer goes first, and then the pegs from the right."""
        if self.field is Field.PEGS:
            return replace(self, draft=self.draft.erased())
        if self.score:
            return replace(self, score=None, field=Field.EXACT)
        return self.at(self.draft.board.pegs - 1).erased()
