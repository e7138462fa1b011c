"""Marking a choice. One that follows from the learner's own figures, or from their slip, keeps its mark."""

from collections.abc import Iterable, Mapping, Sequence

from prevlib.exercises.marking.calculations import MarkedFigures
from prevlib.exercises.marking.carrying import carried_message, own_figures
from prevlib.exercises.model.parts import Choice, Part
from prevlib.exercises.model.terms import Term
from prevlib.exercises.model.verdicts import Explanation, Verdict


def _terms(part: Choice) -> list[Term]:
    return [*part.worths, *(need for needs in part.needs.values() for need in needs)]


def _sources(part: Choice, chosen: Mapping[Choice, str], figures: MarkedFigures) -> Iterable[Sequence[Part]]:
    """Each set of earlier answers that makes the option chosen the right one."""
    if part.after and part.after[1].get(chosen.get(part.after[0], "")) == chosen[part]:
        yield [part.after[0]]
    if part.worths:
        for sources, values in own_figures(_terms(part), figures.work):
            if chosen[part] in part.best(values):
                yield sources
        for source, swaps in figures.slips():
            if chosen[part] in part.best({old: new.value for old, new in swaps.items()}):
                yield [source]


def mark_choice(part: Choice, chosen: Mapping[Choice, str], figures: MarkedFigures) -> Verdict:
    """The verdict on one of the options chosen, in the light of the others and of the figures."""
    option = chosen[part]
    if option == part.key:
        return Verdict("correct", Explanation(f"Correct. {part.reason}", option))
    for sources in _sources(part, chosen, figures):
        return Verdict("carried", Explanation(carried_message(sources), option))
    wrong = next(each for each in part.distractors if each.text == option)
    return Verdict("incorrect", Explanation(wrong.message, option, wrong.name))
