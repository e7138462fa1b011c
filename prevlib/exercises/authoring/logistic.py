"""Logistic regression, fitted by the same steps as R's `glm`, so that every printed figure agrees with it."""

from collections.abc import Sequence
from math import erfc, exp, fsum, log, sqrt
from operator import mul
from typing import NamedTuple

from prevlib.core.formulas import odds, probability

_MOST_ITERATIONS = 25
_TOLERANCE = 1e-8  # R stops when the deviance changes by less than this share of itself.


class Group(NamedTuple):
    """The cases that have the same values of all the predictors."""

    values: tuple[int, ...]
    positives: int
    negatives: int


class Coefficient(NamedTuple):
    estimate: float
    standard_error: float

    @property
    def z(self) -> float:
        return self.estimate / self.standard_error

    @property
    def p_value(self) -> float:
        return erfc(abs(self.z) / sqrt(2))


class Fit(NamedTuple):
    """A fitted model. The intercept is the first coefficient."""

    coefficients: list[Coefficient]
    cases: int
    null_deviance: float
    deviance: float
    iterations: int


def _inverse(matrix: Sequence[Sequence[float]]) -> list[list[float]]:
    """The inverse of a positive definite matrix, by Gauss-Jordan elimination."""
    size = len(matrix)
    rows = [[*row, *(float(at == place) for at in range(size))] for place, row in enumerate(matrix)]
    for place in range(size):
        pivot = [entry / rows[place][place] for entry in rows[place]]
        rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[size:] for row in rows]


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return fsum(map(mul, first, second))


def fit(groups: Sequence[Group]) -> Fit:
    """The maximum likelihood fit, by iteratively reweighted least squares."""
    # Each group gives two rows of data: its positives, and its negatives.
    rows = [(1, *group.values) for group in groups for _ in range(2)]
    outcomes = [1, 0] * len(groups)
    sizes = [size for group in groups for size in (group.positives, group.negatives)]
    columns = list(zip(*rows, strict=True))

    def deviance(chances: Sequence[float]) -> float:
        return -2 * _dot(sizes, [log(p if y else 1 - p) for y, p in zip(outcomes, chances, strict=True)])

    chances = [(outcome + 0.5) / 2 for outcome in outcomes]
    for iteration in range(1, _MOST_ITERATIONS + 1):
        weights = [size * p * (1 - p) for size, p in zip(sizes, chances, strict=True)]
        targets = [log(odds(p)) + (y - p) / (p * (1 - p)) for y, p in zip(outcomes, chances, strict=True)]
        weighted = [[*map(mul, column, weights)] for column in columns]
        covariance = _inverse([[_dot(each, column) for column in columns] for each in weighted])
        sums = [_dot(each, targets) for each in weighted]
        estimates = [_dot(row, sums) for row in covariance]
        before, chances = deviance(chances), [probability(exp(_dot(row, estimates))) for row in rows]
        if abs(deviance(chances) - before) < _TOLERANCE * (deviance(chances) + 0.1):
            coefficients = [Coefficient(each, sqrt(covariance[at][at])) for at, each in enumerate(estimates)]
            null_deviance = deviance([_dot(sizes, outcomes) / sum(sizes)] * len(rows))
            return Fit(coefficients, sum(sizes), null_deviance, deviance(chances), iteration)
    raise ArithmeticError("The logistic regression did not converge.")
