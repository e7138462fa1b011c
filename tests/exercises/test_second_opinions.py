"""Keys and remarks worked a second way: from what the learner is shown, with scikit-learn or by R."""

import json
import re
from functools import cache

import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import binomtest
from sklearn.metrics import f1_score, precision_score, recall_score, roc_auc_score

from prevlib.exercises import case_studies, kinds, question
from prevlib.exercises.authoring.money import Action
from prevlib.exercises.model.terms import amount
from tests.exercises.r_printouts import SAMPLES, SCRIPTS, SEEDS

NUMBER = r"−?\$?\d[\d,]*(?:\.\d+)?%?"


@cache
def questions(id):
    return [question(id, seed) for seed in SEEDS]


def value(text):
    return float(re.sub("[$,%]", "", text).replace("−", "-")) / (100 if "%" in text else 1)


def after(words, text):
    return value(re.search(rf"{words} \$?({NUMBER})", text)[1])


def before(words, text):
    return value(re.search(rf"({NUMBER}) {words}", text)[1])


def grid(asked, place=0):
    return np.array([[value(entry) for entry in row[1:]] for row in asked.exhibits[place].rows[1:]])


def cases(tp, fn, fp, tn):
    """Truth, predictions and weights, as scikit-learn takes them."""
    return {"y_true": [1, 1, 0, 0], "y_pred": [1, 0, 1, 0], "sample_weight": [tp, fn, fp, tn]}


def at(prevalence, sensitivity, specificity, n=1):
    positives, negatives = n * prevalence, n * (1 - prevalence)
    tp, tn = positives * sensitivity, negatives * specificity
    return tp, positives - tp, negatives - tn, tn


def holds(asked, **expected):
    for part in asked.parts:
        if isinstance(wanted := expected.pop(part.id, None), str):
            assert wanted in part.key, (asked, part.id)
        elif wanted is not None:
            assert value(part.key) == pytest.approx(wanted, abs=0.0000501 if "%" in part.key else 0.00501), (
                asked
            )
    assert not expected


@pytest.mark.parametrize("id", SCRIPTS)
def test_printouts_are_what_r_prints(id):
    printed = json.loads(SAMPLES.read_text("utf-8"))
    for asked in questions(id):
        assert asked.exhibits[0].text == printed[f"{id} {asked.seed}"]


def caret_cells(asked):
    (tn, fn), (fp, tp) = (map(int, line.split()[1:]) for line in asked.exhibit.splitlines()[4:6])
    return tp, fn, fp, tn


def test_reading_printouts():
    for asked in questions("caret-printout-2"):
        tp, _, fp, tn = cells = caret_cells(asked)
        chance = binomtest(tp + tn, sum(cells), (fp + tn) / sum(cells), "greater").pvalue
        holds(
            asked,
            sensitivity=recall_score(**cases(*cells)),
            precision=precision_score(**cases(*cells)),
            flagged=(tp + fp) / sum(cells),
            test="It is shown" if chance < 0.05 else "not shown",
        )
    for asked in questions("proc-printout-2"):
        no, yes = before("controls", asked.exhibit), before("cases", asked.exhibit)
        low, high = map(float, re.search(r"CI: (\S+)-(\S+)", asked.exhibit).groups())
        old = after("AUC of", asked.parts[2].label)
        holds(
            asked,
            prevalence=yes / (yes + no),
            versus="higher" if old < low else "lower" if old > high else "cannot",
        )
    for asked in questions("tree-printout-2"):
        leaves = [
            (int(n), float(p)) for n, p in re.findall(r" (\d+) +\d+ \w+ \(\S+ (\S+)\) \*", asked.exhibit)
        ]
        flagged = [(n, p) for n, p in leaves if p >= after("Yes is", asked.text)]
        tp, flags = round(sum(n * p for n, p in flagged)), sum(n for n, _ in flagged)
        holds(
            asked,
            tp=tp,
            fp=flags - tp,
            precision=tp / flags,
            sensitivity=tp / round(sum(n * p for n, p in leaves)),
        )
    for asked in questions("odds-ratios-2"):
        coefficients = np.log([*map(float, asked.exhibit.splitlines()[-1].split())])
        chance = 1 / (1 + np.exp(-coefficients @ [1, after(r"has \w+ =", asked.text), 1]))
        holds(
            asked,
            probability=chance,
            flag="is flagged" if chance >= after("threshold is", asked.text) else "not",
        )


def test_reading_a_glm_s_summary():
    for asked in questions("glm-summary"):
        rows = re.findall(r"(?m)^(\S+) +(\S+) +\S+ +-?\d+\.\d+ [ <]*(\S+)", asked.exhibit)
        estimates = {name: float(estimate) for name, estimate, _ in rows}
        case = [1, *map(int, re.findall(r" = (\d)", asked.text))]
        (unproven,) = (name for name, _, p_value in rows if float(p_value) > 0.05)
        holds(
            asked,
            odds_ratio=np.exp(estimates[asked.parts[0].label.split()[-1]]),
            probability=expit(np.dot(case, [*estimates.values()])),
            unproven=unproven,
        )


def point_and_order(asked):
    points = {
        name: [*map(float, line[0])] for name, line in asked.exhibits[0].lines.items() if len(line) == 1
    }
    pick = min if "highest" in asked.parts[-1].label else max
    return points[re.search(r"point ([A-D])\.", asked.text)[1]], f"Point {pick(points, key=points.get)}"


def test_curves():
    for asked in questions("read-roc-2"):
        (across, up), point = point_and_order(asked)
        precision = precision_score(**cases(*at(after("prevalence is", asked.text), up, 1 - across)))
        holds(asked, sensitivity=up, specificity=1 - across, precision=precision, cutoff=point)
    for asked in questions("read-precision-recall-2"):
        (recall, precision), point = point_and_order(asked)
        tp = (positives := after("contain", asked.text)) * recall
        f1 = f1_score(**cases(tp, positives - tp, tp / precision - tp, 1))
        holds(asked, tp=tp, flags=tp / precision, f1=f1, cutoff=point)
    for asked in questions("auc-by-pairs-2"):
        positives, negatives = grid(asked)
        area = roc_auc_score([1, 1, 1, 0, 0, 0], [1, 2, 3] * 2, sample_weight=[*positives, *negatives])
        pairs = np.outer(positives, negatives)
        holds(asked, pairs=pairs.sum(), wins=np.tril(pairs, -1).sum(), auc=area)
    for asked in questions("gains-and-lift-2"):
        gains, share = grid(asked)[1].cumsum() / grid(asked)[1].sum(), after("the top", asked.text)
        gain, enough = gains[round(share * 5) - 1], np.argmax(gains >= after("least", asked.parts[2].label))
        holds(asked, gain=gain, lift=gain / share, reach=f"top {20 * (enough + 1)}%")


def savings(asked, tp, flags):
    return tp * after("is worth", asked.text) - flags * after("cost of", asked.text)


def test_payoffs():
    for asked in questions("four-payoffs-2"):
        counts, payoffs = grid(asked, 0), grid(asked, 1)
        totals = {"model": (counts * payoffs).sum()} | dict(
            zip(("every", "nothing"), counts.sum(1) @ payoffs, strict=True)
        )
        cutoff = value(asked.parts[-1].key)
        flagged, cleared = np.array([cutoff, 1 - cutoff]) @ payoffs
        assert flagged == pytest.approx(cleared, abs=0.0001 * np.abs(payoffs).sum())
        holds(
            asked,
            model=totals["model"],
            flag_all=totals["every"],
            flag_none=totals["nothing"],
            best=max(totals, key=totals.get),
        )
    for asked in questions("best-cutoff-2"):
        tp, fp = grid(asked)
        everyone = savings(asked, after("test data,", asked.text), after("Of", asked.text))
        low, middle, high = savings(asked, tp, tp + fp)
        best = asked.parts[-1].options[np.argmax([everyone, low, middle, high, 0])]
        holds(asked, flag_all=everyone, low=low, middle=middle, high=high, best=best)
    for asked in questions("limited-flags-2"):
        tp, fp = grid(asked)
        allowed = np.where(tp + fp <= after("at most", asked.text), savings(asked, tp, tp + fp), -np.inf)
        best, positives = allowed.argmax(), after(r"Of \S+ \w+,", asked.text)
        holds(
            asked,
            cutoff=asked.exhibits[0].rows[0][best + 1],
            saving=allowed[best],
            sensitivity=tp[best] / positives,
        )


def test_validation_and_remedies():
    for asked in questions("train-and-test-2"):
        training, test = grid(asked).T
        best, overfitted, simple = (
            f"Model {'ABCD'[each.argmax()]}" for each in (test, training - test, -training)
        )
        holds(asked, best=best, overfitted=overfitted, underfitted=simple)
        assert len({best, overfitted, simple}) == 3
    for asked in questions("resample-counts-2"):
        yes, no, ratio = (
            after("contain", asked.text),
            after("and", asked.text),
            after("positives is", asked.text),
        )
        rows = no * (1 + 1 / ratio) if "oversampled" in asked.text else yes * (1 + ratio)
        shift = np.log(1 / ratio) - np.log(yes / no)
        holds(asked, rows=rows, weight=np.exp(shift), cutoff=1 / (1 + np.exp(shift)))
    for asked in questions("choose-a-remedy-2"):
        tp, fp = map(value, re.findall(rf"flagged ({NUMBER})", asked.text))
        holds(asked, price=fp / tp, pays="It pays" if tp * after("as much as", asked.text) > fp else "not")


def matrix_of(asked, place=0):
    return asked.solution.tables[place][1]


def says(asked, words):
    return words in asked.solution.remark


def flags_remark_holds(asked):
    matrix, remark = matrix_of(asked), asked.solution.remark
    right, real = before("times in 100", remark), before("in 100 of its flags", remark)
    return (
        abs(right - 100 * matrix.accuracy) <= 0.5
        and abs(real - 100 * matrix.precision) <= 0.5
        and matrix.prevalence < 0.1
    )


def shift_remark_holds(asked):
    old, new = matrix_of(asked, 0), matrix_of(asked, 1)
    moves = {
        name: "rises" if getattr(new, name) > getattr(old, name) else "falls"
        for name in ("prevalence", "precision", "accuracy")
    }
    higher = "specificity" if old.specificity > old.sensitivity else "sensitivity"
    return all(f"{name} {way}" in asked.solution.remark.lower() for name, way in moves.items()) and says(
        asked, f"{higher} is the higher"
    )


def keys(asked):
    return {part.id: value(part.key) for part in asked.parts if re.fullmatch(NUMBER, part.key)}


def needed_specificity_holds(asked):
    matrix, remark = matrix_of(asked), asked.solution.remark
    ratio, share = before("negatives to", remark), after("only", remark)
    return (
        abs(ratio - matrix.negatives / matrix.positives) <= 0.5
        and abs(share - (1 - matrix.specificity)) < 0.00051
    )


def k_form_holds(asked):
    matrix = matrix_of(asked)
    return 3 * abs(matrix.accuracy - matrix.sensitivity) < abs(matrix.accuracy - matrix.specificity)


def baseline_holds(asked):
    model = matrix_of(asked, 1)
    below = model.at(prevalence=f"{0.9 * keys(asked)['break_even']:.6f}")
    return below.accuracy < 1 - below.prevalence and says(asked, f"finds {100 * model.sensitivity}%")


def best_cutoff_holds(asked):
    return (
        abs(
            after("more than", asked.solution.remark)
            - after("cost of", asked.text) / after("is worth", asked.text)
        )
        < 0.00051
    )


# Every kind whose remark says something of its own numbers. The rest state a general truth.
REMARKS = {
    **dict.fromkeys(("counts-whole-2", "counts-fractional-2", "measures-from-rates-2"), flags_remark_holds),
    **dict.fromkeys(("shift", "validation-to-target-2"), shift_remark_holds),
    **dict.fromkeys(("baseline", "against-baseline-2"), baseline_holds),
    **dict.fromkeys(
        ("cheapest-cutoff", "cutoff-by-cost-2"),
        lambda asked: says(asked, "below 50%") == (keys(asked)["cutoff"] < 0.5),
    ),
    **dict.fromkeys(
        ("expected-cost", "cost-of-errors-2"),
        lambda asked: (
            says(asked, "the model is cheaper") == (keys(asked)["cost"] < keys(asked)["baseline_cost"])
        ),
    ),
    **dict.fromkeys(
        ("odds-correction", "corrected-probability-2"),
        lambda asked: keys(asked)["probability"] < after("probability of", asked.text),
    ),
    "needed-specificity-2": needed_specificity_holds,
    "needed-prevalence-2": lambda asked: (
        matrix_of(asked).at(prevalence=matrix_of(asked).prevalence / 2).precision
        < after("is below", asked.solution.remark)
    ),
    "estimate-prevalence-2": lambda asked: (
        float(matrix_of(asked).predicted_positive_rate)
        == pytest.approx(after("add up to", asked.solution.remark))
    ),
    "balanced-accuracy-2": lambda asked: keys(asked)["balanced_accuracy"] < keys(asked)["accuracy"],
    "k-form-2": k_form_holds,
    "best-cutoff-2": best_cutoff_holds,
    "proc-printout-2": lambda asked: (
        before("positives", asked.solution.remark)
        == before("cases", asked.exhibit)
        < before("controls", asked.exhibit)
    ),
    "choose-a-remedy-2": lambda asked: (
        abs(after("nothing was", asked.solution.remark) - (1 - matrix_of(asked).prevalence)) < 0.00051
    ),
}


@pytest.mark.parametrize("id", REMARKS)
def test_a_remark_is_true_of_its_own_numbers(id):
    assert [seed for seed in range(60) if not REMARKS[id](question(id, seed))] == []


def test_no_other_remark_depends_on_the_numbers():
    varying = {
        id
        for id in (*kinds(), *case_studies())
        if len({asked.solution.remark for asked in questions(id)[:8]}) > 1
    }
    assert varying <= set(REMARKS)


def test_the_cheapest_cutoff_lies_on_both_sides_of_a_half():
    cutoffs = [keys(question("cutoff-by-cost-2", seed))["cutoff"] for seed in range(60)]
    assert min(cutoffs) < 0.1 < 0.55 < max(cutoffs)


def test_the_published_readmission_costs():
    """The figures of the Society of Actuaries' Hospital Readmissions solution."""
    action = Action("", amount("fee", 2), amount("stake", 25))
    tp, fn, fp, tn = 7313, 1096, 31_988, 26_379
    nobody = 25 * (tp + fn)
    costs = [
        nobody - action.saving(amount("", found), amount("", flags)).exact
        for found, flags in ((tp, tp + fp), (0, 0), (tp + fn, tp + fn + fp + tn))
    ]
    assert (costs, float(action.break_even)) == ([106_002, 210_225, 133_552], 0.08)
