"""What R prints, one line at a time."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from prevlib.core.errors import InputError, quoted
from prevlib.core.matrix import Classifier
from prevlib.core.values import count, percent, stated
from prevlib.datasets.fraud_test import FRAUDULENT, GENUINE, TEST, TREE
from prevlib.exercises.authoring import r_output
from prevlib.panels.kit.controls import Control, Options, Switch
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.markup import render
from prevlib.stats.areas import auc_of_counts


class _Reading(NamedTuple):
    """A printout. Each topic has the first words of the lines to highlight, and their explanation."""

    text: str
    topics: Mapping[str, tuple[tuple[str, ...], str]]


def _caret(told: bool = False) -> _Reading:
    own = TEST if told else TEST.swapped()
    ours, others = ("fraudulent", "genuine") if told else ("genuine", "fraudulent")
    flagged = TEST.predicted_positive_rate
    at_random = Classifier(sensitivity=flagged, specificity=1 - flagged).at(prevalence=TEST.prevalence)
    topics = {
        "'Positive' Class": (
            ("'Positive'",),
            f"Read this first. The eight measures above it treat the {ours} claims as the positives. "
            + (
                "That is what we want."
                if told
                else "Nobody chose that: caret uses the first class unless you name another."
            ),
        ),
        "The table": (
            ("Reference", "Prediction", "No  1", "Yes"),
            (
                f"Predictions are in rows, and the actual classes (“Reference”) are in columns. So"
                f" {TEST.fn} frauds were missed, and {TEST.fp} genuine claims were flagged."
            ),
        ),
        "Accuracy": (
            ("Accuracy", "95% CI"),
            f"({TEST.tp} + {TEST.tn}) / {TEST.n} = {TEST.accuracy}. “95% CI” is its confidence interval.",
        ),
        "No Information Rate": (
            ("No Information", "P-Value"),
            (
                f"Flagging nothing is right {stated(TEST.no_information_rate)} of the time. A p-value below"
                " 0.05 would be evidence that the model is more accurate than that. This model is less"
                " accurate, but it may still be useful."
            ),
        ),
        "Kappa": (
            ("Kappa",),
            (
                f"Flagging the same number of claims at random would be {at_random.accuracy} accurate. Kappa"
                " puts the model on a scale where 0 is that accuracy, and 1 is 100% accuracy."
            ),
        ),
        "McNemar": (
            ("Mcnemar",),
            (
                f"This tests whether false alarms ({TEST.fp}) and misses ({TEST.fn}) are equally common. It"
                " does not say whether the model is good."
            ),
        ),
        "Sensitivity and specificity": (
            ("Sensitivity", "Specificity", "Balanced"),
            (
                f"Of the {own.positives} {ours} claims, {own.tp} are predicted {ours}. Of the {own.negatives}"
                f" {others} claims, {own.tn} are predicted {others}. Balanced accuracy is the"
                " average of the two shares."
            ),
        ),
        "Pred Values": (
            ("Pos Pred", "Neg Pred"),
            (
                f"These are precision and NPV. Of the {own.predicted_positives} claims predicted {ours},"
                f" {own.tp} really are. Of the {own.predicted_negatives} predicted {others}, {own.tn} really"
                " are."
            ),
        ),
        "Prevalence and detection": (
            ("Prevalence", "Detection"),
            (
                f"These are shares of all {own.n} claims: the {own.positives} actual positives, the {own.tp}"
                f" true positives, and the {own.predicted_positives} predicted positives. So the Detection"
                " Rate is not the sensitivity."
            ),
        ),
    }
    return _Reading(r_output.caret(TEST, "No", "Yes", told=told).text, topics)


def _proc() -> _Reading:
    area, (low, high) = auc_of_counts(FRAUDULENT, GENUINE)
    topics = {
        "Data": (
            ("Data",),
            (
                f"“Cases” are the {TEST.positives} frauds, and “controls” the {TEST.negatives} genuine"
                " claims. The sign < says that the cases are expected to score higher."
            ),
        ),
        "Area": (
            ("Area",),
            (
                f"Of the {count(TEST.positives * TEST.negatives)} pairs of a fraud and a genuine claim, the"
                f" fraud has the higher score in {percent(area)}, with a tie counted as a half."
            ),
        ),
        "Interval": (
            ("95% CI",),
            (
                f"The true AUC is probably between {low:.2f} and {high:.2f}. This confidence"
                " interval is wide mainly because the test data have few frauds."
            ),
        ),
    }
    return _Reading(r_output.proc("fraud", FRAUDULENT, GENUINE).text, topics)


def _node(node: r_output.Node) -> str:
    size, is_yes = node.positives + node.negatives, node.positives > node.negatives
    loss = f"the {node.negatives} genuine claims" if is_yes else f"the {node.positives} frauds"
    return (
        f"Of the {size:,} claims in this node, most are {'fraudulent' if is_yes else 'genuine'}, so the"
        f" prediction (yval) is {'Yes' if is_yes else 'No'}. That is wrong for {loss} (loss). The"
        " probability of fraud is the second figure in brackets:"
        f" {node.positives} / {size:,} = {percent(node.positives / size, trim=True)}."
    )


def _rpart() -> _Reading:
    nodes = [r_output.Node(*node) for node in TREE]
    return _Reading(
        r_output.rpart(nodes).text,
        {f"Node {node.number}": ((f"{node.number})",), _node(node)) for node in nodes},
    )


_PROGRAMS: dict[str, Callable[..., _Reading]] = {"caret": _caret, "pROC": _proc, "rpart": _rpart}


class Printout(Explorer):
    """A printout of "caret", "pROC" or "rpart", with the chosen lines lit and explained."""

    def __init__(self, program: str) -> None:
        if program not in _PROGRAMS:
            raise InputError(
                f"There is no printout of {quoted(program)}. Choose from: {', '.join(_PROGRAMS)}."
            )
        self._read = _PROGRAMS[program]
        topics = list(self._read().topics)
        controls: dict[str, Control] = {
            "topic": Options("Explain", dict(zip(topics, topics, strict=True)), topics[0])
        }
        if program == "caret":
            controls["told"] = Switch("Tell caret that Yes is the positive class")
        super().__init__(controls)

    def draw(self, topic: str, **settings: bool) -> Scene:
        text, topics = self._read(**settings)
        starts, meaning = topics[topic]
        lines = [(line, line.lstrip().startswith(starts)) for line in text.splitlines()]
        return Scene([render("questions/printout.html", lines=lines)], meaning)
