"""Remedies for imbalance, and what each does."""

from fractions import Fraction

from prevlib.core.values import stated
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import also, calculation, misread, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import either
from prevlib.exercises.authoring.numbers import about, its_counts, sample
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Choice, Distractor
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Term, amount, step

_UP, _DOWN, _SAME = "It goes up", "It goes down", "It hardly moves"
_AVERAGE = "The average predicted probability"
_FLAGS_MORE = "More positives and more negatives now reach the threshold."
# What happens to each figure when more is flagged, and why.
_EFFECTS = {
    "Sensitivity": (_UP, _FLAGS_MORE),
    "The number of flags": (_UP, _FLAGS_MORE),
    "The number of false alarms": (_UP, _FLAGS_MORE),
    "Specificity": (_DOWN, _FLAGS_MORE),
    "The number of misses": (_DOWN, _FLAGS_MORE),
    "Precision": (_DOWN, "The cases newly flagged are less likely to be positive than those flagged before."),
    "AUC": (_SAME, "The cases keep nearly the same order, and AUC depends on their order alone."),
    "The lift of the top tenth": (_SAME, "Nearly the same cases have the highest scores."),
    "The prevalence in the test data": (_SAME, "The test data are never resampled."),
    _AVERAGE: (
        _UP,
        "The model now believes that positives are as common as negatives, so it is no longer calibrated.",
    ),
}
_AND_FITS = ", and fits the model again"
_CHANGES = {
    "oversampling": f"oversamples the positives in the training data until the classes are equal{_AND_FITS}",
    "undersampling": (
        f"undersamples the negatives in the training data until the classes are equal{_AND_FITS}"
    ),
    "weights": f"weights the positives in the training data so that the classes count equally{_AND_FITS}",
    "cutoff": "keeps the fitted model, and lowers the threshold to 0.1",
}


_UNCHANGED = "It does not move"
_ORDER_AND_SCORES = "A threshold changes no score, so the cases keep exactly the same order."
# Where only the cutoff moves, nothing is refitted, and these are exactly as they were.
_UNMOVED = {
    "AUC": f"{_ORDER_AND_SCORES} AUC depends on their order alone.",
    "The lift of the top tenth": f"{_ORDER_AND_SCORES} The top tenth is the same cases.",
    "The prevalence in the test data": "A threshold changes the predictions, and not what is true.",
    _AVERAGE: "A threshold changes no score.",
}
_HINTS = {
    "refit": (
        "This remedy gives the positives more weight. That raises every probability, but the cases stay"
        " in almost the same order.",
        "So this remedy acts much like a lower threshold: more cases of both classes are flagged.",
    ),
    "cutoff": (
        "The model is not fitted again, so every case keeps its score. Which figures depend on the scores"
        " alone?",
        "A lower threshold flags every case that was flagged before, and more cases of both classes.",
    ),
}


def _effect(draw: Draw, id: str, figure: str, *, is_refitted: bool) -> Choice:
    """A part that asks what the remedy does to one figure."""
    same = _SAME if is_refitted else _UNCHANGED
    key, reason = (
        _EFFECTS[figure] if is_refitted or figure not in _UNMOVED else (_UNCHANGED, _UNMOVED[figure])
    )
    think = (
        "Ask first what happens to the scores, then to their order, and then to the number that reach"
        " the threshold."
    )
    others = [Distractor("misjudged_the_remedy", text, think) for text in (_UP, _DOWN, same) if text != key]
    return draw.choice(id, figure, key, reason, others)


@kind("remedy-effects", "remedies", "What does the remedy do?")
def _remedy_effects(draw: Draw) -> Problem:
    business, change = draw.pick(BUSINESSES), draw.pick(list(_CHANGES))
    asked = draw.shuffled(_EFFECTS)[:4]
    parts = [
        _effect(draw, id, figure, is_refitted=change != "cutoff")
        for id, figure in zip(("first", "second", "third", "fourth"), asked, strict=True)
    ]
    prevalence = stated(business.prevalence(draw))
    story = (
        f"The prevalence is {prevalence}. The model is a logistic GLM. The data are unbalanced, so at a"
        f" threshold of 0.5 few cases are predicted positive. An analyst {_CHANGES[change]}. Nothing else"
        " changes. What should happen to each figure on the test data?"
    )
    hints = _HINTS["cutoff" if change == "cutoff" else "refit"]
    remark = (
        "A remedy gives fewer misses and more false alarms. It rarely makes the model rank cases any better."
    )
    facts = {
        "change": change,
        "prevalence": prevalence,
        "asked": str([list(_EFFECTS).index(name) for name in asked]),
    }
    return Problem(business.scenario, story, parts, hints, remark, facts=facts)


@kind("resample-counts-2", "remedies", "Resampling in numbers")
def _resample_counts(draw: Draw) -> Problem:
    business, over = draw.pick(BUSINESSES), draw.pick((False, True))
    scenario, size = business.scenario, draw.whole(6000, 30_000, 1200)
    yes = int(size * business.prevalence(draw))
    positives, negatives = amount("positives", yes), amount("negatives", size - yes)
    ratio = amount("negatives wanted for each positive", draw.whole(1, 3), "ratio")
    grown, cut = negatives / ratio + negatives, positives + positives * ratio
    rows = step("rows after resampling", "count", grown if over else cut, "rows")
    weight = step(
        "weight on each positive that would give the same ratio with no resampling",
        "number",
        negatives / ratio / positives,
        "weight",
    )
    cutoff = step(
        "threshold on the old model that flags the same cases as 50% on the new model",
        "rate",
        1 / (1 + weight),
        "threshold",
    )
    kept = (
        "Oversampling keeps every negative and copies positives. Undersampling keeps every positive and drops"
        " negatives."
    )
    odds = "The new model's odds are the old odds times that weight. Which old probability now has odds of 1?"
    weighting = (
        "For the weight, keep all the negatives, and find how many positives the ratio would need."
        " Divide that by the actual number of positives."
    )
    parts = [
        calculation(
            "rows",
            rows,
            [wrong("confused_the_remedies", cut if over else grown, f"the other way to resample. {kept}")],
            kept,
            rarer=[
                wrong(
                    "counted_rows_twice",
                    rows + positives,
                    "counting the original positives twice. They are among the positives after resampling.",
                )
            ],
        ),
        calculation(
            "weight",
            weight,
            [
                wrong(
                    "upside_down",
                    1 / weight,
                    f"the weight that each negative would need instead. {weighting}",
                )
            ],
            weighting,
            rarer=[
                wrong(
                    "share_as_odds",
                    (positives + negatives) / ratio / positives,
                    f"starting from all the rows, and not from the negatives. {weighting}",
                )
            ],
        ),
        calculation(
            "cutoff",
            cutoff,
            [
                wrong("gave_odds", 1 / weight, "the old odds. Turn them into a probability."),
                wrong(
                    "inverted_correction",
                    1 - cutoff,
                    "a move the wrong way. Resampling acts like a lower threshold.",
                ),
                wrong(
                    "scaled_the_probability",
                    1 / weight / 2,
                    "50% divided by the weight. Scale the odds, not the probability.",
                ),
            ],
            odds,
            rarer=[
                wrong(
                    "gave_prevalence",
                    positives / (positives + negatives),
                    "the original prevalence, which is the answer only when the classes are made equal.",
                )
            ],
        ),
    ]
    if ratio.exact > 1:
        asked = f"The question asks for {ratio} negatives to each positive."
        parts[0] = also(
            parts[0],
            misread("misread_the_ratio", {ratio: Term(Fraction(1))}, f"making the classes equal. {asked}"),
            misread("misread_the_ratio", {ratio: 1 / ratio}, f"{ratio} positives to each negative. {asked}"),
        )
    story = (
        f"The training data contain {positives} {scenario.positives} and {negatives} {scenario.negatives}."
        f" They are {'over' if over else 'under'}sampled until the ratio of negatives to positives is"
        f" {ratio} to 1, and a logistic GLM is fitted again. Assume that only its intercept changes."
        " Find the three figures below."
    )
    remark = (
        "Resampling, weights and a lower threshold can flag the same cases. Only the threshold keeps"
        " the probabilities calibrated."
    )
    return Problem(scenario, story, parts, (f"{kept} {weighting}", odds), remark)


_REMEDIES = {
    "Lower the threshold": (
        "The fitted model has been approved, and must not change. Its probabilities are also used to set"
        " reserves.",
        "It needs no new fit, and leaves every probability as it was.",
    ),
    "Undersample the negatives": (
        "The model must be fitted again every night, but a fit to all 40 million training rows takes days.",
        "It is the one remedy that makes the data smaller, and it keeps every positive.",
    ),
    "Oversample the positives": (
        "The model is a tree that makes no split. Its software does not accept weights, and there are too"
        " few rows to remove any.",
        "It makes the positives count for more without weights, and without losing a row.",
    ),
    "Weight the positives": (
        "The model is a tree that makes no split. An auditor says that every training row must be used"
        " exactly once.",
        "It makes the positives count for more, with no row copied or dropped.",
    ),
}


@kind("choose-a-remedy-2", "remedies", "Choose a remedy, and check its cost")
def _choose_a_remedy(draw: Draw) -> Problem:
    def make() -> Table:
        business = draw.pick(BUSINESSES)
        positives, rates = int(5000 * business.prevalence(draw)), (draw.percent(50, 80), draw.percent(78, 94))
        return sample(business.scenario, rates, positives, 5000 - positives)

    remedy, pays = draw.outcome("remedy", list(_REMEDIES)), draw.outcome("pays", (False, True))
    after = draw.until(make, lambda table: table.fp.exact > 5 * table.tp.exact)
    scenario = after.scenario
    price = step("false alarms for each positive found", "number", after.fp / after.tp, "price")
    worth = int(price.exact * (draw.percent(130, 200) if pays else draw.percent(50, 80)))
    exchange = amount("false alarms that one miss is worth", worth, "worth", "number")
    others = [
        Distractor(
            "chose_the_wrong_remedy",
            text,
            "Read the restrictions again. Does that remedy break one of them, or fail to solve the problem?",
        )
        for text in _REMEDIES
        if text != remedy
    ]
    meaning = "Divide the false alarms that the remedy adds by the positives that it finds."
    sides = {"It pays": exchange, "It does not pay": price}
    compare = (
        f"Each positive found is worth {exchange} false alarms. The remedy pays if it adds fewer than that"
        " for each positive found."
    )
    parts = [
        draw.choice("remedy", "Which remedy is suitable?", remedy, _REMEDIES[remedy][1], others),
        measure(after, "accuracy"),
        calculation(
            "price",
            price,
            [
                wrong(
                    "upside_down",
                    after.tp / after.fp,
                    f"the ratio with its top and bottom exchanged. {meaning}",
                )
            ],
            meaning,
        ),
        either(
            draw,
            "pays",
            "Does the remedy pay (save more than it costs)?",
            sides,
            "chose_a_worse_rule",
            compare,
            compare,
        ),
    ]
    story = (
        "The data are unbalanced. At a threshold of 0.5 the model has a low misclassification rate, but it"
        f" flags nothing. {_REMEDIES[remedy][0]} An analyst applied the one remedy that is suitable here. On"
        f" the test data, {its_counts(after)}. One miss costs as much as {exchange} false alarms."
    )
    baseline = about(1 - after.prevalence)
    remark = (
        f"Flagging nothing was {baseline} accurate. Whether a remedy pays depends on the costs, not on"
        " accuracy."
    )
    hints = "Which remedies fit a new model? Which copy rows, which drop rows, and which do neither?", meaning
    return Problem(
        scenario, story, parts, hints, remark, facts={"remedy": str(list(_REMEDIES).index(remedy))}
    )
