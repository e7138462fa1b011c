"""The wording of release 0.1, with blanks. Stored fingerprints are hashes of it: never edit this file.

A numbered blank is a given, in the order that the working meets them. A named one is a fact, or a word of
the scenario. Nothing here is shown to a learner.
"""

# The story, cases, tool, positive, positives, negative and negatives of each scenario.
# fmt: off
SCENARIOS = {
    "fraud": (
        "An insurer uses a model to flag claims that may be fraudulent.",
        "claims", "model", "fraud", "fraudulent claims", "genuine", "genuine claims",
    ),
    "lapse": (
        "A life insurer uses a model to flag policies that may lapse within a year.",
        "policies", "model", "lapse", "lapsing policies", "no lapse", "continuing policies",
    ),
    "large_claim": (
        "A motor insurer uses a model to flag new claims that may grow into large losses.",
        "claims", "model", "large loss", "large losses", "ordinary loss", "ordinary losses",
    ),
    "underwriting": (
        "An underwriter uses a model to flag applicants who may be high risks.",
        "applicants", "model", "high risk", "high-risk applicants", "standard risk", "standard applicants",
    ),
    "screening": (
        "A screening test flags people who may have a disease.",
        "people", "test", "disease", "people with the disease", "no disease", "people without the disease",
    ),
    "churn": (
        "A health plan uses a model to flag customers who may leave at renewal.",
        "customers", "model", "leaves", "departing customers", "stays", "loyal customers",
    ),
    "sleep": (
        "A wrist tracker scores each 30-second epoch of a night as asleep or awake.",
        "epochs", "tracker", "asleep", "sleeping epochs", "awake", "waking epochs",
    ),
    "renewal": (
        "An insurer uses a model to predict which policies will renew, as most do.",
        "policies", "model", "renews", "renewing policies", "lapses", "lapsing policies",
    ),
    "repayment": (
        "A lender uses a model to predict which customers will repay a loan, as most do.",
        "customers", "model", "repays", "repaying customers", "defaults", "defaulting customers",
    ),
    "monitoring": (
        "A factory uses a model to flag machines that may be about to fail.",
        "machines", "model", "failure", "failing machines", "no failure", "sound machines",
    ),
    "any_classifier": (
        "A classifier flags cases that may have some condition.",
        "cases", "classifier", "condition present", "actual positives",
        "condition absent", "actual negatives",
    ),
    "sleep, swapped": (
        "A wrist tracker scores each 30-second epoch of a night as asleep or awake.",
        "epochs", "tracker", "awake", "waking epochs", "asleep", "sleeping epochs",
    ),
    "renewal, swapped": (
        "An insurer uses a model to predict which policies will renew, as most do.",
        "policies", "model", "lapses", "lapsing policies", "renews", "renewing policies",
    ),
    "repayment, swapped": (
        "A lender uses a model to predict which customers will repay a loan, as most do.",
        "customers", "model", "defaults", "defaulting customers", "repays", "repaying customers",
    ),
}
# fmt: on

STORIES = {
    **dict.fromkeys(
        ("count-1", "check-1"),
        (
            "The model has sensitivity {2} and specificity {3}. It is run on {0} claims, and the prevalence"
            " is {1}. Find the four expected counts, the accuracy and the precision. Give percentages and "
            "expected counts to two decimal places."
        ),
    ),
    **dict.fromkeys(
        ("example-1", "check-2"),
        (
            "The test has sensitivity {2} and specificity {3}. It is run on {0} people, and the prevalence "
            "is {1}. Find the four expected counts, the accuracy and the precision. Give percentages and "
            "expected counts to two decimal places."
        ),
    ),
    "formula-accuracy": (
        "Write its accuracy as a formula in the prevalence {0}, the sensitivity {1} and the specificity"
        " {2}. You may type p for {0}, and any equal form is right."
    ),
    "formula-precision": (
        "Write its precision as a formula in the prevalence {0}, the sensitivity {1} and the "
        "specificity {2}. You may type p for {0}, and any equal form is right."
    ),
    "example-2": (
        "The test has sensitivity {1} and specificity {2}. The prevalence is {0} in population A and "
        "{3} in population B. Assume that both rates hold in each. Find the accuracy and the precision "
        "in each population. Give percentages to two decimal places."
    ),
    "example-3": (
        "Among {0} machines the prevalence is {1}. The baseline rule flags nothing. The model has "
        "sensitivity {2} and specificity {3}. Find the accuracy, balanced accuracy and precision of "
        "each. If a measure has no value, write “undefined”. Give percentages to two decimal places."
    ),
    "check-3": (
        "The prevalence is {0}, and the model predicts “no lapse” for every policy. Find the five "
        "measures below. If a measure has no value, write “undefined”. Give percentages to two decimal "
        "places."
    ),
    "check-4": (
        "The model has sensitivity {1} and specificity {2}. The prevalence is {0} in population A and "
        "{3} in population B. Assume that both rates hold in each. Find the accuracy and the precision "
        "in each population. Give percentages to two decimal places."
    ),
    "check-5": (
        "The model has sensitivity {1} and specificity {2}. The prevalence was {3} in the validation "
        "data, and is {0} in the target population where it will be used. Assume that both rates carry "
        "over. Find the accuracy and precision in the target population, and then the accuracy in the "
        "validation data. Give percentages to two decimal places."
    ),
    "find-the-error": (
        "An article says: “The night is {0} sleep and 10% wake, so k = 0.1. A tracker with sensitivity "
        "{1} and specificity {2} then has accuracy (Se + k × Sp) / (1 + k) = 88.2%.” Here k is "
        "negatives per positive. Find the error, and the right accuracy. Give percentages to two "
        "decimal places."
    ),
    "measures-from-rates": (
        "The {tool} has sensitivity {1} and specificity {2}. The prevalence is {0}. Find the accuracy, "
        "the precision and the negative predictive value (NPV). Give percentages to two decimal places."
    ),
    "caret-table": (
        "In the data that class is coded {yes}. R's caret package prints the results below, with "
        "predictions in rows. Nobody told caret which class is positive, so its last line shows only "
        "its default. Read off the four counts for these {n} {cases}, then find the sensitivity and the"
        " precision. Give percentages to two decimal places."
    ),
    "sklearn-table": (
        "In the data that class is coded 1. Python's scikit-learn prints the results below, with actual"
        " classes in rows. Both rows and columns run 0, then 1. Read off the four counts for these {n} "
        "{cases}, then find the sensitivity and the precision. Give percentages to two decimal places."
    ),
    **dict.fromkeys(
        ("counts-whole", "counts-fractional"),
        (
            "The {tool} has sensitivity {2} and specificity {3}. It is run on {0} {cases}, and the "
            "prevalence is {1}. Find the four expected counts, the accuracy and the precision. Give "
            "percentages and expected counts to two decimal places."
        ),
    ),
    "baseline": (
        "The model has sensitivity {1} and specificity {2}. The prevalence is {0}. The baseline rule "
        "flags nothing. Find the accuracy of each, and the prevalence at which the two would be equally"
        " accurate. Give percentages to two decimal places."
    ),
    "undefined-precision": (
        "The model flags any score of 0.5 or more. Among {0} {cases}, with prevalence {1}, the highest "
        "score is {highest}. Find the four measures below. If a measure has no value, write "
        "“undefined”. Give percentages to two decimal places."
    ),
    "shift": (
        "The {tool} has sensitivity {1} and specificity {2}. The prevalence was {0} in the validation "
        "data, and is {3} in the target population where it will be used. Assume that both rates carry "
        "over. Find the three figures below. Give percentages to two decimal places."
    ),
    "case-control": (
        "A case-control study chose in advance how many of each class to include. In it, the {tool} "
        "flagged {0} {positives} and missed {1}; it flagged {2} {negatives} and cleared {3}. The "
        "prevalence in the population is {4}. Find the sample's sensitivity, specificity and precision,"
        " and then the precision in the population if the two rates carry over. Give percentages to two"
        " decimal places."
    ),
    "needed-prevalence": (
        "The {tool} has sensitivity {1} and specificity {2}. At what prevalence would its precision be "
        "exactly {0}? Give percentages to two decimal places."
    ),
    "balanced-accuracy": (
        "In a trial, the {tool} flagged {0} {positives} and missed {1}; it flagged {2} {negatives} and "
        "cleared {3}. Find the four measures below. Give percentages to two decimal places."
    ),
    "which-measure": (
        "A manager asks two questions. First: “{first}” Second: “{second}” Which measure answers each?"
    ),
    "needed-specificity": (
        "The {tool} will be run on {0} {cases} with prevalence {1}, and its sensitivity is {2}. The aim"
        " is a precision of {3}. How many false positives does that allow, as an expected count, and "
        "what specificity gives that many? Give percentages and expected counts to two decimal places."
    ),
    "claim": ("You are told: “{variant}” Take the figures as true. Which statement do they establish?"),
    "find-the-flaw": "A report says: “{flaw}” Find its flaw, if it has one.",
    "rates-drift": (
        "In validation the model had sensitivity {1} and specificity {2}. It was then used in a new "
        "region, where the prevalence is {0}. There, the model flagged {3} {positives} and missed {4}; "
        "it flagged {5} {negatives} and cleared {6}. Find the precision that the validation rates "
        "project for the region, and compare it with what happened. Give percentages to two decimal "
        "places."
    ),
    "k-form": (
        "The {tool} has sensitivity {1} and specificity {2}. The ratio of {negatives} to {positives} is"
        " k = {0}. Find the prevalence and the accuracy. Give percentages to two decimal places."
    ),
    "swap-positive": (
        "A report took “{negative}” as positive instead, and gave sensitivity {2}, specificity {1} and "
        "prevalence {0}. Find the four measures below with “{positive}” as positive. Give percentages "
        "to two decimal places."
    ),
    "cheapest-cutoff": (
        "The model's scores are calibrated probabilities. A false positive costs ${2}, a false negative"
        " costs ${1}, and a right decision costs nothing. One case has a probability of {0}. Find the "
        "expected cost of clearing it and of flagging it. Then find the cutoff, as a percentage, at or "
        "above which flagging is the cheaper decision. Give percentages and amounts to two decimal "
        "places."
    ),
    "expected-cost": (
        "The model has sensitivity {2} and specificity {3}. It is run on {0} {cases}, and the "
        "prevalence is {1}. A false positive costs ${4}, a false negative costs ${5}, and a right "
        "decision costs nothing. Find the expected number of each error, their total cost, and the "
        "total cost of flagging nothing. Give expected counts and amounts to two decimal places."
    ),
    "table-at-cutoff": (
        "The table counts {n} {cases} by score, with actual classes in rows. Any score of {cutoff} or "
        "more is flagged. Find the true and false positives, the sensitivity and the precision. Give "
        "percentages to two decimal places."
    ),
    "odds-correction": (
        "The model's training data were {resampled} to a prevalence of {2}, and it is calibrated to "
        "those data. The true prevalence is {1}. It gives one case a probability of {0}. Correct that "
        "probability for the population. Give percentages to two decimal places."
    ),
    "estimate-prevalence": (
        "The {tool} has sensitivity {2} and specificity {1}. In a new population, where both rates "
        "still hold, it flags {0} of the {cases}. Estimate the prevalence there. Give percentages to "
        "two decimal places."
    ),
    "recommendation": (
        "The model has sensitivity {sensitivity} and specificity {specificity}. "
        "The prevalence is {prevalence} among {n} {cases} a "
        "year. Following up a flag costs ${review}, and each true positive saves ${saving} on average. "
        "A manager wants to drop the model, because flagging nothing would be more accurate. In four to"
        " six sentences, recommend what to do and say why."
    ),
    "explain-accuracy": (
        "The model has sensitivity {sensitivity} and specificity {specificity}. "
        "The prevalence is {prevalence}. A director hears "
        "that it is {accuracy} accurate, and concludes that it finds nearly all the {positives}. In "
        "three to five sentences, and without jargon, explain why that does not follow."
    ),
    "transfer-caveat": (
        "The model has sensitivity {sensitivity} and specificity {specificity}. "
        "Those rates come from a validation sample "
        "with prevalence {prevalence}, "
        "where its precision was {precision}. It will now be used in another "
        "region, where the prevalence is {target} and records are kept differently. In four to six "
        "sentences, report what to expect there and how far that can be trusted."
    ),
}

PASSAGES = {
    "claim": {
        "balanced sample": (
            "On a sample with equal numbers of each class, the model has sensitivity {sensitivity}, "
            "specificity {specificity}, accuracy {accuracy} and precision {precision}. Both rates hold in "
            "the population, where the prevalence is {prevalence}."
        ),
        "specificity alone": (
            "The model has a specificity of {specificity}, and the prevalence is {prevalence}."
        ),
        "two accuracies": (
            "Our model is {ours} accurate on {cases} with a prevalence of {here}. A rival's is {theirs} "
            "accurate on other {cases}, with a prevalence of {there}."
        ),
        "accuracy alone": ("The model is {accuracy} accurate on data with a prevalence of {prevalence}."),
    },
    "find-the-flaw": {
        "sample": (
            "We drew equal numbers of each class at random from our own {cases}, and the model's precision "
            "was {sample_precision}. Across all our {cases} the prevalence is {prevalence}. So "
            "{sample_precision} of its flags will be real."
        ),
        "comparison": (
            "Our model was {ours} accurate on a sample with prevalence {here}. A vendor's was {theirs} "
            "accurate on its own data, with prevalence {prevalence}. The vendor's model is therefore the "
            "better one."
        ),
        "transfer": (
            "In validation the model had sensitivity {sensitivity} and specificity {specificity}. The new "
            "region keeps its records differently, and its prevalence is {prevalence}. Recomputed at that "
            "prevalence, precision is {precision}. That is what the region will see, so no local check is "
            "needed."
        ),
        "detection": (
            "The prevalence is {prevalence}, and the model is {accuracy} accurate. We can therefore rely on"
            " it to find nearly all the {positives}."
        ),
        "none": (
            "In validation the model had sensitivity {sensitivity} and specificity {specificity}. The new "
            "region keeps its records differently, and its prevalence is {prevalence}. If both rates hold "
            "there, precision will be about {precision}. We will check the rates on local data before "
            "relying on that."
        ),
        "specificity": (
            "The model has sensitivity {sensitivity} and specificity {specificity}, and the prevalence is "
            "{prevalence}. So {specificity} of the {cases} that it flags will prove to be {positives}."
        ),
    },
    "which-measure": {
        "prevalence 0": "How common are {positives}?",
        "prevalence 1": "How big is the problem, before any {tool} is used?",
        "sensitivity 0": "What share of the {positives} will we catch?",
        "sensitivity 1": "How good is it at finding {positives}?",
        "specificity 0": "What share of the {negatives} will be left alone?",
        "specificity 1": "How reliably do {negatives} get through without a flag?",
        "accuracy 0": "Taking all its decisions together, how often is the {tool} right?",
        "accuracy 1": "What share of all {cases} end up in the right group?",
        "precision 0": "When the {tool} raises a flag, how often is it right?",
        "precision 1": "If we follow up every flag, what share will turn out to be real?",
        "npv 0": "When the {tool} raises no flag, how often is it right?",
        "npv 1": "How far can we trust an all-clear?",
    },
}

EXHIBITS = {
    "caret-table": (
        "          Reference\nPrediction {no:>4} {yes:>4}\n"
        "{no:>10} {3:>4} {1:>4}\n{yes:>10} {2:>4} {0:>4}\n\n"
        "       'Positive' Class : {no}"
    ),
    "sklearn-table": (
        ">>> confusion_matrix(y_true, y_pred)\narray([[{3:>4}, {2:>4}],\n       [{1:>4}, {0:>4}]])"
    ),
    "table-at-cutoff": (
        "Score               0.1    0.2    0.3    0.4    0.5    0.6\n"
        "Actual positives{count_0:>7}{count_1:>7}{count_2:>7}{count_3:>7}{count_4:>7}{count_5:>7}\n"
        "Actual negatives{count_6:>7}{count_7:>7}{count_8:>7}{count_9:>7}{count_10:>7}{count_11:>7}"
    ),
}

_MEASURES = {
    "prevalence": "Prevalence",
    "sensitivity": "Sensitivity",
    "specificity": "Specificity",
    "accuracy": "Accuracy",
    "precision": "Precision",
    "npv": "NPV",
}
_FLAWS = {
    "detection": "It takes high accuracy as proof of detection.",
    "comparison": "It compares accuracies from different prevalences.",
    "specificity": "It reads specificity as if it were precision.",
    "sample": "It keeps a sample's precision at a new prevalence.",
    "transfer": "It treats rates as certain to hold in a new setting.",
    "none": "Nothing: its conclusion follows from its figures.",
}

# By the name of the mistake that an option stands for.
OPTIONS = {
    "find-the-error": {
        "key": "For this night k is 10/90, not 0.1.",
        "k_upside_down": "For this night k is 90/10, not 0.1.",
        "gave_balanced_accuracy": "The formula should be (Se + Sp) / 2.",
        "zero_as_undefined": "With specificity 0%, accuracy is undefined.",
    },
    "balanced sample": {
        "key": "In the population, precision is below {precision}.",
        "trusted_sample_precision": "In the population, precision is also {precision}.",
        "trusted_sample_accuracy": "In the population, accuracy is also {accuracy}.",
        "wrong_direction": "In the population, accuracy is below {accuracy}.",
    },
    "specificity alone": {
        "key": "It flags {alarms} of the {negatives}.",
        "specificity_as_precision": "Only {alarms} of its flags are false alarms.",
        "gave_sensitivity": "It misses {alarms} of the {positives}.",
        "gave_accuracy": "It is wrong about {alarms} of all {cases}.",
    },
    "two accuracies": {
        "key": "Neither model has been shown to be better.",
        "compared_across_prevalences": "The rival's model is the better one.",
        "accuracy_as_detection": "The rival's model has higher sensitivity.",
        "assumed_same_rates": "Both would score alike on the same data.",
    },
    "accuracy alone": {
        "key": "It is no more accurate than flagging nothing.",
        "accuracy_as_detection": "It finds most of the {positives}.",
        "accuracy_as_precision": "Most of its flags turn out to be real.",
        "dismissed_on_accuracy": "It is of no use for finding positives.",
    },
    "rates-drift": {
        "key": "The {moved} did not carry over.",
        "blamed_wrong_rate": "The {held} did not carry over.",
        "blamed_prevalence": "The prevalence is different there.",
    },
    "odds-correction": {
        "trusted_sample_precision": "Precision",
        "trusted_sample_accuracy": "Accuracy",
        "trusted_sample_npv": "NPV",
        "sensitivity": "Sensitivity",
        "specificity": "Specificity",
    },
    "which-measure": _MEASURES | {f"gave_{name}": text for name, text in _MEASURES.items()},
    "find-the-flaw": {
        **_FLAWS,
        **{f"suspected_{name}": text for name, text in _FLAWS.items()},
        "missed_the_flaw": _FLAWS["none"],
    },
}
