"""Case studies: a business problem, its exhibits, and linked tasks that end in advice."""

from prevlib.exercises.bank.studies import fraud_screen, lapse_calls, oversampled_claims, two_models

__all__ = ["fraud_screen", "lapse_calls", "oversampled_claims", "two_models"]
