"""The second stage: from text to rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import chain, islice, takewhile

from cardtable.engine.refusal import BadInput
from cardtable.grades.analysis import Progress, unheard
from cardtable.grades.cells import JOINT
from cardtable.grades.importing.grid import Grid
from cardtable.grades.importing.guesses import Guesses, Topic
from cardtable.grades.importing.limits import MAX_MEGABYTES, MEGABYTE
from cardtable.grades.importing.options import SEPARATORS
from cardtable.grades.importing.reasons import Basis, Reason
from cardtable.grades.importing.titles import is_result, known_titles
from cardtable.grades.numbers import WHOLE_DIGITS

_SAMPLE_LINES, _PIECE = 40, 100_000
_RULE = r"[-:|+ \t]*"


def split(text: str, separator: str | None, guesses: Guesses, progress: Progress) -> Grid:
    """An empty line is an empty row, so that rows keep their numbers."""
    csv.field_size_limit(MAX_MEGABYTES * MEGABYTE)
    text = text.removeprefix("\ufeff").replace(JOINT, " ").replace("\0", "").rstrip("\r\n\x1a")
    if "sep=" in text[:5].lower() and (hint := re.match(r'"?...=(.)"?[,;\t]*(?=[\r\n])', text)):
        named = (name for name, sign in SEPARATORS.items() if sign == hint[1])
        text, separator = text[hint.end() :], separator or next(named, None)
    if "```" in text:
        text = re.sub(r"(?m)^```\w*[ \t]*(?=\r|$)", "", text)
    lines = _sample(text)
    if len(lines) > 1 and all(
        re.fullmatch(r'"([^"]|"")*[;\t,]([^"]|"")*"\s*', x[:999]) for x in lines
    ):
        # A spreadsheet that took each line for one cell saves it in quotes.
        text = "\n".join("".join(row) for row in _csv_rows(_lines(text), "none"))
        lines = _sample(text)
    reason: Basis | Reason = Basis.CHOSEN
    doubt = ""
    if not separator:
        separator, doubt = _find_separator(lines)
        reason = Basis.ONE_COLUMN if separator == "none" else Basis.EVEN_ROWS
    if doubt:
        choices = ("comma", separator)
        guesses.add(Topic.SEPARATOR, separator, Reason.AMBIGUOUS_COMMA, choices, (doubt, 0))
    else:
        guesses.add(Topic.SEPARATOR, separator, reason, SEPARATORS)
    reader = _rows(_lines(text, lambda share: progress(0.4 * share)), separator, lines)
    rows = Grid(reader)
    if getattr(reader, "line_num", len(rows)) != len(rows):
        _check_quotes(text, separator)
    return rows


def _lines(text: str, progress: Progress = unheard) -> Iterator[str]:
    """A piece at a time, since a `StringIO` takes four bytes for each character."""

    def pieces() -> Iterator[StringIO]:
        start, line_end = 0, re.compile(r"\r\n?|\n")
        while start < len(text):
            end = found.end() if (found := line_end.search(text, start + _PIECE)) else len(text)
            yield StringIO(text[start:end], newline="")
            progress((start := end) / len(text))

    return chain.from_iterable(pieces())


def _sample(text: str) -> list[str]:
    """The first lines, without the quoted cells that span lines."""
    top = text[: MEGABYTE if '"' in text[:20_000] else 200_000]
    top = re.sub(r'"[^"]*"', lambda cell: '"…"' if "\n" in cell[0] else cell[0], top, count=1000)
    return list(islice(filter(str.strip, StringIO(top, newline=None)), _SAMPLE_LINES))


def _csv_rows(lines: Iterator[str], separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    delimiter = SEPARATORS[separator] or JOINT
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _check_quotes(text: str, separator: str) -> None:
    """A cell may span lines, but a quote that is never closed would swallow rows in silence."""
    row = 1
    try:
        for _ in _csv_rows(_lines(text), separator, strict=True):
            row += 1
    except csv.Error as error:
        raise BadInput(Reason.OPEN_QUOTE, row=row) from error


def _rows(lines: Iterator[str], separator: str, sample: list[str]) -> Iterator[list[str]]:
    if separator == "bar" and _is_markdown(sample):
        return map(_markdown_row, lines)
    if separator != "space":
        return _csv_rows(lines, separator)
    if 2 * sum("  " in line.strip() for line in sample) > len(sample):
        return (re.split(r"\s{2,}", line.strip()) for line in lines)
    # Names have spaces too, so only the marks at the end of a line are split off.
    tails = Counter(len(list(takewhile(is_result, line.split()[::-1]))) for line in sample)
    marks = max((tail for tail in tails if tail), key=tails.__getitem__, default=0)
    return (line.rsplit(maxsplit=marks) for line in lines)


def _is_markdown(lines: list[str]) -> bool:
    return any("--" in line and "|" in line and re.fullmatch(_RULE, line.strip()) for line in lines)


def _markdown_row(line: str) -> list[str]:
    if re.fullmatch(_RULE, line := line.strip()):
        return []
    cells = re.findall(r"\|((?:\\.|[^|\\])*)(?=\||(?<!\|)$)", "|" + line.removeprefix("|"))
    return [re.sub(r"\\([^\w\s]|_)", r"\1", cell).strip() for cell in cells]


def _fit(lines: list[str], separator: str) -> tuple[int, int]:
    """The most titles that are known in one row, and the most rows of one width above 1."""
    wide = [row for row in _rows(iter(lines), separator, lines) if len(row) > 1]
    if separator == "space":
        wide = [row for row in wide if not is_result(" ".join(row))]
    even = max(Counter(map(len, wide)).values(), default=0)
    return max(map(known_titles, wide[:12]), default=0), even


def _find_separator(lines: list[str]) -> tuple[str, str]:
    """And a line that can be read two ways, if that is so."""
    if _is_markdown(lines):
        return "bar", ""
    fits = {name: _fit(lines, name) for name in ("tab", "semicolon", "bar", "comma")}
    if max(even for _, even in fits.values()) > 2:
        # A sign that only the header has would leave every mark unread.
        fits = {name: fit for name, fit in fits.items() if fit[1] > 1}
    known = max(titles for titles, _ in fits.values())
    evens = {name: even for name, (titles, even) in fits.items() if even and titles == known}
    # Commas stand inside cells too, so the rarer signs go first.
    best = next((name for name in evens if evens[name] >= 0.6 * max(evens.values())), None)
    if best and best != "comma":
        return best if _splits_marks(lines, best) else "none", ""
    if best and known > 1:
        return best, ""
    titles, even = _fit(lines, "space")
    has_spaces = 2 * even > len(lines)
    if best is None or (has_spaces and titles > 1 and not known):
        return "space" if has_spaces else "none", ""
    return _comma_or_decimal([line.strip() for line in lines])


def _splits_marks(lines: list[str], separator: str) -> bool:
    """False if it only stands in a title above a single column."""
    alone = sum(SEPARATORS[separator] not in line and is_result(line) for line in lines)
    return 2 * alone < len(lines)


def _comma_or_decimal(lines: list[str]) -> tuple[str, str]:
    marked = [x for x in lines if "," in x and any(map(is_result, x.replace('"', "").split(",")))]
    decimals = [found for x in marked if (found := re.fullmatch(r"(-?\d{1,20}),(\d+)\s*%?", x))]
    above = lines[: lines.index(marked[0])] if marked else lines
    # A title has a space after its comma, as in "Results, autumn".
    has_header = any(re.search(r",\S", line) for line in above[-1:])
    if not _splits_marks(lines, "comma") or (len(decimals) == len(marked) and not has_header):
        wholes = [int(found[1]) for found in decimals]
        if min(wholes, default=0) >= 10**WHOLE_DIGITS:
            return "comma", ""  # No mark is so long.
        numbered = len(wholes) > 2 and wholes == list(range(wholes[0], wholes[0] + len(wholes)))
        like_ids = (numbered and len(decimals[0][2]) > 1) or min(wholes, default=0) > 999
        return "none", marked[0] if like_ids and len(decimals) == sum(map(is_result, lines)) else ""
    words = " ".join(marked).split()
    if not has_header and all(is_result(word) and word[-1] != "," for word in words):
        return "space", ""
    named = [found[1] for x in marked if (found := re.fullmatch(r"([^,]*[^\d,]) \d+,\d+", x))]
    # In "Student 1,80" and "Student 2,60", the first number is part of the name.
    if has_header or len(named) < len(marked) or len(set(named)) < 2:
        return "comma", ""
    is_sure = any(is_result(line.split()[-1]) for line in lines[1:] if "," not in line)
    return "space", "" if is_sure else marked[0]
