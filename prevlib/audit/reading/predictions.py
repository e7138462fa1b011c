"""From a sheet's columns to predictions."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from prevlib.audit.predictions import Columns, Predictions, Remarks, option
from prevlib.audit.reading.asides import Asides
from prevlib.audit.reading.cells import Mask
from prevlib.audit.reading.columns import (
    NO_CLASS,
    Classes,
    Frequencies,
    Numbers,
    Segments,
    Weights,
    place_among,
)
from prevlib.audit.reading.hints import unused_amounts
from prevlib.audit.reading.labels import meaning, places_of
from prevlib.audit.reading.sheets import Block, Sheet
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import LARGEST_COUNT
from prevlib.core.matrix import ConfusionMatrix
from prevlib.stats.delong import Comparison
from prevlib.stats.scores import Cases, Scores, scores_of

MOST_ROWS = 100_000_000
_LARGEST_TABLE = 1000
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


def _places(sheet: Sheet, names: Mapping[str, str]) -> list[int]:
    places = {role: sheet.place(name) for role, name in names.items()}
    taken: dict[int, str] = {}
    for role in filter(_ROLES.__contains__, places):
        if (first := taken.setdefault(places[role], role)) != role:
            raise InputError(
                f"Column {quoted(names[first])} cannot be both {_ROLES[first]} and {_ROLES[role]}."
            )
    return list(places.values())


def _blocks(sheet: Sheet, places: Sequence[int], asides: Asides, progress: Progress) -> Iterator[Block]:
    rows, done = 0, 0.0
    for block in asides.cases(sheet, places):
        yield block
        rows, done = rows + len(block.rows), max(done, block.progress)
        if rows > MOST_ROWS:
            raise InputError(f"{sheet.name} has more than {MOST_ROWS:,} rows, which is the most.")
        progress(done)


def labels_of(sheet: Sheet, column: str, progress: Progress) -> list[str]:
    """The one or two class labels in a column."""
    classes = Classes(column)
    for block in _blocks(sheet, [sheet.place(column)], Asides(), progress):
        classes.read(block.chosen[0], block.rows)
    return classes.labels


def coded_alike(actual: Sequence[str], predicted: Sequence[str]) -> bool:
    """Whether two columns' labels name the same two classes."""
    return len({*map(meaning, actual), *map(meaning, predicted)}) <= 2


def _dropped(block: Block, usable: Mask, counts: NDArray[Any] | None) -> int:
    """The cases that cannot be used, apart from rows with nothing in them at all."""
    if usable.all():
        return 0
    filled = np.any([cells.only(~usable).matching(r"\S") for cells in block.whole()], axis=0)
    return int(filled.sum() if counts is None else np.nan_to_num(counts[~usable][filled], nan=1).sum())


def _in_order(label: str) -> list[object]:
    """Sorts band 9 before band 10."""
    return [part.rjust(20) if part.isdigit() else part for part in re.split(r"(\d+)", label.casefold())]


def _cases(arrays: Arrays, rows: slice | NDArray[np.intp] = slice(None)) -> Cases:
    return Cases(arrays["score"][rows], arrays["amount"][rows] if "amount" in arrays else None)


class _Reading:
    """One pass over a sheet. A row that lacks a value that is needed is dropped, and counted."""

    def __init__(self, sheet: Sheet, columns: Columns, progress: Progress) -> None:
        self._sheet, self._columns, names = sheet, columns, columns.names
        self._truth, self._said = Classes(columns.truth), Classes(columns.predicted or "")
        self._segments, self._asides = Segments(columns.by or ""), Asides()
        self._places, self._dropped, self._seen = _places(sheet, names), 0, [0, 0]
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
        for block in _blocks(sheet, self._places, self._asides, progress):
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
        sheet, columns = self._sheet, self._columns
        classes = [{role: np.concatenate(each.pop(role)) for role in list(each)} for each in self._pieces]
        if not any(self._seen):
            raise self._nothing_usable()
        labels = self._labels()
        number = place_among(labels, positive, "positive class")
        if number:
            classes.reverse()
        for arrays in classes:
            self._prepare(arrays, labels[number])
        unused = None
        if not (columns.count or columns.weight):
            unused = unused_amounts(sheet, self._places, self._is_tabulated(classes))
        scores = scores_of(*map(_cases, classes))
        if scores.positives.size + scores.negatives.size > LARGEST_COUNT:
            raise self._too_many()
        comparison = None
        if columns.versus:
            seconds = [arrays.pop("versus") for arrays in classes]
            comparison = Comparison.of(scores, [*map(_cases, classes)], seconds, bool(columns.weight))
        return Predictions(
            self._results(scores),
            labels[number],
            f"{sheet.name}: {columns}",
            self._dropped,
            columns,
            comparison,
            self._by_segment(classes) if columns.by else {},
            Remarks(
                self._asides.headers,
                self._asides.totals,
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

    def _prepare(self, arrays: Arrays, positive: str) -> None:
        """Give one class's rows a score each, and sort them once for all that needs them in order."""
        if "predicted" in arrays:
            arrays["score"] = (arrays.pop("predicted") == self._flag(positive)).astype(np.float64)
        if "amount" in arrays:
            if arrays["amount"].sum() > LARGEST_COUNT:
                raise self._too_many()
            arrays["amount"] = arrays["amount"].astype(np.float64 if self._columns.weight else np.int64)
        if len(arrays) == 1:
            arrays["score"].sort()
        else:
            order = arrays["score"].argsort()
            arrays.update((role, values.take(order)) for role, values in arrays.items())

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

    def _by_segment(self, classes: Sequence[Arrays]) -> dict[str, ConfusionMatrix | Scores]:
        labels, split = self._segments.labels, []
        for arrays in classes:
            order = arrays["by"].argsort(kind="stable")
            ends = np.searchsorted(arrays["by"].take(order), np.arange(1, len(labels), dtype=np.uint8))
            split.append([_cases(arrays, rows) for rows in np.split(order, ends)])
        found = {label: pair for label, *pair in zip(labels, *split, strict=True)}
        return {
            label: self._results(scores_of(*found[label]))
            for label in sorted(labels, key=_in_order)
            if any(len(cases.scores) for cases in found[label])
        }

    @staticmethod
    def _is_tabulated(classes: Sequence[Arrays]) -> bool:
        """Whether most outputs come just once with each class, as in a table of counts."""
        if sum(len(arrays["score"]) for arrays in classes) > _LARGEST_TABLE:
            return False
        kinds = [list(zip(*(each[role].tolist() for role in sorted(each)), strict=True)) for each in classes]
        first, second = map(set, kinds)
        once = len(first) + len(second) == len(kinds[0]) + len(kinds[1])
        return once and 2 * len(first & second) >= len(first | second)

    def _nothing_usable(self) -> InputError:
        columns = self._columns
        *most, last = (quoted(name) for role, name in columns.names.items() if role != "by")
        each = f"{'both' if len(most) == 1 else 'each of'} {', '.join(most)} and {last}"
        above = " and an amount above 0" if columns.count or columns.weight else ""
        return InputError(f"{self._sheet.name} has no row with a value in {each}{above}.")

    def _too_many(self) -> InputError:
        name = quoted(self._columns.weight or self._columns.count)
        return InputError(f"Column {name} adds up to more than {LARGEST_COUNT:,}, which is the most.")


def read_predictions(sheet: Sheet, columns: Columns, positive: str, progress: Progress) -> Predictions:
    """What those columns hold, sorted so that any cutoff can be tried without reading again."""
    return _Reading(sheet, columns, progress).predictions(positive)
