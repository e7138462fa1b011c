"""Recognising stored work on questions that have been reworded since their release.

A chosen option is stored as its text, so a reworded option must still know its old words. Release 0.1 also
hashed the whole wording for a fingerprint. We rebuild that wording from today's givens and keys, and hash it.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from prevlib.exercises.bank.catalogue import Released
from prevlib.exercises.bank.fingerprints import short_hash
from prevlib.exercises.bank.registry import CATALOGUE
from prevlib.exercises.bank.stored_work.released_wording import (
    EXHIBITS,
    OPTIONS,
    PASSAGES,
    SCENARIOS,
    STORIES,
)
from prevlib.exercises.model.parts import Choice, Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Quantity

_WORDS = ("story", "cases", "tool", "positive", "positives", "negative", "negatives")
# For questions first released after 0.1: some words in today's options, and the words that they replaced.
_REWORDED = {
    "choose-a-remedy": {"threshold": "cutoff"},
    "explain-auc": {"It is not good enough": "It falls short"},
    "fraud-screen": {
        "threshold": "cutoff",
        "it saves money, and the unit has enough staff": "it pays, and the unit can cope",
        "it saves money, but raises too many flags": "it pays, but it would swamp the unit",
    },
    "leakage": {"threshold": "cutoff"},
    "proc-printout": {"threshold": "cutoff"},
    "remedy-effects": {"It does not move": "It hardly moves"},
}


def _filled(template: str, scenario: Scenario, givens: Sequence[object], facts: Mapping[str, str]) -> str:
    words = dict(zip(_WORDS, SCENARIOS[scenario.id], strict=True))
    return template.format(*map(str, givens), **words, **facts)


def _text(id: str, scenario: Scenario, givens: Sequence[Quantity], facts: Mapping[str, str]) -> str:
    story = STORIES[id]
    # A fact may name one of several passages, which has blanks of its own.
    for name, fact in facts.items():
        story = story.replace(f"{{{name}}}", PASSAGES.get(id, {}).get(fact, fact))
    return _filled("{story} The positive class is “{positive}”. " + story, scenario, givens, facts)


def _options_of_0_1(id: str, problem: Problem, part: Choice) -> tuple[str, ...]:
    wording = OPTIONS[problem.facts.get("variant", id)]
    names = {wrong.text: wrong.name for wrong in part.distractors}
    # Where the right option varies, the fact under the part's id begins with its name.
    right = problem.facts.get(part.id, "key").split()[0]
    return tuple(
        _filled(wording[names.get(option, right)], problem.scenario, (), problem.facts)
        for option in part.options
    )


def _before_rewording(id: str, option: str) -> str:
    for now, then in _REWORDED[id].items():
        option = option.replace(now, then)
    return option


def _with_old_options(id: str, problem: Problem) -> Problem:
    """The problem, with each choice able to recognise the words that its options had."""

    def with_old_words(part: Choice) -> Choice:
        if id in STORIES:
            return replace(part, released_options=_options_of_0_1(id, problem, part))
        return replace(part, released_options=tuple(_before_rewording(id, each) for each in part.options))

    parts = [with_old_words(part) if isinstance(part, Choice) else part for part in problem.parts]
    return replace(problem, parts=parts)


def _as_hashed_by_0_1(id: str, problem: Problem) -> str:
    """The text, the exhibit, and each part's id, options and key. For a writing task, the text alone."""
    givens = problem.givens
    if all(isinstance(part, Prose) for part in problem.parts):
        return _text(id, problem.scenario, (), problem.facts)
    # Programs print counts without commas.
    exhibit = _filled(
        EXHIBITS.get(id, ""), problem.scenario, [given.value for given in givens], problem.facts
    )
    parts = [
        (part.id, part.released_options, part.released_options[part.options.index(part.key)])
        if isinstance(part, Choice)
        else (part.id, (), part.bare_key)
        for part in problem.parts
    ]
    return json.dumps([_text(id, problem.scenario, givens, problem.facts), exhibit, parts])


def _fingerprint_of_0_1(id: str, problem: Problem) -> str:
    return short_hash(_as_hashed_by_0_1(id, problem))


CATALOGUE.released.update(dict.fromkeys(STORIES, Released(_with_old_options, _fingerprint_of_0_1)))
CATALOGUE.released.update(dict.fromkeys(_REWORDED, Released(_with_old_options)))
