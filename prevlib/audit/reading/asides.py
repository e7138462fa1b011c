"""Rows inside a table that are no cases: the column names repeated, and totals at the foot."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import isclose

import numpy as np

from prevlib.audit.reading.cells import Cells, Mask
from prevlib.audit.reading.labels import meaning
from prevlib.audit.reading.numerals import POINT
from prevlib.audit.reading.sheets import Block, Row, Sheet

_TOTAL = re.compile(
    r"\W*((grand |sub-?)?totals?\b.*|sum|all|overall|mean|average|count"
    r"|totale|totaal|totalt|totaux|summe|somme|suma|gesamt\w*|合计|合計|总计|итого)\W*"
)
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
        whole = [cells.only(found) for cells in block.whole()]
        found[found] = sum(_among(cells, names).astype(int) for cells in whole) >= min(len(names), len(whole))
    return found if found.any() else None


def _is_called_total(whole: Sequence[Cells], row: int) -> bool:
    """Whether the row's first word says so. A word that the column has already is a label: a total loss."""
    cells = next(cells for cells in whole if cells[row].strip())
    word = meaning(cells[row])
    earlier = cells.only(np.arange(len(cells)) < row)
    return bool(_TOTAL.fullmatch(word)) and word not in map(meaning, earlier.coded[0])


def _adds_up(chosen: Sequence[Cells], row: int, alone: bool) -> bool:
    """Whether it is Excel's AutoSum under classes of 0 and 1. With earlier blocks, it can only be larger."""
    texts = {meaning(text) for text in chosen[0].only(np.arange(len(chosen[0])) < row).coded[0]}
    if not (texts <= {"0", "1", ""} and re.fullmatch(r"[2-9]|[1-9]\d+", meaning(chosen[0][row]))):
        return False
    columns = [POINT.read(cells.replaced(",", ".")) for cells in chosen[:2]]
    sums = [(numbers[row], np.nansum(numbers[:row])) for numbers in columns if not np.isnan(numbers[row])]
    return all(isclose(given, total, rel_tol=0.01) if alone else given >= total for given, total in sums)


def _totals(block: Block, alone: bool) -> Mask:
    """The rows at the foot from the first total on, if only totals and one-cell notes follow it."""
    whole = block.whole()
    filled = sum(cells.matching(r"\S").astype(int) for cells in whole) + np.zeros(len(block.rows), dtype=int)
    start = len(filled)
    for row in np.flatnonzero(filled)[::-1][:_FOOT_ROWS].tolist():
        if _is_called_total(whole, row) or _adds_up(block.chosen, row, alone):
            start = row
        elif filled[row] > 1:
            break
    foot: Mask = (np.arange(len(filled)) >= start) & (filled > 0)
    return foot


@dataclass
class Asides:
    """Leaves such rows out, and keeps their numbers so that the report can say so."""

    headers: list[int] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)

    def cases(self, sheet: Sheet, places: Sequence[int]) -> Iterator[Block]:
        """The sheet's blocks without those rows. The first place is that of the actual classes."""
        held, alone = None, True
        for block in sheet.blocks(places):
            if (headers := _headers(block, sheet.columns)) is not None:
                self.headers += block.rows[headers].tolist()
                block = block.only(~headers)
            # A block is held back until another with a class in it shows that it is not the foot.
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
