"""The rows of a file, as its preview lists them."""

from bisect import bisect_right

from cardtable.grades.analysis import Analysis, Omissions
from cardtable.grades.roster import LeftOut, Roster
from cardtable.grades.scales import Scale
from cardtable.grades.text.figures import WHYS, scale_title
from cardtable.services.translate import number, tr
from cardtable.toolkit.long_table import Column, Row, Rows


class FileRows:
    """Those that are no student or do not count, what one scale leaves out, then the rest."""

    def __init__(self, roster: Roster, analysis: Analysis) -> None:
        self._roster, self._analysis = roster, analysis
        self._parts: list[tuple[Omissions, Scale | None]] = [(analysis.omissions, None)]
        self._parts += [(one.also_left_out, one.scale) for one in analysis.averages]
        self.left_out = len(roster.dropped) + sum(len(omissions) for omissions, _ in self._parts)

    def rows(self) -> Rows:
        columns = (Column(tr("Row"), right=True), Column(tr("Name")), Column(tr("Mark")))
        counted = self._roster.size - len(self._analysis.omissions)
        return Rows((*columns, Column(tr("Left out"))), self.left_out + counted, self._row, self)

    def row_number(self, place: int) -> int:
        return self._entry(place)[0]

    def _row(self, place: int) -> Row:
        row, *cells = self._entry(place)
        return Row((number(row), *cells), "" if cells[-1] else "quiet")

    def _entry(self, place: int) -> tuple[int, str, str, str]:
        roster, dropped = self._roster, self._roster.dropped
        if place < len(dropped):
            return _described(dropped[place])
        place -= len(dropped)
        for omissions, scale in self._parts:
            if place < len(omissions):
                (row,) = self._analysis.left_out(roster, omissions, [place])
                return _described(row, f" ({scale_title(scale)})" if scale else "")
            place -= len(omissions)
        gone, title = self._analysis.omissions.rows, self._analysis.column
        index = place + bisect_right(range(len(gone)), place, key=lambda at: gone[at] - at)
        mark = roster.column(title).cells[index].strip() if title else ""
        return roster.row(index), roster.label(index), mark, ""


def _described(row: LeftOut, where: str = "") -> tuple[int, str, str, str]:
    return row.row, row.name, row.value, tr(WHYS[row.reason]) + where
