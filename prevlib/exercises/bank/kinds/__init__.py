"""The generated kinds. Importing a module files its kinds in the catalogue."""

from prevlib.exercises.bank.kinds import (
    claims,
    counting,
    curves,
    cutoffs,
    drift,
    flaws,
    glm_summary,
    honest_tests,
    imbalance,
    majority,
    payoffs,
    printouts,
    remedies,
    resampling,
    scripts,
    shifts,
)

__all__ = [
    "claims",
    "counting",
    "curves",
    "cutoffs",
    "drift",
    "flaws",
    "glm_summary",
    "honest_tests",
    "imbalance",
    "majority",
    "payoffs",
    "printouts",
    "remedies",
    "resampling",
    "scripts",
    "shifts",
]
