"""A term is defined, in bold, where the reader first meets it."""

import re

import pytest

from tests.lessons.prose import LESSONS, what_is_read

# The plain words that we teach first.
OUR_TERMS = """
    flag, clear, classifier, positive class, confusion matrix, true positive, false negative, false positive,
    true negative, prevalence, sensitivity, specificity, precision, expected count, NPV, odds,
    target population, carry over, case-control, baseline, balanced accuracy, break-even, leakage, caret,
    epoch, F1, cutoff, ROC curve, AUC, recall, precision-recall curve, average precision, calibrated, lift,
    oversampling, undersampling, resampling, likelihood ratio, confidence interval, p-value, predictor, node,
    log-odds, odds ratio, significant, overfitting, stratify, pilot, real flag, class mix,
    no-information rate, net saving, projection, payoff, coefficient, intercept, tune, rubric
"""
EXAM_TERMS = """
    predicted positive, predicted negative, true positive rate, false positive rate, threshold,
    misclassification rate, target variable, unbalanced, training data, validation data, test data,
    cross-validation, GLM, logistic regression, decision tree, boosted trees, interpretability,
    executive summary
"""
TERMS = [term.strip() for term in f"{OUR_TERMS}, {EXAM_TERMS}".split(",")]
# Readers who skip lessons must meet the definitions too. Lesson 11 only lists what to practise.
READINGS = {
    "every lesson": ([number for number in LESSONS if number not in ("00", "11")], False),
    "for the exam": (["01", "02", "03", "04", "05", "08", "12", "13"], False),
    "one hour": (["01", "02", "03"], True),
}


def used_before_defined(text, terms):
    """Each term whose first use is not in bold, with the words before it."""
    bold = [range(*found.span()) for found in re.finditer(r"\*\*[^*\n]{1,40}\*\*", text)]
    firsts = (re.search(rf"(?<![\w-]){re.escape(term)}", text, re.IGNORECASE) for term in terms)
    return [
        text[max(first.start() - 40, 0) : first.end()]
        for first in firsts
        if first and not any(first.start() in span for span in bold)
    ]


def read(lessons, without_extras):
    return "\n".join(text for lesson in lessons for text in what_is_read(lesson, without_extras))


@pytest.mark.parametrize("reading", READINGS)
def test_each_term_is_defined_where_it_is_first_used(reading):
    assert used_before_defined(read(*READINGS[reading]), TERMS) == []


def test_every_term_is_taught_and_the_exams_terms_are_on_the_exams_route():
    for reading, terms in (("every lesson", TERMS), ("for the exam", EXAM_TERMS.split(","))):
        text = read(*READINGS[reading]).lower()
        assert [term for term in terms if term.strip().lower() not in text] == []


def test_the_check_notices():
    assert used_before_defined("Take the odds. The **odds** are a ratio.", ["odds"]) == ["Take the odds"]
    assert used_before_defined("The **odds** are a ratio. Take the odds.", ["odds"]) == []
