"""The fifth stage: which rows are no student or course, and the maximums that some of them give."""

from decimal import Decimal
from itertools import compress, count

from cardtable.grades.importing import vocabulary
from cardtable.grades.importing.guesses import Guesses, Topic
from cardtable.grades.importing.options import Role, RowKind
from cardtable.grades.importing.platforms import test_students
from cardtable.grades.importing.reasons import Basis, Reason
from cardtable.grades.importing.roles import Columns
from cardtable.grades.importing.signs import ASK, SURE, Signs, amounts, summary_in
from cardtable.grades.importing.table import HEAD, Table
from cardtable.grades.importing.titles import is_blank, is_result, is_word, known_titles, plain
from cardtable.grades.terms import names_a_term
from cardtable.grades.words import Why

TOP, BOTTOM, MOST_EXPLAINED = 6, 16, 200
Verdict = tuple[RowKind, Basis | Reason]
_DOUBTFUL: Verdict = (RowKind.SKIP, Reason.DOUBTFUL_ROW)
_NO_FOOTERS = (Basis.HEADING, Basis.CHOSEN)
_MOST = vocabulary.FIRST_WORDS[Role.MAXIMUM]


class Rows:
    def __init__(
        self, table: Table, columns: Columns, chosen: dict[int, RowKind], guesses: Guesses
    ) -> None:
        """It removes them from the table."""
        self._table, self._has_courses = table, bool(columns.having(Role.COURSE, Role.CODE))
        self._signs, self._all = Signs(table, columns), range(table.start, len(table.grid))
        self.maxima: dict[int, Decimal] = {}
        self.terms = {r.row: r.name for r in table.dropped if not r.value and names_a_term(r.name)}
        """Headings, by the numbers of their rows."""
        rows = {at: table.row(at) for at in self._suspects()}
        self._blank = {at for at, row in rows.items() if is_blank(row)}
        self._verdicts: dict[int, Verdict] = dict.fromkeys(
            test_students(columns.platform, table), (RowKind.SKIP, Basis.PLATFORM)
        )
        if not columns.is_stated:
            self._verdicts |= dict.fromkeys(self._signs.blocks(), (RowKind.SKIP, Basis.HEADING))
            above = (r.row - 1 for r in table.dropped if plain(r.name) in vocabulary.MAXIMUM_ROWS)
            self._verdicts |= dict.fromkeys(above, (RowKind.MAXIMUMS, Basis.LABEL))
        self._verdicts |= {
            n - 1: (k, Basis.CHOSEN) for n, k in chosen.items() if 0 < n <= self._all.stop
        }
        if not columns.is_stated:
            self._judge({at: row for at, row in rows.items() if at not in self._blank})
        self._carry_out(guesses)

    def _suspects(self) -> list[int]:
        """Quickly, the rows that are worth a close look. A long table is not made by hand."""
        table, signs, found = self._table, self._signs, {*self._all[:TOP], *self._all[-BOTTOM:]}
        labels = vocabulary.SUMMARY_WORDS | vocabulary.TEST_STUDENTS | {"", "student, test", "test"}
        for column in signs.names[:1] or signs.ids[:1] or [0]:
            wanted = labels | {table.titles[column].lower()}
            cells = map(str.strip, table.column(column, str.lower))
            found.update(compress(count(table.start), map(wanted.__contains__, cells)))
        for column in {0, *signs.names[:2], *signs.marks[:1]} if table.size <= HEAD else ():
            texts = set(table.column(column))
            if column in signs.marks:
                odd = {text for text in texts if not text[:1].isdigit() and not is_result(text)}
            else:
                odd = {text for text in texts if summary_in(plain(text))}
            found.update(compress(count(table.start), map(odd.__contains__, table.column(column))))
        return sorted(found)

    def _judge(self, rows: dict[int, list[str]]) -> None:
        is_top, since = True, self._all.start
        last = [at for at in list(rows)[-BOTTOM:] if at in self._all[-BOTTOM:]]
        for at, row in rows.items():
            verdict = self._verdicts.get(at) or self._anywhere(at, row)
            if not verdict and is_top and at in self._all[:TOP]:
                verdict = self._at_the_top(at, row)
            elif not verdict:
                ending = at in last and self._at_the_bottom(at, row, len(last) - last.index(at))
                verdict = ending or self._between(row, range(since, at))
            is_top = is_top and bool(verdict)
            if verdict:
                self._verdicts[at], since = verdict, at
                self._signs.gone.update([at] * (verdict[0] is not RowKind.KEEP))
                if verdict[0] is RowKind.END:
                    return

    def _carry_out(self, guesses: Guesses) -> None:
        table, gone = self._table, dict.fromkeys(self._blank, Why.EMPTY)
        gone |= dict.fromkeys(table.slipped, Why.TOO_MANY_CELLS)
        for place, (at, (kind, reason)) in enumerate(sorted(self._verdicts.items())):
            row, why = table.row(at), Why.EXCLUDED if reason is Basis.CHOSEN else Why.NOT_A_STUDENT
            if kind is RowKind.MAXIMUMS:
                self.maxima, why = amounts(row), Why.NOT_A_STUDENT
            gone |= dict.fromkeys(range(at, self._all.stop) if kind is RowKind.END else [at], why)
            if kind is RowKind.KEEP:
                del gone[at]
            if place < MOST_EXPLAINED or isinstance(reason, Reason):
                about = (" ".join(" ".join(row)[:200].split()), at + 1)
                choices = (f"{at + 1}={other}" for other in RowKind)
                guesses.add(Topic.ROW, f"{at + 1}={kind}", reason, choices, about)
        table.remove({at: why for at, why in gone.items() if at in self._all})

    def _anywhere(self, at: int, row: list[str]) -> Verdict | None:
        signs, header = self._signs, self._table.header
        label, filled = signs.label(row), list(filter(str.strip, row))
        if len(filled) == 1 and self._has_courses and names_a_term(filled[0]):
            self.terms[at + 1] = filled[0].strip()
            return RowKind.SKIP, Basis.HEADING
        if " ".join(row).split() == " ".join(header).split():
            return RowKind.SKIP, Basis.HEADING
        if label in vocabulary.TEST_STUDENTS:
            return RowKind.SKIP, Basis.LABEL
        if signs.has_id(row):
            if summary_in(label) < SURE:
                return None
            is_sure = signs.sums_up(row, range(self._all.start, at))
            return (RowKind.SKIP, Basis.SUMS_UP) if is_sure else _DOUBTFUL
        first, *rest = label.split() or [""]
        if (first in _MOST and known_titles(rest)) or label in vocabulary.MAXIMUM_ROWS:
            is_statistic = first in _MOST and signs.sums_up(row, range(self._all.start, at))
            is_other = self._has_courses or is_statistic
            return RowKind.SKIP if is_other else RowKind.MAXIMUMS, Basis.LABEL
        if len(filled) < 2 or at < self._all.start + 2 or not all(map(is_word, filled)):
            return None
        goes_on = any(row[column] == self._table.titles[column] for column in signs.names)
        if goes_on or known_titles(filled) > (at - 1 not in self._blank):
            goes_on |= self._all.stop - at > min(2 * (at - self._all.start), BOTTOM)
            return RowKind.END, Reason.SECOND_TABLE if goes_on else Basis.HEADING
        return None

    def _at_the_top(self, at: int, row: list[str]) -> Verdict | None:
        signs, below = self._signs, range(at + 1, self._all.stop)
        label, scores, is_unknown = signs.label(row), signs.scores(row), signs.is_unknown(row)
        if not self._table.header or signs.has_id(row) or signs.has_letters(row):
            return None
        counts_up = len(row) > 2 and [*map(str.strip, row)] == [str(n + 1) for n in range(len(row))]
        if label in vocabulary.HEADING_ROWS or (counts_up and signs.names):
            return RowKind.SKIP, Basis.HEADING
        if not scores:
            return (RowKind.SKIP, Basis.UNLIKE_THE_REST) if signs.is_nameless(row) else None
        summary, full = summary_in(label), signs.looks_full(row, below)
        may_be_most = summary < SURE or not {*_MOST, "total"}.isdisjoint(label.split())
        weight = 2 * is_unknown + summary + full * bool(signs.names)
        weight += len(scores) > 1 and (is_unknown or bool(summary and full))
        if weight >= ASK and may_be_most and signs.tops(row, below):
            # The best student may lack an id, and 64.1 is an unlikely maximum.
            is_sure = weight >= SURE and (summary or not any(4 * n % 1 for n in scores.values()))
            basis = Basis.TOPS_THE_MARKS if is_sure else Reason.DOUBTFUL_ROW
            if signs.sums_up(row, below) < ASK:
                return RowKind.MAXIMUMS, basis
        if summary == SURE:
            return RowKind.SKIP, Basis.LABEL
        return _DOUBTFUL if is_unknown or (summary == ASK and not self._has_courses) else None

    def _between(self, row: list[str], section: range) -> Verdict | None:
        signs = self._signs
        summary, is_unknown = summary_in(label := signs.label(row)), signs.is_unknown(row)
        if summary == SURE:
            return RowKind.SKIP, Basis.LABEL
        if signs.is_spare(row):
            return RowKind.SKIP, Basis.UNLIKE_THE_REST
        is_plain = summary < ASK and (label or not is_unknown)
        if is_plain or signs.has_id(row) or signs.has_letters(row):
            return None
        if signs.sums_up(row, section) + (summary == ASK) >= ASK:
            return RowKind.SKIP, Basis.SUMS_UP
        is_course = self._has_courses and not is_unknown
        return _DOUBTFUL if summary == ASK and signs.scores(row) and not is_course else None

    def _at_the_bottom(self, at: int, row: list[str], rows_left: int) -> Verdict | None:
        signs, above = self._signs, range(self._all.start, at)
        label, scores, is_unknown = signs.label(row), signs.scores(row), signs.is_unknown(row)
        summary = summary_in(label)
        if summary < SURE and (signs.has_id(row) or (signs.has_letters(row) and not is_unknown)):
            return None
        gaps = sorted(n for n in self._blank if n in above[1:])
        is_apart = (
            bool(gaps) and gaps[-1] - gaps[0] < len(gaps) and gaps[0] - above.start >= rows_left
        )
        before = next((n for n in reversed(above) if n not in self._blank), at)
        follows = before in signs.gone and self._verdicts[before][1] not in _NO_FOOTERS
        is_whole = len(scores) == len(signs.marks) and not (summary or is_unknown)
        follows = follows and not (is_whole and (rows_left > 3 or self._has_courses))
        weight = summary + 2 * is_unknown + is_apart + 2 * follows
        sums_up = signs.sums_up(row, above) if weight or rows_left < 6 else 0
        is_most = (
            label in _MOST and not (sums_up or follows) and signs.tops(row, above, strictly=True)
        )
        full = signs.looks_full(row, above) if (signs.names or is_apart) and rows_left == 1 else 0
        weight += sums_up or (full if weight else full // ASK * ASK)
        if weight >= SURE:
            basis = Basis.LABEL if summary else Basis.SUMS_UP if sums_up else Basis.UNLIKE_THE_REST
            return RowKind.MAXIMUMS if is_most else RowKind.SKIP, basis
        is_course = self._has_courses and summary == weight
        is_doubtful = weight == ASK and scores and not is_course and not signs.is_spare(row)
        return _DOUBTFUL if is_doubtful else None
