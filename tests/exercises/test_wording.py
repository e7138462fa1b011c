"""The questions use the exam's terms, define them, and keep to plain English."""

import re

import pytest

from prevlib.exercises import CATALOGUE, case_studies, kinds, question, writing_tasks
from prevlib.exercises.model.exam_terms import EXAM_TERMS
from prevlib.pictures.questions.views import question_text
from prevlib.practice.course import LESSONS

OFFERED = (*kinds(), *writing_tasks(), *case_studies())
ASKED_IN = {lesson.number: lesson.questions for lesson in LESSONS}
GROUPS = {f"lesson {number}": ASKED_IN[number] for number in (8, 9, 12, 13)}
GROUPS["in no lesson"] = [id for id in OFFERED if not any(id in ids for ids in ASKED_IN.values())]
HARD_TO_READ = re.compile(
    r"\b(dear(er)?|mend|afresh|needless|spoilt|flatter\w*|swamp|pays? its way|run high|on offer|rests on)\b"
    r"|\b(commoner|learnt|hopeful|outweighs?|inflates?|hit rate|better off|go ahead|codes that class)\b"
    r"|\bset\b[^.]*\bbeside\b|\bsets?\b[^.]*\bagainst\b",
    re.IGNORECASE,
)


def uses_a_term(asked):
    """Whether the learner meets one in the question itself, with no hint."""
    return any(re.search(pattern, str(asked), re.IGNORECASE) for pattern, _ in EXAM_TERMS.values())


@pytest.mark.parametrize("group", GROUPS)
def test_at_least_half_of_the_later_questions_use_the_exam_s_terms(group):
    using = [id for id in GROUPS[group] if all(uses_a_term(question(id, seed)) for seed in range(4))]
    assert len(using) >= len(GROUPS[group]) / 2 > 0


def test_every_term_is_used_in_some_question():
    text = " ".join(str(question(id)) for id in OFFERED)
    assert [term for term, (pattern, _) in EXAM_TERMS.items() if not re.search(pattern, text, re.I)] == []


def test_a_question_defines_its_own_terms_before_it_uses_them():
    asked = question("two-models-2")
    assert {"GLM", "Boosted trees", "Threshold", "Test data"} <= set(asked.terms)
    assert "Misclassification rate" not in asked.terms
    page = question_text(asked)
    assert page.index(asked.terms["Threshold"]) < page.index("There are two candidate models")
    assert "<details" not in question_text(question("check-3"))


def test_a_tutor_s_own_question_gets_no_definitions_that_could_give_its_answer_away():
    own = CATALOGUE.copy()
    own.kind("mine", "validation", "Mine", shelf="own")(CATALOGUE.listings["leakage"].build)
    assert (own.question("mine").terms, bool(question("leakage").terms)) == ({}, True)


@pytest.mark.parametrize("id", [*OFFERED, *CATALOGUE.offered("fixed")])
def test_no_question_uses_a_phrase_that_is_known_to_be_hard_to_read(id):
    for asked in (question(id, seed) for seed in range(3)):
        texts = [str(asked), *asked.hints, asked.solution.remark, asked.model_answer]
        for part in asked.parts:
            mistakes = (*getattr(part, "all_methods", ()), *getattr(part, "distractors", ()))
            texts += [getattr(part, "advice", ""), getattr(part, "reason", "")]
            texts += [mistake.message for mistake in mistakes]
            texts += [f"{each.text} {each.near_miss} {each.why}" for each in getattr(part, "rubric", ())]
        assert [found[0] for text in texts if (found := HARD_TO_READ.search(text))] == []
