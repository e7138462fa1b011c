"""What R prints for some counts: caret's table, pROC's area, rpart's tree and a GLM's summary."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, erfc, exp, floor, fsum, lgamma, log, log10, sqrt
from typing import NamedTuple

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined
from prevlib.exercises.authoring.logistic import Fit
from prevlib.exercises.model.exhibits import Printout
from prevlib.stats.areas import auc_of_counts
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


def _format_vector(values: Sequence[float], digits: int = 4, least: int = 0) -> list[str]:
    """As R formats a vector: with one number of decimal places, enough to show `digits` digits of each."""
    parts = [f"{abs(value):.{digits - 1}e}".split("e") for value in values]
    spare = max(len(mantissa.rstrip("0")) - 2 for mantissa, _ in parts)
    places = max(least, *(len(mantissa.rstrip("0")) - 2 - int(power) for mantissa, power in parts))
    fixed, scientific = ([f"{value:{way}}" for value in values] for way in (f".{places}f", f".{spare}e"))
    return fixed if least or len(fixed[0]) <= len(scientific[0]) else scientific


def _p_values(values: Sequence[float], digits: int = 4) -> list[str]:
    """As R's `format.pval` does."""
    shown: dict[float, str] = {}
    for low, high in ((1e-4, 2), (_SMALLEST_P, 1e-4)):
        if group := [value for value in values if low <= value < high]:
            shown |= zip(group, _format_vector(group, digits), strict=True)
    widest = max(map(len, shown.values()), default=8)
    tiny = "<2e-16" if widest < 7 else "< 2e-16" if widest == 7 or digits < 4 else "< 2.2e-16"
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
        return _format_vector([nearest / 10**4], digits=7)[0]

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
        *zip(_CARET_MEASURES, _format_vector(measures), strict=True),
        ("", ""),
        ("'Positive' Class", yes if told else no),
    ]
    lines = [f"{name:>23} : {value}" if name else "" for name, value in rows]
    return Printout(
        "\n".join(["Confusion Matrix and Statistics", "", "          Reference", *table, "", *lines])
    )


def proc(outcome: str, positives: Sequence[int], negatives: Sequence[int]) -> Printout:
    """`roc`, for the counts at each score."""
    area, (low, high) = auc_of_counts(positives, negatives)
    return Printout(
        f"Call:\nroc.formula(formula = {outcome} ~ score, data = test, ci = TRUE)\n\n"
        f"Data: score in {sum(negatives)} controls ({outcome} 0) < {sum(positives)} cases ({outcome} 1).\n"
        f"Area under the curve: {area:.4g}\n"
        f"95% CI: {low:.4g}-{high:.4g} (DeLong)"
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
    chances = iter(_format_vector(shares, digits=7, least=7))
    lines = [
        f"{'  ' * (node.number.bit_length() - 1)}{node.number}) {node.split} {size}"
        f" {loss:>{len(str(max(losses)))}} {'Yes' if node.positives > node.negatives else 'No'}"
        f" ({next(chances)}"
        f" {next(chances)}){'' if any(2 * node.number == each.number for each in nodes) else ' *'}"
        for node, size, loss in zip(nodes, sizes, losses, strict=True)
    ]
    heading = f"n= {sizes[0]}\n\nnode), split, n, loss, yval, (yprob)\n      * denotes terminal node\n"
    return Printout("\n".join([heading, *lines]))


_STARS = {0.001: "***", 0.01: "**", 0.05: "*", 0.1: "."}
_CALL_WIDTH = 60  # R starts a new line of a call once it has passed this column.


def _call(target: str, predictors: Sequence[str]) -> str:
    *others, last = predictors
    pieces = [*(f"{name} + " for name in others), f"{last}, ", "family = binomial, ", "data = train)"]
    lines = [f"glm(formula = {target} ~ "]
    for piece in pieces:
        if len(lines[-1]) > _CALL_WIDTH:
            lines.append("    ")
        lines[-1] += piece
    return "\n".join(line.rstrip() for line in lines)


def printed_estimates(model: Fit) -> tuple[list[str], list[str]]:
    """The estimates and their standard errors, as `summary` prints them."""
    values = [value for coefficient in model.coefficients for value in coefficient]
    places = max(1, 3 - floor(log10(min(map(abs, values)))))
    texts = _format_vector([round(value, places) for value in values])
    return texts[::2], texts[1::2]


def _coefficient_table(predictors: Sequence[str], model: Fit) -> list[str]:
    p_values = [each.p_value for each in model.coefficients]
    estimates, errors = printed_estimates(model)
    columns = [
        ["Estimate", *estimates],
        ["Std. Error", *errors],
        ["z value", *_format_vector([round(each.z, 3) for each in model.coefficients])],
        ["Pr(>|z|)", *_p_values(p_values, digits=3)],
    ]
    names = ["", "(Intercept)", *predictors]
    stars = ["", *(next((mark for level, mark in _STARS.items() if p <= level), "") for p in p_values)]
    aligned = [
        [name.ljust(max(map(len, names))) for name in names],
        *([text.rjust(max(map(len, column))) for text in column] for column in columns),
        stars,
    ]
    return [" ".join(row).rstrip() for row in zip(*aligned, strict=True)]


def glm(target: str, predictors: Sequence[str], model: Fit) -> Printout:
    """`summary` of a logistic regression. Before R 4.3 it also printed the quartiles of the residuals."""
    terms = len(model.coefficients)
    null, residual = _format_vector([model.null_deviance, model.deviance], digits=5)
    lines = [
        "Call:",
        _call(target, predictors),
        "",
        "Coefficients:",
        *_coefficient_table(predictors, model),
        "---",
        "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1",
        "",
        "(Dispersion parameter for binomial family taken to be 1)",
        "",
        f"    Null deviance: {null}  on {model.cases - 1}  degrees of freedom",
        f"Residual deviance: {residual:>{len(null)}}  on {model.cases - terms}  degrees of freedom",
        f"AIC: {model.deviance + 2 * terms:.5g}",
        "",
        f"Number of Fisher Scoring iterations: {model.iterations}",
    ]
    return Printout("\n".join(lines))
