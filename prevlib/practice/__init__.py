"""Exercises joined to the learner's record: attempts, mastery, review and papers."""

from prevlib.practice.attempts import (
    help_used,
    last_answers,
    last_writing,
    record_help,
    record_writing,
    store_warning,
    submit,
)

__all__ = [
    "help_used",
    "last_answers",
    "last_writing",
    "record_help",
    "record_writing",
    "store_warning",
    "submit",
]
