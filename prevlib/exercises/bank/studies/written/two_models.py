"""The written parts of the choice between two models."""

from collections.abc import Mapping
from typing import NamedTuple

from prevlib.core.values import count
from prevlib.exercises.authoring.judgements import plain_for, point, written
from prevlib.exercises.authoring.money import ErrorCosts, dollars
from prevlib.exercises.authoring.numbers import about
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Given, Term


class DraftSentence(NamedTuple):
    """A sentence of the colleague's draft, in a true and a false form, and what to say of the false one."""

    true: str
    false: str
    fault: str
    correction: str


def draft_sentences(
    glm: Table, trees: Table, glm_auc: Given, trained: Given, tested: Given
) -> list[DraftSentence]:
    """`trained` and `tested` are the two AUCs of the boosted trees."""
    scenario, alarms = glm.scenario, about(1 - glm.specificity)
    return [
        DraftSentence(
            f"On new {scenario.cases}, the boosted trees should have an AUC near {tested}.",
            f"On new {scenario.cases}, the boosted trees should have an AUC near {trained}.",
            f"quotes the training AUC, {trained}, as if it were the test AUC",
            f"New {scenario.cases} are like the test data, where the AUC was {tested}.",
        ),
        DraftSentence(
            f"The GLM ranks a positive above a negative in {about(glm_auc)} of such pairs.",
            f"Of the GLM's flags, {about(glm_auc)} are real.",
            f"reads the AUC, {glm_auc}, as if it were the precision",
            f"Only {about(glm.precision)} of the GLM's flags are real.",
        ),
        DraftSentence(
            f"The boosted trees find {about(trees.sensitivity)} of the {scenario.positives}.",
            f"The boosted trees find {about(trees.accuracy)} of the {scenario.positives}.",
            f"reads the accuracy, {about(trees.accuracy)}, as if it were the sensitivity",
            f"The boosted trees find {about(trees.sensitivity)} of the {scenario.positives}.",
        ),
        DraftSentence(
            f"The GLM flags {alarms} of the {scenario.negatives}.",
            f"Just {alarms} of the GLM's flags are false alarms.",
            f"reads a share of the {scenario.negatives}, {alarms}, as if it were a share of the flags",
            f"Of the GLM's flags, {about(1 - glm.precision)} are false alarms.",
        ),
    ]


def correction(name: str, sentence: DraftSentence) -> Prose:
    return written(
        "In one to three sentences, tell your colleague what is wrong with it.",
        point(
            "Names the figure that was mistaken for another.",
            earns=f"{name} {sentence.fault}.",
            near_miss=f"{name} has the wrong figure.",
            why="It does not say which figure was used by mistake.",
        ),
        point(
            "Gives the right figure, or the right claim.",
            earns=sentence.correction,
            near_miss="The true figure is less flattering than that.",
            why="Your colleague still cannot mend the sentence.",
        ),
        id="correction",
    )


def _trade(winner: Table, loser: Table) -> Point:
    positives = winner.scenario.positives
    if winner.tp.exact > loser.tp.exact:
        earns = (
            f"It finds more of the {positives}, {winner.tp} against {loser.tp}, and at these costs that is"
            " worth its extra false alarms."
        )
        near_miss, why = (
            f"It finds more of the {positives}, so it is better.",
            "It leaves out the extra false alarms.",
        )
    else:
        earns = (
            f"It raises far fewer false alarms, {winner.fp} against {loser.fp}, and at these costs that"
            " outweighs its extra misses."
        )
        near_miss, why = (
            "It raises far fewer false alarms, so it is better.",
            "It leaves out the extra misses.",
        )
    return point(
        "Explains the trade between misses and false alarms.", earns=earns, near_miss=near_miss, why=why
    )


def advice(tables: Mapping[str, Table], totals: Mapping[str, Term], costs: ErrorCosts) -> Prose:
    """`totals` holds the cost of each model's errors, by the model's name."""
    cheaper, dearer = sorted(totals, key=lambda name: totals[name].exact)
    winner, loser, name = tables[cheaper], tables[dearer], f"t{cheaper[1:]}"
    cases, flag_all = winner.scenario.cases, winner.negatives * costs.alarm
    errors = [count(table.fp.exact + table.fn.exact) for table in (winner, loser)]
    return written(
        "In four to six sentences, give the chief operating officer your recommendation.",
        point(
            f"Recommends {name}.",
            earns=f"Of the two, I recommend {name}.",
            near_miss="Each model has its strengths, and the choice depends on what we value.",
            why="The costs say what we value, so the choice can be made.",
        ),
        point(
            "Compares what their errors cost.",
            both=(totals[cheaper], totals[dearer]),
            earns=f"In our test its errors cost {dollars(totals[cheaper])}, against {dollars(totals[dearer])}"
            " for the other model.",
            near_miss=f"It made {errors[0]} errors, against {errors[1]} for the other model.",
            why="It counts a miss and a false alarm alike, and they do not cost the same.",
        ),
        _trade(winner, loser),
        point(
            "Says that results on the training data are no guide, or that the test data were new.",
            earns="The boosted trees look far better on the data that they learnt from, but that is no"
            f" guide, so we judged both on {count(winner.n)} {cases} that neither had seen.",
            near_miss=f"We tried both models on {count(winner.n)} {cases}, so the results are reliable.",
            why=f"What matters is that those {cases} were new to the models.",
        ),
        f"Flagging all the {cases} would cost even less, {dollars(flag_all)}, so both models flag too few,"
        " and we should lower the bar for a flag before we use either."
        if flag_all.exact < totals[cheaper].exact
        else "A change in either cost, or in where we set the bar for a flag, could alter the choice.",
        plain_for(
            "a chief operating officer",
            earns=f"It misses {winner.fn} {winner.scenario.positives}, and raises {winner.fp} false alarms.",
            near_miss=f"It has {winner.fn} false negatives, and a specificity of"
            f" {about(winner.specificity)}.",
        ),
        id="advice",
    )
