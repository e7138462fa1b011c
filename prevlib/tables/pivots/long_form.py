"""A pivot table as a plain one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from prevlib.core.errors import InputError, quoted
from prevlib.tables.cells import Cells, Floats, Mask, PlainCells
from prevlib.tables.header import Row
from prevlib.tables.names import is_count_name, is_total
from prevlib.tables.numerals import read_amounts
from prevlib.tables.pivots.crossed import ROW_FIELD, Crossing, crossing_of
from prevlib.tables.pivots.rows import (
    PivotRow,
    are_distinct,
    are_grouped,
    filled_down,
    unnested,
    without_subtotals,
)
from prevlib.tables.source_table import Block, SourceTable

Numbered = list[tuple[int, Row]]

# A pivot table that does not repeat its labels has a blank in at least this share of its rows.
_USUAL_BLANKS = 0.25
_FEW_ROWS = 30


@dataclass
class PivotTable(SourceTable):
    """One row for each combination of labels. A row keeps the number of the row that it came from."""

    original: SourceTable
    columns: Row
    rows: Numbered
    # The column that says how many cases a row stands for, where the layout shows it.
    count_column: str | None = None
    # Where blank labels could also be missing values: the first such row, by the column's place.
    unsure_blanks: dict[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.name, self.hidden_rows = self.original.name, self.original.hidden_rows

    def first_unsure_blank(self, places: Sequence[int]) -> tuple[str, int] | None:
        """Its column and row, among the columns at these places."""
        found = ((self.columns[at], self.unsure_blanks[at]) for at in places if at in self.unsure_blanks)
        return next(found, None)

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        every = [PlainCells(texts) for texts in zip(*(cells for _, cells in self.rows), strict=True)]

        def whole(wanted: Mask) -> Sequence[Cells]:
            return [cells.only(wanted) for cells in every]

        numbers = np.array([number for number, _ in self.rows], dtype=np.intp)
        yield Block([every[place] for place in places], whole, numbers, 1)


def _contents(table: SourceTable) -> tuple[Row, Row, Numbered]:
    """The row above the header, the header and the filled rows, without empty columns at either side."""
    body: Numbered = []
    for block in table.blocks(range(len(table.columns))):
        columns = [
            ["" if text in table.blanks else text.strip() for text in cells.texts()] for cells in block.chosen
        ]
        body += [
            row for row in zip(block.rows.tolist(), zip(*columns, strict=True), strict=True) if any(row[1])
        ]
    used = [at for at, name in enumerate(table.columns) if name or any(cells[at] for _, cells in body)]
    span = slice(used[0], used[-1] + 1) if used else slice(0)
    return table.above[span], table.columns[span], [(number, cells[span]) for number, cells in body]


def _amounts(body: Numbered, places: range) -> Floats:
    """Each row's sum over those columns. It is NaN if they hold anything but numbers and blanks."""
    cells = PlainCells([row[place] or "0" for _, row in body for place in places])
    sums: Floats = read_amounts(cells).reshape(len(body), len(places)).sum(axis=1)
    return sums


def _label_columns(body: Numbered, width: int) -> int:
    """All but the last, unless the grand total's row shows that several columns hold values."""
    last = body[-1][1]
    if is_total(last[0]):
        return next((place for place in range(1, width) if last[place]), width - 1)
    return width - 1


def _flat(details: Sequence[PivotRow]) -> Numbered:
    return [(row.number, (*row.labels, *row.values)) for row in details]


def _melted(details: Sequence[PivotRow], header: Row, crossing: Crossing) -> Numbered:
    return [
        (row.number, (*row.labels, header[place], value))
        for row in details
        for place, value in zip(crossing.places, row.values, strict=False)
        if value
    ]


def _with_blanks_filled(
    table: SourceTable, names: Row, written: Sequence[PivotRow], filled: Sequence[PivotRow]
) -> PivotTable | None:
    """For a table with no subtotals, where blank labels are the only sign of a pivot table."""
    changed = [row for row, full in zip(written, filled, strict=True) if row != full]
    has_counts = is_count_name(names[len(written[0].labels)]) and all(row.amount for row in written)
    if not changed or (not has_counts and len(changed) < _USUAL_BLANKS * len(written)):
        return None
    # A summary has no two rows with the same labels. If the blanks would make some, they are not missing.
    if not are_distinct(written) and (has_counts or len(written) <= _FEW_ROWS):
        return PivotTable(table, names, _flat(filled))
    blanks = {at: row.number for row in changed[::-1] for at, label in enumerate(row.labels) if not label}
    return PivotTable(table, names, _flat(filled), unsure_blanks=blanks)


def _check_row_totals(table: SourceTable, details: Sequence[PivotRow], place: int) -> None:
    """A crossed table's counts must add up to the total beside them, at this place among its values."""
    totals = read_amounts(PlainCells([row.values[place] for row in details]))
    for row, total in zip(details, totals.tolist(), strict=True):
        if abs(total - row.amount) > 0:
            raise InputError(
                f"{table.name} has counts in row {row.number:,} that add up to {row.amount:,.0f}, but their "
                f"total is {quoted(row.values[place])}."
            )


def _pivot_table(table: SourceTable, wanted: Sequence[str]) -> PivotTable | None:
    try:
        above, header, body = _contents(table)
    except InputError:
        # A fault in a column that is used will be reported when that column is read.
        return None
    # Notes of one cell may follow the grand total.
    last = next((at for at in reversed(range(len(body))) if sum(map(bool, body[at][1])) > 1), None)
    if last is not None and is_total(body[last][1][0]):
        body = body[: last + 1]
    if len(header) < 2 or len(body) < 2:
        return None
    crossing = crossing_of(above, header, [cells for _, cells in body], wanted)
    names = list(crossing.names if crossing else header)
    if crossing:
        body = [(number, cells) for number, cells in body if any(cells[1:]) or cells[0] != names[0]]
    width = crossing.places.start if crossing else _label_columns(body, len(header))
    amounts = _amounts(body, crossing.places if crossing else range(width, width + 1))
    if not (crossing or (amounts >= 0).all()):
        return None
    written = [
        PivotRow(number, tuple(cells[:width]), cells[width:], amount)
        for (number, cells), amount in zip(body, amounts.tolist(), strict=True)
    ]
    if has_grand_total := is_total(written[-1].labels[0]):
        written.pop()

    may_be_compact = width == 1 and (has_grand_total or names[0] == ROW_FIELD) and not are_distinct(written)
    if may_be_compact and (details := unnested(written)):
        names[:1] = [f"{names[0]} {level + 1}" for level in range(len(details[0].labels))]
    else:
        details = without_subtotals(filled_down(written))
    if not details or not are_grouped(details):
        return None
    if not crossing and len(details) == len(written):
        return _with_blanks_filled(table, names, written, details)

    rows = _melted(details, header, crossing) if crossing else _flat(details)
    name = names[len(details[0].labels) + bool(crossing)]
    is_count = is_count_name(name) and not any(row.amount % 1 > 0 for row in details)
    if crossing and is_count and crossing.places.stop < len(header):
        _check_row_totals(table, details, len(crossing.places))
    return PivotTable(table, names, rows, name if is_count else None) if rows else None


def long_form(table: SourceTable, wanted: Sequence[str] = ()) -> SourceTable:
    """A pivot table without its crossing, subtotals and blank labels. Any other table stays as it is."""
    return (table.is_small and _pivot_table(table, wanted)) or table
