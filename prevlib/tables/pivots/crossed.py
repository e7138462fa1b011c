"""Recognising a crossed table, in which the labels of one field are the headings of columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from prevlib.tables.header import Row, has_columns
from prevlib.tables.names import is_total, meaning

ROW_FIELD, COLUMN_FIELD, COUNT = "Row Labels", "Column Labels", "Count"
_CAPTION = re.compile(r"(count|sum) of .+|(anzahl|summe) von .+|(nombre|somme|cuenta|suma) de .+")
_USUAL_CLASSES = ({"0", "1"}, {"no", "yes"})


class Crossing(NamedTuple):
    """The places of the columns that hold amounts, and the column names of the table in long form."""

    places: range
    names: Row


def _captioned(above: Row, wanted: Sequence[str]) -> int | None:
    """Excel writes the name of the crossed field above its first column, and "Count of …" in the corner."""
    filled = [place for place, cell in enumerate(above) if cell and place]
    if len(filled) != 1:
        return None
    is_wanted = any(has_columns([above[filled[0]]], [name]) for name in wanted)
    return filled[0] if is_wanted or _CAPTION.fullmatch(meaning(above[0])) else None


def _is_two_way(header: Row, body: Sequence[Row], wanted: Sequence[str]) -> bool:
    """Whether a column of distinct labels and two columns of counts are a crossed table."""
    labels = [meaning(row[0]) for row in body if any(row[1:3]) and not is_total(row[0])]
    cells = {cell for row in body for cell in row[1:3]} - {""}
    if len(set(labels)) < len(labels) or not all(re.fullmatch(r"\d+([,. ]\d{3})*", cell) for cell in cells):
        return False
    headings = set(map(meaning, header[1:3]))
    if headings == set(labels):
        return True
    names_the_rows = any(has_columns(header[:1], [name]) for name in wanted)
    return bool(cells - {"0", "1"}) and (names_the_rows or headings in _USUAL_CLASSES)


def crossing_of(above: Row, header: Row, body: Sequence[Row], wanted: Sequence[str]) -> Crossing | None:
    """None if the table is not crossed. A field that has no name takes the wanted name that is left over."""
    if wanted and has_columns(header, wanted):
        return None
    end = next((place for place in range(2, len(header)) if is_total(header[place])), len(header))
    if (first := _captioned(above, wanted)) and first < end:
        fields = [name or ROW_FIELD for name in header[:first]]
        return Crossing(range(first, end), [*fields, above[first], above[0] or COUNT])
    if end != 3 or not _is_two_way(header, body, wanted):
        return None
    if not any(body[0][1:]):
        # pandas prints the crossed field's name in the corner, and the other field's name under it.
        return Crossing(range(1, end), [body[0][0], header[0], COUNT])
    left_over = [name for name in wanted if not has_columns(header[:1], [name])]
    across = left_over[0] if len(left_over) == 1 else COLUMN_FIELD
    return Crossing(range(1, end), [header[0] or ROW_FIELD, across, COUNT])
