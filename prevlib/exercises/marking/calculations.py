"""Marking the figures of a script: the key, then errors carried forward, then a diagnosis."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from prevlib.exercises.marking.carrying import (
    EarlierAnswers,
    carried_from,
    carried_message,
    follows_from,
    named,
)
from prevlib.exercises.marking.diagnosis import Diagnoser
from prevlib.exercises.marking.script import Readings, SharedSlip, made_up, shared_slip
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Calculation, Choice, Part
from prevlib.exercises.model.phrases import draw_the_table
from prevlib.exercises.model.terms import Term, as_read
from prevlib.exercises.model.verdicts import Explanation, Status, Verdict


class _Credit(NamedTuple):
    """The reading of an answer that earns a mark, or half of one, and why."""

    answer: Value
    status: Status
    message: str


def _imprecise(part: Calculation, answer: Value) -> _Credit:
    advice = "Give two decimal places."
    if part.term.unit == "rate":
        advice = "A proportion needs four decimal places, and a percentage two."
    elif part.places > 2:
        advice = f"Give {part.places} decimal places."
    if answer == part.cut_off():
        advice += " Round the last digit. Do not just drop the later ones."
    return _Credit(answer, "imprecise", f"Close, but not precise enough. {advice}")


def _after_a_wrong_choice(
    part: Calculation, readings: Sequence[Value], chosen: Mapping[Choice, str]
) -> _Credit | None:
    """The mark for a right calculation on an option that was wrongly chosen in an earlier part."""
    if part.after and (theirs := part.after[1].get(chosen.get(part.after[0], ""))):
        for answer in readings:
            if part.matches(answer, theirs.value):
                return _Credit(answer, "carried", carried_message([part.after[0]]))
    return None


class MarkedFigures:
    """Each box is marked, and then marked again in the light of the whole script.

    `parts` is the whole question, `readings` has its numeric answers, and `chosen` its options.
    """

    def __init__(self, parts: Sequence[Part], readings: Readings, chosen: Mapping[Choice, str]) -> None:
        self._parts = [part for part in parts if isinstance(part, Calculation)]
        self._readings, self._chosen = readings, chosen
        self._credits = self._credit_all()
        right = [part for part, credit in self._credits.items() if credit.status == "correct"]
        wrong = {part: values for part, values in readings.items() if part not in right}
        costly = [part for part in wrong if self._status(part) != "carried"]
        self._diagnoser = Diagnoser(parts, right)
        self._slip = shared_slip(wrong, costly, self._diagnoser) if self._lost else None
        self._invented = made_up(wrong, right, self._slip)
        if self._slip or self._invented:
            self._credits = self._credit_all(self._slip, self._invented)
        self._explanations: dict[Calculation, Explanation] = {}

    @property
    def verdicts(self) -> dict[str, Verdict]:
        return {part.id: Verdict("incorrect", partial(self._explain, part)) for part in self._lost} | {
            part.id: Verdict(status, Explanation(message, as_read(answer, part.term.unit)))
            for part, (answer, status, message) in self._credits.items()
        }

    @property
    def work(self) -> EarlierAnswers:
        """What a decision may be carried from: the learner's own figures, unless they are made up."""
        return {} if self._invented else self._work(self._parts, self._credits)

    def slips(self) -> Iterator[tuple[Calculation, Mapping[Term, Term]]]:
        """Each answer that lost marks, with the terms changed by each slip that could be behind it."""
        if self._slip:
            yield self._slip.first, self._slip.cause.swaps
        for part, readings in self._readings.items():
            if self._status(part) in ("incorrect", "imprecise"):
                yield from ((part, swaps) for swaps in self._diagnoser.possible_slips(part, readings))

    @property
    def _lost(self) -> list[Calculation]:
        return [part for part in self._readings if part not in self._credits]

    def _status(self, part: Calculation) -> Status:
        return self._credits[part].status if part in self._credits else "incorrect"

    def _work(self, parts: Sequence[Calculation], credits: Mapping[Calculation, _Credit]) -> EarlierAnswers:
        """A blank part takes its key. A correct one may have been used in full, or as it was typed."""
        work = {part: [*self._readings.get(part, [part.term.value])] for part in parts}
        for part in parts:
            if credit := credits.get(part):
                in_full = [part.term.value] if credit.status == "correct" else []
                work[part] = list(dict.fromkeys([*in_full, credit.answer]))
        return work

    def _credit_all(
        self, slip: SharedSlip | None = None, barred: Collection[Part] = ()
    ) -> dict[Calculation, _Credit]:
        """The answers that earn something. Nothing is carried from a part that is barred."""
        credits: dict[Calculation, _Credit] = {}
        for part in self._readings:
            if credit := self._credit(part, credits, slip, barred):
                credits[part] = credit
        return credits

    def _credit(
        self,
        part: Calculation,
        earlier: Mapping[Calculation, _Credit],
        slip: SharedSlip | None,
        barred: Collection[Part],
    ) -> _Credit | None:
        readings = self._readings[part]
        for answer in readings:
            if part.matches(answer, part.term.value):
                return _Credit(answer, "correct", "Correct.")
        if credit := _after_a_wrong_choice(part, readings, self._chosen):
            return credit
        work = self._work(self._parts[: self._parts.index(part)], earlier)
        for answer in readings:
            sources = carried_from(part, answer, work)
            wrong = [each for each in sources if each not in earlier or earlier[each].status != "correct"]
            if sources and not wrong:
                return _Credit(
                    answer, "correct", f"Correct. It follows from {named(sources)}, with your rounding."
                )
            if wrong and not any(source in barred for source in wrong):
                return _Credit(answer, "carried", carried_message(wrong))
        if slip and part in slip.answers and part is not slip.first:
            message = f"This has the same mistake as {named([slip.first])}. Correct that one first."
            return _Credit(slip.answers[part], "carried", message)
        for answer in readings:
            if answer in part.rough_keys and not any(
                part.matches(answer, way.term.value) for way in part.methods
            ):
                return _imprecise(part, answer)
        return None

    def _not_carried(self, part: Calculation) -> Explanation | None:
        """Why an answer that follows from earlier ones earns nothing."""
        work = self._work(self._parts[: self._parts.index(part)], self._credits)
        for answer in self._readings[part]:
            if sources := follows_from(part, answer, work):
                if not any(source in self._invented for source in sources):
                    reason = "one of your figures is impossible here: negative, too large, or zero"
                elif all(source.table and source.term in source.table.cells for source in sources):
                    reason = (
                        "none of your counts is right, and they do not add up to the size of either class"
                    )
                else:
                    reason = "the same figure is in several boxes, and none of them is right"
                message = f"This follows from {named(sources)}, but {reason}. So it earns no mark."
                return Explanation(f"{message} Correct those answers first.", as_read(answer, part.term.unit))
        return None

    def _diagnosis(self, part: Calculation) -> Explanation:
        if self._slip and part is self._slip.first:
            return self._diagnoser.explanation(part, self._slip.answers[part], self._slip.cause)
        if uncarried := self._not_carried(part):
            return uncarried
        if found := self._diagnoser.cause(part, self._readings[part]):
            return self._diagnoser.explanation(part, *found)
        return next_step(part, self._readings[part][0])

    def _explain(self, part: Calculation) -> Explanation:
        """The diagnosis. How to draw the table is spelled out under the first part that needs it."""
        if part not in self._explanations:
            found, advice = self._diagnosis(part), draw_the_table(part.table) if part.table else ""
            earlier = (self._explain(other).message for other in self._lost[: self._lost.index(part)])
            if advice and advice in found.message and any(advice in message for message in earlier):
                found = found._replace(message=found.message.replace(advice, "Go back to the count table."))
            self._explanations[part] = found
        return self._explanations[part]


def next_step(part: Calculation, answer: Value) -> Explanation:
    """What to say of a wrong answer that nothing explains."""
    if answer is None:
        remark = "A measure is undefined only when it divides by zero, and this one does have a value."
        return Explanation(f"{remark} {part.advice}", "undefined", "called_undefined")
    if answer < 0 and not part.is_signed:
        remark = "This cannot be negative."
    elif part.form == "rate" and answer > 1:
        remark = "A share cannot be more than 100%."
    else:
        remark = "We cannot tell how you reached this."
    return Explanation(f"{remark} {part.advice}", as_read(answer, part.term.unit))
