"""Finding the row of column names, under any titles and notes."""

from collections import Counter
from collections.abc import Sequence

from prevlib.tables.names import places_of

# The header is looked for among this many rows at the top.
TOP_ROWS = 100

Row = Sequence[str]


def has_columns(row: Row, wanted: Sequence[str]) -> bool:
    """Whether every wanted name is in the row."""
    return all(places_of(name, row) for name in wanted)


def _reach(row: Row) -> int:
    """How far across the row has something in it; 0 for a title or an empty row."""
    filled = [place for place, cell in enumerate(row) if cell]
    return filled[-1] if len(filled) > 1 else 0


def header_place(rows: Sequence[Row], wanted: Sequence[str]) -> int | None:
    """The first row with the wanted names, or else the first as wide as the table; None without a table."""
    reaches = {place: reach for place, row in enumerate(rows) if (reach := _reach(row))}
    if not reaches:
        return None
    usual = Counter(reversed(reaches.values())).most_common(1)[0][0]
    wide = [place for place, reach in reaches.items() if reach >= usual]
    named = (place for place in reaches if wanted and has_columns(rows[place], wanted))
    return next(named, wide[0])
