"""The script as a whole: one slip costs one mark, and a diagnosis fits the other answers."""

import random

import pytest

from prevlib.exercises import kinds, question
from prevlib.exercises.marking import diagnosis
from tests.exercises.wrong_scripts import SETS, unexplained


def marked(id, script):
    """The verdicts on answers in the order of the parts, with _ for a blank."""
    asked = question(id, 3)
    typed = zip(asked.parts, script.split(), strict=False)
    return [*asked.mark({part.id: text for part, text in typed if text != "_"}).values()][
        : len(script.split())
    ]


@pytest.mark.parametrize(
    ("id", "script", "mistake"),
    [
        ("check-2", "700 300 245 48755 98.91% 74.07%", "moved_decimal"),
        ("check-2", "70 249.5 30 49650.5 99.44% 70%", "used_other_quantity"),
        ("check-1", "190 10 1960 7840 80.3% 8.84%", "used_other_quantity"),
        ("check-1", "0.016 0.004 0.049 0.931 94.7% 24.62%", "gave_share"),
        ("check-1", "160 40 500 9500", "rate_applied_to_everyone"),
        ("check-1", "9310 490 40 160 94.7% 99.57%", "swapped_positive_class"),
        ("caret-table", "3609 112 7 66 96.99% 99.81%", "swapped_positive_class"),
        ("caret-table", "66 112 7 3609 37.08% 90.41%", "transposed_table"),
        ("example-2", "95.94% 18.52% 95.52% 66.18%", "kept_old_prevalence"),
        ("measures-from-rates", "93.04% 54.30% 98.36%", "moved_decimal"),
        ("table-at-cutoff", "42 14 21.99% 75%", "excluded_the_cutoff"),
        ("table-at-cutoff", "123 2498 64.40% 4.69%", "swapped_predictions"),
        ("cheapest-cutoff", "10.4 552 82.19%", "swapped_costs"),
        ("cheapest-cutoff", "119.6 48 17.81%", "used_other_quantity"),
    ],
)
def test_one_slip_costs_one_mark_and_is_named_once(id, script, mistake):
    verdicts = marked(id, script)
    assert [verdict.mistake for verdict in verdicts if verdict.credit < 1] == [mistake]
    assert "carried" in [verdict.status for verdict in verdicts]


@pytest.mark.parametrize(
    ("id", "script"),
    [
        ("check-1", "1 1 1 1 50% 50%"),
        ("check-1", "150 70 350 9000 91.5% 30%"),
        ("check-1", "1 _ 1 _ _ 50%"),
        ("table-at-cutoff", "1 1 _ 50%"),
    ],
)
def test_nothing_is_carried_from_a_made_up_table(id, script):
    verdicts = marked(id, script)
    assert not any(verdict.credit for verdict in verdicts)
    assert "earns no mark" in verdicts[-1].message


@pytest.mark.parametrize("script", ["160 1 1 1 _ 99.38%", "150 50 1 1 _ 99.34%", "150 _ 500 _ _ 23.08%"])
def test_a_table_with_something_to_stand_on_still_carries(script):
    assert marked("check-1", script)[-1].status == "carried"


@pytest.mark.parametrize("script", ["96% _ 96% _", "_ 90% _ 90%", "90.48% _ 90.06% _"])
def test_a_wrong_method_used_twice_earns_nothing_either_time(script):
    assert not any(verdict.credit for verdict in marked("example-2", script))


@pytest.mark.parametrize(
    ("flags", "status"), [("5215.64", "carried"), ("5216", "carried"), ("5218", "incorrect")]
)
def test_a_wrong_figure_is_carried_as_typed_or_with_the_digits_that_excel_kept(flags, status):
    study = question("fraud-screen-2", 2718)
    assert study.mark({"pilot_specificity": "79.54%", "flags": flags})["flags"].status == status


def test_a_right_answer_rules_out_a_misread_given():
    assert "“1 − specificity” as 50%" in marked("check-2", "70 30 =49900*0.5")[2].message
    assert marked("check-2", "_ _ 245")[2].mistake == "moved_decimal"
    assert marked("check-2", "70 _ 245")[2].mistake is None


def test_a_right_answer_rules_out_a_swapped_class():
    assert marked("check-1", "_ _ _ _ _ 99.57%")[5].mistake == "swapped_positive_class"
    assert marked("check-1", "160 _ _ _ _ 99.57%")[5].mistake == "gave_npv"


def test_the_working_runs_from_the_slip_to_the_answer():
    assert marked("check-2", "700")[0].working == (
        ("Prevalence, as entered = 2%", True),
        ("Actual positives = N × prevalence = 50,000 × 2% = 1,000", False),
        ("True positives = positives × sensitivity = 1,000 × 70% = 700", False),
    )


def test_the_working_shows_another_key_only_once_it_has_been_earned():
    def shown(script):
        return " ".join(line.text for line in marked("check-1", script)[5].working)

    assert "490" not in shown("_ _ _ _ _ 32.65%")
    assert "490" in shown("160 _ 490 _ _ 32.65%")


def test_a_diagnosis_is_sought_only_when_it_is_read(monkeypatch):
    searched = []
    monkeypatch.setattr(diagnosis, "candidates", lambda part, _: searched.append(part.id) or [])
    verdicts = marked("check-1", "123 45 678 9000 12.34% 56.78%")
    assert (sum(verdict.credit for verdict in verdicts), searched) == (0, [])
    assert verdicts[0].message
    assert searched == ["tp"]


def test_scripts_of_random_answers_earn_almost_nothing():
    chance, credits = random.Random(4), []
    for asked in (question(id, seed) for id in kinds() for seed in range(6)):
        answers = {part.id: f"{chance.uniform(0, 100):.2f}" for part in asked.parts if not part.options}
        credits += [verdict.credit for verdict in asked.mark(answers).values()]
    assert sum(credits) < len(credits) / 200


@pytest.mark.parametrize("name", SETS)
def test_most_wrong_scripts_are_explained(name):
    missed, wrong = unexplained(name)
    assert wrong > 90
    assert len(missed) <= wrong / 10, missed
