"""The audit of the learner's own model."""
