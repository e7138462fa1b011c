"""Rows inside a table that are not cases: the column names repeated, and totals at the foot."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import isclose

import numpy as np

from prevlib.tables.cells import Cells, Mask
from prevlib.tables.header import Row
from prevlib.tables.names import MISSING, is_total, meaning
from prevlib.tables.numerals import POINT
from prevlib.tables.source_table import Block, SourceTable

_FOOT_ROWS = 6


def _among(cells: Cells, words: set[str]) -> Mask:
    texts, codes = cells.coded
    return np.array([*(meaning(text) in words for text in texts), False])[codes]


def _headers(block: Block, columns: Row) -> Mask | None:
    """The rows that hold the column names and nothing else, if there are any."""
    names = {meaning(name) for name in columns} - {""}
    # Under R's row names, a repeated header is one place to the left, and its last cell is empty.
    clues = names if columns[0] else names | {""}
    # Columns that are called 0 and 1 cannot be told from a row of classes.
    if all(map(str.isdigit, names)) or not clues.intersection(map(meaning, block.chosen[0].coded[0])):
        return None
    found = _among(block.chosen[0], clues)
    for cells in block.chosen[1:]:
        found[found] = _among(cells.only(found), names | {""})
    if found.any():
        whole = block.whole(found)
        found[found] = sum(_among(cells, names).astype(int) for cells in whole) >= min(len(names), len(whole))
    if found.any() and (words := {name for name in names if not name.isdigit()}) != names:
        found[found] = np.any([_among(cells, words) for cells in block.whole(found)], axis=0)
    return found if found.any() else None


def _is_called_total(block: Block, row: int, cells: Row) -> bool:
    """Whether the row begins with a word like "Total" that is not also a label, as "total loss" may be."""
    place, word = next((place, meaning(cell)) for place, cell in enumerate(cells) if cell.strip())
    if not is_total(word):
        return False
    return word not in map(meaning, block.whole(np.arange(len(block.rows)) < row)[place].coded[0])


def _adds_up(chosen: Sequence[Cells], row: int, alone: bool) -> bool:
    """Whether it is Excel's AutoSum under classes of 0 and 1. Earlier blocks can only add to that sum."""
    if not re.fullmatch(r"[2-9]|[1-9]\d+", meaning(chosen[0][row])):
        return False
    if not _among(chosen[0], {"0", "1", *MISSING})[:row].all():
        return False
    columns = [POINT.read(cells.replaced(",", ".")) for cells in chosen[:2]]
    sums = [(numbers[row], np.nansum(numbers[:row])) for numbers in columns if not np.isnan(numbers[row])]
    return all(isclose(given, total, rel_tol=0.01) if alone else given >= total for given, total in sums)


def _totals(block: Block, alone: bool) -> Mask:
    """The rows at the foot from the first total on, if only totals and one-cell notes follow it."""
    classed = np.flatnonzero(~_among(block.chosen[0], {""}))[-_FOOT_ROWS:]
    first = int(classed[0]) if len(classed) == _FOOT_ROWS else 0
    foot = np.arange(len(block.rows)) >= first
    whole = block.whole(foot)
    filled = np.sum([cells.matching(r"\S") for cells in whole], axis=0)
    start = len(foot)
    for place in np.flatnonzero(filled)[::-1][:_FOOT_ROWS].tolist():
        row, cells = first + place, [column[place] for column in whole]
        if _is_called_total(block, row, cells) or _adds_up(block.chosen, row, alone):
            start = row
        elif filled[place] > 1:
            break
    foot[first:], foot[:start] = filled > 0, False
    return foot


@dataclass
class SkippedRows:
    """Leaves such rows out, and keeps their numbers so that the report can say so."""

    headers: list[int] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)

    def cases(self, table: SourceTable, places: Sequence[int]) -> Iterator[Block]:
        """The table's blocks without those rows. The first place is that of the actual classes."""
        held, alone = None, True
        for block in table.blocks(places):
            if (headers := _headers(block, table.columns)) is not None:
                self.headers += block.rows[headers].tolist()
                block = block.only(~headers)
            # Totals come last, so a block is held back until a later block shows that the table goes on.
            if held and not any(map(str.strip, block.chosen[0].coded[0])):
                yield block
                continue
            if held:
                alone = False
                yield held
            held = block
        if held:
            totals = _totals(held, alone)
            self.totals = held.rows[totals].tolist()
            yield held.only(~totals) if self.totals else held
