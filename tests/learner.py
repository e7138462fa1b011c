"""A learner who knows the answers, and one who does not."""

from prevlib.exercises import question
from prevlib.practice import submit


def keys(asked):
    return {part.id: part.key for part in asked.parts}


def answer_well(kind, seed, help_used=0):
    asked = question(kind, seed)
    submit(asked, keys(asked), help_used)


def answer_badly(kind, seed, mistake=None):
    """Make that named mistake in the last part, or else the first one that it knows."""
    asked = question(kind, seed)
    last = asked.parts[-1]
    submit(asked, keys(asked) | {last.id: last.mistakes[mistake or next(iter(last.mistakes))]})
