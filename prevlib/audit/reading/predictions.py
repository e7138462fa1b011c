"""From a sheet's two columns to a table of counts, or to each class's scores."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from prevlib.audit.predictions import Predictions
from prevlib.audit.reading.cells import Cells, Mask
from prevlib.audit.reading.labels import MISSING, listed, meaning, places_of
from prevlib.audit.reading.numerals import NumberStyle, notation_of
from prevlib.audit.reading.sheets import Block, Sheet
from prevlib.core.errors import InputError, quoted
from prevlib.core.matrix import ConfusionMatrix
from prevlib.stats.scores import Floats, Scores

MOST_ROWS = 100_000_000
_MOST_LABELS_NAMED = 6
_MOST_SPELLINGS = 1000
_NO_CLASS = 2

Progress = Callable[[float], None]


class _Classes:
    """Numbers the two classes 0 and 1 as their labels turn up, and refuses a third."""

    def __init__(self) -> None:
        self.labels: list[str] = []
        self._numbers = dict.fromkeys(MISSING, _NO_CLASS)
        self._sightings: list[str] = []

    def read(self, cells: Cells, column: str, row: int) -> NDArray[np.int8]:
        spellings, codes = cells.coded(_MOST_SPELLINGS)
        for code, spelling in enumerate(spellings):
            if (word := meaning(spelling)) not in self._numbers and len(self.labels) < _MOST_LABELS_NAMED:
                self._numbers[word] = len(self.labels)
                self.labels.append(spelling.strip().strip('"'))
                self._sightings.append(f"{quoted(self.labels[-1])} (row {row + (codes == code).argmax():,})")
        if len(self.labels) > 2 or len(spellings) == _MOST_SPELLINGS:
            more = " and perhaps more" if len(self.labels) == _MOST_LABELS_NAMED else ""
            raise InputError(
                f"An audit needs two classes, but with column {quoted(column)} there are more: "
                f"{', '.join(self._sightings)}{more}. Check the column, or correct the odd label."
            )
        return np.array([self._numbers[meaning(each)] for each in spellings], dtype=np.int8)[codes]

    def number_of(self, positive: str) -> int:
        places = places_of(positive, self.labels)
        if len(places) != 1:
            raise InputError(
                f"The positive class {quoted(positive)} is not among the labels: {listed(self.labels)}."
            )
        return places[0]


class _ScoreColumn:
    """Reads scores, with NaN for a missing one. The first block with a score settles the notation."""

    def __init__(self) -> None:
        self._notation: NumberStyle | None = None

    def read(self, cells: Cells, column: str, row: int) -> Floats:
        notation = self._notation or notation_of(cells, f"Column {quoted(column)}")
        scores = notation.read(cells)
        finite = np.isfinite(scores)
        texts, codes = cells.only(~finite).coded(_MOST_SPELLINGS)
        for code, text in enumerate(texts):
            if meaning(text) not in MISSING:
                raise InputError(
                    f"Row {row + np.flatnonzero(~finite)[codes == code][0]:,} has {quoted(text)} in column "
                    f"{quoted(column)}, which cannot be read as a score like 0{notation.point}25 or 25%."
                )
        if finite.any():
            self._notation = notation
        return scores


def _numbered(sheet: Sheet, columns: list[str], progress: Progress) -> Iterator[tuple[int, Block]]:
    """Each block, with the number of its first row."""
    places = [sheet.place(column) for column in columns]
    if len(set(places)) < len(places):
        raise InputError(f"Column {quoted(columns[0])} cannot be both the actual class and the prediction.")
    row = sheet.first_row
    for block in sheet.blocks(places):
        yield row, block
        row += len(block.chosen[0])
        if row - sheet.first_row > MOST_ROWS:
            raise InputError(f"{sheet.name} has more than {MOST_ROWS:,} rows, which is the most.")
        progress(block.progress)


def _dropped(block: Block, usable: Mask) -> int:
    """The rows that cannot be used, apart from those with nothing in them at all."""
    if usable.all():
        return 0
    return int(np.any([cells.only(~usable).matching(r"\S") for cells in block.whole()], axis=0).sum())


def labels_of(sheet: Sheet, truth: str, progress: Progress) -> list[str]:
    """The one or two class labels in a column."""
    classes = _Classes()
    for row, block in _numbered(sheet, [truth], progress):
        classes.read(block.chosen[0], truth, row)
    return classes.labels


def read_labels(sheet: Sheet, truth: str, positive: str, predicted: str, progress: Progress) -> Predictions:
    """The table of actual against predicted labels. A row that lacks either is dropped, and counted."""
    classes, counts, dropped = _Classes(), np.zeros(4, dtype=np.int64), 0
    for row, block in _numbered(sheet, [truth, predicted], progress):
        actual = classes.read(block.chosen[0], truth, row)
        said = classes.read(block.chosen[1], predicted, row)
        usable = (actual != _NO_CLASS) & (said != _NO_CLASS)
        counts += np.bincount((2 * actual + said)[usable], minlength=4)
        dropped += _dropped(block, usable)
    if not counts.any():
        raise _nothing_usable(sheet, truth, predicted)
    number = classes.number_of(positive)
    tp, fn, fp, tn = counts[::-1].tolist() if number else counts.tolist()
    source = f"{sheet.name}: predictions {quoted(predicted)} against actual {quoted(truth)}"
    return Predictions(ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=tn), classes.labels[number], source, dropped)


def read_scores(sheet: Sheet, truth: str, positive: str, score: str, progress: Progress) -> Predictions:
    """Each class's scores. A row that lacks its label or its score is dropped, and counted."""
    classes, column, dropped = _Classes(), _ScoreColumn(), 0
    parts: tuple[list[Floats], list[Floats]] = [], []
    for row, block in _numbered(sheet, [truth, score], progress):
        actual, scores = classes.read(block.chosen[0], truth, row), column.read(block.chosen[1], score, row)
        usable = (actual != _NO_CLASS) & ~np.isnan(scores)
        for number, part in enumerate(parts):
            part.append(scores[usable & (actual == number)])
        dropped += _dropped(block, usable)
    if not any(map(len, parts[0] + parts[1])):
        raise _nothing_usable(sheet, truth, score)
    number = classes.number_of(positive)
    results = Scores(positives=np.concatenate(parts[number]), negatives=np.concatenate(parts[1 - number]))
    source = f"{sheet.name}: scores {quoted(score)} against actual {quoted(truth)}"
    return Predictions(results, classes.labels[number], source, dropped)


def _nothing_usable(sheet: Sheet, truth: str, other: str) -> InputError:
    return InputError(f"{sheet.name} has no row with a value in both {quoted(truth)} and {quoted(other)}.")
