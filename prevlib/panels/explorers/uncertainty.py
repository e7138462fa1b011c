"""How much a validation sample of a given size can say."""

from fractions import Fraction

from prevlib.core.glossary import MEASURE_NAMES, capital
from prevlib.core.matrix import Classifier
from prevlib.core.values import percent, stated
from prevlib.datasets.samples import nearest_sample
from prevlib.panels.explorers.cases import SCREENING, case_dials, classifier_of
from prevlib.panels.kit.controls import SIZE_STOPS, Options, PrevalenceDial, SizeDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.measures.bars import Bar, ranges
from prevlib.stats.intervals import exact_interval, target_intervals

CLASS_STOPS = [*map(Fraction, (1, 2, 5, 10, 20, 40, 80)), *SIZE_STOPS]
LEVELS = ("90%", "95%", "99%")


class Uncertainty(Explorer):
    """Exact intervals for the two rates, and logit intervals for precision and NPV at a target prevalence."""

    def __init__(self) -> None:
        controls = {
            "positives": SizeDial("Positives seen", 40, CLASS_STOPS),
            "negatives": SizeDial("Negatives seen", 7960, CLASS_STOPS),
            **case_dials(classifier_of(SCREENING)),
            "target": PrevalenceDial("Target π", SCREENING["prevalence"]),
            "confidence": Options("Confidence", {level: level for level in LEVELS}, "95%", wide=False),
        }
        super().__init__(controls)

    def draw(
        self,
        positives: Fraction,
        negatives: Fraction,
        sensitivity: Fraction,
        specificity: Fraction,
        target: Fraction,
        confidence: str,
    ) -> Scene:
        seen = nearest_sample(
            Classifier(sensitivity=sensitivity, specificity=specificity), positives, negatives
        )
        observed = {
            "sensitivity": exact_interval(seen.tp, positives, confidence),
            "specificity": exact_interval(seen.tn, negatives, confidence),
        }
        there, projected = seen.at(prevalence=target), target_intervals(seen, target, confidence)
        spans = {name: Bar(getattr(seen, name), *interval) for name, interval in observed.items()}
        spans |= {name: Bar(getattr(there, name), *projected.get(name, ())) for name in ("precision", "npv")}
        rows = {capital(MEASURE_NAMES[name]): bar for name, bar in spans.items()}
        low, high = observed["sensitivity"]
        return Scene(
            [ranges(rows), count_table(seen, "disease", "The sample, in whole cases")],
            f"The test caught {seen.tp} of {seen.positives} positives. With {confidence} confidence, its "
            f"sensitivity is between {percent(low, 1)} and {percent(high, 1)}. Precision and NPV are for a "
            f"prevalence of {stated(target)}.",
        )
