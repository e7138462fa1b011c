"""Questions released before `StrictDraw`. Each uses the code of its successor, `ID-2`, and a plain `Draw`."""

from prevlib.exercises.bank.registry import CATALOGUE, retired

_IDS = """
    counts-whole counts-fractional measures-from-rates caret-table sklearn-table read-roc
    read-precision-recall auc-by-pairs gains-and-lift cutoff-by-cost cost-of-errors table-at-cutoff
    did-rates-hold train-and-test against-baseline all-or-nothing balanced-accuracy k-form swap-positive
    four-payoffs best-cutoff caret-printout proc-printout tree-printout odds-ratios resample-counts
    choose-a-remedy corrected-probability estimate-prevalence validation-to-target case-control
    needed-prevalence needed-specificity
    accuracy-in-words compare-vendors explain-auc explain-false-alarms explain-resampling justify-a-cutoff
    keep-or-drop spend-a-budget oversampled-claims two-models
"""

for id in _IDS.split():
    retired(id, successor=f"{id}-2")(CATALOGUE.listings[f"{id}-2"].build)
