"""What an audit is given."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from prevlib.core.matrix import ConfusionMatrix

if TYPE_CHECKING:  # Four counts are audited without NumPy.
    from prevlib.stats.scores import Scores


@dataclass(frozen=True)
class Predictions:
    """What a model said of some cases, set against what they were."""

    results: "ConfusionMatrix | Scores"
    positive: str
    source: str
    rows_dropped: int = 0

    @property
    def scores(self) -> "Scores | None":
        """The scores, unless the predictions came as classes."""
        return None if isinstance(self.results, ConfusionMatrix) else self.results
