"""What must hold of every question, fixed or generated. A new kind is covered as soon as it is filed."""

import re
import subprocess
import sys
from fractions import Fraction
from functools import cache
from math import ceil, floor

import pytest

from prevlib import Classifier, ConfusionMatrix, InputError
from prevlib.core.values import count, percent
from prevlib.exercises import (
    OBJECTIVES,
    kinds,
    make_task,
    mistake_title,
    question,
    writing_task,
    writing_tasks,
)
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.mistake_names import TITLES
from prevlib.exercises.bank.registry import fixed, kind
from prevlib.exercises.marking.slips import slips
from prevlib.stats.corrections import corrected_probability, estimated_prevalence

every_id = pytest.mark.parametrize("id", [*fixed, *kinds()])
every_kind = pytest.mark.parametrize("id", kinds())


@cache
def questions(id):
    return [question(id)] if id in fixed else [question(id, seed) for seed in range(40)]


def parts(id, most=40):
    return [(asked, part) for asked in questions(id)[:most] for part in asked.parts]


def spellings(text):
    """An answer as printed and, if it is a percentage, without its sign and as a proportion."""
    if not re.fullmatch(r"[\d.]+%", text):
        return [text]
    return [text, text[:-1], f"{float(text[:-1]) / 100:.6f}"]


@every_id
def test_the_printed_key_is_accepted(id):
    for asked in questions(id):
        verdicts = asked.mark({part.id: part.key for part in asked.parts})
        assert {verdict.status for verdict in verdicts.values()} == {"correct"}, asked


@every_id
def test_each_named_mistake_is_named_and_earns_nothing(id):
    for asked, part in parts(id, 12):
        assert part.mistakes
        for name, text in part.mistakes.items():
            printed, *others = (asked.mark({part.id: typed})[part.id] for typed in spellings(text))
            assert (printed.status, printed.mistake) == ("incorrect", name), (asked, part.id)
            assert not any(verdict.credit for verdict in others), (asked, part.id, name)
            assert name in TITLES


@every_id
def test_no_diagnosis_gives_the_key_away(id):
    for asked, part in parts(id, 5):
        messages = [asked.mark({part.id: text})[part.id].message for text in part.mistakes.values()]
        if part.form == "rate":
            messages += [slip.message for slip in slips(part)]
        key = re.compile(rf"(?<![\d.,]){re.escape(part.key)}(?![\d%]|[.,]\d)")
        assert not [message for message in messages if key.search(message)], asked


def explained_guesses(part):
    """Every answer from 0.00 to 100.00, in hundredths, that some method or slip could account for."""
    methods = [method.term.value for method in part.methods if method.term.value is not None]
    values = [
        *methods,
        *(part.rounded(value, 1) for value in methods),
        *(slip.answer for slip in slips(part)),
    ]
    half = Fraction(1, 2)
    units = {unit for value in values for unit in (ceil(value * 10_000 - half), floor(value * 10_000 + half))}
    # Up to 1.00, a guess may also be read as a proportion.
    units |= {unit // 100 for unit in units if unit % 100 == 0}
    return {unit for unit in units if 0 <= unit <= 10_000}


@every_id
def test_at_most_two_guesses_in_a_hundred_get_a_diagnosis(id):
    for asked, part in parts(id, 8):
        if part.form == "rate":
            assert len(explained_guesses(part)) <= 200, (asked, part.id)


@every_id
def test_a_question_is_complete(id):
    for asked in questions(id)[:10]:
        assert f"The positive class is “{asked.solution.positive}”" in asked.text
        assert ("two decimal places" in asked.text) == any(
            part.form in ("rate", "number") for part in asked.parts
        )
        assert asked.objective in OBJECTIVES
        assert len(set(asked.hints)) == 2
        assert {part.key for part in asked.parts} <= {step.result for step in asked.solution.steps}
        assert len({part.id for part in asked.parts}) == len(asked.parts)
        assert not re.search(r"[{}]|Fraction|value=", f"{asked} {asked.hints} {asked.solution}")
        for part in asked.parts:
            assert len(set(part.options)) == (len(part.mistakes) + 1 if part.form == "choice" else 0)


@every_id
def test_the_question_states_every_given(id):
    for asked in questions(id)[:10]:
        shown = f"{asked.text} {asked.exhibit}".replace(",", "")
        assert [given for given in asked.givens.values() if given.replace(",", "") not in shown] == []


@every_kind
def test_seeds_vary_the_text_and_repeat_exactly(id):
    assert len({asked.text for asked in questions(id)}) >= 30
    assert question(id, 7) == questions(id)[7]


def stated_classifier(asked):
    return Classifier(sensitivity=asked.givens["sensitivity"], specificity=asked.givens["specificity"])


def keys(asked):
    return {part.id: part.key for part in asked.parts}


@pytest.mark.parametrize("id", ["counts-whole", "counts-fractional", "measures-from-rates"])
def test_keys_agree_with_the_core(id):
    for asked in questions(id):
        size = next((text for name, text in asked.givens.items() if name.startswith("number of")), "1")
        matrix = stated_classifier(asked).at(prevalence=asked.givens["prevalence"], n=size.replace(",", ""))
        assert keys(asked) == {name: str(getattr(matrix, name)) for name in keys(asked)}
        assert id == "measures-from-rates" or (matrix.fp.denominator == 1) == (id == "counts-whole")


@pytest.mark.parametrize(("id", "order"), [("caret-table", "tn fn fp tp"), ("sklearn-table", "tn fp fn tp")])
def test_printouts_run_the_way_their_programs_print_them(id, order):
    for asked in questions(id):
        rows = [
            re.findall(r"\d+", line) for line in asked.exhibit.splitlines() if not line.startswith("Pred")
        ]
        printed = [number for row in rows if len(row) > 1 for number in row[-2:]]
        matrix = ConfusionMatrix(**dict(zip(order.split(), printed, strict=True)))
        assert keys(asked) == {name: str(getattr(matrix, name)) for name in keys(asked)}


def test_a_score_equal_to_the_cutoff_is_flagged():
    for asked in questions("table-at-cutoff"):
        cutoff = re.search(r"score of (\S+) or more", asked.text)[1]
        scores, *classes = (line.replace(",", "").split()[-6:] for line in asked.exhibit.splitlines())
        tp, fp = (sum(map(int, row[scores.index(cutoff) :])) for row in classes)
        assert (keys(asked)["tp"], keys(asked)["fp"]) == (count(tp), count(fp))


@pytest.mark.parametrize("id", ["needed-prevalence", "needed-specificity"])
def test_working_backwards_reaches_the_precision_wanted(id):
    for asked in questions(id):
        ((_, matrix),) = asked.solution.tables
        assert matrix.precision == Fraction(asked.givens["precision wanted"][:-1]) / 100
        assert keys(asked)[id.removeprefix("needed-")] == str(getattr(matrix, id.removeprefix("needed-")))


def test_the_other_formulas_agree_with_the_library():
    for asked in questions("baseline"):
        assert keys(asked)["break_even"] == str(stated_classifier(asked).break_even_prevalence)
    for asked in questions("k-form"):
        prevalence = 1 / (1 + Fraction(asked.givens["ratio k"]))
        assert keys(asked)["accuracy"] == str(stated_classifier(asked).at(prevalence=prevalence).accuracy)
    for asked in questions("swap-positive"):
        given = {name.removeprefix("reported "): text for name, text in asked.givens.items()}
        prevalence = given.pop("prevalence")
        matrix = Classifier(**given).at(prevalence=prevalence).swapped()
        assert keys(asked) == {name: str(getattr(matrix, name)) for name in keys(asked)}
    for asked in questions("odds-correction"):
        score, trained, true = (
            asked.givens[name] for name in ("model's probability", "training prevalence", "true prevalence")
        )
        assert keys(asked)["probability"] == str(
            corrected_probability(score, trained_at=trained, target=true)
        )
    for asked in questions("estimate-prevalence"):
        estimate = estimated_prevalence(stated_classifier(asked), asked.givens["share flagged"])
        assert keys(asked)["prevalence"] == str(estimate)


def costs(asked):
    return (
        int(asked.givens[f"cost of a false {error}"].replace(",", "")) for error in ("positive", "negative")
    )


def test_costs():
    for asked in questions("cheapest-cutoff"):
        alarm, miss = costs(asked)
        assert keys(asked)["cutoff"] == percent(Fraction(alarm, alarm + miss))
    for asked in questions("expected-cost"):
        (alarm, miss), ((_, matrix),) = costs(asked), asked.solution.tables
        assert Fraction(keys(asked)["cost"].replace(",", "")) == matrix.fp * alarm + matrix.fn * miss


def test_a_draw_whose_mistake_would_earn_credit_is_unfair():
    problems = [kind["counts-whole"].build(Draw(str(seed))) for seed in range(150)]
    accuracies = [problem.parts[4] for problem in problems]
    equal_rates = [
        part for part in accuracies if part.table.sensitivity.value == part.table.specificity.value
    ]
    assert equal_rates
    assert not any(part.is_fair() for part in equal_rates)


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
    assert {slip.change.name for slip in slips(question("check-4").parts[3])} <= set(TITLES)
    assert mistake_title("rounded_count") == "Rounded an expected count"
    assert mistake_title("from_another_version") == "From another version"


@pytest.mark.parametrize("id", writing_tasks())
def test_writing_tasks(id):
    tasks = [writing_task(id, seed) for seed in range(40)]
    assert len({task.text for task in tasks}) >= 30
    assert writing_task(id, 3) == make_task(id, 3) == tasks[3]
    assert id not in [*fixed, *kind]
    for task in tasks:
        figures = re.findall(r"[\d,.]+%|\$[\d,]*\d", " ".join(task.rubric))
        assert figures
        assert all(figure in task.model_answer or figure in task.text for figure in figures)


def test_the_recommended_model_is_less_accurate_and_yet_pays():
    for seed in range(40):
        answer = writing_task("recommendation", seed).model_answer.replace(",", "")
        baseline, model = map(float, re.search(r"\(([\d.]+)% against ([\d.]+)%\)", answer).groups())
        cost, saved = map(int, re.findall(r"\$(\d+)", answer))
        assert baseline > model
        assert saved > cost


def test_building_a_question_loads_no_parser():
    code = (
        "import sys; from prevlib.exercises import question; question('shift'); print('lark' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
