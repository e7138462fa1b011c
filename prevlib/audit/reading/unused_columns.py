"""Noticing a column of counts or weights that an audit was not told about."""

import re
from collections.abc import Collection, Sequence
from itertools import repeat

import numpy as np

from prevlib.audit.reading.columns import Frequencies, Numbers, Weights
from prevlib.audit.reading.sorting import Rows
from prevlib.core.errors import InputError
from prevlib.tables.table import Table

_LARGEST_TABLE = 1000
_COUNT = re.compile(
    r"[n#]|nn|(n |num |no |number of |no of )?(cases|obs|observations|rows|records|policies|people|patients)"
    r"|(row |case |record )?(counts?|cnt|freq|frequency)|(count|sum) of .+|number|num|total"
    r"|qty|quantity|anzahl|nombre|effectif|aantal"
)
_WEIGHT = re.compile(r"(sample |sampling |case |survey )?(weights?|wt|wgt)|w|exposure")


def _reads_as(column: Numbers, table: Table, place: int) -> bool:
    """Whether the top of the column would be accepted, and is neither all ones nor a numbering of rows."""
    try:
        block = next(table.blocks([place]))
        cells = block.chosen[0]
        top = np.arange(len(cells)) < 1000
        # A total or a repeated header has no bearing on what the column is.
        top &= ~cells.matching(r"^\s*\"?[A-Za-z#]")
        numbers = column.read(cells.only(top), block.rows[top])
    except InputError:
        return False
    numbers = numbers[~np.isnan(numbers)]
    return bool((numbers != 1).any() and (np.diff(numbers) != 1).any())


def is_tabulated(classes: Sequence[Rows]) -> bool:
    """Whether most outputs come just once with each class, in each segment, as in a table of counts."""
    size = sum(len(rows.cases.scores) for rows in classes)
    if size > _LARGEST_TABLE:
        return False
    first, second = (
        set(
            zip(
                rows.cases.scores.tolist(),
                repeat(0) if rows.segment is None else rows.segment.tolist(),
                strict=False,
            )
        )
        for rows in classes
    )
    return len(first) + len(second) == size and 2 * len(first & second) >= len(first | second)


def unused_amounts(table: Table, used: Collection[int], tabulated: bool) -> tuple[str, str] | None:
    """A column's name and the option for it. In what is `tabulated` already, the name need not say so."""
    names = {
        place: " ".join(re.split(r"[\s_.()*]+", name.lower())).strip()
        for place, name in enumerate(table.columns)
        if name and place not in used
    }
    counts = [place for place, name in names.items() if _COUNT.fullmatch(name)]
    weights = [place for place, name in names.items() if _WEIGHT.fullmatch(name)]
    for option, kind, places in (
        ("count", Frequencies, counts),
        ("weight", Weights, weights + counts),
        ("count", Frequencies, list(names)[::-1][:10] if tabulated else []),
    ):
        for place in places:
            if _reads_as(kind(""), table, place):
                return table.columns[place], option
    return None
