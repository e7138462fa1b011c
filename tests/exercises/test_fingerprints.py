"""A seed must give the same question on every platform, or a hand-in cannot be re-marked.

Rewording a question or changing its draws changes its fingerprint. Update the entry when that is intended.
"""

from prevlib.exercises import kinds, question
from prevlib.exercises.bank.registry import fixed

AT_SEED_7 = {
    "count-1": "1640b73a0e57",
    "example-1": "e75f357f1b2d",
    "formula-accuracy": "43d6da3be6a0",
    "formula-precision": "09d67a5870e1",
    "example-2": "82f1f8c3f930",
    "example-3": "e072072262c4",
    "check-1": "209bcfa1708a",
    "check-2": "3ee531083289",
    "check-3": "579aae5bb432",
    "check-4": "4196e8894638",
    "check-5": "b663c2f0b160",
    "find-the-error": "f69991a27e8b",
    "measures-from-rates": "cdc1f4d2f646",
    "caret-table": "3414dee2ee0e",
    "sklearn-table": "fb679cc8af60",
    "counts-whole": "180addcb8a1b",
    "counts-fractional": "857c0ba70162",
    "baseline": "cf11b1124210",
    "undefined-precision": "ccf783a63576",
    "shift": "1526f90871c0",
    "case-control": "10d07497512a",
    "needed-prevalence": "0aadcbd2c088",
    "balanced-accuracy": "d2657f8073bc",
    "which-measure": "0d294e156bb2",
    "needed-specificity": "b255fc2c3069",
    "claim": "d3abfb18913c",
    "find-the-flaw": "4a2897cc2f0f",
    "rates-drift": "189d6b87adfd",
    "k-form": "63c4821bbed6",
    "swap-positive": "925c2db025d6",
    "cheapest-cutoff": "3ab72727b082",
    "expected-cost": "3c06eae95ef5",
    "table-at-cutoff": "5019513dad40",
    "odds-correction": "cadf4bdc93e8",
    "estimate-prevalence": "d6b286bf4f6a",
}


def test_fingerprints_are_pinned():
    assert {id: question(id, 7).fingerprint for id in [*fixed, *kinds()]} == AT_SEED_7
