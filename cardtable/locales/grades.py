"""Grade figures in words."""

from cardtable.grades.rounding import Graded
from cardtable.grades.scales import Scale
from cardtable.locales.translate import number, tr


def graded_text(value: Graded) -> str:
    return f"{number(value.shown)} {value.letter or ''}".rstrip()


def scale_range(scale: Scale) -> str:
    best, *_, worst = scale.values
    return f"{best}={scale.values[best]} … {worst}={scale.values[worst]}"


def scale_text(scale: Scale) -> str:
    text = f"{tr(scale.title)}: {', '.join(f'{m}={v}' for m, v in scale.values.items())}."
    best, *_, worst = scale.values.values()
    direction = tr("Lower is better.") if best < worst else tr("Higher is better.")
    left_out = tuple(mark for mark in scale.marks if mark not in scale.values)
    omitted = tr("Left out: {marks}.", marks=left_out) if left_out else ""
    return f"{text} {direction} {omitted}".rstrip()
