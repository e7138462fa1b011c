"""Each kind of column, read a block at a time: classes, scores, counts, weights and segments."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from prevlib.core.errors import InputError, quoted
from prevlib.stats.tally import Floats
from prevlib.tables.cells import MOST_TEXTS, Cells, Mask, PlainCells
from prevlib.tables.names import MISSING, listed, meaning, places_of
from prevlib.tables.numerals import NumberStyle, notation_of, notation_of_counts
from prevlib.tables.source_table import Numbering

MOST_SEGMENTS = 50
NO_CLASS = 2
NO_SEGMENT = "(blank)"
_MOST_LABELS_NAMED = 6


def _spelt(text: str) -> str:
    return text.strip().strip('"')


class Classes:
    """Numbers the two classes 0 and 1 as their labels turn up, and refuses a third."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.labels: list[str] = []
        self.sightings: list[str] = []
        self._numbers = dict.fromkeys(MISSING, NO_CLASS)

    def read(self, cells: Cells, rows: Numbering) -> NDArray[np.int8]:
        spellings, codes = cells.coded
        for code, spelling in enumerate(spellings):
            if (word := meaning(spelling)) not in self._numbers and len(self.labels) < _MOST_LABELS_NAMED:
                self._numbers[word] = len(self.labels)
                self.labels.append(_spelt(spelling))
                self.sightings.append(f"{quoted(self.labels[-1])} (row {rows[(codes == code).argmax()]:,})")
        if len(self.labels) > 2 or len(spellings) == MOST_TEXTS:
            more = " and perhaps more" if len(self.labels) == _MOST_LABELS_NAMED else ""
            raise InputError(
                f"An audit needs two classes, but with column {quoted(self.name)} there are more: "
                f"{', '.join(self.sightings)}{more}. Check the column, or correct the odd label."
            )
        return np.array([self._numbers[meaning(each)] for each in spellings], dtype=np.int8).take(codes)


def place_among(labels: list[str], label: str, role: str) -> int:
    """Which of the labels was meant."""
    if len(places := places_of(label, labels)) != 1:
        raise InputError(f"The {role} {quoted(label)} is not among the labels: {listed(labels)}.")
    return places[0]


class Numbers:
    """Reads scores, with NaN for a missing one. The first block with a number settles the notation."""

    like = "a score like 0{0}25 or 25%. If the column holds predicted classes, give it as that"

    def __init__(self, name: str) -> None:
        self.name = name
        self._settled: NumberStyle | None = None

    def read(self, cells: Cells, rows: Numbering) -> Floats:
        notation = self._notation(cells)
        numbers = notation.read(cells)
        if (doubtful := self._unusable(numbers)).any():
            texts, codes = cells.only(doubtful).coded
            for code, text in enumerate(texts):
                if meaning(text) not in MISSING:
                    raise InputError(
                        f"Row {rows[doubtful][codes == code][0]:,} has {quoted(text)} in column "
                        f"{quoted(self.name)}, which cannot be read as {self.like.format(notation.point)}."
                    )
        if not doubtful.all():
            self._settled = notation
        return numbers

    def _notation(self, cells: Cells) -> NumberStyle:
        return self._settled or notation_of(cells, f"Column {quoted(self.name)}")

    def _unusable(self, numbers: Floats) -> Mask:
        return np.isnan(numbers)


class Weights(Numbers):
    """Numbers of zero or more."""

    like = "a weight: a number of 0 or more, like 1{0}5"

    def _unusable(self, numbers: Floats) -> Mask:
        return ~(numbers >= 0)


class Frequencies(Weights):
    """Whole numbers of zero or more."""

    like = "a count: a whole number of 0 or more"

    def read(self, cells: Cells, rows: Numbering) -> Floats:
        # Counts repeat, so each distinct one is read once. On an error, all are read to find its row.
        texts, codes = cells.coded
        if len(texts) < MOST_TEXTS:
            with suppress(InputError):
                return super().read(PlainCells(texts), rows[: len(texts)]).take(codes)
        return super().read(cells, rows)

    def _notation(self, cells: Cells) -> NumberStyle:
        return notation_of_counts(cells, f"Column {quoted(self.name)}")

    def _unusable(self, numbers: Floats) -> Mask:
        unusable: Mask = super()._unusable(numbers) | (numbers != np.floor(numbers))
        return unusable


class Segments:
    """Numbers the segments as they turn up. Only an empty cell is missing: NA may be North America."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.labels: list[str] = []
        self._numbers: dict[str, int] = {}

    def read(self, cells: Cells, rows: Numbering) -> NDArray[np.uint8]:
        spellings, codes = cells.coded
        labels = [_spelt(spelling) if meaning(spelling) else NO_SEGMENT for spelling in spellings]
        for label in labels:
            if self._numbers.setdefault(meaning(label), len(self.labels)) == len(self.labels):
                self.labels.append(label)
        if sum(label != NO_SEGMENT for label in self.labels) > MOST_SEGMENTS or len(labels) == MOST_TEXTS:
            raise InputError(
                f"Column {quoted(self.name)} has more than {MOST_SEGMENTS} different values, which is the "
                "most for segments: group them into bands first."
            )
        return np.array([self._numbers[meaning(label)] for label in labels], dtype=np.uint8).take(codes)


READERS: dict[str, type[Classes | Numbers | Segments]] = {
    "classes": Classes,
    "scores": Numbers,
    "counts": Frequencies,
    "weights": Weights,
    "segments": Segments,
}
