"""Written parts: what is flagged, what can earn a tick, and errors carried through a case study."""

import pytest

from prevlib.exercises import CATALOGUE, case_studies, question, writing_task, writing_tasks
from prevlib.exercises.marking.prose import WHOLE_ANSWER, jargon, sentences, stray_figures
from tests.learner import keys

with_writing = [id for id in CATALOGUE.listings if question(id).written_parts]
TASK = writing_task("recommendation", 2)
(PART,) = TASK.parts


def earned(answer, cited):
    return [claim.is_earned for claim in TASK.weigh(PART, answer, cited)]


def test_there_are_ten_prompts_and_each_marks_a_decision_before_its_prose():
    assert len(writing_tasks()) == 10
    for id in writing_tasks():
        *marked, last = writing_task(id).parts
        assert (last.form, last.key) == ("writing", "")
        assert {"choice"} < {part.form for part in marked}


@pytest.mark.parametrize("id", case_studies())
def test_a_case_study_mixes_eight_parts_or_more_and_its_advice_changes(id):
    studies = [question(id, seed) for seed in range(12)]
    for study in studies:
        assert len(study.parts) >= 8
        assert {"rate", "choice", "writing"} <= {part.form for part in study.parts}
        assert len(study.exhibits) >= 2
    assert len({keys(study)["decision"] for study in studies}) >= 2


@pytest.mark.parametrize("id", with_writing)
def test_a_model_answer_meets_its_own_rubric(id):
    for asked in (question(id, seed) for seed in range(15)):
        for part in asked.written_parts:
            answer = part.model_answer
            assert jargon(part, answer) == {}
            for place, point in enumerate(part.rubric):
                for_it = ([""] * place + [sentence] for sentence in sentences(answer))
                assert point.is_style or any(
                    asked.weigh(part, answer, cited)[place].is_earned for cited in for_it
                ), (asked, point)


@pytest.mark.parametrize(
    "junk",
    [
        "asdf asdf asdf asdf asdf. qwer qwer qwer qwer.",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit. Sed do eiusmod tempor incididunt.",
        "The quick brown fox jumps over the lazy dog.",
        "A manager wants to drop the model, because flagging nothing would be more accurate.",
    ],
)
def test_junk_earns_nothing_whichever_sentence_is_pointed_to(junk):
    for sentence in sentences(junk):
        assert not any(earned(junk, [*[sentence] * 5, WHOLE_ANSWER]))


@pytest.mark.parametrize(
    "found", ["296 of 400", "about 300", "74%", "74 per cent", "3 in 4", "three quarters", "0.74"]
)
def test_a_figure_earns_its_point_however_it_is_put(found):
    answer = f"It finds {found} of them."
    assert earned(answer, ["", "", answer])[2]


def test_a_point_needs_its_figure_and_lapses_with_its_sentence():
    vague, exact = "The model finds most of them.", "The model finds 296 of them."
    assert TASK.weigh(PART, vague, ["", "", vague])[2].objection == "That sentence does not give the figure."
    assert not earned(vague, ["", "", exact])[2]


def test_one_sentence_earns_two_points_at_most_and_plain_words_need_no_jargon():
    plain = "Keep the model, which finds 296 of 400 with 23.6% of its flags real."
    assert earned(plain, [*[plain] * 5, WHOLE_ANSWER]) == [True, True, False, False, False, True]
    assert not earned(f"{plain} Its recall is high.", [plain, "", "", "", "", WHOLE_ANSWER])[5]


@pytest.mark.parametrize(
    ("answer", "terms"),
    [
        ("Its Sensitivity is fine, and false positives are few.", ["Sensitivity", "false positives"]),
        ("Its precision (the share of flags that are real) is low.", []),
        ("The share that it finds, called sensitivity, is high.", []),
        ("It is a precise and sensitive model.", []),
    ],
)
def test_jargon_is_flagged_unless_it_is_explained_or_the_reader_is_an_actuary(answer, terms):
    assert list(jargon(PART, answer)) == terms
    assert jargon(writing_task("report-a-move").parts[-1], answer) == {}


def test_figures_that_match_nothing_are_flagged():
    known = (
        "It finds 296 of 400, or 3 in 4. About 1,250 flags cost $63k, and save $1.2 million; 24% are real."
    )
    assert TASK.stray_figures(f"{known} Only 57.3% are right, and we save $777,000.") == ["57.3%", "$777,000"]
    assert stray_figures("9" * 20_000 + " 1/0 0 in 0 1.2.3.4 ,5", [])


def test_sentences_are_not_cut_at_a_decimal_point_or_an_abbreviation():
    assert sentences("It is 24.6%, e.g. one in four.  Keep it!\n- a list") == [
        "It is 24.6%, e.g. one in four.",
        "Keep it!",
        "- a list",
    ]


def statuses(asked, **answers):
    return {
        id: verdict.status
        for id, verdict in asked.mark(keys(asked) | answers).items()
        if verdict.status not in ("correct", "unanswered")
    }


def test_an_error_carries_from_task_to_task_and_into_the_decision():
    study = question("fraud-screen", 2)
    assert keys(study)["decision"] == "Do not adopt it: it loses money."
    tp, fp = 400 * 0.72, 39_600 * 0.03
    answers = {
        "specificity": "97%",
        "fp": f"{fp}",
        "precision": f"{tp}/{tp + fp}",
        "saving": f"{tp * 4250 - (tp + fp) * 450}",
        "decision": "Adopt it: it pays, and the unit can cope.",
    }
    assert statuses(study, **answers) == dict.fromkeys(answers, "carried") | {"specificity": "incorrect"}
    assert statuses(study, decision=answers["decision"], advice="Adopt it.") == {
        "decision": "incorrect",
        "advice": "written",
    }


def test_a_figure_carries_from_a_wrong_choice():
    asked = question("limited-flags", 1)
    assert keys(asked)["cutoff"] == "Cut at 16%"
    answers = {"cutoff": "Cut at 8%", "saving": "156*5000 - 1350*250", "sensitivity": "156/330"}
    assert statuses(asked, **answers) == dict.fromkeys(answers, "carried") | {"cutoff": "incorrect"}
    assert statuses(asked, saving=answers["saving"]) == {"saving": "incorrect"}


@pytest.mark.parametrize(
    "typed",
    ["-422100", "−$422,100", "($422,100)", "(422,100.00)", "a loss of $422,100", "422,100 loss", "$-422,100"],
)
def test_a_loss_may_be_typed_as_accountants_write_it(typed):
    assert question("best-cutoff", 1).mark({"flag_all": typed})["flag_all"].status == "correct"


@pytest.mark.parametrize("typed", ["2.74x", "2.74 times", "2.74×"])
def test_a_lift_may_be_typed_as_a_multiple(typed):
    assert question("spend-a-budget", 2).mark({"lift": typed})["lift"].status == "correct"


def test_a_gain_called_a_loss_is_wrong():
    asked = question("best-cutoff", 1)
    assert [asked.mark({"high": typed})["high"].status for typed in ("7,700", "a loss of 7,700")] == [
        "correct",
        "incorrect",
    ]
