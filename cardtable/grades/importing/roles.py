"""The fourth stage: what each column is, by its platform, else its title, else what it holds."""

import re
from itertools import pairwise

from cardtable.engine.refusal import BadInput
from cardtable.grades.importing.guesses import Guesses, Topic, some_of
from cardtable.grades.importing.options import Options, Role
from cardtable.grades.importing.platforms import PLATFORMS, Heading
from cardtable.grades.importing.reasons import Basis, Reason
from cardtable.grades.importing.table import Table
from cardtable.grades.importing.titles import is_result, role_in_title, role_in_words
from cardtable.grades.numbers import FRACTION, numbers_among
from cardtable.grades.terms import names_a_term
from cardtable.grades.words import Why, fold, why_no_mark

COURSE_CODE = r"[^\W\d_]{2,8}[ -]?\d{3,4}[a-z]?"
MOST_CREDITS = 60
_NEVER_MARKS = (Role.NEVER, Role.MAXIMUM, Role.STUDENT_ID, Role.EMAIL)


class Columns:
    def __init__(
        self, table: Table, options: Options, stated: dict[str, Role], guesses: Guesses
    ) -> None:
        """`stated` are the roles that an export's note gives."""
        self._table, self.is_stated = table, bool(stated)
        self.platform, self.headings = _platform(table, options.platform, guesses)
        titles = dict(enumerate(table.titles))
        self.headings |= {at: Heading(stated[t]) for at, t in titles.items() if t in stated}
        self.roles, self.bases = map(list, zip(*map(self._role, titles), strict=True))
        self.pickable = list(filter(self._can_be_picked, titles))
        self.picked = {role: self._find(title) for role, title in options.columns.items()}
        self.picked_marks = self.picked.get(Role.MARK, [])
        for role, columns in self.picked.items():
            for at in columns:
                if role is Role.MARK and at not in self.pickable:
                    raise BadInput(Reason.NEVER_MARKS, text=table.titles[at])
                self.roles[at] = self.roles[at] if role is Role.NAME and at in self.people else role

    @property
    def people(self) -> list[int]:
        return self.having(Role.PERSON, Role.STUDENT_ID, Role.EMAIL)

    def having(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def holds_marks(self, column: int) -> bool:
        """Whether results outnumber other words. Of F and M, only one is a mark."""
        sample = self._table.sample(column)[:50]
        numbers = numbers_among(sample)
        words = [c for c in sample if c not in numbers and why_no_mark(c) is not Why.NO_MARK]
        others = [c for c in words if not is_result(c) and not re.fullmatch(f"=.*|{FRACTION}", c)]
        if not numbers:
            return 2 * len({*others}) < len({*words}) or 4 * len(others) < len(words)
        return 2 * len({*others}) <= len(sample)

    def _role(self, column: int) -> tuple[Role, Basis]:
        if column in self.headings:
            return self.headings[column].role, Basis.PLATFORM
        title = self._table.titles[column] if self._table.header else ""
        if role := role_in_title(title) or role_in_words(title):
            other = role is Role.CREDITS and self._instead_of_credits(column)
            return (other, Basis.CONTENT) if other else (role, Basis.TITLE)
        sample = self._table.sample(column)
        if self.holds_marks(column):
            role = Role.NEVER if self._looks_like_ids(column) else Role.MARK
        elif sample and all("@" in cell for cell in sample):
            role = Role.EMAIL
        elif sample and not title and all(re.fullmatch(COURSE_CODE, fold(c)) for c in sample):
            role = Role.CODE
        elif sample and not title and all(map(names_a_term, sample)):
            role = Role.TERM
        return role or Role.OTHER, Basis.CONTENT

    def _instead_of_credits(self, column: int) -> Role | None:
        """Lp may be a row's number, Unit a course's code, and CP class participation."""
        table, sample = self._table, self._table.sample(column)
        if table.size > 9 and self._looks_like_ids(column):
            return Role.NEVER
        if 2 * sum(bool(re.fullmatch(COURSE_CODE, fold(cell))) for cell in sample) > len(sample):
            return Role.CODE
        numbers = numbers_among(sample)
        are_large = 2 * sum(numbers.get(cell, 0) > MOST_CREDITS for cell in sample) > len(sample)
        return Role.MARK if are_large and len(table.titles[column]) == 2 else None

    def _looks_like_ids(self, column: int) -> bool:
        """Whole numbers that are long, or count up, or all differ and stand before the names."""
        table, sample = self._table, self._table.sample(column)
        digits = [cell.strip() for cell in sample if cell.strip().isdecimal() and len(cell) < 20]
        if len(table.titles) == 1 or len(numbers_among(sample)) > len({*digits}) or not digits:
            return False
        steps = {int(b) - int(a) for a, b in pairwise(digits)}
        if min(map(len, digits)) > 3 or (steps == {1} and len(digits) > (5 if column else 1)):
            return True
        differ = len({*digits}) == len(digits) > 2
        return differ and not column and len(table.titles) > 2 and not self.holds_marks(1)

    def _can_be_picked(self, column: int) -> bool:
        heading = self.headings.get(column)
        sure = heading.role if heading else role_in_title(self._table.titles[column])
        return sure not in _NEVER_MARKS

    def _find(self, title: str) -> list[int]:
        """By its title in any case, by its number, or by a start that no other has."""
        titles, wanted = self._table.titles, fold(title)
        folded = list(enumerate(map(fold, titles)))
        for matches in (
            [at for at, other in enumerate(titles) if other == title],
            [at for at, other in folded if other == wanted],
            [at for at, _ in folded if str(at + 1) == wanted],
            [at for at, other in folded if other.startswith(f"{wanted} ")],
            [at for at, other in folded if other.startswith(wanted)],
        ):
            if len(matches) == 1 or not title:
                return matches * bool(title)
        raise BadInput(Reason.NO_SUCH_COLUMN, text=title, choices=some_of(titles))


def _platform(
    table: Table, chosen: str | None, guesses: Guesses
) -> tuple[str | None, dict[int, Heading]]:
    names = [name for name in PLATFORMS if chosen in (None, name)] if table.header else []
    found = ((name, headings) for name in names if (headings := dict(PLATFORMS[name](table))))
    name, headings = next(found, (None, {}))
    if name or chosen:
        basis = Basis.CHOSEN if chosen else Basis.TITLE
        guesses.add(Topic.PLATFORM, name or "none", basis, ("none", *PLATFORMS))
    return name, headings
