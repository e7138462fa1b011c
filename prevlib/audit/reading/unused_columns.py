"""Recognising a table of counts whose counts were not named.

Its shape gives it away, whatever its columns are called: no combination of labels comes twice, and the rarer
class's combinations come with the other class too. Rows that are single cases repeat, or else do not pair up.
A long table is judged by a sample of one column's values, which keeps pairs together in any order.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from prevlib.audit.predictions import UnusedAmounts
from prevlib.audit.reading.total_rows import SkippedRows
from prevlib.core.errors import InputError
from prevlib.stats.scores import Scores
from prevlib.tables.cells import Floats, PlainCells
from prevlib.tables.header import Row
from prevlib.tables.names import MISSING, is_count_name, meaning
from prevlib.tables.numerals import read_amounts
from prevlib.tables.source_table import SourceTable

_SAMPLED_ROWS, _MOST_ROWS, _MOST_COLUMNS = 10_000, 100_000, 12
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


class _Sampling(NamedTuple):
    """About one in so many of the values of the column at this place, and every row that has one of them."""

    place: int
    one_in: int


def _texts(table: SourceTable, places: Sequence[int], sampling: _Sampling) -> list[list[str]]:
    """The columns at those positions, in the sampled rows that have an actual class."""
    columns: list[list[str]] = [[] for _ in places]
    read, chosen = list(dict.fromkeys([*places, sampling.place])), None
    for block in SkippedRows().cases(table, read):
        labels, codes = block.chosen[0].coded
        wanted = np.array([*(meaning(label) not in MISSING for label in labels), True])[codes]
        if sampling.one_in > 1 and wanted.any():
            lots = block.chosen[read.index(sampling.place)].hashes() % sampling.one_in
            chosen = lots[wanted.argmax()] if chosen is None else chosen
            wanted &= lots == chosen
        wanted &= wanted.cumsum() <= _MOST_ROWS - len(columns[0])
        for texts, cells in zip(columns, block.chosen, strict=False):
            texts += cells.only(wanted).texts()
        if len(columns[0]) == _MOST_ROWS:
            break
    return columns


def _readable(
    table: SourceTable, used: Sequence[int], unused: Sequence[int], sampling: _Sampling
) -> dict[int, list[str]]:
    """The columns by position, without any that cannot be read as text, such as a column of lists."""
    with suppress(InputError):
        return dict(zip([*used, *unused], _texts(table, [*used, *unused], sampling), strict=True))
    if sampling.place not in used:  # It may be the very column that cannot be read.
        sampling = _Sampling(used[1], 1)
    found = dict(zip(used, _texts(table, used, sampling), strict=True))
    for place in unused:
        with suppress(InputError):
            found[place] = _texts(table, [*used, place], sampling)[-1]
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


def _amounts_among(
    names: Row, classes: Texts, labels: Sequence[Texts], columns: Mapping[int, Texts]
) -> UnusedAmounts | None:
    # A column that groups the rows, such as a region or a year, repeats its values.
    groups = {at: texts for at, texts in sorted(columns.items()) if len(set(texts)) <= len(texts) * 2 / 3}
    if len(classes) > _FEW_ROWS and not _shape(classes, [*labels, *groups.values()]).distinct:
        return None
    shape, found = _shape_within(classes, labels, list(groups.values())), []
    for place, texts in columns.items():
        others = [each for at, each in groups.items() if at != place]
        own_shape = _shape_within(classes, labels, others) if place in groups else shape
        if role := _role(names[place], texts, own_shape, len(others) == len(columns) - 1):
            found.append(UnusedAmounts(names[place], role))
    return min(found, key=lambda each: each.role != "count", default=None)


def _are_paired(scores: Scores) -> bool:
    """Whether most of one class's scores are found in the other class too."""
    below, level = scores.beaten
    return 2 * int((level > below).sum()) > min(len(scores.positives.values), len(scores.negatives.values))


def unused_amounts(table: SourceTable, used: Sequence[int], scores: Scores) -> UnusedAmounts | None:
    """The column of amounts, if the table is a summary. `used` starts with the truth and the output."""
    # The likeliest come first: those named like counts, and then the last.
    unused = [place for place, name in enumerate(table.columns) if (name or place) and place not in used]
    unused = sorted(unused, key=lambda at: (not is_count_name(table.columns[at]), -at))[:_MOST_COLUMNS]
    one_in = int(scores.positives.size + scores.negatives.size) // _SAMPLED_ROWS or 1
    if not unused or (one_in > 1 and not _are_paired(scores) and not is_count_name(table.columns[unused[0]])):
        return None
    # Predicted classes, and scores in a few bands, have too few values to sample by.
    values = max(len(scores.positives.values), len(scores.negatives.values))
    has_few = one_in > 1 and values < 10 * one_in
    sampling = _Sampling(min(unused[1:], default=used[1]) if has_few else used[1], one_in)
    used = list(dict.fromkeys(used))
    columns = _readable(table, used, unused, sampling)
    classes, *labels = (columns.pop(place) for place in used)
    return _amounts_among(table.columns, classes, labels, columns)
