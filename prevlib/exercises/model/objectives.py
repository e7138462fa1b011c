"""What the course sets out to teach, and the lesson that teaches each thing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Objective:
    """One skill. `lesson` is the stem of a notebook's file name."""

    id: str
    title: str
    lesson: str


OBJECTIVES = {
    id: Objective(id, title, lesson)
    for id, title, lesson in (
        ("definitions", "Define the five measures", "01_why_accuracy_misleads"),
        ("counts", "Work out expected counts", "01_why_accuracy_misleads"),
        ("imbalance", "Explain high accuracy beside weak detection", "04_beyond_accuracy"),
        ("shift", "Recompute at a new prevalence", "03_prevalence_shifts"),
        ("choosing", "Choose measures for a rare outcome", "04_beyond_accuracy"),
        ("transfer", "Tell when validation results will not hold", "05_reporting_under_a_shift"),
        ("majority", "Handle a positive class that is the majority", "07_when_positives_are_the_majority"),
        ("cutoffs", "Choose a cutoff by its cost", "08_cutoffs_and_costs"),
        ("resampling", "Undo resampling and estimate prevalence", "09_resampling_and_uncertainty"),
        ("curves", "Read ROC, precision-recall and gains curves", "12_reading_model_output"),
        ("payoffs", "Decide from the payoffs of all four cells", "08_cutoffs_and_costs"),
        ("validation", "Read model output, and test it honestly", "12_reading_model_output"),
        ("remedies", "Choose a remedy for imbalance", "12_reading_model_output"),
    )
}
