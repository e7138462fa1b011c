"""ROC, precision-recall and gains curves, and the figures that sum them up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from prevlib.core import formulas
from prevlib.core.glossary import capital
from prevlib.core.values import count, percent
from prevlib.exercises.authoring.bands import lift
from prevlib.exercises.authoring.businesses import BUSINESSES, Business
from prevlib.exercises.authoring.calculations import also, calculation, misread, total, wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING
from prevlib.exercises.authoring.patterns import class_sizes
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.exhibits import Grid, Plot
from prevlib.exercises.model.parts import Calculation, Choice, Misreading
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import (
    expected,
)
from prevlib.exercises.model.terms import Given, Named, Term, amount, rate, step, walk

_POINTS = "ABCD"
_EVERYONE = "all positives"


def _tenths(draw: Draw, choices: range) -> list[Fraction]:
    """Four different values that lie on a plot's grid, smallest first."""
    return sorted(Fraction(tenths, 10) for tenths in draw.shuffled(choices)[:4])


def _marked(draw: Draw, points: Sequence[tuple[Fraction, Fraction]]) -> dict[str, tuple[Fraction, Fraction]]:
    """The points in their order along the curve, under letters in a random order."""
    return dict(zip(draw.shuffled(_POINTS), points, strict=True))


def _cutoff_order(draw: Draw, strictest_first: Sequence[str], side: str) -> Choice:
    """A part that asks which marked point has the highest cutoff, or the lowest."""
    rule = f"A lower threshold flags more cases, so it finds more positives and moves the point {side}."
    word, sign = draw.pick((("highest", -1), ("lowest", 1)))
    opposite = strictest_first[-1 if word == "highest" else 0]
    options = [
        Option(
            f"Point {name}",
            Term(Fraction(sign * strictest_first.index(name))),
            "reversed_cutoffs" if name == opposite else "misread_the_curve",
            rule,
        )
        for name in _POINTS
    ]
    return draw.decision("cutoff", f"Which point has the {word} threshold?", rule, options, in_order=True)


def _other_points(
    marked: Mapping[str, tuple[Fraction, Fraction]], name: str, axes: tuple[Given, Given]
) -> Iterator[Misreading]:
    """Each other marked point, read in place of the one named."""
    for other in sorted(marked.keys() - {name}):
        swaps: dict[Term, Term] = {
            axis: rate(f"{axis.label} at {other}", value)
            for axis, value in zip(axes, marked[other], strict=True)
        }
        yield misread(
            "misread_the_curve", swaps, f"reading point {other}. The question is about point {name}."
        )


def _is_concave(points: Sequence[tuple[Fraction, Fraction]]) -> bool:
    slopes = [(next_y - y) / (next_x - x) for (x, y), (next_x, next_y) in pairwise(points)]
    return slopes == sorted(slopes, reverse=True)


@kind("read-roc-2", "curves", "Read a ROC curve")
def _read_roc(draw: Draw) -> Problem:
    business, ends = draw.pick(BUSINESSES), [(Fraction(0), Fraction(0)), (Fraction(1), Fraction(1))]
    curve = draw.until(
        lambda: sorted([*ends, *zip(_tenths(draw, range(1, 8)), _tenths(draw, range(3, 10)), strict=True)]),
        _is_concave,
    )
    marked, name = _marked(draw, curve[1:-1]), draw.pick(_POINTS)
    across, up = rate("false positive rate", marked[name][0]), rate("sensitivity", marked[name][1])
    prevalence = rate("prevalence", business.prevalence(draw))
    table = expected(business.scenario, up, step("specificity", "rate", 1 - across), prevalence)
    axes = (
        "The vertical axis is the true positive rate, which is sensitivity. The horizontal axis is the"
        " false positive rate, which is 1 − specificity."
    )
    swapped = wrong("swapped_axes", across, f"the figure on the other axis. {axes}")
    parts = [
        also(
            calculation("sensitivity", up, [swapped], axes, label=f"Sensitivity at {name}"),
            misread("swapped_axes", {up: across, across: up}, f"the two axes exchanged. {axes}"),
            *_other_points(marked, name, (across, up)),
        ),
        calculation(
            "specificity",
            table.specificity,
            [
                wrong("gave_complement", across, f"the false positive rate. {axes}"),
                wrong("swapped_axes", up, f"the figure on the other axis. {axes}"),
            ],
            axes,
            label=f"Specificity at {name}",
        ),
        replace(measure(table, "precision"), label=f"Precision at {name}"),
        _cutoff_order(draw, list(marked), "up and to the right"),
    ]
    story = (
        "The model's ROC curve is below, with four thresholds marked. Both coordinates of each point"
        f" are multiples of 10%. The prevalence is {prevalence}. Find the three measures at point {name}."
    )
    lines = {"The model": curve, "Guessing": ends} | {letter: [marked[letter]] for letter in _POINTS}
    plot = Plot("ROC curve", "False positive rate", "True positive rate", lines)
    remark = "A ROC curve never shows precision. To find precision, you also need the prevalence."
    hints = axes, f"{class_sizes(table)} Precision is TP out of (TP + FP)."
    return Problem(business.scenario, story, parts, hints, remark, [plot], {"points": str(marked)})


@kind("read-precision-recall-2", "curves", "Read a precision-recall curve")
def _read_precision_recall(draw: Draw) -> Problem | None:
    scenario = draw.pick(BUSINESSES).scenario
    curve = list(zip(_tenths(draw, range(1, 10)), _tenths(draw, range(1, 9))[::-1], strict=True))
    marked, name = _marked(draw, curve), draw.pick(_POINTS)
    recall, precision = rate("recall", marked[name][0]), rate("precision", marked[name][1])
    positives = amount("actual positives", draw.whole(120, 840, 120), "positives")
    tp = step(f"true positives at {name}", "count", positives * recall, "TP")
    flags = step(f"number flagged at {name}", "count", tp / precision, "flags")
    f1 = step(f"F1 score at {name}", "rate", (precision * recall * 2) / (precision + recall), "F1")
    axes = (
        "The horizontal axis is recall (sensitivity), a share of the actual positives. The vertical axis"
        " is precision, a share of the flags."
    )
    method = (
        "TP = positives × recall. Flags = TP / precision. F1 = 2 × precision × recall / (precision + recall)."
    )
    methods = {
        tp: [
            wrong("swapped_axes", positives * precision, f"the two axes exchanged. {axes}", throughout=True)
        ],
        flags: [
            wrong(
                "swapped_axes",
                positives * precision / recall,
                f"the two axes exchanged. {axes}",
                throughout=True,
            ),
            wrong(
                "share_of_wrong_group", tp * precision, "precision applied to TP. It is TP out of the flags."
            ),
        ],
        f1: [
            wrong(
                "plain_average_for_f1",
                (precision + recall) / 2,
                "the plain average. F1 is the harmonic mean, which stays nearer the smaller of the two.",
            ),
            wrong(
                "left_out",
                precision * recall / (precision + recall),
                "half of F1. The formula has a 2 in the numerator.",
            ),
        ],
    }
    parts = [
        calculation(id, term, methods[term], method, peers=(recall, precision))
        for id, term in (("tp", tp), ("flags", flags), ("f1", f1))
    ]
    false_flags = wrong("left_out", flags - tp, "the false positives alone. The true ones are flagged too.")
    parts[1] = also(parts[1], false_flags, *_other_points(marked, name, (recall, precision)))
    story = (
        f"The test data contain {positives} {scenario.positives}. The precision-recall curve below has"
        f" four thresholds marked. Both coordinates of each point are multiples of 10%. Find the"
        f" three figures at point {name}."
    )
    lines = {"The model": curve} | {letter: [marked[letter]] for letter in _POINTS}
    remark = "This curve and F1 do not use the true negatives. Both change when the prevalence changes."
    problem = Problem(
        scenario,
        story,
        [*parts, _cutoff_order(draw, list(marked), "to the right")],
        (axes, method),
        remark,
        [Plot("Precision-recall curve", "Recall", "Precision", lines)],
        {"points": str(marked)},
    )
    return problem if flags.exact.denominator == 1 else None


@kind("auc-by-pairs-2", "curves", "AUC, by counting pairs")
def _auc_by_pairs(draw: Draw) -> Problem:
    scenario, grades = draw.pick(BUSINESSES).scenario, ("Low", "Medium", "High")
    positives, negatives = (
        [
            amount(f"{who} graded {grade.lower()}", draw.whole(*size))
            for grade, size in zip(grades, sizes, strict=True)
        ]
        for who, sizes in (
            ("positives", ((2, 6), (4, 9), (6, 15))),
            ("negatives", ((90, 180), (25, 60), (5, 20))),
        )
    )
    yes, no = (
        step("actual positives", "count", total(positives)),
        step("actual negatives", "count", total(negatives)),
    )
    pairs = step("pairs of one positive and one negative", "count", yes * no, "pairs")
    above = positives[1] * negatives[0] + positives[2] * (negatives[0] + negatives[1])
    wins = step("pairs in which the positive has the higher grade", "count", above, "wins")
    ties = step(
        "tied pairs", "count", total(a * b for a, b in zip(positives, negatives, strict=True)), "ties"
    )
    auc = step("AUC", "area", (wins + ties / 2) / pairs)
    pairing = (
        "Pair each positive with every negative. A positive wins against every negative of a lower grade."
    )
    area = "AUC is the share of pairs that the positive wins, with a tie counted as half a win."
    parts = [
        calculation(
            "pairs", pairs, [wrong("added_class_sizes", yes + no, f"the number of cases. {pairing}")], pairing
        ),
        calculation(
            "wins",
            wins,
            [
                wrong(
                    "ties_as_wins", wins + ties, "counting the tied pairs too. Here the grade must be higher."
                ),
                wrong(
                    "missed_some_pairs",
                    positives[1] * negatives[0] + positives[2] * negatives[1],
                    "comparing only High with Medium, and Medium with Low. High also wins against Low.",
                ),
            ],
            pairing,
            rarer=[
                wrong(
                    "ties_as_wins",
                    wins + ties / 2,
                    "counting half of the tied pairs. They are used only in the next part.",
                )
            ],
        ),
        calculation(
            "auc",
            auc,
            [
                wrong("ties_as_losses", wins / pairs, f"counting a tie as a loss. {area}"),
                wrong("ties_as_wins", (wins + ties) / pairs, f"counting a tie as a whole win. {area}"),
                wrong("gave_complement", 1 - auc, f"the share of pairs that the negative wins. {area}"),
            ],
            area,
            rarer=[wrong("dropped_the_ties", wins / (pairs - ties), f"leaving out the tied pairs. {area}")],
        ),
    ]
    rows = [
        ("Grade", *grades),
        (capital(scenario.positives), *map(str, positives)),
        (capital(scenario.negatives), *map(str, negatives)),
    ]
    story = (
        f"In a small set of test data, the model gives each of {count(yes.exact + no.exact)}"
        f" {scenario.cases} one of three grades of risk. Find the area under its ROC curve (AUC) by counting"
        " pairs."
    )
    remark = (
        "Doubling every count in one row would double both the pairs and the wins. So AUC does not"
        " depend on prevalence."
    )
    return Problem(scenario, story, parts, (pairing, area), remark, [Grid(rows)])


def ranked_fifths(draw: Draw, business: Business) -> tuple[Given, list[Given], Grid]:
    """The size of each fifth of some ranked cases, the positives in each, and their table."""
    size = draw.whole(400, 2000, 100)
    weights = [draw.whole(*each) for each in ((42, 62), (18, 27), (10, 16), (5, 9), (2, 4))]
    all_positives = 5 * size * business.prevalence(draw)
    positives = [
        amount(f"positives in fifth {place}", int(all_positives * weight / sum(weights)) + 1)
        for place, weight in enumerate(weights, 1)
    ]
    each, scenario = amount("cases in each fifth", size), business.scenario
    rows = [
        ("Fifth", *"12345"),
        (capital(scenario.cases), *[str(each)] * 5),
        (capital(scenario.positives), *map(str, positives)),
    ]
    return each, positives, Grid(rows, "Test results by score, with the highest scores in fifth 1")


def gain_and_lift(each: Given, positives: Sequence[Given], top: int) -> tuple[Calculation, Calculation]:
    """Parts that ask for the gain and the lift of the first so many fifths, taken together."""
    where = f" for the top {20 * top}%"
    found = step(f"positives{where}", "count", total(positives[:top]), "positives found")
    everyone = step("total number of positives", "count", total(positives), _EVERYONE)
    gain = step(f"gain{where}", "rate", formulas.sensitivity(found, everyone), "gain")
    chosen = step(f"cases{where}", "count", each * top, "cases chosen")
    precision = step(f"precision{where}", "rate", formulas.precision(found, chosen), "precision")
    prevalence = step("prevalence", "rate", everyone / (each * 5))
    meaning = "The gain is the share of all the positives that lie among the cases chosen."
    alone = "using only the last of the chosen fifths. Add up all the chosen fifths."
    methods = [
        wrong("gave_precision", precision, f"the share of those cases that are positive. {meaning}"),
        wrong("gave_one_band", positives[top - 1] / everyone, alone, throughout=True),
    ]
    one_band = wrong("gave_one_band", positives[top - 1] / each / prevalence, alone, throughout=True)
    from_precision = lift(precision, prevalence, gain, one_band, where=where)
    rest = step("share of positives among the rest", "rate", (everyone - found) / (each * (5 - top)))
    against_the_rest = wrong(
        "lift_against_the_rest",
        precision / rest,
        "comparing the cases chosen with those that are not. Lift compares them with all the cases.",
    )
    other_groups = (
        misread(
            "misread_the_gains",
            {found: total(positives[:size]), chosen: each * size},
            f"working with the top {20 * size}%. The question is about the top {20 * top}%.",
        )
        for size in range(1, 5)
        if size != top
    )
    its_lift = also(
        replace(from_precision, routes=(gain * 5 / top,)),
        against_the_rest,
        one_band._replace(throughout=False),
        *other_groups,
    )
    return calculation("gain", gain, methods, meaning), its_lift


GAIN_AND_LIFT = (
    "Add up the positives in the fifths chosen. The gain is that number out of all the positives.",
    "Lift is the gain divided by the share of cases chosen. Choosing at random would give a lift of 1.",
)


@kind("gains-and-lift-2", "curves", "Gains and lift")
def _gains_and_lift(draw: Draw) -> Problem | None:
    business, top = draw.pick(BUSINESSES), draw.whole(1, 3)
    each, positives, grid = ranked_fifths(draw, business)
    gain, its_lift = gain_and_lift(each, positives, top)
    everyone = next(node for node in walk(gain.term) if isinstance(node, Named) and node.symbol == _EVERYONE)
    found: list[Term] = [total(positives[:size]) / everyone for size in range(1, 5)]
    shares = [share.exact for share in found]
    enough = draw.outcome("enough", range(4))
    goal = rate("goal", Fraction(int(shares[enough] * 100) - draw.whole(1, 3), 100))
    # For the group in the first part, the choice follows the learner's own gain.
    found[top - 1] = gain.term
    running = (
        "Add the positives one fifth at a time, starting from fifth 1. Stop when the total reaches the goal."
    )
    reach = draw.decision(
        "reach",
        f"What is the smallest of these groups that contains at least {goal} of the positives?",
        f"It contains {percent(shares[enough], 1)} of them.",
        [
            Option(f"The top {20 * size}%", NOTHING - size, "misread_the_gains", running, (share - goal,))
            for size, share in enumerate(found, 1)
        ],
        in_order=True,
    )
    story = (
        f"The {business.scenario.cases} in the test data are ranked by score and divided into five equal"
        f" groups. Find the cumulative gain and the cumulative lift for the top {20 * top}%."
    )
    remark = "When you choose more of the cases, the gain rises towards 100%, and the lift falls towards 1."
    problem = Problem(
        business.scenario, story, [gain, its_lift, reach], GAIN_AND_LIFT, remark, [grid], {"goal": str(goal)}
    )
    return problem if enough == 0 or shares[enough - 1] < goal.exact else None
