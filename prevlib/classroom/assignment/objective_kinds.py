"""The kinds that an `objective` entry draws from, in versions 1 and 2 of the assignment file.

One more kind in a list would change papers that are already out, so a list is never edited. From version 3
an objective draws from every kind on offer, and the gradebook remembers which one was given out.
"""

_FIRST = {
    "definitions": ("measures-from-rates", "caret-table", "sklearn-table"),
    "counts": ("counts-whole", "counts-fractional"),
    "imbalance": ("baseline", "undefined-precision"),
    "shift": ("shift", "case-control", "needed-prevalence"),
    "choosing": ("balanced-accuracy", "which-measure", "needed-specificity"),
    "transfer": ("claim", "find-the-flaw", "rates-drift"),
    "majority": ("k-form", "swap-positive"),
    "cutoffs": ("cheapest-cutoff", "expected-cost", "table-at-cutoff"),
    "resampling": ("odds-correction", "estimate-prevalence"),
    "curves": ("read-roc", "read-precision-recall", "auc-by-pairs", "gains-and-lift"),
    "payoffs": ("four-payoffs", "best-cutoff", "limited-flags"),
    "validation": (
        "train-and-test",
        "leakage",
        "caret-printout",
        "proc-printout",
        "tree-printout",
        "odds-ratios",
    ),
    "remedies": ("remedy-effects", "resample-counts", "choose-a-remedy"),
}
_SECOND = _FIRST | {
    "imbalance": ("against-baseline", "all-or-nothing"),
    "shift": ("validation-to-target", "case-control", "needed-prevalence"),
    "choosing": ("balanced-accuracy", "which-measure", "needed-specificity", "mark-a-summary"),
    "transfer": ("what-follows", "did-rates-hold", "find-the-flaw", "mark-a-caveat"),
    "cutoffs": ("cutoff-by-cost", "cost-of-errors", "table-at-cutoff"),
    "resampling": ("corrected-probability", "estimate-prevalence"),
}
KINDS_IN_VERSION = {1: _FIRST, 2: _SECOND}
