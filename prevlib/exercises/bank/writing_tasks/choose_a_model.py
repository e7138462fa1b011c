"""Which of three models to use, when the business may need to understand it or to apply it by hand."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from prevlib.core.glossary import capital
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import calculation, wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING, plain_for, point, written
from prevlib.exercises.authoring.money import dollars
from prevlib.exercises.authoring.patterns import not_yet_in_use
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.parts import Calculation, Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.terms import Given, Term, amount, step

_GLM, _TREE, _BOOSTED = "the GLM", "the single tree", "the boosted trees"


class _Use(NamedTuple):
    """How the model will be used, the models that are fit for that, and a sentence that says why."""

    story: str
    allows: tuple[str, ...]
    consequence: str


_USES = {
    "automatic": _Use(
        "A computer will score every case overnight. The scores are only used inside the company, and nobody"
        " needs the reasons for a score.",
        (_GLM, _TREE, _BOOSTED),
        "A computer does the scoring and nobody needs the reasons for a score, so we are free to use any of"
        " the three.",
    ),
    "regulated": _Use(
        "The regulator must be able to read the whole model, and to see how each predictor changes a score.",
        (_GLM, _TREE),
        "The regulator must be able to read the whole model, so we cannot use the boosted trees.",
    ),
    "by hand": _Use(
        "Staff must apply the model from a short printed checklist, with no computer and no arithmetic.",
        (_TREE,),
        "Staff must work from a checklist with no arithmetic, and only the single tree can be used that way.",
    ),
}
# A use, and the model that is to be best for it. Each model is best equally often.
_CASES = (
    ("automatic", _BOOSTED),
    ("automatic", _BOOSTED),
    ("automatic", _GLM),
    ("regulated", _GLM),
    ("regulated", _TREE),
    ("by hand", _TREE),
)


class _Model(NamedTuple):
    name: str
    size: str
    auc: str
    saving: Given
    cost: Given
    net: Term


def _models(draw: Draw, use: str, winner: str) -> list[_Model]:
    """The GLM, the single tree and the boosted trees. A model with a higher AUC saves more."""
    base, auc = draw.whole(300, 900, 10), draw.whole(740, 780)

    def model(name: str, size: str, saving_percent: int, cost_percent: int) -> _Model:
        saving, cost = (
            amount(f"{what} of {name}", base * percent // 100 * 1000, unit="money")
            for what, percent in (("saving", saving_percent), ("running cost", cost_percent))
        )
        net = step(f"net saving of {name}", "money", saving - cost)
        return _Model(name, size, f"0.{auc + 2 * (saving_percent - 100)}", saving, cost, net)

    tree = draw.whole(108, 114) if (use, winner) == ("regulated", _TREE) else draw.whole(70, 86)
    boosted = ((104, 108), (20, 26)) if (use, winner) == ("automatic", _GLM) else ((130, 142), (9, 14))
    return [
        model(_GLM, f"{draw.whole(9, 16)} coefficients", 100, draw.whole(4, 6)),
        model(_TREE, f"{draw.whole(4, 6)} yes-or-no questions", tree, draw.whole(2, 3)),
        model(_BOOSTED, f"{draw.whole(400, 900, 100)} trees", *(draw.whole(*each) for each in boosted)),
    ]


def _extra_saving(glm: _Model, boosted: _Model) -> Calculation:
    method = "For each model, subtract its running cost from its saving. Then subtract the GLM's result."
    methods = [
        wrong("ignored_running_costs", boosted.saving - glm.saving, f"comparing the savings alone. {method}"),
        wrong("stopped_early", boosted.net, f"the net saving of the boosted trees. {method}"),
    ]
    term = step(
        "net saving of the boosted trees minus that of the GLM", "money", boosted.net - glm.net, "difference"
    )
    return calculation("extra", term, methods, method, is_signed=True)


def _what_is_given_up(best: _Model, rival: _Model, boosted: _Model) -> Point:
    if best is boosted:
        earns = (
            "The disadvantage is that we cannot easily explain a score, so we should review this choice if a"
            " regulator or a customer asks for reasons."
        )
    elif rival.net.exact > best.net.exact:
        earns = (
            f"So the requirement costs us {dollars(rival.net - best.net)} a year, and we should review this"
            " choice if it changes."
        )
    else:
        earns = (
            "The boosted trees predict slightly better, so we should review this choice if they become"
            " cheaper to run."
        )
    return point(
        "Says what this choice gives up, and what would change it.",
        earns=earns,
        near_miss=f"There is no reason to consider {rival.name} again.",
        why="Every choice here gives up something, and the reader needs to know what.",
    )


def _advice(use: _Use, models: Sequence[_Model], best: _Model) -> Prose:
    glm, tree, boosted = models
    rival = max((model for model in models if model is not best), key=lambda model: model.net.exact)
    # Where the GLM is allowed and loses, the reader needs its figure too.
    third = f" ({_GLM} would save {dollars(glm.net)})" if best is tree and _GLM in use.allows else ""
    third = f" ({_TREE} would save {dollars(tree.net)})" if best is glm else third
    return written(
        "In four to six sentences, tell the head of operations which model to use, and why.",
        point(
            f"Recommends {best.name}.",
            earns=f"I recommend that we use {best.name}.",
            near_miss="The boosted trees predict best, but the other two are easier to explain.",
            why="It is true, but it recommends nothing.",
        ),
        point(
            "Says which models are easy to interpret, and why.",
            earns=f"A person can read the GLM's {glm.size} or the single tree's {tree.size}, but nobody can"
            f" follow {boosted.size} added together.",
            near_miss="The boosted trees are a black box.",
            why="It gives a label, and does not say what makes one model harder to follow than another.",
        ),
        point(
            "Links the choice to how the business will use the model.",
            earns=use.consequence,
            near_miss="A model that is easy to explain is always the better choice.",
            why="That depends on how the model will be used, which the question tells you.",
        ),
        point(
            f"Compares net savings: {dollars(best.net)} for {best.name}, {dollars(rival.net)} for"
            f" {rival.name}.",
            both=(best.net, rival.net),
            earns=f"After running costs, {best.name} would save {dollars(best.net)} a year, against"
            f" {dollars(rival.net)} for {rival.name}{third}.",
            near_miss=f"{capital(best.name)} would save {dollars(best.saving)} a year.",
            why="That is before running costs, and it is not compared with another model.",
        ),
        _what_is_given_up(best, rival, boosted),
        plain_for(
            "a head of operations",
            earns="The boosted trees are the best at putting the riskiest cases first.",
            near_miss=f"The boosted trees have the highest test AUC, {boosted.auc}.",
        ),
    )


@writing("choose-a-model", "validation", "Choose a model that the business can use")
def _choose_a_model(draw: Draw) -> Problem:
    business, (use_name, winner) = draw.pick(BUSINESSES), draw.outcome("case", _CASES)
    use, models = _USES[use_name], _models(draw, use_name, winner)
    glm, _, boosted = models
    extra = _extra_saving(glm, boosted)
    rule = "Of the models that the business can use, choose the one with the highest net saving."

    def option(model: _Model) -> Option:
        worth = extra.term if model is boosted else NOTHING if model is glm else model.net - glm.net
        if model.name in use.allows:
            return Option(capital(model.name), worth, "chose_a_worse_rule", f"That one can be used. {rule}")
        message = f"Read again how the model will be used. {use.story}"
        return Option(capital(model.name), worth, "ignored_the_requirement", message, (Term(Fraction(-1)),))

    nets = "The net savings are " + ", ".join(f"{dollars(each.net)} for {each.name}" for each in models)
    decision = draw.decision(
        "decision",
        "Which model do you recommend?",
        f"{use.consequence} {rule} {nets}.",
        [*map(option, models)],
    )
    best = next(model for model in models if capital(model.name) == decision.key)
    story = (
        f"There are three candidate models: a GLM with {glm.size}, a single decision tree with"
        f" {models[1].size}, and boosted trees, which add together {boosted.size}. Each was tuned by"
        " cross-validation on the training data. The AUC and the saving are estimated from the test data. A"
        f" model's net saving is its saving minus its running cost.\n\n{use.story}"
    )
    rows = [
        ("", "Test AUC", "Yearly saving", "Yearly running cost"),
        *((capital(each.name), each.auc, dollars(each.saving), dollars(each.cost)) for each in models),
    ]
    hints = "First ask which models the business can use, whatever their figures.", rule
    remark = (
        "The model that predicts best is not always the one to use. Interpretability, ease of use and running"
        " cost also count, and their importance depends on the business problem."
    )
    parts = [extra, decision, _advice(use, models, best)]
    facts = {"use": use_name, "aucs": " ".join(model.auc for model in models)}
    return Problem(
        not_yet_in_use(business.scenario),
        story,
        parts,
        hints,
        remark,
        [Grid(rows, "The three models")],
        facts,
    )
