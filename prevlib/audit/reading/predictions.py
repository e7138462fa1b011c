"""From a table's columns to predictions."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from prevlib.audit.predictions import Columns, Predictions, Remarks, option
from prevlib.audit.reading.columns import (
    NO_CLASS,
    Classes,
    Frequencies,
    Numbers,
    Segments,
    Weights,
    place_among,
)
from prevlib.audit.reading.sorting import Rows, ranked
from prevlib.audit.reading.total_rows import SkippedRows
from prevlib.audit.reading.unused_columns import is_tabulated, unused_amounts
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import LARGEST_COUNT
from prevlib.core.matrix import ConfusionMatrix
from prevlib.stats.scores import Cases, Scores
from prevlib.tables.cells import Mask
from prevlib.tables.names import meaning, places_of
from prevlib.tables.table import Block, Table

MOST_ROWS = 100_000_000
_ROLES = {
    "truth": "the actual class",
    "predicted": "the prediction",
    "score": "the prediction",
    "versus": "the second model",
    "count": "the count",
    "weight": "the weight",
}

Progress = Callable[[float], None]
# One array for each column, by its role.
Arrays = dict[str, NDArray[Any]]


def _places(table: Table, names: Mapping[str, str]) -> list[int]:
    places = {role: table.place(name) for role, name in names.items()}
    taken: dict[int, str] = {}
    for role in filter(_ROLES.__contains__, places):
        if (first := taken.setdefault(places[role], role)) != role:
            raise InputError(
                f"Column {quoted(names[first])} cannot be both {_ROLES[first]} and {_ROLES[role]}."
            )
    return list(places.values())


def _blocks(table: Table, places: Sequence[int], skipped: SkippedRows, progress: Progress) -> Iterator[Block]:
    rows, done = 0, 0.0
    for block in skipped.cases(table, places):
        yield block
        rows, done = rows + len(block.rows), max(done, block.progress)
        if rows > MOST_ROWS:
            raise InputError(f"{table.name} has more than {MOST_ROWS:,} rows, which is the most.")
        progress(done)


def labels_of(table: Table, column: str, progress: Progress) -> list[str]:
    """The one or two class labels in a column."""
    classes = Classes(column)
    for block in _blocks(table, [table.place(column)], SkippedRows(), progress):
        classes.read(block.chosen[0], block.rows)
    return classes.labels


def coded_alike(actual: Sequence[str], predicted: Sequence[str]) -> bool:
    """Whether two columns' labels name the same two classes."""
    return len({*map(meaning, actual), *map(meaning, predicted)}) <= 2


def _dropped(block: Block, usable: Mask, counts: NDArray[Any] | None) -> int:
    """The cases that cannot be used, apart from rows with nothing in them at all."""
    if usable.all():
        return 0
    filled = np.any([cells.matching(r"\S") for cells in block.whole(~usable)], axis=0)
    return int(filled.sum() if counts is None else np.nan_to_num(counts[~usable][filled], nan=1).sum())


class _Reading:
    """One pass over a table. A row that lacks a value that is needed is dropped, and counted."""

    def __init__(self, table: Table, columns: Columns, progress: Progress) -> None:
        self._table, self._columns, names = table, columns, columns.names
        self._truth, self._said = Classes(columns.truth), Classes(columns.predicted or "")
        self._segments, self._skipped = Segments(columns.by or ""), SkippedRows()
        self._places, self._dropped, self._seen = _places(table, names), 0, [0, 0]
        # For each class as it was numbered, the pieces of each array.
        self._pieces: list[dict[str, list[NDArray[Any]]]] = [defaultdict(list), defaultdict(list)]
        readers: dict[str, Classes | Numbers | Segments] = {
            "truth": self._truth,
            "predicted": self._said,
            "by": self._segments,
        }
        for role, kind in (
            ("score", Numbers),
            ("versus", Numbers),
            ("count", Frequencies),
            ("weight", Weights),
        ):
            readers[role] = kind(names.get(role, ""))
        for block in _blocks(table, self._places, self._skipped, progress):
            chosen = zip(names, block.chosen, strict=True)
            self._keep(block, {role: readers[role].read(cells, block.rows) for role, cells in chosen})

    def _keep(self, block: Block, arrays: Arrays) -> None:
        usable = np.ones(len(block.rows), dtype=bool)
        for role, values in arrays.items():
            if role != "by":
                usable &= values != NO_CLASS if role in ("truth", "predicted") else ~np.isnan(values)
        self._dropped += _dropped(block, usable, arrays.get("count"))
        counts = arrays.get("count")
        if amounts := [arrays.pop(role) for role in ("count", "weight") if role in arrays]:
            arrays["amount"] = amounts[0] if len(amounts) == 1 else amounts[0] * amounts[1]
            usable &= arrays["amount"] > 0
        actual = arrays.pop("truth")
        for number, pieces in enumerate(self._pieces):
            rows = np.flatnonzero(usable & (actual == number))
            self._seen[number] += len(rows) if counts is None else int(counts[rows].clip(max=2**53).sum())
            for role, values in arrays.items():
                pieces[role].append(values.take(rows))

    def predictions(self, positive: str) -> Predictions:
        table, columns = self._table, self._columns
        classes = [{role: np.concatenate(each.pop(role)) for role in list(each)} for each in self._pieces]
        if not any(self._seen):
            raise self._nothing_usable()
        if sum(arrays["amount"].sum() for arrays in classes if "amount" in arrays) > LARGEST_COUNT:
            name = quoted(columns.weight or columns.count)
            raise InputError(f"Column {name} adds up to more than {LARGEST_COUNT:,}, which is the most.")
        labels = self._labels()
        number = place_among(labels, positive, "positive class")
        if number:
            classes.reverse()
        rows = [self._rows(arrays, labels[number]) for arrays in classes]
        unused = None
        if not (columns.count or columns.weight):
            unused = unused_amounts(table, self._places, is_tabulated(rows))
        scores, comparison, segments = ranked(rows, self._segments.labels, bool(columns.weight))
        return Predictions(
            self._results(scores),
            labels[number],
            f"{table.name}: {columns}",
            self._dropped,
            columns,
            comparison,
            {label: self._results(each) for label, each in segments.items()},
            Remarks(
                self._skipped.headers,
                self._skipped.totals,
                unused,
                (self._seen[number], self._seen[1 - number]),
            ),
        )

    def _labels(self) -> list[str]:
        """The classes. One that never happened may still have been predicted."""
        truth, said = self._truth, self._said
        if self._columns.predicted_positive is not None:
            return truth.labels
        if not coded_alike(truth.labels, said.labels):
            raise InputError(
                f"Column {quoted(truth.name)} has {' and '.join(map(quoted, truth.labels))}, but column "
                f"{quoted(said.name)} has {' and '.join(said.sightings)}. Say which prediction means "
                f"positive, with {option('predicted_positive')}."
            )
        known = set(map(meaning, truth.labels))
        return truth.labels + [label for label in said.labels if meaning(label) not in known]

    def _rows(self, arrays: Arrays, positive: str) -> Rows:
        """A predicted class counts as a score of 1 or 0."""
        if "predicted" in arrays:
            arrays["score"] = (arrays["predicted"] == self._flag(positive)).astype(np.float64)
        if (amounts := arrays.get("amount")) is not None and not self._columns.weight:
            amounts = amounts.astype(np.int64)
        return Rows(Cases(arrays["score"], amounts), arrays.get("versus"), arrays.get("by"))

    def _flag(self, positive: str) -> int:
        """The number of the prediction that means positive, which a model may never make."""
        labels, named = self._said.labels, self._columns.predicted_positive
        if named is None:
            return next(
                (at for at, label in enumerate(labels) if meaning(label) == meaning(positive)), NO_CLASS
            )
        if len(labels) == 1 and not places_of(named, labels):
            return NO_CLASS
        return place_among(labels, named, "positive prediction")

    def _results(self, scores: Scores) -> ConfusionMatrix | Scores:
        return scores.table(1) if self._columns.predicted else scores

    def _nothing_usable(self) -> InputError:
        columns = self._columns
        *most, last = (quoted(name) for role, name in columns.names.items() if role != "by")
        each = f"{'both' if len(most) == 1 else 'each of'} {', '.join(most)} and {last}"
        above = " and an amount above 0" if columns.count or columns.weight else ""
        return InputError(f"{self._table.name} has no row with a value in {each}{above}.")


def read_predictions(table: Table, columns: Columns, positive: str, progress: Progress) -> Predictions:
    """What those columns hold, sorted so that any cutoff can be tried without reading again."""
    return _Reading(table, columns, progress).predictions(positive)
