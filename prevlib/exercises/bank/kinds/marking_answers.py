"""Marking someone else's written answer, as an examiner would."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.numbers import about, roughly
from prevlib.exercises.authoring.patterns import its_rates
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Choice, Distractor
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import from_rates, populations

_NONE = "No sentence does"


class _RubricPoint(NamedTuple):
    """A point of the rubric, a sentence that earns it, and one that seems to and is false."""

    point: str
    earns: str
    false: str
    why_false: str


def _to_mark(
    draw: Draw,
    scenario: Scenario,
    asked: str,
    lines: Sequence[_RubricPoint],
    padding: str,
    facts: dict[str, str],
) -> Problem:
    """Four sentences: two that earn a point, one that is false, and one that is true and earns nothing."""
    first, second, falsified, omitted = draw.shuffled(lines)
    script = draw.shuffled([first.earns, second.earns, falsified.false, padding])
    names = [f"Sentence {number}" for number in range(1, len(script) + 1)]
    name_of = dict(zip(script, names, strict=True))

    def part(
        id: str, label: str, key: str, reason: str, mistake: str, message: str, options: Sequence[str]
    ) -> Choice:
        others = [Distractor(mistake, text, message) for text in options if text != key]
        return draw.choice(id, label, key, reason, others, in_order=options)

    def earning(id: str, line: _RubricPoint) -> Choice:
        key = name_of.get(line.earns, _NONE)
        reason = "It makes that point, and is true."
        if key == _NONE:
            reason = (
                "One sentence is about that point, but it is false."
                if line is falsified
                else "The answer never makes that point."
            )
        message = "A sentence earns a point only if it makes exactly that point, and agrees with the figures."
        label = f"Which sentence earns the point “{line.point}”?"
        # If the learner chose the wrong sentence as the false one, these answers follow from that choice.
        theirs = dict.fromkeys(names, name_of[falsified.false]) if line is falsified else {key: _NONE}
        theirs.pop(false.key, None)
        choice = part(id, label, key, reason, "misapplied_the_rubric", message, [*names, _NONE])
        return replace(choice, after=(false, theirs))

    # The points asked about are sometimes earned and sometimes not, so the question is no clue.
    points = draw.shuffled([first, draw.pick((second, second, falsified, omitted))])
    check = "Work out each figure for yourself, and ask of each sentence “out of whom?”."
    label, key = "Which sentence is false?", name_of[falsified.false]
    false = part("false", label, key, falsified.why_false, "missed_the_flaw", check, names)
    parts = [false, *map(earning, ("first", "second"), points)]
    numbered = " ".join(f"({number}) {sentence}" for number, sentence in enumerate(script, 1))
    story = f"{asked} You are the examiner. Mark the student's answer, which has some faults.\n\n“{numbered}”"
    hints = (
        check,
        "A true sentence earns nothing if the rubric does not ask for it, and a false sentence never earns"
        " a point.",
    )
    remark = "Read your own answers like this: take one point at a time, and find the sentence that earns it."
    order = str([lines.index(line) for line in (first, second, falsified, *points)])
    return Problem(scenario, story, parts, hints, remark, facts=facts | {"lines": order})


@kind("mark-a-summary", "choosing", "Mark this summary")
def _mark_a_summary(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    table = from_rates(
        business.scenario, draw.percent(60, 85), draw.percent(88, 94), business.prevalence(draw), 10_000
    )
    scenario, tp, positives = table.scenario, roughly(table.tp), roughly(table.positives)
    lines = [
        _RubricPoint(
            "says how many are found",
            f"The model finds about {tp} of the {positives} {scenario.positives}.",
            f"The model finds about {about(table.accuracy)} of the {scenario.positives}.",
            f"That figure is the accuracy. The share found is the sensitivity, {table.sensitivity}.",
        ),
        _RubricPoint(
            "says how many flags are real",
            f"About {about(table.precision)} of its flags are real.",
            f"About {table.specificity} of its flags are real.",
            f"That figure is the specificity. The share of flags that are real is {about(table.precision)}.",
        ),
        _RubricPoint(
            "gives the workload",
            f"Staff would have about {roughly(table.flagged)} flags to check.",
            f"Staff would have about {tp} flags to check.",
            f"That counts the real flags alone. With the false alarms there are {roughly(table.flagged)}.",
        ),
        _RubricPoint(
            "compares with flagging nothing",
            f"Flagging nothing would be right {about(1 - table.prevalence)} of the time, and find none.",
            "Flagging nothing would be right only half of the time, and find none.",
            f"Flagging nothing is right about every negative: {about(1 - table.prevalence)} of the time.",
        ),
    ]
    asked = (
        f"{its_rates(table)} The prevalence is {table.prevalence} among {table.size} {scenario.cases}. A"
        " student was asked to describe the model's results on the test data to a manager."
    )
    facts = {"rates": " ".join(map(str, table.rates))}
    return _to_mark(
        draw, scenario, asked, lines, "No model is perfect, and this one makes both kinds of error.", facts
    )


@kind("mark-a-caveat", "transfer", "Mark this warning about a new region")
def _mark_a_caveat(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    rates = draw.percent(60, 80), draw.percent(88, 96)
    study, target = populations(business.scenario, *rates, study="50%", target=business.prevalence(draw))
    lines = [
        _RubricPoint(
            "gives the precision to expect",
            f"If the rates stay the same, about {about(target.precision)} of the flags there will be real.",
            f"If the rates stay the same, about {about(study.precision)} of the flags there will be real.",
            f"That is the sample's precision. At a prevalence of {target.prevalence} it is"
            f" {about(target.precision)}.",
        ),
        _RubricPoint(
            "gives the accuracy to expect",
            f"With the same rates, accuracy would rise to about {about(target.accuracy)}.",
            f"With the same rates, accuracy would stay at about {about(study.accuracy)}.",
            f"Accuracy moves towards specificity as positives get rarer, to {about(target.accuracy)}.",
        ),
        _RubricPoint(
            "says whether the rates will stay the same",
            "Different records could move both rates, so they should be checked locally.",
            "Sensitivity and specificity belong to the model, so they cannot change in a new region.",
            "The two rates do not depend on the class mix, but different cases or records can change them.",
        ),
        _RubricPoint(
            "says what the sample's class mix affects",
            "The sample's class mix affects its precision, but not its sensitivity.",
            "The sample's class mix affects its sensitivity, but not its precision.",
            "The opposite is true, because sensitivity uses only one class.",
        ),
    ]
    asked = (
        f"{its_rates(study)} Those rates come from validation data with equal numbers of each class. A"
        f" student was asked to say what to expect in a region where the prevalence is {target.prevalence}"
        " and records are kept differently."
    )
    facts = {"rates": " ".join(map(str, target.rates))}
    return _to_mark(draw, business.scenario, asked, lines, "Good data matter to every model.", facts)
