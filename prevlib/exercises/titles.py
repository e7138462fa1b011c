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
    "gave_precision": "Gave precision for another measure",
    "gave_npv": "Gave NPV for another measure",
    "transposed_table": "Read a table's rows as its columns",
    # Working backwards
    "gave_odds": "Gave odds for a probability",
    "worked_forwards": "Used the precision wanted as a prevalence",
    "gave_all_flags": "Counted true positives among the false",
    "share_of_wrong_group": "Took a share of the wrong group",
    # A common positive class
    "k_as_share": "Took the ratio k for a share",
    "k_as_prevalence": "Took the ratio k for the prevalence",
    "k_upside_down": "Turned the ratio k upside down",
    "zero_as_undefined": "Called a measure undefined because a rate is zero",
    "complemented_to_swap": "Took 100% minus a rate to swap the classes",
    # Cutoffs and costs
    "swapped_costs": "Exchanged the costs of the two errors",
    "kept_default_cutoff": "Kept the cutoff at 50%",
    "charged_right_decisions": "Charged for true positives",
    "gave_cost_per_case": "Gave the average cost for the total",
    "excluded_the_cutoff": "Left out scores equal to the cutoff",
    # Resampling and estimating
    "scaled_the_probability": "Scaled a probability instead of its odds",
    "share_as_odds": "Used a prevalence as if it were odds",
    "inverted_correction": "Corrected the odds in the wrong direction",
    "gave_share_flagged": "Took the share flagged for the prevalence",
    "ignored_misses": "Did not allow for missed positives",
    "ignored_false_alarms": "Did not allow for false alarms",
    # Claims and reports
    "accuracy_as_detection": "Took high accuracy as proof of detection",
    "accuracy_as_precision": "Read accuracy as precision",
    "specificity_as_precision": "Read specificity as precision",
    "dismissed_on_accuracy": "Dismissed a model on accuracy alone",
    "compared_across_prevalences": "Compared accuracies from different prevalences",
    "assumed_same_rates": "Assumed that two models have the same rates",
    "trusted_sample_precision": "Kept a sample's precision for the population",
    "trusted_sample_accuracy": "Kept a sample's accuracy for the population",
    "trusted_sample_npv": "Kept a sample's NPV for the population",
    "wrong_direction": "Moved accuracy the wrong way with prevalence",
    "blamed_wrong_rate": "Blamed the rate that had held",
    "blamed_prevalence": "Blamed prevalence when a rate had moved",
    "missed_the_flaw": "Passed a flawed report",
    "suspected_detection": "Wrongly suspected accuracy taken for detection",
    "suspected_comparison": "Wrongly suspected an unfair comparison",
    "suspected_specificity": "Wrongly suspected specificity read as precision",
    "suspected_sample": "Wrongly suspected a sample's precision was kept",
    "suspected_transfer": "Wrongly suspected an unchecked transfer",
    # Slips
    "used_complement": "Mixed up a rate and 100% minus it",
    "used_other_quantity": "Used one rate or count for another",
    "left_out": "Left a term out of the working",
    "rounded_midway": "Rounded before the last step",
    "mixed_scales": "Mixed up a proportion and a percentage",
    "moved_decimal": "Misplaced a decimal point",
}


def mistake_title(name: str) -> str:
    """The phrase for a mistake. A name from another version is spelled out as it stands."""
    return TITLES.get(name) or capital(name.replace("_", " "))
