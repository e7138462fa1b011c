"""A whole project in one page, for a reader who will see nothing else of it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from prevlib.core.glossary import capital
from prevlib.core.values import count, decimal
from prevlib.exercises.authoring.businesses import Business
from prevlib.exercises.authoring.calculations import calculation, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import NOTHING, begins_task, either, plain_for, point, written
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, Action, dollars
from prevlib.exercises.authoring.numbers import about, counts_grid, sample
from prevlib.exercises.authoring.patterns import not_yet_in_use
from prevlib.exercises.authoring.predictors import COLUMNS, Predictor
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.parts import Calculation, Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Given, Term, amount, step

_MODEL, _ALL, _NONE = "Act on the predicted positives", "Act on every case", "Do nothing"


class _Effect(NamedTuple):
    predictor: Predictor
    odds_ratio: str
    p_value: str


class _Project(NamedTuple):
    business: Business
    test: Table
    action: Action

    def savings(self) -> dict[str, Fraction]:
        """The net saving of each choice, on the test data."""
        test, action = self.test, self.action
        everyone = action.saving(test.positives, test.positives + test.negatives)
        return {_MODEL: action.saving(test.tp, test.flagged).exact, _ALL: everyone.exact, _NONE: Fraction(0)}


def _project(draw: Draw) -> _Project:
    business, size = draw.pick(list(COLUMNS)), draw.whole(2000, 5000, 500)
    positives = int(size * business.prevalence(draw)) + draw.whole(11, 19)
    rates = draw.percent(50, 68), draw.percent(74, 88)
    return _Project(
        business, sample(business.scenario, rates, positives, size - positives), Action.of(draw, business)
    )


def _effects(draw: Draw, business: Business) -> list[_Effect]:
    """A strong effect, a weaker one, and one that is not significant."""
    sizes = draw.percent(230, 340), draw.percent(140, 175), draw.percent(108, 130)
    p_values = "below 0.001", f"0.00{draw.whole(2, 9)}", f"0.{draw.whole(25, 60)}"
    predictors = draw.shuffled(COLUMNS[business].predictors)
    return [
        _Effect(predictor, decimal(size if predictor.raises_risk else 1 / size, 2), p_value)
        for predictor, size, p_value in zip(predictors, sizes, p_values, strict=True)
    ]


def _yearly(saving: Term, test: Table, per_year: Given) -> Calculation:
    method = (
        f"Divide by the number of {test.scenario.cases} in the test data, and multiply by the number a year."
    )
    size = test.margins[-1]
    methods = [
        wrong("did_not_scale_up", saving, f"the net saving on the test data alone. {method}"),
        wrong("gave_cost_per_case", saving / size, f"the net saving for one case. {method}"),
    ]
    term = step("yearly net saving with the model", "money", saving * per_year / size, "yearly saving")
    return calculation("yearly", term, methods, method, is_signed=True)


def _predictors_that_matter(effects: Sequence[_Effect]) -> Point:
    strong, weaker, unproven = (effect.predictor for effect in effects)

    def risk(predictor: Predictor) -> str:
        return f"{'higher' if predictor.raises_risk else 'lower'} with {predictor.meaning}"

    return point(
        "Says what makes the outcome more or less likely, and claims no effect that is not significant.",
        earns=f"The risk is much {risk(strong)}, and somewhat {risk(weaker)}; we found no clear link with"
        f" {unproven.meaning}.",
        near_miss=f"The risk is {risk(strong)}, and {risk(unproven)}.",
        why=f"The p-value for {unproven.meaning} is {effects[2].p_value}, so the data do not show that"
        " effect.",
    )


def _money(test: Table, action: Action, per_year: Given, yearly: Term, everyone: Term) -> Point:
    def result(saving: Term) -> str:
        return f"{'save' if saving.exact > 0 else 'lose'} {dollars(saving).lstrip('−')}"

    scale = per_year / test.margins[-1]
    cases = test.scenario.cases
    return point(
        "Compares the yearly result of the model with that of acting on every case.",
        both=(yearly, everyone * scale),
        earns=f"Compared with doing nothing, using the model would {result(yearly)} a year after costs, and"
        f" acting on all {per_year} {cases} would {result(everyone * scale)}.",
        near_miss=f"The model would save {dollars(test.tp * action.stake * scale)} a year.",
        why="That is before the cost of acting, and it is not compared with the simple alternative.",
    )


def _summary(project: _Project, effects: Sequence[_Effect], records: int, money: Point, choice: str) -> Prose:
    test, action = project.test, project.action
    cases, positives = test.scenario.cases, test.scenario.positives
    recommendation, next_step = {
        _MODEL: (
            f"we use the model to choose which {cases} get {action.name}",
            "check it in a small trial first",
        ),
        _ALL: (
            f"all {cases} get {action.name}, without the model",
            "check it in a small trial, and test whether leaving out only the lowest risks would save more",
        ),
        _NONE: (
            "we do not act on this model as it is now",
            "check it, and test whether acting on only the highest risks would save money",
        ),
    }[choice]
    return written(
        "In eight to twelve sentences, write the executive summary for the chief executive.",
        point(
            "States the business problem.",
            earns=f"You asked which {cases}, if any, should get {action.name}, so that {positives} cost us"
            " less.",
            near_miss="The aim of this project was to build an accurate model.",
            why="That is the analyst's task. The business problem is the decision that the model supports.",
        ),
        point(
            "Makes one clear recommendation, which follows from the figures.",
            earns=f"I recommend that {recommendation}.",
            near_miss="The model gives useful insights, which management may wish to consider.",
            why="The reader still does not know what to do.",
        ),
        money,
        point(
            f"Describes the data, and says how rare the outcome is: about {about(test.prevalence)}.",
            test.prevalence,
            test.positives,
            earns=f"We studied {count(records)} {cases} from last year, and found that about"
            f" {about(test.prevalence)} {test.scenario.are_positive}.",
            near_miss=f"We studied a large set of {cases}.",
            why="It does not say how rare the outcome is, and every other figure depends on that.",
        ),
        point(
            "Says what the model does, and that it was tested on cases that it had not seen.",
            earns=f"The model estimates the risk of each case, and we tested it on {count(test.n)} {cases}"
            " that were not used to build it.",
            near_miss="We tested the model thoroughly.",
            why="It does not say what the model does, or that the test used new cases.",
        ),
        point(
            "Says how many positives the model finds, and how many false alarms come with them.",
            test.tp,
            test.sensitivity,
            test.fp,
            test.precision,
            earns=f"In that test it found {test.tp} of the {count(test.positives.exact)} {positives}, and"
            f" raised {test.fp} false alarms.",
            near_miss=f"The model was right {about(test.accuracy)} of the time.",
            why=f"Doing nothing is right {about(1 - test.prevalence)} of the time, so that says little.",
        ),
        _predictors_that_matter(effects),
        point(
            "Gives a limitation, and a next step that deals with it.",
            earns=f"The {dollars(action.stake)} that we gain from each correct flag is only an estimate, so"
            f" we should {next_step}.",
            near_miss="All models have limitations, and more data would help.",
            why="It could be said of any project. Name one assumption, and say how to check it.",
        ),
        plain_for(
            "a chief executive",
            earns=f"It finds {about(test.sensitivity)} of the {positives}.",
            near_miss=f"The classifier has a true positive rate of {about(test.sensitivity)}.",
        ),
    )


@writing("executive-summary", "payoffs", "Write the executive summary")
def _executive_summary(draw: Draw) -> Problem:
    def is_clear(project: _Project) -> bool:
        savings = project.savings()
        margin = project.test.flagged.exact * project.action.fee.exact / 5
        return all(savings[choice] > saving + margin for other, saving in savings.items() if other != choice)

    choice = draw.outcome("choice", (_MODEL, _MODEL, _ALL, _NONE))
    project = draw.until(lambda: _project(draw), is_clear)
    business, test, action = project
    scenario, effects, records = business.scenario, _effects(draw, business), int(test.n) * 4
    per_year = amount(f"number of {scenario.cases} a year", int(test.n) * draw.whole(5, 12))
    model = action.net_saving("saving", test.tp, test.flagged, " with the model", test)
    everyone = action.net_saving("flag_all", test.positives, test.margins[-1], " from acting on every case")
    yearly = _yearly(model.term, test, per_year)
    rule = "Choose the highest net saving. Doing nothing has a net saving of zero."
    sides = {_MODEL: model.term, _ALL: everyone.term, _NONE: NOTHING}
    summary = _summary(
        project, effects, records, _money(test, action, per_year, yearly.term, everyone.term), choice
    )
    parts = [
        begins_task("Task 1. Compare the choices on the test data.", model),
        everyone,
        either(draw, "decision", "What do you recommend?", sides, "chose_a_worse_rule", rule, rule),
        begins_task("Task 2. Report to the chief executive, who will read nothing else.", yearly),
        summary,
    ]
    story = (
        f"The model is a GLM, built from {count(records)} of last year's {scenario.cases}. Three quarters"
        " were the training data, and one quarter were the test data. Its threshold was fixed before the"
        f" test.\n\n{action} The insurer has {per_year} {scenario.cases} a year. It has three choices: act"
        " on the predicted positives, act on every case without the model, or do nothing, as it does today."
        " Give each net saving (gains minus costs) compared with doing nothing. Write a loss with a minus"
        " sign."
    )
    effect_rows = [(capital(each.predictor.meaning), each.odds_ratio, each.p_value) for each in effects]
    exhibits = [
        Grid(
            [("", "Odds ratio", "p-value"), *sorted(effect_rows)], "Exhibit 1. Three of the GLM's predictors"
        ),
        counts_grid(test, "Exhibit 2. The test data"),
    ]
    hints = (
        "Give a sentence to each of these: the problem, your recommendation, the money, the data, the model,"
        " its test results, the predictors that matter, and one limitation.",
        f"{NET_SAVING_METHOD} If you act on every case, every actual positive is a true positive.",
    )
    remark = (
        "An executive summary must make sense alone. Put the decision early, and leave out the"
        " technical terms."
    )
    return Problem(
        not_yet_in_use(scenario),
        story,
        parts,
        hints,
        remark,
        exhibits,
        {"effects": str([each[1:] for each in effects])},
    )
