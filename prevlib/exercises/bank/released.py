"""Questions put back into the words of earlier releases, in which stored work knows them.

Release 0.1 hashed its wording for a fingerprint, and stored a chosen option as its text. Filling that
wording in with today's givens and keys keeps both the same for good, while the wording shown may change.
Release 0.2 also stored an option as its text, so an option that has been reworded since knows its old words.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from prevlib.exercises.bank.released_wording import EXHIBITS, OPTIONS, PASSAGES, SCENARIOS, STORIES
from prevlib.exercises.model.parts import Choice, Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Quantity

_WORDS = ("story", "cases", "tool", "positive", "positives", "negative", "negatives")
# Words in today's options, and what release 0.2 had in their place.
_REWORDED_SINCE_0_2 = {
    "threshold": "cutoff",
    "It does not move": "It hardly moves",
    "It is not good enough": "It falls short",
    "it saves money, and the unit has enough staff": "it pays, and the unit can cope",
    "it saves money, but raises too many flags": "it pays, but it would swamp the unit",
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


def _options(id: str, problem: Problem, part: Choice) -> tuple[str, ...]:
    wording = OPTIONS[problem.facts.get("variant", id)]
    names = {wrong.text: wrong.name for wrong in part.distractors}
    # Where the right option varies, the fact under the part's id begins with its name.
    right = problem.facts.get(part.id, "key").split()[0]
    return tuple(
        _filled(wording[names.get(option, right)], problem.scenario, (), problem.facts)
        for option in part.options
    )


def _in_words_of_0_2(option: str) -> str:
    for now, then in _REWORDED_SINCE_0_2.items():
        option = option.replace(now, then)
    return option


def with_released_options(id: str, problem: Problem) -> Problem:
    """The problem, with each choice able to recognise the words that its options had."""

    def with_old_words(part: Choice) -> Choice:
        old = _options(id, problem, part) if id in STORIES else tuple(map(_in_words_of_0_2, part.options))
        return replace(part, released_options=old) if id in STORIES or old != part.options else part

    parts = [with_old_words(part) if isinstance(part, Choice) else part for part in problem.parts]
    return replace(problem, parts=parts)


def as_hashed(id: str, problem: Problem) -> str:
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
