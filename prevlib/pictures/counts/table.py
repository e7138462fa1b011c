"""The labelled count table, and a measure worked from its cells."""

from markupsafe import Markup

from prevlib.core.glossary import PROPORTIONS
from prevlib.core.matrix import CELLS, ConfusionMatrix
from prevlib.core.values import Count, Undefined
from prevlib.pictures.markup import render


def roles(measure: str | None) -> dict[str, str]:
    """Each cell's part in a measure: "counted" (numerator), "among" (denominator only) or "out"."""
    if measure is None:
        return dict.fromkeys(CELLS, "among")
    proportion = PROPORTIONS[measure]
    return (
        dict.fromkeys(CELLS, "out")
        | dict.fromkeys(proportion.among, "among")
        | dict.fromkeys(proportion.counted, "counted")
    )


def cells_in_words(matrix: ConfusionMatrix) -> str:
    """The four cells on one line, for a text alternative."""
    return ", ".join(f"{cell.upper()} {getattr(matrix, cell)}" for cell in CELLS)


def count_table(matrix: ConfusionMatrix, positive: str, title: str = "", lit: str | None = None) -> Markup:
    """Actual classes in rows and predictions in columns, with totals. `lit` names a measure to light up."""
    return render("counts/table.html", matrix=matrix, positive=positive, title=title, roles=roles(lit))


def measure_as_fraction(matrix: ConfusionMatrix, measure: str) -> Markup:
    """A proportion written out as its cells over its cells."""
    return render("counts/fraction.html", matrix=matrix, measure=measure, proportion=PROPORTIONS[measure])


def measure_in_words(matrix: ConfusionMatrix, measure: str) -> str:
    """What a proportion says about this table, or why it has no value."""
    value, proportion = getattr(matrix, measure), PROPORTIONS[measure]
    if isinstance(value, Undefined):
        return f"There are no {proportion.out_of_whom} to divide by, so this measure is {value}."
    among = Count(sum(getattr(matrix, cell) for cell in proportion.among))
    counted = Count(sum(getattr(matrix, cell) for cell in proportion.counted))
    return f"Of {among} {proportion.out_of_whom}, {counted} {proportion.who_counts}: {value}."
