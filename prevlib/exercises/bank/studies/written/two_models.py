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
    """A sentence of the colleague's draft, with the figure that it quotes and the one that it should."""

    text: str
    quoted: Term
    actual: Term


class DraftClaim(NamedTuple):
    """A true sentence, a false one that a hurried reader might write instead, and what to say of that."""

    true: DraftSentence
    false: DraftSentence
    fault: str
    correction: str


def draft_claims(glm: Table, trees: Table, glm_auc: Given, trained: Given, tested: Given) -> list[DraftClaim]:
    """`trained` and `tested` are the two AUCs of the boosted trees."""
    cases, positives, negatives = glm.scenario.cases, glm.scenario.positives, glm.scenario.negatives
    alarms, false_flags = 1 - glm.specificity, 1 - glm.precision

    def says(text: str, quoted: Term, actual: Term) -> DraftSentence:
        # What the draft quotes stays as it is printed, whatever the learner's own figure may be.
        shown = quoted if quoted in (trained, tested) else about(quoted)
        return DraftSentence(text.format(shown), Term(quoted.value), actual)

    expects = f"On new {cases}, the boosted trees should have an AUC near {{}}."
    finds = f"The boosted trees find {{}} of the {positives}."
    return [
        DraftClaim(
            says(expects, tested, tested),
            says(expects, trained, tested),
            f"quotes the training AUC, {trained}, as if it were the test AUC",
            f"New {cases} are like the test data, where the AUC was {tested}.",
        ),
        DraftClaim(
            says(
                "The GLM gives a random positive a higher score than a random negative {} of the time.",
                glm_auc,
                glm_auc,
            ),
            says("Of the GLM's flags, {} are real.", glm_auc, glm.precision),
            f"reads the AUC, {glm_auc}, as if it were the precision",
            f"Only {about(glm.precision)} of the GLM's flags are real.",
        ),
        DraftClaim(
            says(finds, trees.sensitivity, trees.sensitivity),
            says(finds, trees.accuracy, trees.sensitivity),
            f"reads the accuracy, {about(trees.accuracy)}, as if it were the sensitivity",
            finds.format(about(trees.sensitivity)),
        ),
        DraftClaim(
            says(f"The GLM flags {{}} of the {negatives}.", alarms, alarms),
            says("Only {} of the GLM's flags are false alarms.", alarms, false_flags),
            f"reads a share of the {negatives}, {about(alarms)}, as if it were a share of the flags",
            f"Of the GLM's flags, {about(false_flags)} are false alarms.",
        ),
    ]


def correction(name: str, claim: DraftClaim) -> Prose:
    return written(
        "In one to three sentences, tell your colleague what is wrong with it.",
        point(
            "Names the figure that was mistaken for another.",
            earns=f"{name} {claim.fault}.",
            near_miss=f"{name} has the wrong figure.",
            why="It does not say which figure was used by mistake.",
        ),
        point(
            "Gives the right figure, or the right claim.",
            earns=claim.correction,
            near_miss="The true figure is worse than that.",
            why="Your colleague still cannot correct the sentence.",
        ),
        id="correction",
    )


def _trade(winner: Table, loser: Table) -> Point:
    positives = winner.scenario.positives
    if winner.tp.exact > loser.tp.exact:
        earns = (
            f"It finds more of the {positives}, {winner.tp} against {loser.tp}, and that saves more than"
            " its extra false alarms cost."
        )
        near_miss, why = (
            f"It finds more of the {positives}, so it is better.",
            "It leaves out the extra false alarms.",
        )
    else:
        earns = (
            f"It raises far fewer false alarms, {winner.fp} against {loser.fp}, and that saves more than"
            " its extra misses cost."
        )
        near_miss, why = (
            "It raises far fewer false alarms, so it is better.",
            "It leaves out the extra misses.",
        )
    return point(
        "Explains that one model has fewer misses, and the other fewer false alarms.",
        earns=earns,
        near_miss=near_miss,
        why=why,
    )


def _next_step(winner: Table, total: Term, costs: ErrorCosts, *, ranks_best: bool) -> str:
    """What to try besides the two cutoffs that were tested."""
    flag_all = winner.negatives * costs.alarm
    if flag_all.exact < total.exact:
        return (
            f"Flagging all the {winner.scenario.cases} would cost even less, {dollars(flag_all)}, so both"
            " models flag too few, and we should make them flag more before we use either."
        )
    if ranks_best:
        return "A change in either cost, or in the score that we require for a flag, could change the choice."
    return (
        "The other model ranks cases slightly better, so it could win if we required a different score"
        " for a flag, and that is worth testing."
    )


def advice(
    tables: Mapping[str, Table], totals: Mapping[str, Term], costs: ErrorCosts, best_ranker: str
) -> Prose:
    """`totals` holds the cost of each model's errors, by its name. `best_ranker` has the higher test AUC."""
    cheaper, other = sorted(totals, key=lambda name: totals[name].exact)
    winner, loser, name = tables[cheaper], tables[other], f"t{cheaper[1:]}"
    cases = winner.scenario.cases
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
            both=(totals[cheaper], totals[other]),
            earns=f"In our test its errors cost {dollars(totals[cheaper])}, against {dollars(totals[other])}"
            " for the other model.",
            near_miss=f"It made {errors[0]} errors, against {errors[1]} for the other model.",
            why="It treats a miss and a false alarm as equal, but they do not cost the same.",
        ),
        _trade(winner, loser),
        point(
            "Says that results on the training data do not predict future results, or that the test data"
            " were new.",
            earns="The boosted trees look far better on the data that they learned from, but that does not"
            f" predict future results, so we judged both on {count(winner.n)} {cases} that neither had seen.",
            near_miss=f"We tried both models on {count(winner.n)} {cases}, so the results are reliable.",
            why=f"What matters is that those {cases} were new to the models.",
        ),
        _next_step(winner, totals[cheaper], costs, ranks_best=cheaper == best_ranker),
        plain_for(
            "a chief operating officer",
            earns=f"It misses {winner.fn} {winner.scenario.positives}, and raises {winner.fp} false alarms.",
            near_miss=f"It has {winner.fn} false negatives, and a specificity of"
            f" {about(winner.specificity)}.",
        ),
        id="advice",
    )
