"""Work out every measure from rates, or from four counts."""

import json
from argparse import ArgumentParser, Namespace

from prevlib.cli.tables import aligned
from prevlib.core.errors import InputError
from prevlib.core.glossary import CELL_NAMES, MEASURE_NAMES, capital
from prevlib.core.inputs import read_rate
from prevlib.core.matrix import CELLS, Classifier, ConfusionMatrix
from prevlib.core.values import Undefined, shown, stated

RATES = ("sensitivity", "specificity", "prevalence")


def describe(parser: ArgumentParser) -> None:
    rates = parser.add_argument_group("from rates, as percentages or proportions")
    for name in RATES:
        rates.add_argument(f"--{name}", metavar="RATE")
    rates.add_argument("--n", metavar="COUNT", help="the number of cases; without it, cells are shares")
    counts = parser.add_argument_group("from counts")
    for name in CELLS:
        counts.add_argument(f"--{name}", metavar="COUNT", help=CELL_NAMES[name])
    parser.add_argument("--target-prevalence", metavar="RATE", help="also show every measure there")
    parser.add_argument("--json", action="store_true", help="print proportions as JSON")


def _matrix(options: Namespace) -> ConfusionMatrix:
    given = {name for name, value in vars(options).items() if value is not None}
    from_counts = given & set(CELLS)
    if from_counts and given & {*RATES, "n"}:
        raise InputError("give rates (--sensitivity and so on) or counts (--tp and so on), not both.")
    if missing := [f"--{name}" for name in (CELLS if from_counts else RATES) if name not in given]:
        raise InputError(f"missing {', '.join(missing)}: give three rates or four counts.")
    if from_counts:
        return ConfusionMatrix(tp=options.tp, fn=options.fn, fp=options.fp, tn=options.tn)
    classifier = Classifier(sensitivity=options.sensitivity, specificity=options.specificity)
    return classifier.at(prevalence=options.prevalence, n=1 if options.n is None else options.n)


def _as_json(matrix: ConfusionMatrix) -> dict[str, object]:
    values = {name: getattr(matrix, name) for name in (*CELLS, *MEASURE_NAMES)}
    return {"measures": {n: None if isinstance(v, Undefined) else float(v) for n, v in values.items()}}


def _as_text(matrix: ConfusionMatrix) -> str:
    cells = [
        ["", "Predicted positive", "Predicted negative"],
        ["Actually positive", f"TP {matrix.tp}", f"FN {matrix.fn}"],
        ["Actually negative", f"FP {matrix.fp}", f"TN {matrix.tn}"],
    ]
    rows = [[capital(label), shown(getattr(matrix, name))] for name, label in MEASURE_NAMES.items()]
    return f"{aligned(cells)}\n\n{aligned(rows)}"


def run(options: Namespace) -> None:
    matrix = _matrix(options)
    target = None
    if options.target_prevalence is not None:
        target = matrix.at(prevalence=read_rate(options.target_prevalence, "target prevalence"))
    if options.json:
        print(json.dumps(_as_json(matrix) | ({"target": _as_json(target)} if target else {}), indent=2))
        return
    print(_as_text(matrix))
    if target:
        print(f"\nAt {stated(target.prevalence)} prevalence\n\n{_as_text(target)}")
