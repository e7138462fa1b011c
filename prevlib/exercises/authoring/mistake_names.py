"""A short phrase for each mistake, and the lesson that treats it, for lists of the commonest."""

from prevlib.core.glossary import capital

_BY_LESSON = {
    "01_why_accuracy_misleads": {
        "gave_sensitivity": "Gave sensitivity for another measure",
        "gave_specificity": "Gave specificity for another measure",
        "gave_prevalence": "Gave prevalence for another measure",
        "gave_accuracy": "Gave accuracy for another measure",
        "gave_joint_share": "Divided true positives by everyone",
        "subtracted_rates": "Subtracted rates of different groups",
        "rate_applied_to_everyone": "Applied one class's rate to everyone",
        "rounded_count": "Rounded an expected count",
        "gave_other_cell": "Gave the other cell of the class",
        "gave_precision": "Gave precision for another measure",
        "gave_all_flags": "Counted true positives among the false",
        "share_of_wrong_group": "Took a share of the wrong group",
        "accuracy_as_precision": "Read accuracy as precision",
    },
    "02_prevalence_in_the_formulas": {
        "ignored_prevalence": "Left prevalence out of precision",
        "swapped_weights": "Weighted each rate by the wrong class",
        "gave_npv": "Gave NPV for another measure",
        "worked_forwards": "Used the precision wanted as a prevalence",
        "specificity_as_precision": "Read specificity as precision",
        "suspected_specificity": "Wrongly suspected specificity read as precision",
    },
    "03_prevalence_shifts": {
        "kept_old_prevalence": "Used the other population's prevalence",
        "scaled_by_prevalence": "Scaled a measure in proportion to prevalence",
        "trusted_sample_precision": "Kept a sample's precision for the population",
        "trusted_sample_accuracy": "Kept a sample's accuracy for the population",
        "trusted_sample_npv": "Kept a sample's NPV for the population",
        "wrong_direction": "Moved accuracy the wrong way with prevalence",
        "blamed_wrong_rate": "Blamed the rate that had held",
        "blamed_prevalence": "Blamed prevalence when a rate had moved",
        "suspected_sample": "Wrongly suspected a sample's precision was kept",
    },
    "04_beyond_accuracy": {
        "gave_balanced_accuracy": "Averaged the two rates without weights",
        "gave_baseline": "Gave the always-negative rule's accuracy",
        "undefined_as_zero": "Wrote zero for an undefined measure",
        "zero_as_undefined": "Called a measure undefined because a rate is zero",
        "dismissed_on_accuracy": "Dismissed a model on accuracy alone",
    },
    "05_reporting_under_a_shift": {
        "transposed_table": "Read a table's rows as its columns",
        "accuracy_as_detection": "Took high accuracy as proof of detection",
        "compared_across_prevalences": "Compared accuracies from different prevalences",
        "assumed_same_rates": "Assumed that two models have the same rates",
        "missed_the_flaw": "Passed a flawed report",
        "suspected_detection": "Wrongly suspected accuracy taken for detection",
        "suspected_comparison": "Wrongly suspected an unfair comparison",
        "suspected_transfer": "Wrongly suspected an unchecked transfer",
    },
    "07_when_positives_are_the_majority": {
        "swapped_positive_class": "Took the wrong class as positive",
        "k_as_share": "Took the ratio k for a share",
        "k_as_prevalence": "Took the ratio k for the prevalence",
        "k_upside_down": "Turned the ratio k upside down",
        "complemented_to_swap": "Took 100% minus a rate to swap the classes",
    },
    "08_cutoffs_and_costs": {
        "swapped_costs": "Exchanged the costs of the two errors",
        "kept_default_cutoff": "Kept the cutoff at 50%",
        "charged_right_decisions": "Charged for true positives",
        "gave_cost_per_case": "Gave the average cost for the total",
        "excluded_the_cutoff": "Left out scores equal to the cutoff",
    },
    "09_resampling_and_uncertainty": {
        "gave_odds": "Gave odds for a probability",
        "scaled_the_probability": "Scaled a probability instead of its odds",
        "share_as_odds": "Used a prevalence as if it were odds",
        "inverted_correction": "Corrected the odds in the wrong direction",
        "gave_share_flagged": "Took the share flagged for the prevalence",
        "ignored_misses": "Did not allow for missed positives",
        "ignored_false_alarms": "Did not allow for false alarms",
    },
}
# These can happen in any working, so the lesson to reread is the question's own.
_ANYWHERE = {
    "gave_complement": "Gave 100% minus the answer",
    "gave_other_table": "Worked from the wrong table",
    "used_complement": "Mixed up a rate and 100% minus it",
    "used_other_quantity": "Used one rate or count for another",
    "left_out": "Left a term out of the working",
    "rounded_midway": "Rounded before the last step",
    "mixed_scales": "Mixed up a proportion and a percentage",
    "gave_other_measure": "Gave another measure of the same table",
    "gave_other_quantity": "Gave another figure from the question",
    "gave_share": "Gave a share for a count",
    "called_undefined": "Called a measure undefined that has a value",
    "combined_givens": "Multiplied two figures in place of the method",
    "swapped_predictions": "Exchanged the flagged and the cleared",
    "swapped_actual_classes": "Exchanged the two actual classes",
    "stopped_early": "Stopped before the last step",
    "upside_down": "Divided the wrong way round",
    "missing_brackets": "Left out a pair of brackets",
    "wrong_sign": "Slipped a sign",
    "wrong_operation": "Mixed up multiplying and dividing",
    "transposed_digits": "Exchanged two digits",
    "held_fixed": "Held a figure fixed that should have moved",
    "moved_decimal": "Misplaced a decimal point",
}

TITLES = {name: title for titles in (*_BY_LESSON.values(), _ANYWHERE) for name, title in titles.items()}
MISTAKE_LESSONS = {name: lesson for lesson, titles in _BY_LESSON.items() for name in titles}


def mistake_title(name: str) -> str:
    """The phrase for a mistake. A name from another version is spelled out as it stands."""
    return TITLES.get(name) or capital(name.replace("_", " "))
