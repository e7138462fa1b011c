"""Panels that show the learner's record, and add to it."""
