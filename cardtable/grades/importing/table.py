"""The third stage: where the table lies in the sheet, and what its columns are called."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import compress, count, islice, pairwise, zip_longest

from cardtable.engine.refusal import BadInput
from cardtable.grades.cells import Cells
from cardtable.grades.importing.grid import Grid
from cardtable.grades.importing.guesses import Guess, Guesses, Topic
from cardtable.grades.importing.limits import MAX_ROWS, SPARE_ROWS
from cardtable.grades.importing.reasons import Basis, Reason
from cardtable.grades.importing.titles import (
    NAMING,
    is_blank,
    is_result,
    is_word,
    known_titles,
    role_in_title,
)
from cardtable.grades.numbers import numbers_among
from cardtable.grades.roster import LeftOut
from cardtable.grades.words import Why, why_no_mark

SAMPLE, HEAD, ENOUGH_DATA = 200, 1000, 12


def unique(titles: list[str]) -> list[str]:
    """A column with no title goes by its number, and a repeated title gets one."""
    taken: dict[str, None] = {}
    for number, text in enumerate(titles, 1):
        title = " ".join(text.split()) or str(number)
        while title in taken:
            title = f"{title} [{number}]"
        taken[title] = None
    return list(taken)


def described(at: int, row: list[str], why: Why) -> LeftOut:
    name, *values = [" ".join(cell[:200].split()) for cell in row if cell.strip()]
    telling = list(filter(is_result, values)) or values
    return LeftOut(at + 1, name, " ".join(telling[:3] + ["…"] * (len(telling) > 3)), why)


class Table:
    """Rows go by their indexes in the grid."""

    def __init__(self, grid: Grid, chosen: int | None, guesses: Guesses) -> None:
        self.grid = grid
        self.header, first, self.start = _find_header(grid, chosen, guesses)
        above = enumerate(islice(grid, first))
        self.dropped = [described(at, r, Why.ABOVE_HEADER) for at, r in above if not is_blank(r)]
        self.size = len(grid) - self.start
        self.runs = [(0, self.start + 1)]
        self._samples: dict[int, list[str]] = {}
        self._kept: bytearray | None = None
        if not any(widths := grid.widths[self.start :]):
            raise BadInput(Reason.NO_ROWS if self.header else Reason.EMPTY)
        separator = next((g.value for g in guesses if g.topic is Topic.SEPARATOR), None)
        self.slipped = self._slipped(widths) if separator == "comma" else []
        width = max(len(self.header), *set(widths))
        if separator == "comma":
            width = len(self.header) or _usual(widths)
        elif set(widths) == {len(self.header) + 1} and self.sample(0)[:3] == ["1", "2", "3"]:
            # R writes no title over its row numbers.
            self.header = ["", *self.header] if self.sample(width - 1) else self.header
        self.titles = unique([*self.header, *[""] * width][:width])

    def column(self, number: int, change: Callable[[str], str] = str) -> Iterator[str]:
        cells = self.grid.column(number, self.start, change)
        return cells if self._kept is None else compress(cells, self._kept)

    def cells(self, column: int) -> list[str]:
        return list(self.column(column))

    def cells_when_needed(self, column: int) -> Cells:
        """A summary looks at few of a file's columns."""
        return Cells.when_needed(self.size, partial(self.cells, column))

    def head(self, *columns: int) -> list[tuple[str, ...]]:
        """The first rows, in these columns."""
        return list(islice(zip(*map(self.column, columns), strict=True), HEAD))

    def sample(self, column: int) -> list[str]:
        """The first cells that are not empty."""
        if column not in self._samples:
            self._samples[column] = list(islice(filter(str.strip, self.column(column)), SAMPLE))
        return self._samples[column]

    def row_number(self, index: int) -> int:
        start, row = self.runs[bisect_right(self.runs, index, key=lambda run: run[0]) - 1]
        return row + index - start

    def row(self, at: int) -> list[str]:
        row = self.grid[at]
        return row + [""] * (len(self.titles) - len(row))

    def remove(self, gone: dict[int, Why]) -> None:
        """Once. Those that are not blank are listed."""
        runs, kept = dict(self.runs), bytearray([1]) * self.size
        for removed, at in enumerate(sorted(gone)):
            runs[at - self.start - removed], kept[at - self.start] = at + 2, 0
            if not is_blank(row := self.grid[at]):
                self.dropped.append(described(at, row, gone[at]))
        if gone:
            self._kept, self._samples, self.runs = kept, {}, list(runs.items())
        self.size -= len(gone)
        if self.size > MAX_ROWS:
            raise BadInput(Reason.TOO_MANY_ROWS, limit=MAX_ROWS)
        if not self.size:
            raise BadInput(Reason.NO_ROWS)

    def _slipped(self, widths: list[int]) -> list[int]:
        """The rows whose cells an unquoted comma has moved out of their columns."""
        distinct, width, slipped = set(widths), len(self.header) or _usual(widths), []
        least = min(distinct - {0, 1}, default=1)
        longer = compress(count(self.start), map(width.__lt__, widths))
        for at in longer if max(distinct) > width else ():
            row = self.grid[at]
            splits = any(a.strip().isdigit() and b.isdigit() for a, b in pairwise(row))
            if not is_blank(row[width:]) or (len(row) > least and splits):
                slipped.append(at)
            if len(slipped) > min(self.size // 2, max(self.size // 4, 1), HEAD):
                raise BadInput(Reason.RAGGED, row=slipped[0] + 1)
        return slipped


def _usual(widths: list[int]) -> int:
    several = Counter(width for width in widths[:SAMPLE] if width > 1)
    return max(several, key=lambda width: (several[width], -width), default=1)


def _find_header(grid: Grid, chosen: int | None, guesses: Guesses) -> tuple[list[str], int, int]:
    """The titles, the index of the table's first row, and that of its first row of data."""
    top = dict(islice(((at, r) for at, r in enumerate(grid) if not is_blank(r)), SPARE_ROWS))
    header, data = _likeliest_header(top)
    reason: Basis | Reason = Basis.MARKS_FROM_THE_TOP if header is None else Basis.TITLES_ABOVE
    starts = {str(at + 1): " · ".join(c[:30] for c in row[:9] if c) for at, row in top.items()}
    if chosen is not None:
        if chosen > len(grid):
            raise BadInput(Reason.BAD_HEADER, text=str(chosen))
        header, data, reason = chosen - 1 if chosen else None, 0, Basis.CHOSEN
    elif header is None and (words := _words_over_numbers([top[at] for at in top if at >= data])):
        header, reason = data, Basis.TITLES_ABOVE if words > 1 else Reason.DOUBTFUL_HEADER
    elif header is None and _starts_with_a_title([top[at] for at in top if at >= data]):
        header, reason = data, Reason.DOUBTFUL_HEADER
    elif header is not None and _is_doubtful(top, header):
        reason = Reason.DOUBTFUL_HEADER
    number = 0 if header is None else header + 1
    others = tuple(choice for choice in ("0", *starts)[:ENOUGH_DATA] if choice != str(number))
    guesses.append(Guess(Topic.HEADER, str(number), reason, others, row=number, examples=starts))
    if header is None:
        return [], data, data
    for upper in (header, header - 1):
        name = top.get(upper + 2, [""])[0]
        if 0 <= upper < len(grid) - 1 and (both := _joined(grid[upper], grid[upper + 1], name)):
            return both, upper, upper + 2
    titles = grid[header]
    for upper in range(header - 1, max(header - 3, -1), -1):
        # The tasks' titles may stand higher than those of the names.
        pairs = list(zip_longest(titles, grid[upper], fillvalue=""))
        if sum(not own.strip() and is_word(above) for own, above in pairs) > 1:
            titles = [own.strip() or above for own, above in pairs]
    return titles, header, header + 1


def _is_doubtful(top: dict[int, list[str]], header: int) -> bool:
    """Unknown titles with little to bear them out, far too many, or one pair in a form."""
    own, above = ([*filter(str.strip, top.get(at, ()))] for at in (header, header - 1))
    is_tied = len(own) == len(above) > 2 and all(map(is_word, above))
    if (is_tied or len(top) == 2) and not known_titles(own):
        return True
    pairs = [row for at, row in top.items() if len(row) == 2 and at in (header - 1, header)]
    is_form = len(pairs) == 2 and all(map(is_word, pairs[0])) and not known_titles(pairs[1][1:])
    usual = _usual([len(top[at]) for at in top if at > header])
    return is_form or 1 < usual < len(top[header]) / 2


def _likeliest_header(top: dict[int, list[str]]) -> tuple[int | None, int]:
    """The row of words with the most known titles, then the most cells; and the first of data."""
    filled = {at: list(filter(str.strip, row)) for at, row in top.items()}
    is_wide = 2 * sum(len(cells) > 1 for cells in filled.values()) > len(top) - 2 * (len(top) > 2)
    best, rating, is_open = None, (0, 0), True
    data: list[int] = []
    for at, cells in filled.items():
        known = known_titles(cells)
        if not _could_be_titles(cells, known, is_first=not data and best is None):
            data, is_open = [*data, at], False
            if len(data) == ENOUGH_DATA:
                break
        elif is_wide and len(cells) == 1 and (top[at][0].strip() or not known):
            continue  # A heading.
        elif best is None and 0 < len(data) < 3 and len(cells) > max(len(filled[n]) for n in data):
            best, rating, is_open = at, (known, len(cells)), True  # Years may span the titles.
        elif not data or (known > (len(data) > 3) and not (rating[0] > 1 and len(data) > 1)):
            now = (known, len(cells))
            if now > rating or (now == rating and is_open):
                best, rating, is_open = at, now, True
    return best, data[0] if data else 0


def _could_be_titles(cells: list[str], known: int, *, is_first: bool) -> bool:
    """Tasks may be called 1, 2 and 3, or A, B and C, or by their dates."""
    results = [c.strip() for c in cells if is_result(c) or why_no_mark(c) is Why.NO_MARK]
    if not results or (known > 1 and known > len(results)):
        return True
    numbered = map(str, count(0 if results[0] == "0" else 1))
    if is_first and len(results) > 2 and results == list(islice(numbered, len(results))):
        return known > 0 or len(results) > 3
    in_order = results == sorted(set(results), key=lambda text: (len(text), text))
    names = any(role_in_title(cell) in NAMING for cell in cells[:3])
    return names and len(cells) > 2 and (in_order or known > 1)


def _words_over_numbers(rows: list[list[str]]) -> int:
    """In the first row. A single one may be a title, or say that a student was ill."""
    columns = zip_longest(*rows[:ENOUGH_DATA], fillvalue="")
    tails = ([*filter(str.strip, below)] for first, *below in columns if is_word(first))
    return sum(len(cells) > 1 and {*cells} == {*numbers_among(cells)} for cells in tails)


def _starts_with_a_title(rows: list[list[str]]) -> bool:
    """Name or Course, beside numbers, over rows that start otherwise."""
    firsts = [role_in_title(row[0]) in NAMING for row in rows]
    return len(firsts) > 1 and firsts[0] and not any(firsts[1:])


def _joined(upper: list[str], lower: list[str], first_name: str) -> list[str] | None:
    """Where merged titles, such as Term 1, span those in the row below, such as Test and Exam."""
    pairs = [(a.strip(), b.strip()) for a, b in zip_longest(upper, lower, fillvalue="")]
    under_names = [below for above, below in pairs if role_in_title(above) in NAMING]
    spanned = [below for above, below in pairs if below and not above]
    cells = [below for _, below in pairs if below]
    numbers = list(numbers_among(cells).values())
    are_tasks = numbers == sorted(numbers) and all(n in range(1, len(cells) + 1) for n in numbers)
    groups = [above for above, _ in pairs if above]
    # The column of names may have no title.
    is_untitled = len(groups) > 1 and pairs[0] == ("", "") and all(map(is_word, groups))
    has_names = not any(under_names) if under_names else is_untitled and is_word(first_name)
    if not has_names or not spanned or not are_tasks:
        return None
    titles, group = [], ""
    for above, below in pairs:
        group = above or (below and group)
        titles.append(f"{group} {below}")
    return titles
