"""A count table and its measures, with nothing to move."""

from collections.abc import Sequence

from prevlib.core.matrix import ConfusionMatrix
from prevlib.pictures.counts.table import cells_in_words, count_table
from prevlib.pictures.markup import as_output, render
from prevlib.pictures.measures.bars import measure_bars

MEASURES = ("prevalence", "sensitivity", "specificity", "accuracy", "precision")


class Table:
    """Shows a matrix as a labelled table, beside bars for its five measures.

    `measures` may be false for no bars, or a list of names such as `["precision", "f1"]`.
    """

    def __init__(
        self, matrix: ConfusionMatrix, *, positive: str, measures: bool | Sequence[str] = True
    ) -> None:
        self._matrix = matrix
        self._pictures = [count_table(matrix, positive)]
        if measures:
            self._pictures.append(measure_bars({"": matrix}, MEASURES if measures is True else measures))

    def _repr_html_(self) -> str:
        scene = as_output(render("common/scene.html", pictures=self._pictures, sentence=""))
        return f'<div class="pv-alone">{scene}</div>'

    def __repr__(self) -> str:
        return cells_in_words(self._matrix)
