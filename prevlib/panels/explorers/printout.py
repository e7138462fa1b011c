"""What R prints, one line at a time."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from prevlib.core.errors import InputError, quoted
from prevlib.core.values import count, percent, stated
from prevlib.datasets.fraud_test import FRAUDULENT, GENUINE, TEST, TREE
from prevlib.exercises.authoring import printouts
from prevlib.panels.kit.controls import Control, Options, Switch
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.markup import render


class _Reading(NamedTuple):
    """A printout and, under each topic, how its lines begin and what they mean."""

    text: str
    topics: Mapping[str, tuple[tuple[str, ...], str]]


def _caret(told: bool = False) -> _Reading:
    own = TEST if told else TEST.swapped()
    ours, others = ("fraudulent", "genuine") if told else ("genuine", "fraudulent")
    by_chance = (
        TEST.predicted_positives * TEST.positives + TEST.predicted_negatives * TEST.negatives
    ) / TEST.n**2
    topics = {
        "'Positive' Class": (
            ("'Positive'",),
            f"Read this first. The eight measures above it take the {ours} claims as the positives. "
            + (
                "That is what we want."
                if told
                else "Nobody chose that: caret takes the first class unless it is told."
            ),
        ),
        "The table": (
            ("Reference", "Prediction", "No  1", "Yes"),
            (
                f"Predictions are in rows, and the truth (“Reference”) is in columns. So {TEST.fn} frauds"
                f" were missed, and {TEST.fp} genuine claims were flagged."
            ),
        ),
        "Accuracy": (
            ("Accuracy", "95% CI"),
            f"({TEST.tp} + {TEST.tn}) / {TEST.n} = {TEST.accuracy}, with its exact interval.",
        ),
        "No Information Rate": (
            ("No Information", "P-Value"),
            (
                f"Flagging nothing is right {stated(TEST.no_information_rate)} of the time. A P-value below"
                " 0.05 would show that the model is more accurate than that. This one is not, and may still"
                " be worth having."
            ),
        ),
        "Kappa": (
            ("Kappa",),
            (
                f"Flagging as many claims at random would be {percent(by_chance)} accurate. Kappa is how far"
                " the model gets from there to 100%: 0 is chance, and 1 is perfect."
            ),
        ),
        "McNemar": (
            ("Mcnemar",),
            (
                f"This tests whether the two errors are equally common: {TEST.fp} against {TEST.fn}. It says"
                " nothing about whether the model is any good."
            ),
        ),
        "Sensitivity and specificity": (
            ("Sensitivity", "Specificity", "Balanced"),
            (
                f"Of the {own.positives} {ours} claims, {own.tp} are called {ours}. Of the {own.negatives}"
                f" {others} claims, {own.tn} are called {others}. Balanced accuracy is the average of the two"
                " shares."
            ),
        ),
        "Pred Values": (
            ("Pos Pred", "Neg Pred"),
            (
                f"These are precision and NPV. Of the {own.predicted_positives} claims called {ours},"
                f" {own.tp} are. Of the {own.predicted_negatives} called {others}, {own.tn} are."
            ),
        ),
        "Prevalence and detection": (
            ("Prevalence", "Detection"),
            (
                f"All three are out of the {own.n} claims: {own.positives} are {ours}, {own.tp} are rightly"
                f" called so, and {own.predicted_positives} in all are called so. Despite its name, the"
                " Detection Rate is not the sensitivity."
            ),
        ),
    }
    return _Reading(printouts.caret(TEST, "No", "Yes", told=told).text, topics)


def _proc() -> _Reading:
    area = printouts.Area.of(FRAUDULENT, GENUINE)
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
                f" fraud has the higher score in {percent(area.value)}, with a tie counted as a half."
            ),
        ),
        "Interval": (
            ("95% CI",),
            (
                f"The data leave plausible any AUC from {area.low:.2f} to {area.high:.2f}. More frauds in the"
                " test would narrow that far more than more genuine claims would."
            ),
        ),
    }
    return _Reading(printouts.proc("fraud", FRAUDULENT, GENUINE).text, topics)


def _node(node: printouts.Node) -> str:
    size, is_yes = node.positives + node.negatives, node.positives > node.negatives
    loss = f"the {node.negatives} genuine ones" if is_yes else f"the {node.positives} frauds"
    return (
        f"Of the {size:,} claims here, most are {'fraudulent' if is_yes else 'genuine'}, so its class (yval)"
        f" is {'Yes' if is_yes else 'No'} and its loss counts {loss}. The chance of fraud is the second"
        f" figure in brackets: {node.positives} / {size:,} = {percent(node.positives / size, trim=True)}."
    )


def _rpart() -> _Reading:
    nodes = [printouts.Node(*node) for node in TREE]
    return _Reading(
        printouts.rpart(nodes).text,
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
