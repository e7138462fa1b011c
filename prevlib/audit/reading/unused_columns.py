"""Recognising a table of counts whose counts were not named.

Its shape gives it away, whatever its columns are called: no combination of labels comes twice, and the rarer
class's combinations come with the other class too. Rows that are single cases repeat, or else do not pair up.
A long table is judged by a sample: the rows with the highest scores, which keeps the pairs together.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

import numpy as np

from prevlib.audit.predictions import UnusedAmounts
from prevlib.audit.reading.columns import Numbers
from prevlib.audit.reading.total_rows import SkippedRows
from prevlib.core.errors import InputError
from prevlib.stats.scores import Scores
from prevlib.tables.cells import Floats, PlainCells
from prevlib.tables.names import MISSING, is_count_name, meaning
from prevlib.tables.numerals import read_amounts
from prevlib.tables.source_table import SourceTable

_MOST_ROWS, _MOST_COLUMNS = 20_000, 12
# In a short table, a name like "Freq" is evidence too, and so is one number this many times another.
_FEW_ROWS, _LOPSIDED = 30, 20

Texts = Sequence[str]


class _Shape(NamedTuple):
    """Whether no row repeats, and the share of the rarer class's rows that the other class has too."""

    distinct: bool
    paired: float


def _shape(classes: Texts, labels: Sequence[Texts]) -> _Shape:
    rows = Counter(zip(classes, *labels, strict=True))
    sizes = Counter(classes).most_common(2)
    # Summaries that are stacked repeat each row equally often. Single cases do not.
    if len(sizes) < 2 or len(set(rows.values())) > 1:
        return _Shape(len(rows) == len(classes), 0)
    commoner, rarer = ({row[1:] for row in rows if row[0] == label} for label, _ in sizes)
    return _Shape(len(rows) == len(classes), len(commoner & rarer) / len(rarer))


def _texts(table: SourceTable, places: Sequence[int], lowest: float) -> list[list[str]]:
    """The columns at those positions, in the first rows that have an actual class and at least that score."""
    columns: list[list[str]] = [[] for _ in places]
    scores = Numbers("the scores")
    for block in SkippedRows().cases(table, places):
        labels, codes = block.chosen[0].coded
        wanted = np.array([*(meaning(label) not in MISSING for label in labels), True])[codes]
        if lowest > -inf:
            wanted &= scores.read(block.chosen[1], block.rows) >= lowest
        wanted &= wanted.cumsum() <= _MOST_ROWS - len(columns[0])
        for texts, cells in zip(columns, block.chosen, strict=True):
            texts += cells.only(wanted).texts()
        if len(columns[0]) == _MOST_ROWS:
            break
    return columns


def _readable(
    table: SourceTable, used: Sequence[int], unused: Sequence[int], lowest: float
) -> dict[int, list[str]]:
    """The columns by position, without any that cannot be read as text, such as a column of lists."""
    with suppress(InputError):
        return dict(zip([*used, *unused], _texts(table, [*used, *unused], lowest), strict=True))
    found = dict(zip(used, _texts(table, used, lowest), strict=True))
    for place in unused:
        with suppress(InputError):
            found[place] = _texts(table, [*used, place], lowest)[-1]
    return {place: texts for place, texts in found.items() if len(texts) == len(found[used[0]])}


def _amounts(texts: Texts) -> Floats | None:
    """A column's numbers, if they are 0 or more, and are neither all ones nor a numbering of the rows."""
    numbers = read_amounts(PlainCells([text for text in texts if meaning(text) not in MISSING]))
    is_amount = (numbers >= 0).all() and (numbers != 1).any() and (np.diff(numbers) != 1).any()
    return numbers if is_amount else None


def _shape_within(classes: Texts, labels: Sequence[Texts], groups: Sequence[Texts]) -> _Shape:
    """With as few of the grouping columns as make the rows distinct."""
    shapes = (_shape(classes, [*labels, *groups[:number]]) for number in range(len(groups) + 1))
    return next((shape for shape in shapes if shape.distinct), None) or _shape(classes, labels)


def _role(name: str, texts: Texts, shape: _Shape, stands_alone: bool) -> str | None:
    """The role of a column, if it holds the amounts of a table of that shape."""
    is_named, is_short = is_count_name(name), len(texts) <= _FEW_ROWS
    is_paired = shape.distinct and shape.paired > 0.5
    if not (is_named or is_paired or is_short) or (numbers := _amounts(texts)) is None:
        return None
    role = "weight" if (numbers % 1).any() else "count"
    least, most = numbers.min(), numbers.max()
    if is_paired:
        return role if is_named or (least < most and (role == "count" or shape.paired == 1)) else None
    # The shape does not settle it. Claim counts beside single cases have zeros, or other columns beside them.
    if not (stands_alone and least > 0):
        return None
    if is_named:
        return role if shape.distinct or is_short else None
    return role if role == "count" and shape.paired >= 0.5 and most >= _LOPSIDED * least else None


class _Sample:
    """Some of a table's rows: the actual classes, the other columns in use, and those that are not."""

    def __init__(self, table: SourceTable, used: Sequence[int], unused: Sequence[int], lowest: float) -> None:
        self._names, self._columns = table.columns, _readable(table, used, unused, lowest)
        self._classes, *self._labels = (self._columns.pop(place) for place in used)
        # A column that groups the rows, such as a region or a year, repeats its values.
        self._groups = {
            at: texts for at, texts in sorted(self._columns.items()) if len(set(texts)) <= len(texts) * 2 / 3
        }
        whole = _shape(self._classes, [*self._labels, *self._groups.values()])
        self.is_single_cases = len(self._classes) > _FEW_ROWS and not whole.distinct

    def amounts(self) -> UnusedAmounts | None:
        if self.is_single_cases:
            return None
        shape, found = _shape_within(self._classes, self._labels, list(self._groups.values())), []
        for place, texts in self._columns.items():
            others = [each for at, each in self._groups.items() if at != place]
            own_shape = _shape_within(self._classes, self._labels, others) if place in self._groups else shape
            if role := _role(self._names[place], texts, own_shape, len(others) == len(self._columns) - 1):
                found.append(UnusedAmounts(self._names[place], role))
        return min(found, key=lambda each: each.role != "count", default=None)


def _are_paired(scores: Scores) -> bool:
    """Whether most of one class's scores are found in the other class too."""
    below, level = scores.beaten
    return 2 * int((level > below).sum()) > min(len(scores.positives.values), len(scores.negatives.values))


def _lowest_sampled(scores: Scores) -> float:
    """The score from which both classes fit in a sample."""
    tallies = scores.positives, scores.negatives
    places = (np.searchsorted(each.below[:-2], each.size - _MOST_ROWS // 2) for each in tallies)
    return max(float(each.values[place]) for each, place in zip(tallies, places, strict=True))


def unused_amounts(
    table: SourceTable, used: Sequence[int], scores: Scores, *, are_classes: bool
) -> UnusedAmounts | None:
    """The column of amounts, if the table is a summary. `used` starts with the truth and the output."""
    # The likeliest come first: those named like counts, and then the last.
    unused = [place for place, name in enumerate(table.columns) if (name or place) and place not in used]
    unused = sorted(unused, key=lambda at: (not is_count_name(table.columns[at]), -at))[:_MOST_COLUMNS]
    is_long, is_paired = scores.positives.size + scores.negatives.size > _MOST_ROWS, _are_paired(scores)
    if not unused or (is_long and not is_paired and not is_count_name(table.columns[unused[0]])):
        return None
    used = list(dict.fromkeys(used))
    sample = _Sample(table, used, unused, -inf)
    # The first rows are enough to rule out most files, which then need not be read again.
    if is_long and is_paired and not are_classes and not sample.is_single_cases:
        sample = _Sample(table, used, unused, _lowest_sampled(scores))
    return sample.amounts()
