"""Which of the columns are taken for the name, the code, the term, the credits and the mark."""

import re
from itertools import pairwise

from cardtable.engine.refusal import BadInput
from cardtable.grades.importing.guesses import Guesses, Topic, some_of
from cardtable.grades.importing.options import ROLES, Role
from cardtable.grades.importing.reasons import Basis, Reason
from cardtable.grades.importing.roles import COURSE_CODE, MOST_CREDITS, Columns
from cardtable.grades.importing.table import HEAD, SAMPLE, Table
from cardtable.grades.importing.titles import is_result, known_titles, plain, role_in_title
from cardtable.grades.importing.vocabulary import HOURS, OF_THINGS
from cardtable.grades.numbers import FRACTION, numbers_among
from cardtable.grades.scales import MOST_GRADE_POINTS, SCALES
from cardtable.grades.words import FIVE_LEVELS, fold

MOST_ATTEMPTS, FEW = 4, 10


class Layout:
    def __init__(self, table: Table, columns: Columns, guesses: Guesses) -> None:
        self._table, self._columns, self._having = table, columns, columns.having
        self._rows, self._courses = min(table.size, HEAD), columns.having(Role.COURSE, Role.CODE)
        self.has_people = self._has_people()
        self._settle_points()
        codes, for_courses = self._codes(), int(bool(self._courses))
        found = {
            Role.NAME: self._names(codes),
            Role.STUDENT_ID: self._ids(),
            Role.CODE: codes,
            Role.TERM: columns.having(Role.TERM),
            Role.CREDITS: self._credits(),
            Role.GRADE_POINTS: columns.having(Role.GRADE_POINTS)[:for_courses],
            Role.RESIT: columns.having(Role.RESIT)[:for_courses],
        }
        chosen = columns.picked_marks
        self.taken = {role: [at for at in ats if at not in chosen] for role, ats in found.items()}
        self.taken |= columns.picked
        self.marks = self._marks(guesses)
        self.taken[Role.MARK] = chosen or self.marks[:1]
        if self.is_transcript and not (self.taken[Role.GRADE_POINTS] or columns.is_stated):
            points = filter(self._values_the_letters, self._having(Role.MARK, Role.OTHER))
            found = {Role.GRADE_POINTS: list(points)[:1]} | columns.picked
            self.taken[Role.GRADE_POINTS] = found[Role.GRADE_POINTS]
        self._explain(guesses)

    @property
    def is_transcript(self) -> bool:
        course_like = self.taken[Role.CREDITS] or self.taken[Role.CODE] or self._courses
        by_term = self.taken[Role.TERM] and not self.taken[Role.NAME]
        return bool(course_like or by_term) and not self.has_people

    def _explain(self, guesses: Guesses) -> None:
        titles, columns = self._table.titles, self._columns
        for topic, role in ROLES.items():
            taken, choices, about = self.taken[role], ["", *titles], ""
            reason: Basis | Reason = columns.bases[taken[0]] if taken else Basis.NOTHING_FOUND
            if role is Role.MARK:
                choices = [titles[at] for at in (*self.marks, *columns.pickable)]
            if role in columns.picked:
                reason = Basis.CHOSEN
            elif role is Role.MARK and len(self.marks) > 1:
                reason, choices = Reason.SEVERAL_COLUMNS, choices[: len(self.marks)]
            elif role is Role.CREDITS and (about := self._perhaps_credits()):
                reason, choices = Reason.DOUBTFUL_CREDITS, [about, *choices]
            elif not (taken or self._courses) and role in (Role.GRADE_POINTS, Role.RESIT):
                continue
            guesses.add(topic, " + ".join(titles[at] for at in taken), reason, choices, (about, 0))

    def _distinct(self, columns: list[int]) -> int:
        return len({cells for cells in self._table.head(*columns) if "".join(cells).strip()})

    def _has_people(self) -> bool:
        """Then a course code that repeats is no retake, but the next student's result."""
        people, names, courses = self._columns.people, self._having(Role.NAME), self._courses
        if courses and 2 * self._distinct(courses) > self._rows:
            # A row has its own id, and a student a new candidate number for each exam.
            own = r"id$|candidate n|kandidat"
            people = [at for at in people if not re.match(own, plain(self._table.titles[at]))]
        if people:
            return not courses or self._distinct(people) > 1
        names = [at for at in names if plain(self._table.titles[at]) not in OF_THINGS]
        factor = 1 if self._having(Role.COURSE) else 1.5
        return bool(courses) and self._distinct(names) > factor * self._distinct(courses)

    def _settle_points(self) -> None:
        """Points beside a column of marks are credits on a transcript, and else marks too."""
        table, columns = self._table, self._columns
        points, marks = self._having(Role.POINTS), self._having(Role.MARK)
        if not table.header and len(marks) == 2:
            points = [at for at in marks if numbers_among(table.sample(at))][:1]
            marks = [at for at in marks if not numbers_among(table.sample(at))]
        is_course_list = self._courses and not self.has_people
        for at in self._having(Role.CREDITS) if not (self._courses or columns.is_stated) else ():
            if not role_in_title(table.titles[at]) and Role.CREDITS not in columns.picked:
                columns.roles[at] = Role.MARK  # Extra credit.
        for at in points:
            role = Role.MARK
            if self._having(Role.CREDITS):
                role = Role.OTHER if marks and is_course_list else role
            elif marks and not self.has_people and at not in columns.picked_marks:
                is_titled = is_course_list and table.header
                role = Role.CREDITS if is_titled or self._like_credits(at, marks[0]) else role
            columns.roles[at] = role

    def _like_credits(self, column: int, marks: int) -> bool:
        """Small round numbers that, unlike scores, do not decide the mark beside them."""
        amounts = numbers_among(self._table.sample(column))
        if not amounts or not all(
            0 <= n <= MOST_CREDITS and not 4 * n % 1 for n in amounts.values()
        ):
            return False
        rows = self._table.head(column, marks)
        pairs = sorted({(amounts[text], fold(mark)) for text, mark in rows if text in amounts})
        letters = [mark[:1] for _, mark in pairs]
        rising = all(a <= b for a, b in pairwise(letters)) and "".join(letters).isdecimal()
        falling = all(a >= b for a, b in pairwise(letters))
        return len(pairs) > len(set(amounts.values())) or not (rising or falling)

    def _has_few_values(self, column: int) -> bool:
        values = set(filter(None, numbers_among(self._table.sample(column)).values()))
        return 1 < len(values) < min(self._rows, FEW)

    def _values_the_letters(self, column: int) -> bool:
        """One number for each letter, in their order, and not those of a known scale."""
        amounts, letters = numbers_among(self._table.sample(column)), SCALES["us"].spellings
        rows = ((fold(a), b) for a, b in self._table.head(self.taken[Role.MARK][0], column))
        pairs = {
            (mark, amounts[text]) for mark, text in rows if mark in letters and text in amounts
        }
        points = [n for _, n in sorted(pairs, key=lambda pair: (letters[pair[0]].value, pair[1]))]
        if len(dict(pairs)) < len(pairs) or len({*points}) < 3 or points != sorted(points):
            return False
        known = ({(a, b.value) for a, b in scale.spellings.items()} for scale in SCALES.values())
        return points[-1] <= MOST_GRADE_POINTS and not any(map(pairs.issubset, known))

    def _perhaps_credits(self) -> str:
        """A second column of credits that weighs otherwise, or the one that looks like them."""
        mark, bases, titles = self.taken[Role.MARK][0], self._columns.bases, self._table.titles
        for first in self.taken[Role.CREDITS]:
            for at in self._having(Role.CREDITS):
                pairs = self._table.head(first, at)
                n = numbers_among({cell for pair in pairs for cell in pair})
                ratios = {round(n[a] / n[b], 1) for a, b in pairs if n.get(a) and n.get(b)}
                is_other = plain(titles[at]) not in HOURS and "[" not in titles[at] + titles[first]
                if len(ratios) > 1 and is_other:
                    return titles[at]
            return ""
        others = [at for at in self.marks if at != mark and bases[at] is Basis.CONTENT]
        if not self.is_transcript:
            # Titles in another language, or none, may still be a transcript's. Quiz 2 is a task.
            header, has_letters = self._table.header, not numbers_among(self._table.sample(mark))
            is_foreign = not known_titles(header) and (bool(header[0]) if header else has_letters)
            others = [at for at in others if not (header and re.search(r"\d", titles[at]))]
            others = [at for at in others if is_foreign and self._has_few_values(at)]
            others *= mark in self._columns.picked_marks
        like = [at for at in others if self._like_credits(at, mark)]
        return titles[like[0]] if like and len(self.marks) < FEW else ""

    def _names(self, codes: list[int]) -> list[int]:
        people, names = self._having(Role.PERSON), self._having(Role.NAME)[:1]
        if self.has_people and (people or names):
            return sorted(people + names * (len(people) < 2 and not self._courses)) or names
        courses = self._having(Role.COURSE)
        titles = [at for at in courses if at not in codes][:1]
        others = [at for at in self._having(Role.OTHER) if self._columns.bases[at] is Basis.CONTENT]
        ids = [] if self._courses and not self.has_people else self._columns.people
        # Words that repeat, such as Spring, tell students apart worse than an id does.
        telling = [at for at in others if not ids or 2 * self._distinct([at]) > self._rows]
        rest = [at for at in (*telling, *ids, *others) if self._table.sample(at)][:1]
        return titles or (courses and (names or courses[:1])) or people or names or rest

    def _ids(self) -> list[int]:
        """The school's own before a platform's, and a number before a login."""

        def doubt(at: int) -> tuple[bool, bool]:
            title = plain(self._table.titles[at])
            return "login" in title or "name" in title, title == "id"

        return sorted(filter(self._table.sample, self._having(Role.STUDENT_ID)), key=doubt)[:1]

    def _credits(self) -> list[int]:
        titles, columns = self._table.titles, self._having(Role.CREDITS)
        proper = [at for at in columns if plain(titles[at]) not in HOURS]
        if self.has_people and not self._courses and not self._columns.is_stated:
            # With a row each, credits belong to the students, and not to the marks.
            return proper[:1] if self._distinct(self._columns.people) < 0.9 * self._rows else []
        # Of tables side by side, each has its own.
        mark = self._columns.picked_marks or [0]
        twins = [at for at in proper if titles[at].startswith(titles[proper[0]])]
        return sorted(twins, key=lambda at: abs(at - mark[0]))[:1] or columns[: bool(self._courses)]

    def _codes(self) -> list[int]:
        def share(column: int, pattern: str) -> float:
            cells = self._table.sample(column)
            return sum(bool(re.match(pattern, c.strip())) for c in cells) / (len(cells) or 1)

        stated = self._having(Role.CODE)
        if self._columns.is_stated or self.has_people or not self._courses:
            return stated * self._columns.is_stated
        # A number alone is no code: MATH 101 is no retake of ENGL 101.
        for at in filter(None, self._having(Role.CODE, Role.COURSE, Role.NEVER)):
            if share(at, r"\d[\dX]{1,3}[A-Za-z]?$") == 1 and (
                share(at - 1, r"[A-Z&]{2,5}$") == 1 or {at - 1, at} <= {*self._courses}
            ):
                return [at - 1, at]
        # With no title or usual code beside it, ALGEBRA 1 is a name, though CS 61A is a code.
        usual, short = rf"(?i:{COURSE_CODE})\b", r"[A-ZÆØÅА-Я&]{2,8}[ -]?\d{1,2}[A-Z]{0,2}\b"
        titled = len(self._having(Role.COURSE, Role.NAME)) > 1
        coded = [at for at in self._courses if titled or share(at, usual)]
        codes = (stated or [at for at in coded if share(at, f"{usual}|{short}") > 0.5])[:1]
        return [] if MOST_ATTEMPTS * self._distinct(codes) < self._rows else codes

    def _is_due(self, column: int) -> bool:
        is_titled = role_in_title(self._table.titles[column]) is Role.MARK
        return is_titled and not self._table.sample(column)

    def _marks(self, guesses: Guesses) -> list[int]:
        table, columns = self._table, self._columns
        used = {at for role, ats in self.taken.items() if role is not Role.MARK for at in ats}
        marks = [at for at in self._having(Role.MARK, Role.RESIT) if at not in used]
        if not columns.is_stated:
            is_remark = re.fullmatch(r"\s*\w+:\s*", " ".join(table.header))  # Note:
            if is_remark or not known_titles(table.header):
                # With no title to go by, a number here and there is a page of notes.
                marks = marks * any(
                    4 * sum(map(is_result, table.sample(at))) > min(table.size, SAMPLE)
                    for at in marks
                )
            full = list(filter(columns.holds_marks, marks))
            # A lone untitled column does not stand in for an empty Grade: the user says which.
            is_lone = len(full) == 1 and columns.bases[full[0]] is Basis.CONTENT
            marks = [at for at in marks if at in full or (is_lone and self._is_due(at))] or marks
            # 优秀 beside 92 only says the same in a word.
            words = [at for at in full if all(fold(c) in FIVE_LEVELS for c in table.sample(at))]
            marks = [at for at in marks if at not in words] or marks
            titled = [at for at in marks if role_in_title(table.titles[at]) is Role.MARK]
            # A quiz form's score is written 8 / 10, and its other numbers are answers.
            scored = [at for at in titled if re.fullmatch(FRACTION, [*table.sample(at), ""][0])]
            is_weighed = self.is_transcript and self.taken[Role.CREDITS]
            marks = (titled if is_weighed else scored) or marks
        marks = sorted({*marks, *self.taken.get(Role.MARK, ())}) or self._having(Role.GRADE_POINTS)
        if not marks:
            pickable = (table.titles[at] for at in columns.pickable)
            guesses.add(Topic.COLUMN, "", Basis.NOTHING_FOUND, pickable)
            raise BadInput(Reason.NO_MARKS, choices=some_of(table.titles))
        return marks
