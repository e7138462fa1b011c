"""What an audit is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from prevlib.core.errors import InputError, quoted
from prevlib.core.matrix import ConfusionMatrix

if TYPE_CHECKING:  # Four counts are audited without NumPy.
    from prevlib.stats.calibration import Band
    from prevlib.stats.delong import Comparison
    from prevlib.stats.scores import Scores

Results: TypeAlias = "ConfusionMatrix | Scores"

# What the panel calls each option.
BOXES = {
    "predicted_positive": "Positive prediction",
    "count": "Counts",
    "weight": "Weights",
    "versus": "Second model",
    "by": "Segments",
}


def option(name: str) -> str:
    """An option as a message names it, to a reader who may be using the command, Python or the panel."""
    return f"--{name.replace('_', '-')} ({name}= in Python, {quoted(BOXES[name])} in the panel)"


@dataclass(frozen=True)
class Columns:
    """The names of the columns to read, with either `predicted` or `score`."""

    truth: str
    predicted: str | None = None
    score: str | None = None
    versus: str | None = None
    count: str | None = None
    weight: str | None = None
    by: str | None = None
    predicted_positive: str | None = None

    def __post_init__(self) -> None:
        if self.versus is not None and self.score is None:
            raise InputError("Two models are compared by their scores, and the first has only classes.")
        if self.predicted_positive is not None and self.predicted is None:
            raise InputError("A positive prediction applies to predicted classes, and these are scores.")

    @property
    def names(self) -> dict[str, str]:
        """Each column by its role, with the actual classes first."""
        given = vars(self).items()
        return {role: name for role, name in given if name is not None and role != "predicted_positive"}

    def __str__(self) -> str:
        output = f"scores {quoted(self.score)}" if self.score else f"predictions {quoted(self.predicted)}"
        if self.predicted_positive is not None:
            output += f", where {quoted(self.predicted_positive)} is a flag,"
        amounts = (("counted", self.count), ("weighted", self.weight))
        rest = "".join(f", {verb} by {quoted(name)}" for verb, name in amounts if name)
        return f"{output} against actual {quoted(self.truth)}{rest}"


class Remarks(NamedTuple):
    """What reading noticed: rows left out, an unused column with its option, and each class's cases."""

    headers: Sequence[int] = ()
    totals: Sequence[int] = ()
    unused: tuple[str, str] | None = None
    seen: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Predictions:
    """What a model said of some cases, set against what they were."""

    results: Results
    positive: str
    source: str
    rows_dropped: int = 0
    columns: Columns = field(default_factory=lambda: Columns(""))
    comparison: "Comparison | None" = None
    segments: Mapping[str, Results] = field(default_factory=dict)
    remarks: Remarks = field(default_factory=Remarks)

    @property
    def scores(self) -> "Scores | None":
        """The scores, unless the predictions came as classes."""
        return None if isinstance(self.results, ConfusionMatrix) else self.results

    @property
    def weighted(self) -> bool:
        """Whether the cells are sums of weights, which say nothing of how many cases were seen."""
        return self.columns.weight is not None

    @cached_property
    def calibration(self) -> "list[Band]":
        """The bands of scores that are probabilities. No cutoff changes them."""
        if not self.scores:
            return []
        from prevlib.stats.calibration import calibration

        return calibration(self.scores)
