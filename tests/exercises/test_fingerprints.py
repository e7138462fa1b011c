"""A released kind and seed keep their numbers, part ids and keys, however they come to be worded."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pytest

from prevlib.classroom.assignment.objective_kinds import KINDS_IN_VERSION
from prevlib.exercises import CATALOGUE, question
from prevlib.exercises.bank.fingerprints import fingerprint_of
from tests.exercises.pins import pin, pinned, stored_options
from tests.exercises.rewording import changed_bank, reworded

__all__ = ["changed_bank"]

LINES = (Path(__file__).with_name("samples") / "released_fingerprints.txt").read_text("utf-8").splitlines()
RELEASED = {id: fingerprints for id, *fingerprints in map(str.split, LINES[1:])}


@pytest.mark.parametrize("id", sorted({*CATALOGUE.listings, *pinned()}))
def test_every_question_is_pinned_and_has_not_moved(id):
    assert id in pinned(), "Pin the new question: python -m tests.exercises.pins"
    assert pin(id) == pinned()[id]


def test_every_option_is_still_recognised_in_the_words_that_were_stored():
    """If this fails, list the old words in `_REWORDED`, in `stored_work/released_questions.py`."""
    lost, asking = [], cache(question)
    for id, seed, part_id, place, stored in stored_options():
        asked = asking(id, int(seed))
        (part,) = (part for part in asked.parts if part.id == part_id)
        if asked.mark({part_id: stored})[part_id].read_as != part.options[int(place)]:
            lost.append((id, stored))
    assert lost == []
    with_options = {id for id in CATALOGUE.listings if any(part.options for part in asking(id, 0).parts)}
    assert with_options == {id for id, *_ in stored_options()}, "Run: python -m tests.exercises.pins"


@pytest.mark.parametrize("id", RELEASED)
def test_released_fingerprints_outlast_rewording(id, changed_bank):
    for seed, fingerprint in enumerate(RELEASED[id]):
        asked = question(id, seed)
        assert "Reworded" in asked.text
        assert asked.answers_to(fingerprint), seed
        assert not asked.answers_to("0" * 12)


def test_the_released_kinds_are_those_that_were_released():
    generated = [id for id in RELEASED if CATALOGUE.listings[id].shelf == "kind"]
    assert [id for ids in KINDS_IN_VERSION[1].values() for id in ids][: len(generated)] == generated


def test_an_option_is_known_by_its_wording_its_released_wording_or_its_id(changed_bank):
    asked = question("claim", 3)
    (part,) = asked.parts
    released = "In the population, precision is below 88.4%."
    assert released not in part.options
    for answer in (part.key, released, "a"):
        verdict = asked.mark({part.id: answer})[part.id]
        assert (verdict.status, verdict.read_as) == ("correct", part.key)
    assert (
        asked.mark({part.id: released.replace("below", "also")})[part.id].mistake
        == "trusted_sample_precision"
    )


@pytest.mark.parametrize("id", ["shift", "claim", "table-at-cutoff"])
def test_a_new_kind_has_a_fingerprint_of_its_numbers_and_not_its_words(id):
    first, second, listing = CATALOGUE.copy(), CATALOGUE.copy(), CATALOGUE.listings[id]
    first.kind("new", "shift", "New")(listing.build)
    second.kind("new", "shift", "Renamed")(partial(reworded, listing.build))
    ours, theirs = ([each.question("new", seed).fingerprint for seed in range(8)] for each in (first, second))
    assert ours == theirs
    assert len(set(ours)) == 8


@pytest.mark.parametrize("id", ["shift", "new"])
def test_a_changed_key_or_part_changes_the_fingerprint(id):
    problem = question("shift", 1)._problem
    fingerprint = CATALOGUE.released[id].fingerprint if id in CATALOGUE.released else fingerprint_of
    first, *rest = problem.parts
    parts = (
        first,
        replace(first, term=replace(first.term, value=first.term.value / 2)),
        replace(first, id="other"),
    )
    assert len({fingerprint(id, replace(problem, parts=[part, *rest])) for part in parts}) == 3
