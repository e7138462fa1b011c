"""Work out every measure from rates, or from four counts."""

import json
from argparse import ArgumentParser, Namespace

from prevlib.cli.summaries import as_text, describe_output
from prevlib.core.errors import InputError
from prevlib.core.glossary import CELL_NAMES
from prevlib.core.inputs import read_rate
from prevlib.core.matrix import CELLS, Classifier, ConfusionMatrix
from prevlib.core.values import Rate
from prevlib.stats.corrections import estimated_prevalence
from prevlib.stats.intervals import USUAL_CONFIDENCE, has_whole_counts, read_confidence
from prevlib.stats.summary import Summary, footnotes

RATES = ("sensitivity", "specificity", "prevalence")
FLAGGED = "predicted_positive_rate"


def describe(parser: ArgumentParser) -> None:
    rates = parser.add_argument_group("from rates, as percentages or proportions")
    for name in RATES:
        rates.add_argument(f"--{name}", metavar="RATE")
    rates.add_argument(
        "--predicted-positive-rate",
        metavar="RATE",
        help="the share flagged, in place of --prevalence, which is then estimated from it",
    )
    rates.add_argument("--n", metavar="COUNT", help="the number of cases; without it, cells are shares")
    counts = parser.add_argument_group("from counts")
    for name in CELLS:
        counts.add_argument(f"--{name}", metavar="COUNT", help=CELL_NAMES[name])
    describe_output(parser)


def _check_complete(options: Namespace) -> None:
    given = {name for name, value in vars(options).items() if value is not None}
    from_counts = given & set(CELLS)
    if from_counts and given & {*RATES, FLAGGED, "n"}:
        raise InputError("give rates (--sensitivity and so on) or counts (--tp and so on), not both.")
    if {"prevalence", FLAGGED} <= given:
        raise InputError("give --prevalence, or --predicted-positive-rate to estimate it from, not both.")
    if FLAGGED in given:
        given.add("prevalence")
    if missing := [f"--{name}" for name in (CELLS if from_counts else RATES) if name not in given]:
        raise InputError(f"missing {', '.join(missing)}: give three rates or four counts.")


def _classifier(options: Namespace) -> Classifier:
    return Classifier(sensitivity=options.sensitivity, specificity=options.specificity)


def _matrix(options: Namespace) -> ConfusionMatrix:
    if options.tp is not None:
        return ConfusionMatrix(tp=options.tp, fn=options.fn, fp=options.fp, tn=options.tn)
    classifier = _classifier(options)
    prevalence = options.prevalence
    if prevalence is None:
        prevalence = estimated_prevalence(classifier, options.predicted_positive_rate)
    return classifier.at(prevalence=prevalence, n=1 if options.n is None else options.n)


def _confidence(options: Namespace, matrix: ConfusionMatrix) -> Rate | None:
    """The level of the intervals, or None for a table that was worked out and not observed."""
    if options.tp is not None and has_whole_counts(matrix):
        return read_confidence(USUAL_CONFIDENCE if options.confidence is None else options.confidence)
    if options.confidence is not None:
        raise InputError(
            "--confidence needs whole counts that were observed: give --tp, --fn, --fp and --tn."
        )
    return None


def _at_target(options: Namespace, summary: Summary, confidence: Rate | None) -> Summary:
    if options.tp is None:
        # Rates that were given carry over even from a table with an empty class.
        target = read_rate(options.target_prevalence, "target prevalence")
        return Summary.of(_classifier(options).at(prevalence=target, n=summary.matrix.n), None)
    return summary.at(options.target_prevalence, confidence)


def run(options: Namespace) -> None:
    _check_complete(options)
    matrix = _matrix(options)
    confidence = _confidence(options, matrix)
    summaries = [Summary.of(matrix, confidence)]
    if options.target_prevalence is not None:
        summaries.append(_at_target(options, summaries[0], confidence))
    if options.json:
        target = {"target": summaries[1].as_json()} if len(summaries) > 1 else {}
        print(json.dumps(summaries[0].as_json() | target, indent=2))
        return
    notes = footnotes(summaries, confidence)
    if options.tp is None and options.n is None:
        notes.append("The cells are shares of the population. Give --n for expected counts.")
    if options.predicted_positive_rate is not None:
        notes.append("The prevalence is estimated from the share flagged (Rogan-Gladen).")
    print(as_text(summaries, "the outcome that you want to find", notes))
