"""Finding where a report goes wrong."""

from prevlib.core.values import stated
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.numbers import about, rare, two_rates
from prevlib.exercises.authoring.scenarios import MODELLED_OUTCOMES
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Distractor
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import from_rates

# Each possible verdict on a report, with the mistake's name and the message for choosing it wrongly.
_VERDICTS = {
    "detection": Distractor(
        "suspected_detection",
        "It takes high accuracy as proof of detection.",
        "A report with that flaw uses accuracy to say how many positives are found. This one does not.",
    ),
    "comparison": Distractor(
        "suspected_comparison",
        "It compares accuracies from different prevalences.",
        "A report with that flaw ranks two models by accuracies from different class mixes. This one is"
        " about a single model.",
    ),
    "specificity": Distractor(
        "suspected_specificity",
        "It reads specificity as if it were precision.",
        "A report with that flaw presents a share of the actual negatives as a share of the flags. This one"
        " does not.",
    ),
    "sample": Distractor(
        "suspected_sample",
        "It keeps a sample's precision at a new prevalence.",
        "A report with that flaw quotes one precision, unchanged, for two class mixes. This one does not.",
    ),
    "transfer": Distractor(
        "suspected_transfer",
        "It treats rates as certain to hold in a new setting.",
        "A report with that flaw promises results in a place where the cases or records are different. This"
        " one makes no such promise.",
    ),
    "none": Distractor(
        "missed_the_flaw",
        "Nothing: its conclusion follows from its figures.",
        "Read the last sentence again, and ask exactly which figure supports it. Out of whom was that "
        "figure counted, and where?",
    ),
}


def _reports(draw: Draw, scenario: Scenario) -> tuple[dict[str, tuple[str, str]], dict[str, str]]:
    """For each verdict, a report that deserves it and the reason why; and the figures that they quote."""
    rates, prevalence = two_rates(draw), rare(draw)
    table, balanced = from_rates(scenario, *rates, prevalence), from_rates(scenario, *rates, "50%")
    weak = from_rates(scenario, draw.percent(10, 30), "99%", prevalence)
    ours, here = stated(draw.percent(82, 90)), stated(draw.percent(30, 50, 10))
    theirs = stated(draw.percent(92, 97))
    precision, both = (
        about(table.precision),
        f"sensitivity {table.sensitivity} and specificity {table.specificity}",
    )
    recomputed = (
        f"In validation the model had {both}. The new region keeps its records differently, and its "
        f"prevalence is {table.prevalence}."
    )
    figures = {"ours": ours, "here": here, "theirs": theirs, "precision": precision}
    figures |= {"accuracy": about(weak.accuracy), "sample_precision": about(balanced.precision)}
    figures |= {name: str(getattr(table, name)) for name in ("sensitivity", "specificity", "prevalence")}
    reports = {
        "detection": (
            f"The prevalence is {weak.prevalence}, and the model is {about(weak.accuracy)} accurate. We can "
            f"therefore rely on it to find nearly all the {scenario.positives}.",
            f"A model with sensitivity {weak.sensitivity} and specificity 99% would have exactly this"
            " accuracy.",
        ),
        "comparison": (
            f"Our model was {ours} accurate on a sample with prevalence "
            f"{here}. A vendor's was {theirs} accurate on "
            f"its own data, with prevalence {table.prevalence}. The vendor's model is therefore the better "
            "one.",
            "The same model can score very differently at those two prevalences.",
        ),
        "specificity": (
            f"The model has {both}, and the prevalence is {table.prevalence}. So {table.specificity} of the "
            f"{scenario.cases} that it flags will be {scenario.positives}.",
            f"Specificity is a share of the {scenario.negatives}. The share of flags that are real is "
            f"{precision}.",
        ),
        "sample": (
            f"We drew equal numbers of each class at random from our own {scenario.cases}, and the model's "
            f"precision was {about(balanced.precision)}. Across all our {scenario.cases} the prevalence is "
            f"{table.prevalence}. So {about(balanced.precision)} of its flags will be real.",
            f"That precision belongs to a prevalence of 50%. At {table.prevalence} it would be about "
            f"{precision}.",
        ),
        "transfer": (
            f"{recomputed} Recomputed at that prevalence, precision is {precision}. That is what the region "
            "will see, so no local check is needed.",
            "The arithmetic is right, but it assumes that both rates carry over, and different records can "
            "move them.",
        ),
        "none": (
            f"{recomputed} If both rates stay the same there, precision will be about {precision}. We will"
            " check the rates on local data before relying on that.",
            "It states the prevalence, recomputes precision, and names the assumption that it has not yet"
            " checked.",
        ),
    }
    return reports, figures


@kind("find-the-flaw", "transfer", "Find the flaw in this report")
def _find_the_flaw(draw: Draw) -> Problem:
    scenario = draw.pick(MODELLED_OUTCOMES)
    flaw = draw.pick(list(_VERDICTS))
    reports, figures = _reports(draw, scenario)
    report, reason = reports[flaw]
    # "Nothing" is always an option, so seeing it is no clue.
    others = [name for name in ("none", *draw.shuffled(list(_VERDICTS)[:-1])) if name != flaw][:3]
    part = draw.choice(
        "flaw", "What is wrong with it?", _VERDICTS[flaw].text, reason, [_VERDICTS[name] for name in others]
    )
    hints = (
        "Find the report's conclusion, and then the figure that is meant to support it.",
        "Ask three things of that figure. Out of whom is it counted? At what prevalence? And is the "
        "conclusion about that same group, in that same setting?",
    )
    remark = (
        "A good report states the prevalence, uses the measure that fits its question, and says what"
        " it assumes."
    )
    story = f"A report says: “{report}” Find its flaw, if it has one."
    return Problem(scenario, story, [part], hints, remark, facts={"flaw": flaw, **figures})
