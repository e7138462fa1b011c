"""A short phrase for each mistake, for lists of the ones made most often."""

from prevlib.core.glossary import capital

TITLES = {
    "gave_sensitivity": "Gave sensitivity for another measure",
    "gave_specificity": "Gave specificity for another measure",
    "gave_prevalence": "Gave prevalence for another measure",
    "gave_accuracy": "Gave accuracy for another measure",
    "gave_joint_share": "Divided true positives by everyone",
    "ignored_prevalence": "Left prevalence out of precision",
    "subtracted_rates": "Subtracted rates of different groups",
    "swapped_positive_class": "Took the wrong class as positive",
    "gave_complement": "Gave 100% minus the answer",
    "gave_balanced_accuracy": "Averaged the two rates without weights",
    "gave_baseline": "Gave the always-negative rule's accuracy",
    "swapped_weights": "Weighted each rate by the wrong class",
    "kept_old_prevalence": "Used the other population's prevalence",
    "rate_applied_to_everyone": "Applied one class's rate to everyone",
    "rounded_count": "Rounded an expected count",
    "undefined_as_zero": "Wrote zero for an undefined measure",
    "gave_other_cell": "Gave the other cell of the class",
    "gave_other_table": "Worked from the wrong table",
    "k_as_share": "Took the ratio k for a share",
    # Slips
    "used_complement": "Mixed up a rate and 100% minus it",
    "used_other_quantity": "Used one rate or count for another",
    "left_out": "Left a term out of the working",
    "rounded_midway": "Rounded before the last step",
    "moved_decimal": "Misplaced a decimal point",
}


def mistake_title(name: str) -> str:
    """The phrase for a mistake. A name from another version is spelled out as it stands."""
    return TITLES.get(name) or capital(name.replace("_", " "))
