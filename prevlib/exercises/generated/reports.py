"""Reading someone else's claim: what it establishes, and where it goes wrong."""

from typing import NamedTuple

from prevlib.core.values import stated
from prevlib.exercises.draws import Draw
from prevlib.exercises.generated.numbers import about, rare, two_rates
from prevlib.exercises.parts import Distractor
from prevlib.exercises.questions import Problem
from prevlib.exercises.registry import kind
from prevlib.exercises.settings import MODELLED_OUTCOMES, Setting
from prevlib.exercises.tables import from_rates


class _Claim(NamedTuple):
    facts: str
    established: str
    reason: str
    wrong: list[Distractor]


def _accuracy_alone(draw: Draw, setting: Setting) -> _Claim:
    prevalence = draw.percent(1, 4)
    accuracy, baseline = stated(1 - prevalence - draw.percent(0, 2)), stated(1 - prevalence)
    return _Claim(
        f"The model is {accuracy} accurate on data with a prevalence of {stated(prevalence)}.",
        "It is no more accurate than flagging nothing.",
        f"Flagging nothing scores {baseline}. Accuracy alone does not say how many positives are found.",
        [
            Distractor(
                "accuracy_as_detection",
                f"It finds most of the {setting.positives}.",
                f"They are only {stated(prevalence)} of the data, so a model could miss every one and still "
                f"be {accuracy} accurate.",
            ),
            Distractor(
                "accuracy_as_precision",
                "Most of its flags turn out to be real.",
                "That would be precision. Accuracy is a share of all cases, and nearly all of those are "
                "never flagged.",
            ),
            Distractor(
                "dismissed_on_accuracy",
                "It is of no use for finding positives.",
                f"A model can find many {setting.positives} and still have this accuracy. You would need "
                "its sensitivity to tell.",
            ),
        ],
    )


def _specificity_alone(draw: Draw, setting: Setting) -> _Claim:
    specificity = draw.percent(95, 99)
    alarms = stated(1 - specificity)
    return _Claim(
        f"The model has a specificity of {stated(specificity)}, and the prevalence is {stated(rare(draw))}.",
        f"It flags {alarms} of the {setting.negatives}.",
        "Specificity is about the actual negatives, and nothing else.",
        [
            Distractor(
                "specificity_as_precision",
                f"Only {alarms} of its flags are false alarms.",
                "That starts from the flags, so it is about precision. A small share of a very large class "
                "can outnumber the true positives.",
            ),
            Distractor(
                "gave_sensitivity",
                f"It misses {alarms} of the {setting.positives}.",
                "That starts from the actual positives, so it is about sensitivity, which you have not "
                "been told.",
            ),
            Distractor(
                "gave_accuracy",
                f"It is wrong about {alarms} of all {setting.cases}.",
                "That is about accuracy, which also depends on how the positives are treated.",
            ),
        ],
    )


def _two_accuracies(draw: Draw, setting: Setting) -> _Claim:
    first, second = draw.percent(86, 92), draw.percent(94, 97)
    return _Claim(
        f"Our model is {stated(first)} accurate on {setting.cases} with a prevalence of "
        f"{stated(draw.percent(25, 40, 5))}. A rival's is {stated(second)} accurate on other "
        f"{setting.cases}, with a prevalence of {stated(draw.percent(1, 2))}.",
        "Neither model has been shown to be better.",
        "Each accuracy weights the two rates by its own prevalence. Compare the rates, or both models on "
        "the same data.",
        [
            Distractor(
                "compared_across_prevalences",
                "The rival's model is the better one.",
                f"At its prevalence, even flagging nothing would beat {stated(second)}. Are the two "
                "accuracies measured on equal terms?",
            ),
            Distractor(
                "accuracy_as_detection",
                "The rival's model has higher sensitivity.",
                "At so low a prevalence, accuracy is almost all specificity. It says next to nothing about "
                "sensitivity.",
            ),
            Distractor(
                "assumed_same_rates",
                "Both would score alike on the same data.",
                "They might, but that needs the sensitivity and specificity of each, and you have neither.",
            ),
        ],
    )


def _balanced_sample(draw: Draw, setting: Setting) -> _Claim:
    table = from_rates(setting, draw.percent(70, 84), draw.percent(88, 95), "50%")
    precision, accuracy, prevalence = about(table.precision), about(table.accuracy), stated(rare(draw))
    return _Claim(
        f"On a sample with equal numbers of each class, the model has sensitivity {table.sensitivity}, "
        f"specificity {table.specificity}, accuracy {accuracy} and precision {precision}. Both rates hold "
        f"in the population, where the prevalence is {prevalence}.",
        f"In the population, precision is below {precision}.",
        "With the same rates and fewer positives, there are fewer true flags and more false ones.",
        [
            Distractor(
                "trusted_sample_precision",
                f"In the population, precision is also {precision}.",
                "That figure belongs to a prevalence of 50%. What happens to the true positives when it "
                f"drops to {prevalence}?",
            ),
            Distractor(
                "trusted_sample_accuracy",
                f"In the population, accuracy is also {accuracy}.",
                "Accuracy weights the two rates by the class sizes, and the sample's are not the "
                "population's.",
            ),
            Distractor(
                "wrong_direction",
                f"In the population, accuracy is below {accuracy}.",
                "As positives get rarer, accuracy moves towards specificity. Which of the two rates is the "
                "higher here?",
            ),
        ],
    )


@kind("claim", "transfer", "What does the claim establish?")
def _claim(draw: Draw) -> Problem:
    setting = draw.pick(MODELLED_OUTCOMES)
    claim = draw.pick((_accuracy_alone, _specificity_alone, _two_accuracies, _balanced_sample))(draw, setting)
    part = draw.choice("established", "What follows?", claim.established, claim.reason, claim.wrong)
    hints = (
        "For each figure, ask “out of whom?” and “at what prevalence?”.",
        "Try to break each statement: sketch a table of 1,000 cases that fits the facts and makes it false. "
        "Only one statement survives.",
    )
    remark = "A figure establishes something about its own group, at its own prevalence, and no more."
    story = f"You are told: “{claim.facts}” Take the figures as true. Which statement do they establish?"
    return Problem(setting, story, [part], hints, remark)


# Each verdict on a report, as an option: its mistake's name when chosen wrongly, and why it is then wrong.
_VERDICTS = {
    "detection": Distractor(
        "suspected_detection",
        "It takes high accuracy as proof of detection.",
        "For that, a report must go from accuracy to how many positives are found. This one does not.",
    ),
    "comparison": Distractor(
        "suspected_comparison",
        "It compares accuracies from different prevalences.",
        "For that, a report must rank two models by accuracies from different class mixes. This one is "
        "about a single model.",
    ),
    "specificity": Distractor(
        "suspected_specificity",
        "It reads specificity as if it were precision.",
        "For that, a report must pass off a share of the actual negatives as a share of the flags. This "
        "one does not.",
    ),
    "sample": Distractor(
        "suspected_sample",
        "It keeps a sample's precision at a new prevalence.",
        "For that, a report must quote one precision, unchanged, for two class mixes. This one does not.",
    ),
    "transfer": Distractor(
        "suspected_transfer",
        "It treats rates as certain to hold in a new setting.",
        "For that, a report must promise results somewhere that the cases or records differ. This one "
        "makes no such promise.",
    ),
    "none": Distractor(
        "missed_the_flaw",
        "Nothing: its conclusion follows from its figures.",
        "Read the last sentence again, and ask exactly which figure supports it. Out of whom was that "
        "figure counted, and where?",
    ),
}


def _reports(draw: Draw, setting: Setting) -> dict[str, tuple[str, str]]:
    """For each verdict, a report that deserves it and the reason why."""
    rates, prevalence = two_rates(draw), rare(draw)
    table, balanced = from_rates(setting, *rates, prevalence), from_rates(setting, *rates, "50%")
    weak = from_rates(setting, draw.percent(10, 30), "99%", prevalence)
    precision, both = (
        about(table.precision),
        f"sensitivity {table.sensitivity} and specificity {table.specificity}",
    )
    recomputed = (
        f"In validation the model had {both}. The new region keeps its records differently, and its "
        f"prevalence is {table.prevalence}."
    )
    return {
        "detection": (
            f"The prevalence is {weak.prevalence}, and the model is {about(weak.accuracy)} accurate. We can "
            f"therefore rely on it to find nearly all the {setting.positives}.",
            f"A model with sensitivity {weak.sensitivity} and specificity 99% would have this very accuracy.",
        ),
        "comparison": (
            f"Our model was {stated(draw.percent(82, 90))} accurate on a sample with prevalence "
            f"{stated(draw.percent(30, 50, 10))}. A vendor's was {stated(draw.percent(92, 97))} accurate on "
            f"its own data, with prevalence {table.prevalence}. The vendor's model is therefore the better "
            "one.",
            "One and the same model can score very differently at those two prevalences.",
        ),
        "specificity": (
            f"The model has {both}, and the prevalence is {table.prevalence}. So {table.specificity} of the "
            f"{setting.cases} that it flags will prove to be {setting.positives}.",
            f"Specificity is a share of the {setting.negatives}. The share of flags that are real is "
            f"{precision}.",
        ),
        "sample": (
            f"We drew equal numbers of each class at random from our own {setting.cases}, and the model's "
            f"precision was {about(balanced.precision)}. Across all our {setting.cases} the prevalence is "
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
            f"{recomputed} If both rates hold there, precision will be about {precision}. We will check the "
            "rates on local data before relying on that.",
            "It states the prevalence, recomputes precision, and names the assumption that it has yet to "
            "check.",
        ),
    }


@kind("find-the-flaw", "transfer", "Find the flaw in this report")
def _find_the_flaw(draw: Draw) -> Problem:
    setting = draw.pick(MODELLED_OUTCOMES)
    flaw = draw.pick(list(_VERDICTS))
    report, reason = _reports(draw, setting)[flaw]
    # "Nothing" is always on offer, so that its presence gives nothing away.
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
        "A sound report states the prevalence, uses the measure that fits its question, and says what it "
        "assumes."
    )
    return Problem(setting, f"A report says: “{report}” Find its flaw, if it has one.", [part], hints, remark)
