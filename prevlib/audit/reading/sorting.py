"""Sorting the rows that were read, once for the model, its rival and all its segments."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prevlib.stats.delong import Comparison, Placed
from prevlib.stats.scores import Cases, Scores, scores_of
from prevlib.stats.tally import Floats, rising_order
from prevlib.tables.engines import BYTES_IN_A_ROW, cells_for

Numbers = NDArray[np.uint8]


class ClassCases(NamedTuple):
    """One class's cases, with each one's second score and the number of its segment, if those were read."""

    cases: Cases
    second: Floats | None
    segment: Numbers | None


def _in_order(label: str) -> list[str]:
    """Sorts band 9 before band 10."""
    return [part.rjust(20) if part.isdigit() else part for part in re.split(r"(\d+)", label.casefold())]


def _split(cases: Cases, numbers: Numbers, segments: int) -> list[Cases]:
    """Each segment's cases, still in their order."""
    order = numbers.argsort(kind="stable")
    ends = np.cumsum(np.bincount(numbers, minlength=segments))
    return [cases.take(rows) for rows in np.split(order, ends[:-1])]


def ranked(
    classes: Sequence[ClassCases], labels: Sequence[str], weighted: bool
) -> tuple[Scores, Comparison | None, dict[str, Scores]]:
    """From the positives and the negatives: their scores, any comparison, and each segment that has cases."""
    seconds = [rows.cases._replace(scores=rows.second) for rows in classes if rows.second is not None]
    if not (seconds or labels):
        return scores_of(*(rows.cases for rows in classes)), None, {}
    soon = cells_for(BYTES_IN_A_ROW * sum(len(rows.cases.scores) for rows in classes)).soon
    second = soon(partial(Placed.of, seconds)) if seconds else None
    orders = [rising_order(rows.cases.scores) for rows in classes]
    rising = [rows.cases.take(order) for rows, order in zip(classes, orders, strict=True)]
    scores = scores_of(*rising)
    first = soon(partial(Placed.of_sorted, scores, rising, orders)) if seconds else None
    split = [
        _split(cases, rows.segment.take(order), len(labels))
        for rows, cases, order in zip(classes, rising, orders, strict=True)
        if rows.segment is not None
    ]
    segments = {
        label: scores_of(*pair)
        for label, *pair in sorted(zip(labels, *split, strict=True), key=lambda each: _in_order(each[0]))
        if any(len(cases.scores) for cases in pair)
    }
    amounts = [rows.cases.amounts for rows in classes]
    return scores, Comparison.of(first(), second(), amounts, weighted) if first and second else None, segments
