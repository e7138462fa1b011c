"""Exercises joined to the learner's record: attempts, mastery, review and papers."""

from prevlib.practice.attempts import submit

__all__ = ["submit"]
