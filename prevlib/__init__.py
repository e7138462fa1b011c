"""Exact measures of a binary classifier, at any prevalence."""

from prevlib.core.errors import InputError
from prevlib.core.matrix import Classifier, ConfusionMatrix
from prevlib.core.values import Undefined

__all__ = ["Classifier", "ConfusionMatrix", "InputError", "Undefined"]
