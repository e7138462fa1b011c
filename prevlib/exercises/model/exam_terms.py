"""The exam's own terms. Practice and mock papers come in any order, so a question defines those it uses."""

import re

# For each term, the pattern that finds it in lower case, and its meaning.
EXAM_TERMS = {
    "Target variable": (r"target variable", "The outcome that the model predicts."),
    "Predicted positive": (r"predicted positive", "Flagged: the model says that the case is positive."),
    "Threshold": (r"threshold", "The cutoff. A case is flagged if its score is at or above it."),
    "True positive rate": (
        r"true positive rate",
        "Sensitivity: the share of the actual positives that are flagged.",
    ),
    "False positive rate": (r"false positive rate", "The share of the actual negatives that are flagged."),
    "Misclassification rate": (
        r"misclassification rate",
        "The share of all cases that the model classifies wrongly.",
    ),
    "Unbalanced data": (r"unbalanced", "Data in which one class is much rarer than the other."),
    "Training data": (r"training (and test )?data", "The cases that a model is fitted to."),
    "Validation data": (
        r"validation data",
        "Cases kept out of the fitting, and used to check a model or to choose between models.",
    ),
    "Test data": (
        r"test data",
        "Cases kept until the end, and used to estimate how the model will do on new cases.",
    ),
    "Cross-validation": (
        r"cross-validation",
        "Split the training data into parts. Check the model on each part in turn, after fitting it to the"
        " others.",
    ),
    "GLM": (
        r"glm",
        "Generalised linear model. For a yes-or-no outcome it is usually logistic regression, which turns a"
        " weighted sum of the predictors into a probability.",
    ),
    "Boosted trees": (
        r"boosted trees",
        "Many small decision trees added together, each fitted to the errors of the earlier ones.",
    ),
}


def terms_in(text: str) -> dict[str, str]:
    """The exam's terms that the text uses, with their meanings."""
    lower = text.lower()
    return {term: meaning for term, (words, meaning) in EXAM_TERMS.items() if re.search(words, lower)}
