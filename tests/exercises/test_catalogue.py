"""Extending the catalogue, retiring a kind, and the exhibits that a kind can show."""

from dataclasses import replace
from fractions import Fraction

import pytest

from prevlib import InputError
from prevlib.exercises import CATALOGUE, kinds, question
from prevlib.exercises.authoring.numbers import rare_table
from prevlib.exercises.authoring.patterns import its_rates
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.model.exhibits import Grid, Plot, Printout
from prevlib.exercises.model.problem import Problem
from prevlib.pictures.questions.views import question_text, verdict_line


def all_clear(draw):
    table = rare_table(draw)
    story = f"{its_rates(table)} The prevalence is {table.prevalence}. Find the NPV."
    return Problem(table.scenario, story, [measure(table, "npv")], ("One", "Two"), "")


def test_a_copy_is_extended_and_the_workbook_is_not():
    own = CATALOGUE.copy()
    own.kind("all-clear", "definitions", "What an all-clear is worth")(all_clear)
    assert own.kinds("definitions") == (*kinds("definitions"), "all-clear")
    assert own.question("all-clear", 1).mark({"npv": "undefined"})["npv"].mistake == "called_undefined"
    with pytest.raises(InputError, match="no question"):
        question("all-clear")


def test_a_retired_kind_is_made_and_marked_but_not_offered():
    own = CATALOGUE.copy()
    own.retired("old", successor="measures-from-rates")(all_clear)
    asked = own.question("old", 1)
    assert (own.kinds(), own.current("old")) == (kinds(), "measures-from-rates-2")
    assert asked.mark({"npv": asked.parts[0].key})["npv"].status == "correct"


@pytest.mark.parametrize(
    ("id", "objective", "cause"), [("shift", "shift", "already"), ("x", "y", "no objective")]
)
def test_a_kind_needs_a_new_id_and_a_known_objective(id, objective, cause):
    with pytest.raises(InputError, match=cause):
        CATALOGUE.copy().kind(id, objective, "Title")(all_clear)


@pytest.mark.parametrize(
    ("exhibit", "text", "markup"),
    [
        (Printout("a <- 1\n  b"), "a <- 1\n  b", ">a &lt;- 1\n  b</pre>"),
        (
            Grid([("Score", "0.1"), ("<All>", "1,200")]),
            "Score    0.1\n<All>  1,200",
            '"row">&lt;All&gt;</th>',
        ),
        (
            Plot("ROC", "FPR", "TPR", {"Model": [(Fraction(0), Fraction(0)), (Fraction(1, 4), Fraction(1))]}),
            "ROC. Each point is (FPR, TPR).\nModel: (0%, 0%), (25%, 100%)",
            "<svg",
        ),
    ],
)
def test_each_exhibit_has_a_text_form_and_a_drawn_one(exhibit, text, markup):
    own = CATALOGUE.copy()
    own.kind("shown", "counts", "Shown")(lambda draw: replace(all_clear(draw), exhibits=[exhibit]))
    assert own.question("shown").exhibit == text
    assert markup in question_text(own.question("shown"))


def test_a_verdict_is_drawn_with_its_slipped_step_marked():
    asked = question("check-2")
    drawn = verdict_line(asked.parts[0], asked.mark({"tp": "700"})["tp"])
    assert "<mark>Prevalence, as entered = 2%</mark>" in drawn
    assert "<details" not in verdict_line(asked.parts[0], asked.mark({"tp": "70"})["tp"])
