"""What an audit is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from prevlib.audit.roles import ColumnRoles
from prevlib.core.matrix import ConfusionMatrix

if TYPE_CHECKING:  # Four counts are audited without NumPy.
    from prevlib.stats.calibration import Band
    from prevlib.stats.delong import Comparison
    from prevlib.stats.scores import Scores
    from prevlib.stats.tally import Tally

Results: TypeAlias = "ConfusionMatrix | Scores"


class ClassSize(NamedTuple):
    """A class's cases that were used, and those dropped for lack of a value."""

    used: int = 0
    dropped: int = 0
    # What the dropped cases count or weigh. It is NaN if that is the value they lack.
    dropped_amount: float = 0


class UnusedAmounts(NamedTuple):
    """A column that seems to hold the amounts of a summary table, and the role that suits it."""

    column: str
    role: str


class ReadingNotes(NamedTuple):
    """What reading noticed, from which the doubts and the warnings are made."""

    header_rows: Sequence[int] = ()
    total_rows: Sequence[int] = ()
    positives: ClassSize = ClassSize()
    negatives: ClassSize = ClassSize()
    # The columns in which a case of known class lacks a value.
    incomplete_columns: Sequence[str] = ()
    # The outputs of the cases that have no actual class. A predicted class is 1 or 0.
    unlabelled: "Tally | None" = None
    unused_amounts: UnusedAmounts | None = None
    hidden_rows: int = 0
    # A column whose blanks were filled from above but may be missing values, and the first such row.
    unsure_blank: tuple[str, int] | None = None


@dataclass(frozen=True)
class Predictions:
    """A model's outputs for some cases, with their actual classes."""

    results: Results
    positive: str
    source: str
    rows_dropped: int = 0
    columns: ColumnRoles = field(default_factory=ColumnRoles)
    comparison: "Comparison | None" = None
    segments: Mapping[str, Results] = field(default_factory=dict)
    notes: ReadingNotes = field(default_factory=ReadingNotes)

    @property
    def scores(self) -> "Scores | None":
        """The scores, unless the predictions came as classes."""
        return None if isinstance(self.results, ConfusionMatrix) else self.results

    @property
    def weighted(self) -> bool:
        """Whether the cells are sums of weights, which say nothing of how many cases were seen."""
        return self.columns.weight is not None

    @property
    def class_sizes(self) -> tuple[int, int]:
        """How many positives and negatives were used, whatever they weigh."""
        if self.weighted:
            return self.notes.positives.used, self.notes.negatives.used
        if isinstance(self.results, ConfusionMatrix):
            return int(self.results.positives), int(self.results.negatives)
        return int(self.results.positives.size), int(self.results.negatives.size)

    @cached_property
    def calibration(self) -> "list[Band]":
        """The bands of scores that are probabilities. No cutoff changes them."""
        if not self.scores:
            return []
        from prevlib.stats.calibration import calibration

        return calibration(self.scores)
