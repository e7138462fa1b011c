"""The generated kinds. Importing a module files its kinds in the catalogue."""

from prevlib.exercises.generated import counting, cutoffs, imbalance, majority, reports, resampling, shifts

__all__ = ["counting", "cutoffs", "imbalance", "majority", "reports", "resampling", "shifts"]
