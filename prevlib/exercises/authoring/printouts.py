"""What R prints for some counts: caret's table, pROC's area and rpart's tree."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, erfc, exp, floor, fsum, lgamma, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined
from prevlib.exercises.model.exhibits import Printout
from prevlib.stats.intervals import exact_interval

_SMALLEST_P = 2.0**-52
_CARET_MEASURES = {
    "Sensitivity": "sensitivity",
    "Specificity": "specificity",
    "Pos Pred Value": "precision",
    "Neg Pred Value": "npv",
    "Prevalence": "prevalence",
    "Detection Rate": "",
    "Detection Prevalence": "predicted_positive_rate",
    "Balanced Accuracy": "balanced_accuracy",
}


def _together(values: Sequence[float], digits: int = 4, least: int = 0) -> list[str]:
    """As R formats a vector: all to the places that the neediest takes to show so many digits."""
    parts = [f"{value:.{digits - 1}e}".split("e") for value in values]
    spare = max(len(mantissa.rstrip("0")) - 2 for mantissa, _ in parts)
    places = max(least, *(len(mantissa.rstrip("0")) - 2 - int(power) for mantissa, power in parts))
    fixed, scientific = ([f"{value:{way}}" for value in values] for way in (f".{places}f", f".{spare}e"))
    return fixed if least or len(fixed[0]) <= len(scientific[0]) else scientific


def _p_values(values: Sequence[float]) -> list[str]:
    shown: dict[float, str] = {}
    for low, high in ((1e-4, 2), (_SMALLEST_P, 1e-4)):
        if group := [value for value in values if low <= value < high]:
            shown |= zip(group, _together(group), strict=True)
    widest = max(map(len, shown.values()), default=8)
    tiny = "<2e-16" if widest < 7 else "< 2e-16" if widest == 7 else "< 2.2e-16"
    return [shown.get(value, tiny) for value in values]


def beats_the_baseline(matrix: ConfusionMatrix) -> float:
    """The chance of so many right answers or more, if each were right at the no-information rate."""
    n, rate = int(matrix.n), float(max(matrix.positives, matrix.negatives) / matrix.n)
    chances = (
        exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(rate) + (n - k) * log(1 - rate))
        for k in range(int(matrix.tp + matrix.tn), n + 1)
    )
    return min(fsum(chances), 1)


def _overall(matrix: ConfusionMatrix) -> list[tuple[str, str]]:
    def rounded(value: float | Fraction | Undefined) -> str:
        assert not isinstance(value, Undefined)
        # R takes the nearer of the two candidates, as floats, and the even one if they tie.
        near = floor(float(value) * 10**4), ceil(float(value) * 10**4)
        nearest = min(near, key=lambda units: (abs(units / 10**4 - float(value)), units % 2))
        return _together([nearest / 10**4], digits=7)[0]

    gap = int(abs(matrix.fp - matrix.fn))
    mcnemar = erfc(sqrt(max(gap - 1, 0) ** 2 / (matrix.fp + matrix.fn) / 2))
    beats, symmetry = _p_values([beats_the_baseline(matrix), mcnemar])
    low, high = exact_interval(matrix.tp + matrix.tn, matrix.n)
    return [
        ("Accuracy", rounded(matrix.accuracy)),
        ("95% CI", f"({rounded(low)}, {rounded(high)})"),
        ("No Information Rate", rounded(matrix.no_information_rate)),
        ("P-Value [Acc > NIR]", beats),
        ("", ""),
        ("Kappa", rounded(matrix.kappa)),
        ("", ""),
        ("Mcnemar's Test P-Value", symmetry),
    ]


def caret(matrix: ConfusionMatrix, no: str, yes: str, *, told: bool) -> Printout:
    """`confusionMatrix`, which takes the first level as positive unless it is `told`."""
    columns = [(no, matrix.tn, matrix.fp), (yes, matrix.fn, matrix.tp)]
    texts = [[name, *(str(int(cell)) for cell in cells)] for name, *cells in columns]
    width = max(len(text) for column in texts for text in column)
    margin = ["Prediction", *(name.ljust(max(len(no), len(yes))).rjust(10) for name in (no, yes))]
    table = [f"{name} {a:>{width}} {b:>{width}}" for name, a, b in zip(margin, *texts, strict=True)]
    own = matrix if told else matrix.swapped()
    measures = [float(getattr(own, name) if name else own.tp / own.n) for name in _CARET_MEASURES.values()]
    rows = [
        *_overall(matrix),
        ("", ""),
        *zip(_CARET_MEASURES, _together(measures), strict=True),
        ("", ""),
        ("'Positive' Class", yes if told else no),
    ]
    lines = [f"{name:>23} : {value}" if name else "" for name, value in rows]
    return Printout(
        "\n".join(["Confusion Matrix and Statistics", "", "          Reference", *table, "", *lines])
    )


class Area(NamedTuple):
    """The area under a ROC curve, and the ends of DeLong's 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, positives: Sequence[int], negatives: Sequence[int]) -> "Area":
        """From the counts at each score, lowest first."""
        variance = area = 0.0
        for own, other in ((negatives[::-1], positives[::-1]), (positives, negatives)):
            # For each case, the share of the other class that it is rightly ranked against.
            ranks = [
                (upto - tied / 2) / sum(other) for upto, tied in zip(accumulate(other), other, strict=True)
            ]
            area = fsum(cases * rank for cases, rank in zip(own, ranks, strict=True)) / sum(own)
            spread = fsum(cases * (rank - area) ** 2 for cases, rank in zip(own, ranks, strict=True))
            variance += spread / (sum(own) - 1) / sum(own)
        reach = NormalDist().inv_cdf(0.975) * sqrt(variance)
        return cls(area, area - reach, min(area + reach, 1))


def proc(outcome: str, positives: Sequence[int], negatives: Sequence[int]) -> Printout:
    """`roc`, for the counts at each score."""
    area, low, high = (f"{value:.4g}" for value in Area.of(positives, negatives))
    return Printout(
        f"Call:\nroc.formula(formula = {outcome} ~ score, data = test, ci = TRUE)\n\n"
        f"Data: score in {sum(negatives)} controls ({outcome} 0) < {sum(positives)} cases ({outcome} 1).\n"
        f"Area under the curve: {area}\n"
        f"95% CI: {low}-{high} (DeLong)"
    )


class Node(NamedTuple):
    """One line of a tree. The children of node k are 2k and 2k + 1."""

    number: int
    split: str
    positives: int
    negatives: int


def rpart(nodes: Sequence[Node]) -> Printout:
    """A classification tree for the classes No and Yes, with its nodes in the order of printing."""
    sizes = [node.positives + node.negatives for node in nodes]
    losses = [min(node.positives, node.negatives) for node in nodes]
    shares = [cases / size for node, size in zip(nodes, sizes, strict=True) for cases in (node[3], node[2])]
    chances = iter(_together(shares, digits=7, least=7))
    lines = [
        f"{'  ' * (node.number.bit_length() - 1)}{node.number}) {node.split} {size}"
        f" {loss:>{len(str(max(losses)))}} {'Yes' if node.positives > node.negatives else 'No'}"
        f" ({next(chances)}"
        f" {next(chances)}){'' if any(2 * node.number == each.number for each in nodes) else ' *'}"
        for node, size, loss in zip(nodes, sizes, losses, strict=True)
    ]
    heading = f"n= {sizes[0]}\n\nnode), split, n, loss, yval, (yprob)\n      * denotes terminal node\n"
    return Printout("\n".join([heading, *lines]))
