"""What letters are worth. To add a scale, add its value to `SCALES`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

from msgspec import Struct

from cardtable.grades.rounding import Graded, graded
from cardtable.grades.statistics import weighted_mean


class Scale(Struct, frozen=True):
    name: str
    title: str
    values: Mapping[str, Fraction]
    """From the best mark to the worst."""
    failing: tuple[str, ...] = ("F",)
    """A failing mark that has no value is left out of averages."""
    places: int = 1

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.values, *self.failing)))

    @property
    def passing(self) -> tuple[str, ...]:
        return tuple(mark for mark in self.values if mark not in self.failing)

    def nearest(self, value: Fraction) -> str:
        """Halfway between two marks, the higher value wins."""
        return min(self.values, key=lambda m: (abs(self.values[m] - value), -self.values[m]))

    def average(self, marks: Iterable[str]) -> Graded | None:
        counts = Counter(marks)
        mean = weighted_mean((self.values[m], counts[m]) for m in counts if m in self.values)
        return None if mean is None else graded(mean, self.nearest, self.places)


def _values(**points: int | str) -> dict[str, Fraction]:
    return {mark: Fraction(value) for mark, value in points.items()}


SCALES = {
    scale.name: scale
    for scale in (
        Scale("ordinal", "Ordinal", _values(A=1, B=2, C=3, D=4, E=5, F=6)),
        Scale("norway", "Norway", _values(A=5, B=4, C=3, D=2, E=1)),
    )
}
