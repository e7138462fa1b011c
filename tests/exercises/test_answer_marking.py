"""Statuses, carried errors, named mistakes, slips and formulas, on the fixed questions."""

import random
from fractions import Fraction

import pytest

from prevlib.exercises import question
from prevlib.exercises.marking.carrying import is_sensible


def verdict(id, part, text, **earlier):
    return question(id).mark({**earlier, part: text})[part]


@pytest.mark.parametrize(
    ("id", "keys"),
    [
        ("count-1", "tp 30 fn 10 fp 96 tn 864 accuracy 89.40% precision 23.81%"),
        ("example-1", "tp 30 fn 10 fp 79.6 tn 7,880.4 accuracy 98.88% precision 27.37%"),
        ("example-2", "accuracy_a 95.52% precision_a 66.18% accuracy_b 95.94% precision_b 18.52%"),
        (
            "example-3",
            "baseline_accuracy 98.00% baseline_balanced_accuracy 50.00% baseline_precision undefined "
            "accuracy 89.80% balanced_accuracy 85.00% precision 14.04%",
        ),
        ("check-1", "tp 160 fn 40 fp 490 tn 9,310 accuracy 94.70% precision 24.62%"),
        ("check-2", "tp 70 fn 30 fp 249.5 tn 49,650.5 accuracy 99.44% precision 21.91%"),
        (
            "check-3",
            "accuracy 97.00% sensitivity 0.00% specificity 100.00% balanced_accuracy 50.00% precision "
            "undefined",
        ),
        ("check-4", "accuracy_a 95.80% precision_a 75.89% accuracy_b 96.76% precision_b 36.64%"),
        ("check-5", "target_accuracy 89.50% target_precision 29.63% validation_accuracy 89.80%"),
    ],
)
def test_the_lessons_figures(id, keys):
    assert " ".join(f"{part.id} {part.key}" for part in question(id).parts) == keys


def test_find_the_error():
    error, accuracy = question("find-the-error").parts
    assert "10/90" in error.key
    assert accuracy.key == "87.30%"
    assert verdict("find-the-error", "accuracy", "88.2%").mistake == "k_as_share"


@pytest.mark.parametrize(
    ("id", "part", "text", "status"),
    [
        ("check-1", "accuracy", "94.705%", "correct"),
        ("check-1", "accuracy", "94.695%", "correct"),
        ("check-1", "accuracy", "94.7050000000000000001%", "incorrect"),
        ("check-1", "tp", "160.005", "correct"),
        ("check-1", "tp", "160.006", "incorrect"),
        ("example-1", "fp", "79.60000000000007", "correct"),
        ("example-1", "accuracy", "(30+7880)/8000", "correct"),
        ("check-1", "precision", "24.615384615384615", "correct"),
        ("check-1", "precision", "24.6%", "imprecise"),
        ("check-1", "precision", "25%", "imprecise"),
        ("check-1", "precision", "24%", "imprecise"),
        ("check-1", "precision", "24.61%", "imprecise"),
        ("check-1", "precision", "20%", "incorrect"),
        ("check-1", "precision", "24.64%", "incorrect"),
        ("check-1", "tn", "9300", "incorrect"),
        ("check-1", "accuracy", "95%", "incorrect"),
    ],
)
def test_precision_and_credit(id, part, text, status):
    result = verdict(id, part, text)
    assert (result.status, result.credit) == (
        status,
        {"correct": 1, "imprecise": Fraction(1, 2), "incorrect": 0}[status],
    )


@pytest.mark.parametrize(
    ("part", "text", "earlier", "status"),
    [
        ("precision", "24.24%", {"tp": "160", "fp": "500"}, "carried"),
        ("precision", "24.24%", {"fp": "500"}, "carried"),
        ("precision", "24.24%", {"tp": "dunno", "fp": "500"}, "carried"),
        ("precision", "24.24%", {}, "incorrect"),
        ("precision", "24.62%", {"fp": "500"}, "correct"),
        ("precision", "94.12%", {"tp": "8000", "fp": "500"}, "carried"),
        ("precision", "0", {"tp": "0"}, "incorrect"),
        ("precision", "100%", {"fp": "0"}, "incorrect"),
        ("precision", "24.24%", {"fn": "-40", "fp": "500"}, "incorrect"),
        ("accuracy", "94.60%", {"fp": "500", "tn": "9300"}, "carried"),
        ("accuracy", "94.60%", {"tn": "9.300"}, "carried"),
        ("accuracy", "94.61%", {"fp": "500"}, "carried"),
        ("fn", "50", {"tp": "150"}, "carried"),
        ("fn", "0", {"tp": "200"}, "incorrect"),
        ("fn", "-7800", {"tp": "8000"}, "incorrect"),
        ("tn", "9500", {"fp": "300"}, "carried"),
        ("fp", "300", {"tn": "9500"}, "incorrect"),
    ],
)
def test_carrying(part, text, earlier, status):
    result = verdict("check-1", part, text, **earlier)
    assert result.status == status
    assert result.credit == (status != "incorrect")


@pytest.mark.parametrize("text", ["0.246", "0.25", "24.6", "24.60%", "25%", "0.2461"])
def test_a_rough_rate_is_told_how_many_digits_each_way_of_writing_it_needs(text):
    message = verdict("check-1", "precision", text).message
    assert "A proportion needs four decimal places, and a percentage two" in message
    assert ("Do not just drop" in message) == (text == "0.2461")


def test_a_carried_answer_says_where_it_came_from():
    message = verdict("check-1", "precision", "24.24%", tp="160", fp="500").message
    assert "False positives" in message
    assert "True positives" not in message


def test_rates_carry_too():
    assert verdict("check-3", "balanced_accuracy", "51.5", sensitivity="3%").status == "carried"


@pytest.mark.parametrize(
    ("id", "part", "text", "mistake"),
    [
        ("check-1", "precision", "80%", "gave_sensitivity"),
        ("check-1", "precision", "95%", "gave_specificity"),
        ("check-1", "precision", "2%", "gave_prevalence"),
        ("check-1", "precision", "1.6%", "gave_joint_share"),
        ("check-1", "precision", "94.12%", "ignored_prevalence"),
        ("check-1", "precision", "94.1%", "ignored_prevalence"),
        ("check-1", "precision", "75%", "subtracted_rates"),
        ("check-1", "precision", "99.57%", "swapped_positive_class"),
        ("check-1", "precision", "75.38%", "gave_complement"),
        ("check-1", "accuracy", "87.5%", "gave_balanced_accuracy"),
        ("check-1", "accuracy", "98%", "gave_baseline"),
        ("check-1", "accuracy", "80.3%", "swapped_weights"),
        ("check-1", "fp", "500", "rate_applied_to_everyone"),
        ("check-1", "tp", "9310", "swapped_positive_class"),
        ("check-2", "fp", "250", "rounded_count"),
        ("check-2", "fp", "249", "rounded_count"),
        ("example-1", "precision", "27.27%", "rounded_count"),
        ("example-1", "precision", "30/109", "rounded_count"),
        ("check-3", "precision", "0", "undefined_as_zero"),
        ("check-3", "accuracy", "3%", "gave_prevalence"),
        ("example-3", "baseline_precision", "0%", "undefined_as_zero"),
        ("example-3", "baseline_accuracy", "90%", "gave_specificity"),
        ("example-3", "accuracy", "98%", "gave_baseline"),
        ("check-4", "accuracy_a", "96.76%", "kept_old_prevalence"),
        ("check-5", "target_precision", "14.04%", "kept_old_prevalence"),
        ("check-5", "target_accuracy", "89.8%", "kept_old_prevalence"),
        ("check-5", "validation_accuracy", "89.5%", "kept_old_prevalence"),
    ],
)
def test_named_mistakes(id, part, text, mistake):
    result = verdict(id, part, text)
    assert (result.status, result.mistake, result.credit) == ("incorrect", mistake, 0)
    assert result.message.startswith("This matches")


def test_a_method_that_always_gives_the_key_is_no_mistake():
    assert "swapped_positive_class" not in question("check-1").parts[4].mistakes
    assert not {"gave_baseline", "rounded_count"} & set(question("check-3").parts[0].mistakes)


@pytest.mark.parametrize(
    ("id", "part", "text", "mistake", "words"),
    [
        ("check-1", "precision", "160/(160+9310)", "used_complement", "in place of “1 − specificity”"),
        ("check-1", "precision", "160/(160+500)", "used_other_quantity", "in place of the actual negatives"),
        ("check-1", "accuracy", "(40+9310)/10000", "used_complement", "step for the true positives"),
        ("check-1", "accuracy", "(160+490)/10000", "gave_other_measure", "the share flagged"),
        ("check-1", "precision", "320/850", "gave_other_measure", "F1"),
        ("check-3", "specificity", "97%", "gave_accuracy", "Specificity asks"),
        ("check-1", "tp", "0.016", "gave_share", "asks for a count"),
        ("check-1", "tn", "9130", "transposed_digits", "digits"),
        ("check-1", "precision", "650/160", "upside_down", "wrong way round"),
        ("check-1", "accuracy", "(160-9310)/10000", "wrong_sign", "subtracting"),
        ("example-2", "precision_b", "=0.009/0.009+0.0396", "missing_brackets", "TP + FP"),
        ("example-2", "precision_b", "8.27%", "scaled_by_prevalence", "ratio of the prevalences"),
        ("example-2", "accuracy_b", "89.22%", "kept_old_prevalence", "in population A"),
        ("check-1", "precision", "40/(160+490)", "used_complement", "step for the true positives"),
        ("check-1", "precision", "32.65%", "left_out", "leaving out the true positives"),
        ("check-1", "precision", "200/(200+490)", "left_out", "leaving out the sensitivity"),
        ("check-1", "accuracy", "93.10%", "left_out", "leaving out the true positives"),
        ("check-1", "precision", "16/(16+499)", "moved_decimal", "the prevalence as 0.2%"),
        ("check-2", "precision", "70/(70+2495)", "moved_decimal", "“1 − specificity” as 5%"),
        ("check-1", "precision", "190/(190+1960)", "used_other_quantity", "the specificity"),
        ("check-4", "precision_b", "36.96%", "rounded_midway", "Keep every digit"),
        ("count-1", "accuracy", "894", "left_out", "not dividing by the number of claims"),
        ("check-1", "precision", "160", "left_out", "not dividing by the predicted positives"),
        ("check-1", "precision", "43.21%", None, "count table"),
        ("check-1", "precision", "250%", None, "more than 100%"),
        ("check-1", "precision", "undefined", "called_undefined", "does have a value"),
    ],
)
def test_slips_and_next_steps(id, part, text, mistake, words):
    result = verdict(id, part, text)
    assert (result.status, result.mistake) == ("incorrect", mistake)
    assert words in result.message


def test_a_step_that_was_answered_correctly_is_not_blamed():
    message = verdict("check-1", "accuracy", "(40+9310)/10000", tp="160", fn="40").message
    assert "using the false negatives in place of the true positives" in message


def test_how_to_draw_the_table_is_said_once():
    verdicts = question("check-1").mark({"tp": "123", "fp": "457", "precision": "43.21%"})
    first, *later = (verdicts[part].message for part in ("tp", "fp", "precision"))
    assert "Draw the count table" in first
    assert all("Go back to the count table" in message and "Draw" not in message for message in later)


@pytest.mark.parametrize(
    ("id", "remark"),
    [
        ("example-2", "As prevalence falls from 8% to 1%, precision falls. Accuracy rises"),
        ("check-5", "As prevalence rises from 2% to 5%, precision rises. Accuracy falls"),
    ],
)
def test_a_shift_is_summed_up_in_the_direction_that_was_asked(id, remark):
    assert remark in question(id).solution.remark


def test_few_guesses_get_a_diagnosis():
    rng, asked = random.Random(2), question("check-2")
    guesses = [f"0.{rng.randrange(10_000):04d}" for _ in range(400)]
    diagnosed = [guess for guess in guesses if asked.mark({"precision": guess})["precision"].mistake]
    assert 0 < len(diagnosed) <= 0.02 * len(guesses)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(
            ("accuracy", text)
            for text in (
                *("pi*Se + (1-pi)*Sp", "πSe + (1−π)Sp", "Sp + p(Se - Sp)", "pSe+Sp-pSp", "Se p + Sp(1-p)"),
                *("PREV*SENS + SPEC*(1 - PREV)", "prevalence x sensitivity + [1-prevalence] x specificity"),
                *(
                    "accuracy = 1 - p(1-Se) - (1-p)(1-Sp)",
                    "(N p Se + N(1-p)Sp)/N",
                    "(Se + (1-p)/p Sp)/(1 + (1-p)/p)",
                ),
            )
        ),
        *(
            ("precision", text)
            for text in ("pi Se/(pi Se + (1-pi)(1-Sp))", "1/(1 + (1-p)(1-Sp)/pSe)", "pSe(pSe+1-p-Sp+pSp)^-1")
        ),
    ],
)
def test_any_equal_formula_is_correct(name, text):
    assert verdict(f"formula-{name}", "formula", text).status == "correct"


@pytest.mark.parametrize(
    ("name", "text", "mistake", "example"),
    [
        ("accuracy", "(Se+Sp)/2", "gave_balanced_accuracy", "accuracy is 89%; your formula gives 85%"),
        ("accuracy", "pi*Sp + (1-pi)*Se", "swapped_weights", "your formula gives 81%"),
        ("accuracy", "pSe + (1-p)(1-Sp)", "gave_other_measure", "the share flagged"),
        ("precision", "pSe/(pSe + (1-p)Sp)", "used_complement", "in place of “1 − specificity”"),
        ("accuracy", "0.89", None, "accuracy is 66%; your formula gives 89%"),
        ("accuracy", "pSe + (1-p)Sp + 1e-9", None, "not equal for every"),
        ("accuracy", "Se/(p-p)", None, "a division by zero"),
        ("precision", "Se/(Se+1-Sp)", "ignored_prevalence", "TP 80, FN 20, FP 90, TN 810"),
    ],
)
def test_a_wrong_formula_gets_a_counter_example(name, text, mistake, example):
    result = verdict(f"formula-{name}", "formula", text)
    assert (result.status, result.mistake) == ("incorrect", mistake)
    assert example in result.message


@pytest.mark.parametrize(
    "text", ["pi*Se +", 'open("x")', "(TP+TN)/N", "LN(-p)", "Se*1e99", "__import__('os')"]
)
def test_an_unreadable_formula_is_told_the_symbols(text):
    result = verdict("formula-accuracy", "formula", text)
    assert result.status == "unreadable"
    assert "π (or p), Se, Sp" in result.message


def test_a_formula_shows_how_it_was_read():
    assert verdict("formula-accuracy", "formula", "pse+(1-p)spec").read_as == "π × Se + (1 − π) × Sp"


def test_a_choice_is_one_of_its_options_in_any_case():
    key = question("find-the-error").parts[0].key
    assert verdict("find-the-error", "error", f" {key.upper()[:-1]} ").status == "correct"
    assert verdict("find-the-error", "error", "something else").status == "unreadable"


def test_the_worked_solution():
    solution = question("example-1").solution
    assert [step.result for step in solution.steps] == [
        "40",
        "7,960",
        "30",
        "10",
        "79.6",
        "7,880.4",
        "98.88%",
        "109.6",
        "27.37%",
    ]
    assert solution.steps[4].working == "negatives × (1 − specificity) = 7,960 × (1 − 99%)"
    assert [matrix.fp for _, matrix in solution.tables] == [Fraction("79.6")]
    assert solution.positive == "disease"


def test_givens():
    assert question("check-5").givens == {
        "sensitivity": "80%",
        "specificity": "90%",
        "prevalence in the validation data": "2%",
        "prevalence in the target population": "5%",
    }


@pytest.mark.parametrize(("text", "is_rough"), [("946", True), ("950", False)])
def test_a_rough_count_is_no_coarser_than_a_whole_number(text, is_rough):
    part = question("cost-of-errors-2", 1).parts[1]
    assert (Fraction(text) in part.rough_keys) == is_rough


def test_a_zero_is_carried_from_only_where_the_key_is_zero():
    cleared = question("all-or-nothing-2", 1).parts[2]
    assert is_sensible(cleared, Fraction(0))
    assert not is_sensible(question("check-1").parts[0], Fraction(0))


def test_brackets_make_a_loss_only_of_an_amount_that_can_be_one():
    assert question("gains-and-lift-2", 1).mark({"lift": "(1.99)"})["lift"].status == "correct"


def test_a_wrong_formula_gets_a_counter_example_and_each_marked_part_is_worth_one_mark():
    asked = question("formula-accuracy")
    message = asked.mark({"formula": "p*p*Se + Sp"})["formula"].message
    assert message.startswith("Try π = 10%, Se = 80%, Sp = 90%.")
    assert "the accuracy is 89%; your formula gives 90.8%" in message
    assert (asked.marks, question("check-1").marks) == (1, 6)
