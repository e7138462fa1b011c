"""The rows of a pivot table: which are subtotals, and which labels a row takes from the row above."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from math import isclose, isnan
from typing import NamedTuple

from prevlib.tables.names import is_total

Labels = tuple[str, ...]
_MOST_LEVELS = 4


class PivotRow(NamedTuple):
    """A row's number in Excel, its labels, the cells after them, and the amount that a subtotal adds up."""

    number: int
    labels: Labels
    values: Sequence[str]
    amount: float


def are_distinct(rows: Sequence[PivotRow]) -> bool:
    """Whether no two rows have the same labels."""
    return len({row.labels for row in rows}) == len(rows)


def are_grouped(rows: Sequence[PivotRow]) -> bool:
    """Whether the rows are distinct, and those with the same first label stand together."""
    runs = [label for label, _ in groupby(row.labels[0] for row in rows)]
    return len(set(runs)) == len(runs) and are_distinct(rows)


def filled_down(rows: Sequence[PivotRow]) -> list[PivotRow]:
    """Blank labels at the start of a row are taken from above, unless the table repeats its labels."""
    filled = list(rows[:1])
    for row in rows[1:]:
        above = filled[-1].labels
        start = next((place for place, label in enumerate(row.labels) if label), 0)
        if start < len(above) - 1 and row.labels[start] and row.labels[start] == above[start]:
            return list(rows)
        filled.append(row._replace(labels=above[:start] + row.labels[start:]))
    return filled


def _may_be_total(row: PivotRow) -> bool:
    return not row.labels[-1] or is_total(row.labels[-1])


def _groups_of(rows: Sequence[PivotRow]) -> set[Labels]:
    """The groups that the rows are in, each as the labels that its rows begin with."""
    return {row.labels[:depth] for row in rows for depth in range(len(row.labels))}


def without_subtotals(rows: Sequence[PivotRow]) -> list[PivotRow]:
    """The other rows, if every group has a subtotal above or below it, and every such row adds up."""
    details = [row for row in rows if not _may_be_total(row)]
    sums: dict[Labels, float] = defaultdict(float)
    for row in details:
        for group in _groups_of([row]):
            sums[group] += row.amount
    passed, totalled = 0, set()
    for row in rows:
        if not _may_be_total(row):
            passed += 1
            continue
        above, below = (_groups_of(details[max(at, 0) : at + 1]) for at in (passed - 1, passed))
        # In Excel's outline form, a group opens with a row that may hold its label and nothing else.
        opened = {tuple(filter(None, row.labels))} & (below - above) if not any(row.values) else set()
        added = {group for group in above ^ below if row.amount and isclose(row.amount, sums[group])}
        if not opened | added:
            return list(rows)
        totalled |= opened | added
    levels = ({group for group in sums if len(group) == depth} for depth in set(map(len, totalled)) - {0})
    return details if any(level <= totalled for level in levels) else list(rows)


def _group(rows: Sequence[PivotRow], start: int, levels: int) -> tuple[list[PivotRow], int] | None:
    """The innermost rows under the one at `start`, and where its group ends. None if they do not add up."""
    head, end, total = rows[start], start + 1, 0.0
    if levels == 1:
        return [head], end
    inner: list[PivotRow] = []
    while not (inner and isclose(total, head.amount)):
        if end == len(rows) or total > head.amount or not (found := _group(rows, end, levels - 1)):
            return None
        inner, total, end = inner + found[0], total + rows[end].amount, found[1]
    return [row._replace(labels=head.labels + row.labels) for row in inner], end


def unnested(rows: Sequence[PivotRow]) -> list[PivotRow] | None:
    """Excel's compact form has every field in one column, with each group under its subtotal."""
    if any(isnan(row.amount) for row in rows):
        return None
    for levels in range(2, _MOST_LEVELS + 1):
        details: list[PivotRow] = []
        end = 0
        while end < len(rows) and (found := _group(rows, end, levels)):
            details, end = details + found[0], found[1]
        if details and end == len(rows) and are_grouped(details):
            return details
    return None
