"""The whole course's questions, asked of one set of predictions."""

from dataclasses import dataclass
from typing import Self

from prevlib.audit.predictions import Predictions
from prevlib.core.inputs import Number
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Rate
from prevlib.stats.intervals import read_confidence
from prevlib.stats.summary import Summary, small_print

USUAL_CUTOFF = 0.5


@dataclass(frozen=True)
class Assessment:
    """Predictions measured as they stand and, if one is given, at a target prevalence."""

    predictions: Predictions
    cutoff: float
    confidence: Rate
    sample: Summary
    target: Summary | None

    @classmethod
    def of(
        cls, predictions: Predictions, cutoff: float, prevalence: Number | None, confidence: Number
    ) -> Self:
        """Nothing is read or sorted here, so it can follow a slider. Only scores use the cutoff."""
        results, level = predictions.results, read_confidence(confidence)
        sample = Summary.of(results if isinstance(results, ConfusionMatrix) else results.table(cutoff), level)
        target = None if prevalence is None else sample.at(prevalence, level)
        if not isinstance(results, ConfusionMatrix):
            sample = sample.including(auc=results.auc, average_precision=results.average_precision())
            if target:
                moved = results.average_precision(prevalence)
                target = target.including(auc=results.auc, average_precision=moved)
        return cls(predictions, cutoff, level, sample, target)

    @property
    def summaries(self) -> list[Summary]:
        """The sample's summary, then the target's if there is one."""
        return [self.sample, self.target] if self.target else [self.sample]

    @property
    def notes(self) -> list[str]:
        """The small print under the measures."""
        return small_print(self.summaries, self.confidence)
