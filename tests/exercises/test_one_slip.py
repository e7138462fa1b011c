"""One slip costs one mark in every question, and a choice that follows from it is carried."""

import re
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from prevlib.exercises import CATALOGUE, case_studies, kinds, question, writing_tasks
from prevlib.exercises.marking.carrying import is_sensible
from prevlib.exercises.marking.miscopies import miscopy, near_copies
from prevlib.exercises.model.parts import Calculation, Choice, printed
from prevlib.exercises.model.terms import evaluate, walk
from tests.exercises.wrong_scripts import scripts

OFFERED = [*kinds(), *writing_tasks(), *case_studies()]


def worked_through(asked, swaps):
    """The script of someone who takes some terms for others, and then makes no other error."""
    values, answers = {old: new.value for old, new in swaps.items()}, {}
    for part in asked.marked_parts:
        if isinstance(part, Calculation):
            answers[part.id] = printed(evaluate(part.term, values), part.term.unit)
        else:
            best = part.best(values) if isinstance(part, Choice) else []
            answers[part.id] = best[-1] if best else part.key
    return answers


def marks_lost(asked, answers):
    verdicts = asked.mark(answers)
    return sum(1 - verdicts[part.id].credit for part in asked.marked_parts)


def calculations(asked):
    return [part for part in asked.parts if isinstance(part, Calculation)]


with_figures = pytest.mark.parametrize("id", [id for id in OFFERED if calculations(question(id))])


def outcome(asked, **answers):
    return {
        id: verdict.mistake or verdict.status for id, verdict in asked.mark(answers).items() if id in answers
    }


@with_figures
def test_miscopying_any_given_costs_at_most_one_mark(id):
    chance, costs = Random(id), []
    for asked in (question(id, seed) for seed in range(3)):
        used = {node for part in calculations(asked) for node in walk(part.term)}
        for given in filter(used.__contains__, asked._problem.givens):
            near = [
                copy
                for copy in near_copies(given)
                if 0.6 < miscopy(given, copy).swaps[given].exact / given.exact < 1.6
            ]
            for copy in chance.sample(near, min(2, len(near))):
                swaps = miscopy(given, copy).swaps
                values = {given: swaps[given].value}
                if all(is_sensible(part, evaluate(part.term, values)) for part in calculations(asked)):
                    costs.append(
                        (marks_lost(asked, worked_through(asked, swaps)), asked.seed, given.label, copy)
                    )
    assert any(cost for cost, *_ in costs)
    assert [each for each in costs if each[0] > 1] == []


@pytest.mark.parametrize(
    "id", [id for id in CATALOGUE.listings if any(part.misreadings for part in calculations(question(id, 1)))]
)
def test_each_misreading_costs_one_mark_and_is_explained(id):
    for asked in (question(id, seed) for seed in range(6)):
        for misreading in (each for part in calculations(asked) for each in part.misreadings):
            answers = worked_through(asked, misreading.swaps)
            assert marks_lost(asked, answers) <= 1, (asked, misreading.message)
            assert all(each.mistake for each in asked.mark(answers).values() if each.status == "incorrect")


@with_figures
def test_a_choice_whose_key_changes_with_the_figures_alone_is_a_decision(id):
    keys = defaultdict(set)
    for asked in (question(id, seed) for seed in range(40)):
        words = re.sub(r"[\d,.−]+", "", " ".join([asked.text.partition("”.")[2], asked.exhibit]))
        for part in asked.parts:
            if isinstance(part, Choice) and not part.worths:
                places = sorted(part.options)
                options = re.sub(r"[\d,.−]+", "", " ".join([part.label, *places]))
                keys[" ".join(words.split()), options].add(places.index(part.key))
    assert all(len(each) == 1 for each in keys.values()), (
        "Use draw.decision, so that the learner's figures carry."
    )


@pytest.mark.parametrize("name", ["newer_tuning", "newer_held_out"])
def test_no_model_written_slip_costs_two_marks(name):
    slips = [
        (fault, marks_lost(asked, answers))
        for fault, asked, answers in scripts(name)
        if fault.startswith("slip")
        # Making expected counts whole is a wrong method, which costs each box that it is used in.
        and "rounded_count" not in [verdict.mistake for verdict in asked.mark(answers).values()]
    ]
    assert len(slips) > 50
    assert [fault for fault, cost in slips if cost > 1] == []


def test_a_flag_follows_from_the_learners_probability_though_nothing_else_is_right():
    asked = question("odds-ratios", 5151)
    assert outcome(asked, probability="99.97%", flag="It is flagged") == {
        "probability": "odds_ratios_as_log_odds",
        "flag": "carried",
    }
    assert outcome(asked, probability="0.37%", flag="It is flagged")["flag"] == "misapplied_the_cutoff"


def test_one_figure_in_every_box_carries_to_no_decision():
    asked = question("best-cutoff-2", 1)
    wrong = next(option for option in asked.parts[-1].options if option != asked.parts[-1].key)
    assert marks_lost(asked, {part.id: "7" for part in calculations(asked)} | {"best": wrong}) == 5


@pytest.mark.parametrize("id", ["mark-a-summary", "mark-a-caveat"])
def test_a_sentence_that_was_called_false_need_not_be_given_its_point(id):
    asked = next(
        asked
        for asked in (question(id, seed) for seed in range(9))
        if asked.parts[1].key.startswith("Sentence")
    )
    theirs = {"false": asked.parts[1].key, "first": "No sentence does"}
    assert outcome(asked, **theirs) == {"false": "missed_the_flaw", "first": "carried"}
    assert outcome(asked, **theirs | {"false": asked.parts[0].key})["first"] == "misapplied_the_rubric"


def test_the_opposite_rule_gets_one_diagnosis_and_a_working_with_no_key():
    asked = question("all-or-nothing", 817077201)
    (misreading,) = asked.parts[0].misreadings
    answers = worked_through(asked, misreading.swaps)
    first, *rest = asked.mark(answers).values()
    assert (first.mistake, {each.status for each in rest}) == ("misapplied_the_cutoff", {"carried"})
    assert "flagging nothing" in first.message
    shown = re.findall(r"[\d,.]+%?", " ".join(line.text for line in first.working))
    secrets = {part.term.figure for part in asked.parts} - {*asked.givens.values()}
    assert secrets.isdisjoint(shown)


@pytest.mark.parametrize(("id", "seed"), [("two-models", 7), ("train-and-test", 3), ("train-and-test-2", 0)])
def test_only_the_best_model_in_training_is_blamed_on_the_training_data(id, seed):
    asked = question(id, seed)
    training = dict(re.findall(r"^(\w[\w ]+?) +(0\.\d+) +0\.\d+$", asked.exhibit, re.MULTILINE))
    part = next(part for part in asked.parts if part.id == "best")
    for option in set(part.options) - {part.key}:
        is_blamed = outcome(asked, best=option)["best"] == "trusted_training_figures"
        assert is_blamed == (training[option] == max(training.values()))


@pytest.mark.parametrize("typed", ["40", "-40", "−$40", "($40)", "a loss of 40"])
def test_a_loss_may_have_either_sign(typed):
    assert outcome(question("lapse-calls", 7), alarm=typed) == {"alarm": "correct"}


def test_a_net_saving_needs_its_sign():
    asked = question("best-cutoff", 3)
    assert (asked.parts[0].key, outcome(asked, flag_all="7,842,000")) == (
        "−$7,842,000",
        {"flag_all": "wrong_sign"},
    )


def test_a_figure_worked_from_right_answers_as_they_were_typed_is_correct():
    asked = question("oversampled-claims", 846885253)
    sensitivity, specificity = (part.rounded(part.term.value) for part in asked.parts[:2])
    prevalence = Fraction(asked.givens["true prevalence"][:-1]) / 100
    real = prevalence * sensitivity
    precision = printed(real / (real + (1 - prevalence) * (1 - specificity)), "rate")
    typed = {"sensitivity": float(sensitivity), "specificity": float(specificity), "precision": precision}
    assert precision != asked.parts[2].key
    assert set(outcome(asked, **typed).values()) == {"correct"}
    assert outcome(asked, precision=precision) != {"precision": "correct"}


@pytest.mark.parametrize("id", ["oversampled-claims", "oversampled-claims-2"])
def test_copying_carets_two_rates_is_one_slip_and_names_its_last_line(id):
    asked = question(id, 2)
    copied = {
        name: re.search(rf"{name.title()} : (\S+)", asked.exhibit)[1]
        for name in ("sensitivity", "specificity")
    }
    verdicts = asked.mark(copied)
    assert "'Positive' Class : No" in verdicts["sensitivity"].message
    assert verdicts["specificity"].status == "carried"


@pytest.mark.parametrize(
    ("typed", "status"), [("0.810", "correct"), ("81.0%", "correct"), ("0.812", "incorrect")]
)
def test_an_area_needs_three_places(typed, status):
    assert question("auc-by-pairs", 507069464).mark({"auc": typed})["auc"].status == status


def test_when_only_the_cutoff_moves_the_scores_do_not_move_at_all():
    asked = question("remedy-effects", 3)
    assert "lowers the threshold" in asked.text
    assert "raises every probability" not in " ".join(asked.hints)
    part = next(part for part in asked.parts if part.key == "It does not move")
    assert outcome(asked, **{part.id: "It hardly moves"}) == {part.id: "correct"}


def test_zero_is_carried_from_only_where_it_is_the_key():
    saving = next(part for part in question("fraud-screen-2").parts if part.id == "saving")
    for part in (saving, replace(saving, is_signed=False)):
        breaks_even = replace(part, term=replace(part.term, value=Fraction(0)))
        assert (is_sensible(part, Fraction(0)), is_sensible(breaks_even, Fraction(0))) == (False, True)
