"""What must hold of every question, fixed or generated. A new kind is covered as soon as it is filed."""

import random
import re
import subprocess
import sys
from fractions import Fraction
from functools import cache
from math import ceil, floor, isfinite
from pathlib import Path

import pytest

from prevlib import Classifier, ConfusionMatrix, InputError
from prevlib.core.values import count, percent
from prevlib.exercises import (
    CATALOGUE,
    OBJECTIVES,
    Verdict,
    case_studies,
    kinds,
    mistake_title,
    one_like,
    question,
    writing_task,
    writing_tasks,
)
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.mistake_names import TITLES
from prevlib.exercises.marking.diagnosis import (
    Diagnoser,
    lone_miscopies,
    of_slip,
    open_mistakes,
    rough_answers,
)
from prevlib.exercises.marking.miscopies import miscopy, near_copies
from prevlib.exercises.marking.search import Estimator, candidates, outcomes
from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.terms import figure
from prevlib.stats.corrections import corrected_probability, estimated_prevalence

fixed = CATALOGUE.offered("fixed")
every_id = pytest.mark.parametrize("id", [id for id in CATALOGUE.listings if question(id).marked_parts])
every_kind = pytest.mark.parametrize("id", kinds())


@cache
def questions(id):
    return [question(id)] if id in fixed else [question(id, seed) for seed in range(40)]


def parts(id, most=40):
    return [(asked, part) for asked in questions(id)[:most] for part in asked.marked_parts]


def titled():
    return {*TITLES, *(name for listing in CATALOGUE.listings.values() for name in listing.mistakes)}


def spellings(text):
    """An answer as printed and, if it is a percentage, without its sign and as a proportion."""
    if not re.fullmatch(r"[\d.]+%", text):
        return [text]
    return [text, text[:-1], f"{float(text[:-1]) / 100:.6f}"]


@every_id
def test_the_printed_key_is_accepted(id):
    for asked in questions(id):
        verdicts = asked.mark({part.id: part.key for part in asked.parts})
        assert {verdict.status for id, verdict in verdicts.items() if keys(asked)[id]} == {"correct"}, asked


@every_id
def test_each_named_mistake_is_named_and_earns_nothing(id):
    for asked, part in parts(id, 12):
        assert part.mistakes
        for name, text in part.mistakes.items():
            printed, *others = (asked.mark({part.id: typed})[part.id] for typed in spellings(text))
            assert (printed.status, printed.mistake) == ("incorrect", name), (asked, part.id)
            assert not any(verdict.credit for verdict in others), (asked, part.id, name)
            assert name in titled()


def calculations(id, most):
    """Each numeric part, with its question and what the marker knows when no answer is right."""
    for asked in questions(id)[:most]:
        numeric = [part for part in asked.parts if isinstance(part, Calculation)]
        evidence = Diagnoser(asked.parts, [])
        yield from ((asked, part, evidence) for part in numeric)


@every_id
def test_no_diagnosis_or_working_gives_the_key_away(id):
    for asked, part, evidence in calculations(id, 2):
        told = [asked.mark({part.id: text})[part.id] for text in part.mistakes.values()]
        for _, slip in outcomes(part, candidates(part, evidence.slips)):
            cause = of_slip(part, slip)
            if not part.matches(cause.theirs.value, part.term.value):
                told.append(Verdict("incorrect", evidence.explanation(part, cause.theirs.value, cause)))
        forms = {part.key, figure(part.term.value, part.term.unit)} - {"100%", *asked.exhibit.split()}
        forms -= {*asked.givens.values()}
        key = re.compile(rf"(?<![\d.,−])({'|'.join(map(re.escape, forms)) or '(?!)'})(?![\d%]|[.,]\d)")
        for each in told:
            # A given with its point moved may meet the key by chance, which tells the learner nothing.
            message = re.sub(r" as [\d.,%]+ Check its", "", each.message)
            assert any(line.slipped for line in each.working), (asked, each)
            assert not key.search(" ".join([message, *(line.text for line in each.working)])), (
                asked,
                each,
            )


def explained_guesses(part, evidence):
    """Every answer from 0.00 to 100.00, in hundredths, that some method or slip could account for."""
    methods = [method for method in part.all_methods if method.term.value is not None]
    slips = outcomes(part, candidates(part, evidence.slips))
    sheet = Estimator([part.term])
    values = [
        *(abs(method.term.value) for method in methods),
        *(value for method in methods for value in rough_answers(part, method)),
        *(value for value, _ in slips),
        *(
            sheet.changed_by(miscopy(node, copy).swaps)[part.term]
            for node in lone_miscopies(part, slips)
            for copy in near_copies(node)
        ),
    ]
    values = list(filter(isfinite, values))
    scale = 10**part.places
    units = {unit for value in values for unit in (ceil(value * scale - 0.5), floor(value * scale + 0.5))}
    # Up to 1.00, a guess at a rate may also be read as a proportion.
    units |= {unit // 100 for unit in units if unit % 100 == 0 and part.form == "rate"}
    return {unit for unit in units if 0 <= unit <= (1000 if part.term.unit == "area" else 10_000)}


@every_id
def test_at_most_two_guesses_in_a_hundred_get_a_diagnosis(id):
    for asked, part, evidence in calculations(id, 8):
        guesses = 1001 if part.term.unit == "area" else 10_001
        assert len(explained_guesses(part, evidence)) <= 0.02 * guesses, (asked, part.id)


@every_kind
def test_one_like_it_is_of_the_same_kind_and_leaves_the_mistake_open(id):
    asked = questions(id)[0]
    mistake = next(iter(asked.parts[0].mistakes))
    again = one_like(asked, mistake, random.Random(1))
    assert (again.id, str(again) != str(asked)) == (id, True)
    assert any(mistake in part.mistakes for part in again.parts)


@pytest.mark.parametrize(
    ("id", "mistake", "kind"),
    [
        ("check-2", "rounded_count", "counts-fractional-2"),
        ("check-3", "undefined_as_zero", "all-or-nothing-2"),
        ("check-5", "scaled_by_prevalence", "did-rates-hold-2"),
        ("find-the-error", "k_as_share", "k-form-2"),
        ("check-1", "excluded_the_cutoff", "table-at-cutoff-2"),
        ("check-1", "from_another_version", None),
    ],
)
def test_one_like_a_fixed_question_is_the_nearest_kind_with_that_mistake(id, mistake, kind):
    again = one_like(question(id), mistake, random.Random(2))
    assert (again and again.id) == kind


@every_id
def test_a_question_is_complete(id):
    for asked in questions(id)[:10]:
        assert f"The positive class is “{asked.solution.positive}”" in asked.text
        assert ("two decimal places" in asked.text) == any(
            part.form in ("rate", "number") or (part.form == "count" and not part.table.is_observed)
            for part in asked.parts
            if (part.table or part.form != "count") and part.id != "auc"
        )
        assert asked.objective in OBJECTIVES
        assert len(set(asked.hints)) == 2
        assert {part.key for part in asked.marked_parts} <= {step.result for step in asked.solution.steps}
        assert len({part.id for part in asked.parts}) == len(asked.parts)
        assert not re.search(r"[{}]|Fraction|value=", f"{asked} {asked.hints} {asked.solution}")
        for part in asked.parts:
            assert len(set(part.options)) == (len(part.distractors) + 1 if part.form == "choice" else 0)


@every_id
def test_the_question_states_every_given(id):
    for asked in questions(id)[:10]:
        shown = f"{asked.text} {asked.exhibit}".replace(",", "")
        assert [given for given in asked.givens.values() if given.replace(",", "") not in shown] == []


@pytest.mark.parametrize("id", [*kinds(), *writing_tasks(), *case_studies()])
def test_seeds_vary_the_text_and_repeat_exactly(id):
    assert len({str(asked) for asked in questions(id)}) >= 30
    assert question(id, 7) == questions(id)[7]


def stated_classifier(asked):
    return Classifier(sensitivity=asked.givens["sensitivity"], specificity=asked.givens["specificity"])


def keys(asked):
    return {part.id: part.key for part in asked.parts}


@pytest.mark.parametrize("id", ["counts-whole-2", "counts-fractional-2", "measures-from-rates-2"])
def test_keys_agree_with_the_core(id):
    for asked in questions(id):
        size = next((text for name, text in asked.givens.items() if name.startswith("number of")), "1")
        matrix = stated_classifier(asked).at(prevalence=asked.givens["prevalence"], n=size.replace(",", ""))
        assert keys(asked) == {name: str(getattr(matrix, name)) for name in keys(asked)}
        assert id == "measures-from-rates-2" or (matrix.fp.denominator == 1) == (id == "counts-whole-2")


@pytest.mark.parametrize(
    ("id", "order"), [("caret-table-2", "tn fn fp tp"), ("sklearn-table-2", "tn fp fn tp")]
)
def test_printouts_run_the_way_their_programs_print_them(id, order):
    for asked in questions(id):
        rows = [
            re.findall(r"\d+", line) for line in asked.exhibit.splitlines() if not line.startswith("Pred")
        ]
        printed = [number for row in rows if len(row) > 1 for number in row[-2:]]
        matrix = ConfusionMatrix(**dict(zip(order.split(), printed, strict=True)))
        assert keys(asked) == {name: str(getattr(matrix, name)) for name in keys(asked)}


def test_a_score_equal_to_the_cutoff_is_flagged():
    for asked in questions("table-at-cutoff-2"):
        cutoff = re.search(r"score of (\S+) or more", asked.text)[1]
        scores, *classes = (line.replace(",", "").split()[-6:] for line in asked.exhibit.splitlines())
        tp, fp = (sum(map(int, row[scores.index(cutoff) :])) for row in classes)
        assert (keys(asked)["tp"], keys(asked)["fp"]) == (count(tp), count(fp))


@pytest.mark.parametrize("id", ["needed-prevalence-2", "needed-specificity-2"])
def test_working_backwards_reaches_the_precision_wanted(id):
    for asked in questions(id):
        ((_, matrix),) = asked.solution.tables
        assert matrix.precision == Fraction(asked.givens["precision wanted"][:-1]) / 100
        needed = id.split("-")[1]
        assert keys(asked)[needed] == str(getattr(matrix, needed))


def test_the_other_formulas_agree_with_the_library():
    for asked in questions("against-baseline-2"):
        assert keys(asked)["break_even"] == str(stated_classifier(asked).break_even_prevalence)
    for asked in questions("k-form-2"):
        prevalence = 1 / (1 + Fraction(asked.givens["ratio k"]))
        assert keys(asked)["accuracy"] == str(stated_classifier(asked).at(prevalence=prevalence).accuracy)
    for asked in questions("swap-positive-2"):
        given = {name.removeprefix("reported "): text for name, text in asked.givens.items()}
        prevalence = given.pop("prevalence")
        matrix = Classifier(**given).at(prevalence=prevalence).swapped()
        assert keys(asked) == {name: str(getattr(matrix, name)) for name in keys(asked)}
    for asked in questions("corrected-probability-2"):
        score, trained, true = (
            asked.givens[name] for name in ("model's probability", "training prevalence", "true prevalence")
        )
        assert keys(asked)["probability"] == str(
            corrected_probability(score, trained_at=trained, target=true)
        )
    for asked in questions("estimate-prevalence-2"):
        estimate = estimated_prevalence(stated_classifier(asked), asked.givens["share flagged"])
        assert keys(asked)["prevalence"] == str(estimate)


def costs(asked):
    return (
        int(asked.givens[f"cost of a false {error}"].replace(",", "")) for error in ("positive", "negative")
    )


def test_costs():
    for asked in questions("cutoff-by-cost-2"):
        alarm, miss = costs(asked)
        assert keys(asked)["cutoff"] == percent(Fraction(alarm, alarm + miss))
    for asked in questions("cost-of-errors-2"):
        (alarm, miss), ((_, matrix),) = costs(asked), asked.solution.tables
        assert (
            Fraction(keys(asked)["cost"].strip("$").replace(",", "")) == matrix.fp * alarm + matrix.fn * miss
        )


def test_a_draw_whose_mistake_would_earn_credit_is_unfair():
    problems = [CATALOGUE.listings["counts-whole-2"].build(Draw(str(seed))) for seed in range(150)]
    accuracies = [problem.parts[4] for problem in problems]
    equal_rates = [
        part for part in accuracies if part.table.sensitivity.value == part.table.specificity.value
    ]
    assert equal_rates
    assert not any(part.is_fair() for part in equal_rates)


def test_the_manual_s_example_is_a_kind_that_passes_these_checks():
    manual = (Path(__file__).parents[2] / "docs" / "questions.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    try:
        assert "workload" in kinds("counts")
        assert mistake_title("forgot_alarms") == "Forgot the false alarms"
        test_the_printed_key_is_accepted("workload")
        test_each_named_mistake_is_named_and_earns_nothing("workload")
        test_a_question_is_complete("workload")
        test_the_question_states_every_given("workload")
        test_seeds_vary_the_text_and_repeat_exactly("workload")
    finally:
        del CATALOGUE.listings["workload"]


def test_every_objective_has_kinds():
    assert [id for objective in OBJECTIVES for id in kinds(objective)] == list(kinds())
    assert all(len(kinds(objective)) >= 2 for objective in OBJECTIVES)


@pytest.mark.parametrize("call", [question, kinds, writing_task])
def test_an_unknown_id_is_refused_with_the_known_ones(call):
    with pytest.raises(InputError, match=r"“nonsense”\. The \w+ are: \w+"):
        call("nonsense")


def test_seeds_of_fixed_and_unseeded_questions():
    assert question("check-1", seed=5).seed is None
    assert question("shift") == question("shift", seed=0)


def test_mistake_titles():
    assert {name for id in CATALOGUE.listings for name in open_mistakes(question(id).parts)} <= titled()
    assert mistake_title("rounded_count") == "Rounded an expected count"
    assert mistake_title("misread_significance") == "Misread which predictor is significant"
    assert mistake_title("from_another_version") == "From another version"


def test_building_a_question_loads_no_parser():
    code = (
        "import sys; from prevlib.exercises import question; question('shift'); print('lark' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
