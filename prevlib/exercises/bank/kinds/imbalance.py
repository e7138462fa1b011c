"""High accuracy beside weak detection, and the measures that show the difference."""

from prevlib.core import formulas
from prevlib.core.glossary import MEASURE_NAMES, PROPORTIONS, capital
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import also, calculation, misread, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.numbers import SIZES, business_table, its_counts, sample
from prevlib.exercises.authoring.patterns import NO_VALUE, class_sizes, its_rates
from prevlib.exercises.authoring.scenarios import RARE_OUTCOMES
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Calculation, Choice, Distractor, Method
from prevlib.exercises.model.phrases import asks, mention
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import Table, never_flagging, one_answer
from prevlib.exercises.model.terms import amount, rate, step

_BREAK_EVEN = (
    "Compared with the baseline, each true positive adds one right answer and each false positive removes"
    " one. The two are equally accurate when π × sensitivity = (1 − π) × (1 − specificity): solve that for"
    " π."
)


def _break_even(table: Table) -> Calculation:
    alarms = step("false positive rate", "rate", 1 - table.specificity)
    term = step(
        "prevalence at which they are equally accurate",
        "rate",
        formulas.break_even_prevalence(table.sensitivity, alarms),
    )
    methods = [
        Method(
            "gave_prevalence",
            table.prevalence,
            f"This matches {mention(table.prevalence)} that you were given. The answer depends only on the"
            " two rates.",
        ),
        Method(
            "gave_complement",
            1 - term,
            "This matches the share of negatives at that point. Prevalence is the share of positives.",
        ),
        Method(
            "gave_odds",
            alarms / table.sensitivity,
            "This matches the odds at that point: positives per negative. Prevalence is positives out of"
            " everyone.",
        ),
        Method(
            "ignored_misses",
            alarms,
            "This matches the false positive rate, which would be the answer if every positive were caught."
            f" Allow for {mention(table.sensitivity)}.",
        ),
    ]
    moves = "accuracy fixed. Both accuracies change with the prevalence, so write each as a formula in π."
    model_tie = (table.specificity - table.negatives) / (table.specificity - table.sensitivity)
    rarer = [
        Method("held_fixed", 1 - table.accuracy, f"This matches holding the model's {moves}"),
        Method("held_fixed", model_tie, f"This matches holding the baseline's {moves}"),
    ]
    return calculation("break_even", term, methods, _BREAK_EVEN, rarer=rarer)


@kind("against-baseline-2", "imbalance", "A model against the baseline")
def _against_baseline(draw: Draw) -> Problem:
    return beside_the_baseline(business_table(draw, draw.pick(BUSINESSES), where=" for the model"))


def beside_the_baseline(model: Table) -> Problem:
    baseline = never_flagging(model.scenario, model.prevalence, where=" for the baseline")
    story = (
        f"{its_rates(model)} The prevalence is {model.prevalence}. The baseline rule flags nothing. Find the "
        "accuracy of each, and the prevalence at which the two would be equally accurate."
    )
    parts = [
        measure(baseline, "accuracy", "baseline_accuracy", beside=model),
        measure(model, "accuracy", beside=baseline),
        _break_even(model),
    ]
    remark = (
        f"Below that prevalence the baseline is the more accurate, though it finds none of the "
        f"{model.scenario.positives} and the model finds {model.sensitivity} of them."
    )
    hints = f"{class_sizes(model)} The baseline is right about every negative, and nothing else.", _BREAK_EVEN
    return Problem(model.scenario, story, parts, hints, remark)


@kind("all-or-nothing-2", "imbalance", "A threshold and a range of scores")
def _all_or_nothing(draw: Draw) -> Problem:
    business, flags = draw.pick(BUSINESSES), draw.outcome("flags", (False, True))
    scenario = business.scenario
    size = amount(f"number of {scenario.cases}", draw.pick(SIZES), "N")
    table = one_answer(scenario, rate("prevalence", business.prevalence(draw)), size, flags=flags)
    lowest, highest = f"0.00{draw.whole(6, 9)}", f"0.{draw.whole(21, 48)}"
    cutoff = draw.pick(("0.001", "0.005") if flags else ("0.5", "0.6"))
    story = (
        f"The threshold is {cutoff}: a case with a score of {cutoff} or more is predicted positive."
        f" Among {size} {scenario.cases}, with prevalence {table.prevalence}, the scores run from {lowest} to"
        f" {highest}. Find the figures below. {NO_VALUE}"
    )
    one_rate = draw.pick(("sensitivity", "specificity"))
    errors = step("number of cases classified wrongly", "count", table.fn + table.fp)
    meaning = "The errors are the false negatives and the false positives."
    right = wrong("gave_complement", table.tp + table.tn, f"the number classified correctly. {meaning}")
    opposite = misread(
        "misapplied_the_cutoff",
        {table.sensitivity: 1 - table.sensitivity, table.specificity: 1 - table.specificity},
        f"flagging {'nothing' if flags else 'every case'}. Compare the threshold of {cutoff} with the"
        f" {'lowest' if flags else 'highest'} score.",
    )
    parts = [also(calculation("errors", errors, [right], meaning, table=table), opposite)]
    parts += [measure(table, name) for name in ("accuracy", one_rate, "precision", "npv")]
    hints = (
        f"Compare the threshold with the lowest and the highest score. How many {scenario.cases} are"
        " flagged?",
        "If every case gets the same prediction, two cells are 0 and the other two are whole classes. Put "
        "those into each definition, and look at the denominator before you divide.",
    )
    remark = (
        "This says nothing about how well the scores rank the cases. Try a threshold between the"
        " lowest and the highest score."
    )
    return Problem(scenario, story, parts, hints, remark, facts={"scores": f"{lowest} {highest} {cutoff}"})


@kind("balanced-accuracy-2", "choosing", "Balanced accuracy")
def _balanced_accuracy(draw: Draw) -> Problem:
    rates = draw.percent(20, 70), draw.percent(92, 99)
    table = sample(
        draw.pick(RARE_OUTCOMES), rates, draw.pick((40, 50, 80, 125)), draw.pick((1000, 2000, 2500))
    )
    story = f"On the test data, {its_counts(table)}. Find the four measures below."
    parts = [measure(table, name) for name in ("sensitivity", "specificity", "balanced_accuracy", "accuracy")]
    hints = (
        "The four numbers are TP, FN, FP and TN, in that order. Add them in pairs to get the size of each "
        "class.",
        "Sensitivity is TP out of (TP + FN), and specificity is TN out of (FP + TN). Balanced accuracy is "
        "their plain average. Accuracy is (TP + TN) out of everyone.",
    )
    remark = (
        "Balanced accuracy gives the rare class half the weight, so missed positives lower it a lot."
        " It still says nothing about precision, or about what each error costs."
    )
    return Problem(table.scenario, story, parts, hints, remark)


def _plain_questions(scenario: Scenario) -> dict[str, tuple[str, str]]:
    """Two ways in which someone might ask for each measure without naming it."""
    tool, positives, negatives = scenario.tool, scenario.positives, scenario.negatives
    return {
        "prevalence": (f"How common are {positives}?", f"How big is the problem, before any {tool} is used?"),
        "sensitivity": (
            f"What share of the {positives} will we catch?",
            f"How good is it at finding {positives}?",
        ),
        "specificity": (
            f"What share of the {negatives} will not be flagged?",
            f"How good is it at clearing {negatives}?",
        ),
        "accuracy": (
            f"Over all its decisions, how often is the {tool} right?",
            f"What share of all {scenario.cases} are put in the right class?",
        ),
        "precision": (
            f"When the {tool} raises a flag, how often is it right?",
            "If we check every flag, what share of them will be real?",
        ),
        "npv": (
            f"When the {tool} raises no flag, how often is it right?",
            "How much can we trust a negative prediction?",
        ),
    }


def _which(draw: Draw, id: str, name: str, scenario: Scenario) -> Choice:
    wrong = [
        Distractor(
            f"gave_{other}",
            capital(MEASURE_NAMES[other]),
            f"{asks(other, scenario)} Is that what is wanted here?",
        )
        for other in PROPORTIONS
        if other != name
    ]
    return draw.choice(id, f"The {id} question", capital(MEASURE_NAMES[name]), asks(name, scenario), wrong)


@kind("which-measure", "choosing", "Which measure answers the question?")
def _which_measure(draw: Draw) -> Problem:
    scenario = draw.pick(RARE_OUTCOMES)
    names = draw.shuffled(PROPORTIONS)[:2]
    ways = [(name, draw.whole(0, 1)) for name in names]
    first, second = (_plain_questions(scenario)[name][way] for name, way in ways)
    story = f"A manager asks two questions. First: “{first}” Second: “{second}” Which measure answers each?"
    parts = [_which(draw, id, name, scenario) for id, name in zip(("first", "second"), names, strict=True)]
    hints = (
        "Put each question into the form “out of whom, how many?”. The group it starts from is the "
        "denominator.",
        "Sensitivity and specificity start from what is true. Precision and NPV (negative predictive "
        "value) start from what was predicted. Accuracy and prevalence start from everyone.",
    )
    facts = {part.id: f"{name} {way}" for part, (name, way) in zip(parts, ways, strict=True)}
    return Problem(
        scenario, story, parts, hints, "Choose a measure by asking “out of whom?” first.", facts=facts
    )
