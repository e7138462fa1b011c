"""The generated kinds. Importing a module files its kinds in the catalogue."""

from prevlib.exercises.bank.kinds import (
    claims,
    counting,
    cutoffs,
    flaws,
    imbalance,
    majority,
    resampling,
    shifts,
)

__all__ = ["claims", "counting", "cutoffs", "flaws", "imbalance", "majority", "resampling", "shifts"]
