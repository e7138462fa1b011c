"""Exercises joined to the learner's record: attempts, routes, review, readiness and papers."""

from prevlib.practice.attempts import submit

__all__ = ["submit"]
