"""A learner's own assessment: the examples that they judge by, and the checks on figures."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

from prevlib.exercises import CATALOGUE, question, writing_task
from prevlib.exercises.authoring.judgements import plain_for, point, prose
from prevlib.exercises.marking.prose import WHOLE_ANSWER, Facts, jargon, sentences, weigh
from prevlib.exercises.marking.stated_figures import figures
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.terms import Term

with_writing = [id for id in CATALOGUE.listings if question(id).written_parts]
# It finds 296 of 400, and 23.6% of its 1,256 flags are real. They cost $62,800 and save $1,184,000.
RECOMMENDATION = writing_task("recommendation", 2)
(PART,) = RECOMMENDATION.parts
FOUND, REAL, WEIGHS = 2, 3, 4
HOW_MANY = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "eight": 8, "twelve": 12}


def claim(place, sentence, answer=None, asked=RECOMMENDATION, boxes=None):
    return asked.weigh(asked.written_parts[-1], answer or sentence, [""] * place + [sentence], boxes)[place]


@pytest.mark.parametrize("id", with_writing)
def test_every_point_has_examples_and_the_model_answer_is_made_of_those_that_earn(id):
    for asked in (question(id, seed) for seed in range(4)):
        for part in asked.written_parts:
            answer, own = part.model_answer, sentences(part.model_answer)
            fewest, most = (HOW_MANY[word] for word in re.search(r"In (\w+) to (\w+)", part.label).groups())
            assert fewest <= len(own) <= most
            assert jargon(part, answer) == {}
            assert asked.stray_figures(part, answer) == []
            cited = [WHOLE_ANSWER if each.is_style else each.earns for each in part.rubric]
            claims = asked.weigh(part, answer, cited)
            assert [each for each in claims if not each.is_earned or each.caution] == []
            for each in part.rubric:
                assert each.near_miss not in ("", *own)
                assert each.why
                if each.is_style:
                    assert (bool(jargon(part, each.earns)), bool(jargon(part, each.near_miss))) == (
                        False,
                        True,
                    )


def test_a_tutor_s_points_need_no_examples():
    part = prose("Explain.", "", [point("Says why."), plain_for("a manager")])
    assert [(each.earns, each.near_miss, each.why) for each in part.rubric] == [("", "", "")] * 2
    assert all(each.is_earned for each in RECOMMENDATION.weigh(part, "Because.", ["Because.", WHOLE_ANSWER]))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("two hundred and ninety-six", 296),
        ("Seven thousand three hundred and seventy-four", 7374),
        ("a thousand", 1000),
        ("fifteen hundred", 1500),
        ("ten million dollars", 10**7),
        ("two and a half million", 2_500_000),
        ("one point two million", 1_200_000),
        ("half a million", 500_000),
        ("three quarters of a million", 750_000),
        ("one million two hundred thousand", 1_200_000),
        ("nineteen point four per cent", "0.194"),
        ("two-thirds", "2/3"),
        ("one in five", "1/5"),
        ("twice", 2),
        ("$2 016 000", 2_016_000),
        ("−$984k", 984_000),
        ("$1.2bn", 1_200_000_000),
        ("19,4 %", "0.194"),
    ],
)
def test_a_figure_is_read_in_words_or_in_digits(text, value):
    (figure,) = figures(f"It comes to {text}, we think.")
    assert Fraction(value) in [meaning.value for meaning in figure.meanings]


def test_words_that_only_look_like_numbers_are_no_figures():
    assert figures("Often someone in the third fifth, or a third party, is tenacious on our behalf.") == []


@pytest.mark.parametrize(
    ("place", "sentence"),
    [
        *(
            (FOUND, f"It finds {found}.")
            for found in ("296 of 400", "about 300", "74 per cent", "3 in 4", "0.74")
        ),
        (FOUND, "It finds three quarters of them."),
        (FOUND, "It finds nearly three hundred."),
        (REAL, "Fewer than three in ten are real."),
        (REAL, "There are three false alarms for every real one."),
        (REAL, "Of twenty flags, five are real."),
        (WEIGHS, "$63k < $1.2m"),
        (WEIGHS, "We come out $1,121,200 ahead."),
        (WEIGHS, "It saves nineteen times what it costs."),
    ],
)
def test_a_figure_counts_however_it_is_put(place, sentence):
    assert claim(place, sentence)[1:] == (sentence, "", "")


@pytest.mark.parametrize(
    ("place", "sentence"),
    [
        (FOUND, "It finds most of them."),
        (FOUND, "It finds seventeen of them."),
        (FOUND, "There are two reasons why it finds them."),
        (FOUND, "3) It finds many."),
        (WEIGHS, "It saves $1,184,000."),
        (WEIGHS, "It saves $1,184,000, yes, $1,184,000."),
        (WEIGHS, "It saves $1,184,000 on 1,256 flags."),
        (WEIGHS, "It costs $62,800 and saves ten million."),
    ],
)
def test_a_sentence_without_the_figures_is_not_counted(place, sentence):
    assert claim(place, sentence).objection
    assert not claim(place, sentence).is_earned


def test_the_sentence_beside_may_give_the_other_figure_of_a_pair():
    cost, saving = "The flags cost $62,800.", "They save $1,184,000."
    assert claim(WEIGHS, saving, f"{cost} {saving}").is_earned
    assert not claim(WEIGHS, saving, f"{cost} That is a lot. {saving}").is_earned
    assert not claim(WEIGHS, "So it pays.", f"{cost} So it pays. {saving}").is_earned


def test_one_figure_is_not_both_where_it_is_also_their_difference():
    asked = next(
        asked
        for asked in (question("report-a-move", seed) for seed in range(200))
        if "prevalences: 4% and 2%" in asked.rubric[0]
    )
    assert not claim(0, "The prevalence is 2%.", asked=asked).is_earned
    assert claim(0, "The prevalence halves.", asked=asked).is_earned


def test_a_figure_that_the_facts_give_is_never_refused():
    study = question("fraud-screen", 0)
    by_the_pilot, projected, invented = (
        claim(2, f"The net result is {amount} a year.", asked=study)
        for amount in ("a loss of $984,000", "$2,016,000", "ten million")
    )
    assert (by_the_pilot.is_earned, by_the_pilot.caution) == (True, "")
    assert projected.is_earned
    assert "not those of the example" in projected.caution
    assert not invented.is_earned
    assert claim(2, "The investigations would cost $7,374,000.", asked=study).is_earned


def test_a_figure_that_follows_from_the_learner_s_boxes_is_never_refused():
    asked, boxes = question("keep-or-drop", 1), {"tp": "=50+9"}
    for place, sentence in ((FOUND, "It finds 59."), (WEIGHS, "It costs $77,100 and saves $472,000.")):
        assert not claim(place, sentence, asked=asked).is_earned
        assert claim(place, sentence, asked=asked, boxes=boxes).is_earned
        assert asked.stray_figures(asked.parts[-1], sentence, boxes) == []


@pytest.mark.parametrize("sentence", ["19.4% < 27%", "Keep it.", "Its recall is fine.", "Drop the model."])
def test_no_sentence_is_refused_for_what_it_seems_to_mean(sentence):
    claims = RECOMMENDATION.weigh(PART, sentence, [sentence, sentence, "", "", "", WHOLE_ANSWER])
    assert [each.is_earned for each in claims] == [True, True, False, False, False, True]


def test_a_point_lapses_with_its_sentence():
    assert not claim(FOUND, "It finds 296.", "It finds most.").is_earned
    assert not claim(5, WHOLE_ANSWER, " ").is_earned


@pytest.mark.parametrize(
    ("answer", "terms"),
    [
        ("Its Sensitivity is fine, and false positives are few.", ["Sensitivity", "false positives"]),
        ("Its precision (the share of flags that are real) is low.", []),
        ("The share that it finds, called sensitivity, is high.", []),
        ("It is a precise and sensitive model.", []),
    ],
)
def test_jargon_is_pointed_out_unless_it_is_explained_or_the_reader_is_an_actuary(answer, terms):
    assert list(jargon(PART, answer)) == terms
    assert jargon(writing_task("report-a-move").parts[-1], answer) == {}


def test_figures_that_match_nothing_are_pointed_out():
    known = (
        "It finds 296 of 400, or 3 in 4. About 1,250 flags cost $63k, and save $1.2 million; 24% are real."
    )
    answer = f"{known} Only 57.3% are right, and we save $777,000 or ten million."
    assert RECOMMENDATION.stray_figures(PART, answer) == ["57.3%", "$777,000", "10 million"]
    assert RECOMMENDATION.stray_figures(
        PART, "1/0 0 in 0 1.2.3.4 ,5 " + "ninety hundred " * 20 + "9" * 20_000
    )


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (
            "It is 24.6%, e.g. one in four.  Keep it!\n- a list",
            ["It is 24.6%, e.g. one in four.", "Keep it!", "- a list"],
        ),
        ("1. Keep it.\n2. It pays.\n\n---\n10. So.", ["Keep it.", "It pays.", "So."]),
        ("a. Keep it. b. It finds 29. iii. 19.4% < 27%", ["Keep it.", "It finds 29.", "19.4% < 27%"]),
    ],
)
def test_sentences_are_cut_at_their_ends_and_the_numbers_of_a_list_are_left_out(answer, expected):
    assert sentences(answer) == expected


@pytest.mark.parametrize(
    ("place", "sentence"),
    [
        (REAL, "Of 17 flags, 13 are false."),
        (REAL, "There are 3.2 false alarms for every real one."),
        (WEIGHS, "It costs 5.3% of what it saves."),
    ],
)
def test_a_figure_may_be_recast_as_its_complement_its_odds_or_a_ratio(place, sentence):
    assert claim(place, sentence)[2:] == ("", "")


def test_an_objection_says_whether_one_figure_or_two_are_wanted():
    assert "both" in claim(WEIGHS, "It is worth it.").objection
    assert "both" not in claim(REAL, "Few are real.").objection


@pytest.mark.parametrize(
    ("sentence", "earns"),
    [
        ("There are 19 false alarms for every real one.", True),
        ("Of 60 flags, 57 are false alarms.", True),
        ("There are 60 false alarms for every real one.", False),
    ],
)
def test_a_rate_may_be_recast_as_odds_or_as_counts_of_the_other_side(sentence, earns):
    part = replace(PART, rubric=(Point("Gives the precision", (Term(Fraction(1, 20)),)),))
    (found,) = weigh(part, sentence, [sentence], lambda: Facts(set(), {}))
    assert found.is_earned == earns
