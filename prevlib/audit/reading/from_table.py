"""From a table's columns to predictions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prevlib.audit.doubts.settling import AmbiguousInput, Assumption, Doubt, Remedy
from prevlib.audit.predictions import ClassSize, Predictions, ReadingNotes
from prevlib.audit.reading.columns import NO_CLASS, READERS, Classes, Segments, place_among
from prevlib.audit.reading.sorting import ClassCases, ranked
from prevlib.audit.reading.total_rows import SkippedRows
from prevlib.audit.reading.unused_columns import unused_amounts
from prevlib.audit.roles import ROLES, ColumnRoles
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import LARGEST_COUNT
from prevlib.core.matrix import ConfusionMatrix
from prevlib.stats.scores import Cases, Scores
from prevlib.stats.tally import Tally
from prevlib.tables.cells import Mask
from prevlib.tables.names import meaning, places_of
from prevlib.tables.pivots.long_form import PivotTable
from prevlib.tables.source_table import Block, SourceTable

MOST_ROWS = 100_000_000

Progress = Callable[[float], None]
# One array for each column, by its role.
Arrays = dict[str, NDArray[Any]]


class Request(NamedTuple):
    """What to read: the columns, the positive class, and the prediction that means it if that differs."""

    columns: ColumnRoles
    positive: str
    predicted_positive: str | None = None
    assumed: Collection[Assumption] = ()


def _places(table: SourceTable, names: Mapping[str, str]) -> list[int]:
    places = {role: table.place(name) for role, name in names.items()}
    taken: dict[int, str] = {}
    for role, place in places.items():
        if ROLES[role].holds != "segments" and (first := taken.setdefault(place, role)) != role:
            raise InputError(
                f"Column {quoted(names[first])} cannot be both {ROLES[first].noun} and {ROLES[role].noun}."
            )
    return list(places.values())


def _blocks(
    table: SourceTable, places: Sequence[int], skipped: SkippedRows, progress: Progress
) -> Iterator[Block]:
    rows, done = 0, 0.0
    for block in skipped.cases(table, places):
        yield block
        rows, done = rows + len(block.rows), max(done, block.progress)
        if rows > MOST_ROWS:
            raise InputError(f"{table.name} has more than {MOST_ROWS:,} rows, which is the most.")
        progress(done)


def labels_of(table: SourceTable, column: str, progress: Progress) -> list[str]:
    """The one or two class labels in a column."""
    classes = Classes(column)
    for block in _blocks(table, [table.place(column)], SkippedRows(), progress):
        classes.read(block.chosen[0], block.rows)
    return classes.labels


def coded_alike(actual: Sequence[str], predicted: Sequence[str]) -> bool:
    """Whether two columns' labels name the same two classes."""
    return len({*map(meaning, actual), *map(meaning, predicted)}) <= 2


def _cases(rows: NDArray[np.intp], counts: NDArray[Any] | None) -> int:
    """How many cases those rows stand for. A row that lacks its count is taken as one."""
    return len(rows) if counts is None else int(np.nan_to_num(counts[rows], nan=1).clip(max=2**53).sum())


def _dropped(block: Block, usable: Mask, counts: NDArray[Any] | None) -> int:
    """The cases that cannot be used, apart from rows with nothing in them at all."""
    if usable.all():
        return 0
    filled = np.any([cells.matching(r"\S") for cells in block.whole(~usable)], axis=0)
    return _cases(np.flatnonzero(~usable)[filled], counts)


class _TablePass:
    """One pass over a table. A row that lacks a value that is needed is dropped, and counted."""

    def __init__(self, table: SourceTable, request: Request, progress: Progress) -> None:
        self._table, self._request, self._columns = table, request, request.columns
        names = request.columns.names
        self._truth, self._said = Classes(names["truth"]), Classes(names.get("predicted", ""))
        self._segments, self._skipped = Segments(names.get("by", "")), SkippedRows()
        self._places, self._dropped = _places(table, names), 0
        self._incomplete: dict[str, None] = {}
        # The blocks of each column: for class 0, for class 1, and for the cases with no actual class.
        self._pieces: list[dict[str, list[NDArray[Any]]]] = [defaultdict(list) for _ in range(NO_CLASS + 1)]
        self._sizes = [ClassSize(), ClassSize()]
        readers = {role: READERS[ROLES[role].holds](name) for role, name in names.items()}
        readers |= {"truth": self._truth, "predicted": self._said, "by": self._segments}
        for block in _blocks(table, self._places, self._skipped, progress):
            chosen = zip(names, block.chosen, strict=True)
            self._keep(block, {role: readers[role].read(cells, block.rows) for role, cells in chosen})

    def _complete(self, arrays: Arrays, has_class: Mask) -> Mask:
        """The rows that have every value, apart from the actual class."""
        complete = np.ones(len(has_class), dtype=bool)
        for role, values in arrays.items():
            if (holds := ROLES[role].holds) != "segments":
                missing = values == NO_CLASS if holds == "classes" else np.isnan(values)
                complete &= ~missing
                if (missing & has_class).any():
                    self._incomplete[self._columns.names[role]] = None
        return complete

    def _keep(self, block: Block, arrays: Arrays) -> None:
        actual, counts = arrays.pop("truth"), arrays.get("count")
        has_class = actual != NO_CLASS
        usable = complete = self._complete(arrays, has_class)
        self._dropped += _dropped(block, complete & has_class, counts)
        if amounts := [arrays.pop(role) for role in ("count", "weight") if role in arrays]:
            arrays["amount"] = amounts[0] if len(amounts) == 1 else amounts[0] * amounts[1]
            usable = complete & (arrays["amount"] > 0)
        for number, pieces in enumerate(self._pieces):
            in_class = actual == number
            rows, lost = np.flatnonzero(usable & in_class), np.flatnonzero(~complete & in_class)
            for role, values in arrays.items():
                pieces[role].append(values.take(rows))
            if number != NO_CLASS:
                used, dropped, amount = self._sizes[number]
                amount += float(arrays["amount"][lost].sum()) if amounts else len(lost)
                self._sizes[number] = ClassSize(
                    used + _cases(rows, counts), dropped + _cases(lost, counts), amount
                )

    def predictions(self) -> Predictions:
        table, columns = self._table, self._columns
        classes = [{role: np.concatenate(each.pop(role)) for role in list(each)} for each in self._pieces]
        if not any(size.used for size in self._sizes):
            raise self._nothing_usable()
        if sum(arrays["amount"].sum() for arrays in classes if "amount" in arrays) > LARGEST_COUNT:
            name = quoted(columns.weight or columns.count)
            raise InputError(f"Column {name} adds up to more than {LARGEST_COUNT:,}, which is the most.")
        labels = self._labels()
        number = place_among(labels, self._request.positive, "positive class")
        *rows, unlabelled = (self._rows(classes[at], labels[number]) for at in (number, 1 - number, NO_CLASS))
        scores, comparison, segments = ranked(rows, self._segments.labels, bool(columns.weight))
        return Predictions(
            self._results(scores),
            labels[number],
            f"{table.name}: {columns.described(self._request.predicted_positive)}",
            self._dropped,
            columns,
            comparison,
            {label: self._results(each) for label, each in segments.items()},
            self._notes(number, unlabelled.cases, scores),
        )

    def _notes(self, positive: int, unlabelled: Cases, scores: Scores) -> ReadingNotes:
        table, columns = self._table, self._columns
        may_be_summary = not (columns.count or columns.weight)
        return ReadingNotes(
            header_rows=self._skipped.headers,
            total_rows=self._skipped.totals,
            positives=self._sizes[positive],
            negatives=self._sizes[1 - positive],
            incomplete_columns=list(self._incomplete),
            unlabelled=Tally.of(*unlabelled) if len(unlabelled.scores) else None,
            unused_amounts=unused_amounts(table, self._places, scores) if may_be_summary else None,
            hidden_rows=table.hidden_rows,
            unsure_blank=table.first_unsure_blank(self._places) if isinstance(table, PivotTable) else None,
        )

    def _labels(self) -> list[str]:
        """The class labels, with any that was predicted but is never the actual class."""
        truth, said = self._truth, self._said
        if self._request.predicted_positive is not None:
            return truth.labels
        if not coded_alike(truth.labels, said.labels):
            reason = (
                f"Column {quoted(truth.name)} has {' and '.join(map(quoted, truth.labels))}, but column "
                f"{quoted(said.name)} has {' and '.join(said.sightings)}."
            )
            remedies = (
                Remedy(f"If {quoted(each)} is a flag", "predicted_positive", each) for each in said.labels
            )
            raise AmbiguousInput(Doubt(reason, tuple(remedies)))
        known = set(map(meaning, truth.labels))
        return truth.labels + [label for label in said.labels if meaning(label) not in known]

    def _rows(self, arrays: Arrays, positive: str) -> ClassCases:
        """A predicted class counts as a score of 1 or 0."""
        if "predicted" in arrays:
            arrays["score"] = (arrays["predicted"] == self._flag(positive)).astype(np.float64)
        if (amounts := arrays.get("amount")) is not None and not self._columns.weight:
            amounts = amounts.astype(np.int64)
        return ClassCases(Cases(arrays["score"], amounts), arrays.get("versus"), arrays.get("by"))

    def _flag(self, positive: str) -> int:
        """The number of the prediction that means positive, which a model may never make."""
        labels, named = self._said.labels, self._request.predicted_positive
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


def read_predictions(table: SourceTable, request: Request, progress: Progress) -> Predictions:
    """What those columns hold, sorted so that any cutoff can be tried without reading again."""
    columns = request.columns
    if request.predicted_positive is not None and columns.predicted is None:
        raise InputError("A positive prediction applies to predicted classes, and these are scores.")
    if isinstance(table, PivotTable):
        if table.unsure_blanks and Assumption.BLANKS_MISSING in request.assumed:
            table = table.original
        elif table.count_column and not (columns.count or columns.weight):
            request = request._replace(columns=replace(columns, count=table.count_column))
    return _TablePass(table, request, progress).predictions()
