"""The bank as a later release might have it."""

from dataclasses import replace
from functools import partial

import pytest

from prevlib.exercises import CATALOGUE, OBJECTIVES
from prevlib.exercises.model.exhibits import Printout


def _reworded_part(part):
    if not part.options:
        return replace(part, label=f"Your {part.id}")
    return replace(
        part,
        key=part.key[::-1],
        options=tuple(option[::-1] for option in part.options),
        distractors=tuple(wrong._replace(text=wrong.text[::-1]) for wrong in part.distractors),
    )


def reworded(build, draw):
    """What a kind builds, with other words for its scenario, story, exhibits, labels and options."""
    problem = build(draw)
    return problem and replace(
        problem,
        scenario=replace(problem.scenario, story="Reworded.", positive="other", cases="things"),
        story=f"Reworded: {problem.story}",
        exhibits=[Printout(exhibit.text.upper()) for exhibit in problem.exhibits],
        parts=[_reworded_part(part) for part in problem.parts],
    )


@pytest.fixture
def changed_bank(monkeypatch):
    """Everything reworded, and a new kind for every objective."""
    for id, listing in CATALOGUE.listings.items():
        changed = listing._replace(build=partial(reworded, listing.build))
        monkeypatch.setitem(CATALOGUE.listings, id, changed)
    for objective in OBJECTIVES:
        added = CATALOGUE.listings["case-control"]._replace(objective=objective)
        monkeypatch.setitem(CATALOGUE.listings, f"new-{objective}", added)
