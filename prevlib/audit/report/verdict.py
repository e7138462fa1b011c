"""The few sentences that a report opens with, for a reader who will go no further."""

from collections.abc import Iterator
from fractions import Fraction

from prevlib.audit.assessment import Assessment
from prevlib.audit.cost_comparison import CheapestCutoff, saving_beats_chance
from prevlib.audit.report.warnings import baseline
from prevlib.audit.wording import area_text, counted, roughly, score_text
from prevlib.core.errors import quoted
from prevlib.core.glossary import capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined, percent, stated
from prevlib.stats.costs import Costs, comes_to
from prevlib.stats.intervals import exact_interval

_PLAIN_RATES = {
    "sensitivity": "the share of positives that it catches",
    "specificity": "its rate of false alarms",
}
# How well scores rank, from each area under the ROC curve upwards.
_RANKINGS = {0.9: "very well", 0.8: "well", 0.7: "fairly well", 0: "poorly"}
# With fewer positives than this, the share caught is given with its interval.
_VERY_FEW_CASES = 30
_MAY_BE_CHANCE = "its saving could be chance"


def _told_apart(one: Fraction, other: Fraction) -> tuple[str, str]:
    written = ((percent(one, places), percent(other, places)) for places in range(5))
    return next((pair for pair in written if pair[0] != pair[1]), (roughly(one), roughly(other)))


def _ranking(audit: Assessment) -> str:
    area, interval = audit.sample.measures["auc"], audit.sample.intervals.get("auc")
    assert isinstance(area, Fraction)
    if area <= 0.5:
        return f"The scores rank the cases no better than guessing ({area_text(area)})"
    if interval and interval.low <= 0.5:
        return f"The scores do not clearly rank the cases better than guessing ({area_text(area)})"
    how = next(words for least, words in _RANKINGS.items() if round(area, 2) >= Fraction(str(least)))
    return f"The scores rank the cases {how} ({area_text(area)})"


def _cheapest_to_lead(audit: Assessment) -> CheapestCutoff | None:
    """The cheapest cutoff, if there are costs and nobody chose another."""
    has_lead = audit.cost_comparisons and audit.cutoff_origin != "given"
    return audit.cost_comparisons[-1].best if has_lead else None


def _catches(audit: Assessment, matrix: ConfusionMatrix) -> str:
    by_weight = ", by weight" * audit.predictions.weighted
    return (
        f"the model catches {roughly(matrix.sensitivity)} of the {quoted(audit.predictions.positive)} cases, "
        f"and raises a false alarm on {roughly(matrix.fp / matrix.negatives)} of the others{by_weight}."
    )


def _at_target(audit: Assessment) -> str:
    return f"at a prevalence of {stated(audit.target.matrix.prevalence)}, " if audit.target else ""


def _opening(audit: Assessment) -> Iterator[str]:
    catches, cutoff = _catches(audit, audit.sample.matrix), score_text(audit.cutoff)
    if not audit.predictions.scores:
        yield capital(catches)
    elif audit.cutoff_origin == "given":
        yield f"At a cutoff of {cutoff}, {catches}"
        yield f"{_ranking(audit)}."
    else:
        yield f"{_ranking(audit)}, and at the default cutoff of {cutoff}, which nobody chose, {catches}"


def _how_sure(audit: Assessment, matrix: ConfusionMatrix) -> Iterator[str]:
    label, predictions = quoted(audit.predictions.positive), audit.predictions
    if audit.level and matrix.positives < _VERY_FEW_CASES:
        low, high = map(roughly, exact_interval(matrix.tp, matrix.positives, audit.level))
        cases = counted(matrix.positives, f"{label} case")
        yield f"With only {cases}, the share that it catches could be anything from {low} to {high}."
    positives = predictions.notes.positives
    if (
        20 * predictions.rows_dropped > sum(predictions.class_sizes)
        or 20 * positives.dropped > positives.used
    ):
        yield f"This leaves out {counted(predictions.rows_dropped, 'case')} with a missing value."


def _how_often_right(audit: Assessment, matrix: ConfusionMatrix) -> Iterator[str]:
    if not matrix.predicted_positives:
        return
    label = quoted(audit.predictions.positive)
    there = matrix.at(prevalence=audit.target.matrix.prevalence) if audit.target else None
    if there and there.predicted_positives:
        yield (
            f"In this sample {roughly(matrix.precision)} of its flags are right. Where "
            f"{stated(there.prevalence)} of cases are {label}, expect {roughly(there.precision)}."
        )
    else:
        yield (
            f"Of its flags, {roughly(matrix.precision)} are right, in a sample where "
            f"{roughly(matrix.prevalence)} of cases are {label}."
        )


def _accuracy(audit: Assessment) -> str:
    matrix = audit.summaries[-1].matrix
    ours, theirs = _told_apart(matrix.accuracy, matrix.no_information_rate)
    depends = "Whether it pays depends"
    if audit.predictions.scores and audit.cutoff_origin == "default":
        depends = "The best cutoff, and whether it pays, depend"
    return capital(
        f"{_at_target(audit)}it is right {ours} of the time, and {baseline(matrix)} would be right {theirs} "
        f"of the time. {depends} on what its errors cost."
    )


def _money(audit: Assessment, total: Fraction) -> str:
    """Whole amounts, unless the rules that are compared come close."""
    plain = audit.cost_comparisons[-1].without_model[0]
    return comes_to(total, 0 if min(abs(total - plain) or abs(plain), abs(total)) > 100 else 2)


def _for_cases(audit: Assessment) -> str:
    table = audit.tables[-1]
    return f"for a weight of {table.n}" if audit.predictions.weighted else f"for {counted(table.n, 'case')}"


def _whether_it_pays(audit: Assessment, costs: Costs, matrix: ConfusionMatrix, total: Fraction) -> str:
    compared = audit.cost_comparisons[-1]
    if total >= compared.without_model[0]:
        return "it does not pay"
    if audit.level is None:
        return "it saves money on these data, but weights allow no test of chance"
    is_cheapest = compared.best is not None and total == compared.best.total
    is_clear = saving_beats_chance(costs, matrix, audit.tables[-1].prevalence, audit.level, is_cheapest)
    return "it pays" if is_clear else _MAY_BE_CHANCE


def _with_totals(audit: Assessment, finding: str, total: Fraction) -> str:
    plain, rule = audit.cost_comparisons[-1].without_model
    return capital(
        f"{finding}: {_for_cases(audit)} it {_money(audit, total)}, where {rule} {_money(audit, plain)}."
    )


def _other_cutoffs(audit: Assessment) -> Iterator[str]:
    compared = audit.cost_comparisons[-1]
    if not (best := compared.best):
        return
    plain, rule = compared.without_model
    if best.total >= plain:
        yield f"No cutoff does better than {rule}."
    elif best.total < compared.total:
        yield (
            f"A cutoff of {score_text(best.typed)} does best on these data, and "
            f"{_money(audit, best.total)}. Confirm it on fresh cases."
        )
    else:
        yield "No other cutoff does better on these data. Confirm it on fresh cases."


def _at_the_cutoff_in_use(audit: Assessment) -> Iterator[str]:
    matrix = audit.sample.matrix
    yield from (*_opening(audit), *_how_sure(audit, matrix), *_how_often_right(audit, matrix))
    if audit.costs:
        total = audit.cost_comparisons[-1].total
        finding = _whether_it_pays(audit, audit.costs, matrix, total)
        yield _with_totals(audit, _at_target(audit) + finding, total)
        yield from _other_cutoffs(audit)
    else:
        yield _accuracy(audit)


def _at_the_cheapest_cutoff(audit: Assessment, best: CheapestCutoff) -> Iterator[str]:
    compared, scores = audit.cost_comparisons[-1], audit.predictions.scores
    assert scores and audit.costs
    plain, rule = compared.without_model
    if best.total >= plain:
        yield capital(
            f"{_at_target(audit)}no cutoff does better than {rule}, which {_money(audit, plain)} "
            f"{_for_cases(audit)}."
        )
        yield f"{_ranking(audit)}."
    else:
        matrix, cutoff = scores.table(best.typed), score_text(best.typed)
        lead = f"{_at_target(audit)}the best cutoff for these costs is {cutoff}"
        catches = _catches(audit, matrix)
        finding = _whether_it_pays(audit, audit.costs, matrix, best.total)
        if finding == _MAY_BE_CHANCE:
            yield _with_totals(audit, f"{lead}, but {finding}", best.total)
            yield f"At that cutoff {catches}"
        else:
            yield capital(f"{lead}, where {catches}")
            yield _with_totals(audit, finding, best.total)
        yield from (f"{_ranking(audit)}.", *_how_sure(audit, matrix), *_how_often_right(audit, matrix))
        yield "The cutoff was chosen on these data, so confirm it on fresh cases."
    if audit.cutoff_origin == "default":
        yield (
            f"The rest of this report uses the default cutoff of {score_text(audit.cutoff)}, which "
            f"{_money(audit, compared.total)}."
        )


def _which_is_better(audit: Assessment) -> Iterator[str]:
    comparison, columns = audit.predictions.comparison, audit.predictions.columns
    if not comparison or isinstance(comparison.difference, Undefined):
        return
    second = comparison.rival.auc
    assert isinstance(second, Fraction)
    models = [(columns.score, second + comparison.difference), (columns.versus, second)]
    (better, _), (worse, lower) = (
        (f"{quoted(name)} ({area_text(area)})", area)
        for name, area in sorted(models, key=lambda each: -each[1])
    )
    if not comparison.difference:
        yield f"{better} and {worse} rank the cases equally well."
    elif lower < 0.5:
        yield f"{worse} does no better than guessing, so it is no test of {better}."
    elif comparison.p_value is None:
        yield f"{better} ranks these cases better than {worse}, but chance has not been ruled out."
    elif comparison.p_value < 1 - audit.confidence:
        yield f"{better} ranks the cases better than {worse}, by more than chance would explain."
    else:
        yield f"{better} ranks these cases better than {worse}, but the lead could be chance."


def _where_it_fails(audit: Assessment) -> Iterator[str]:
    by = quoted(audit.predictions.columns.by)
    for each in audit.steadiness:
        if each.steady is False:
            (low, worst), (high, best) = each.values[0], each.values[-1]
            ends = _told_apart(low, high) if each.rate == "sensitivity" else _told_apart(1 - low, 1 - high)
            yield (
                f"{capital(_PLAIN_RATES[each.rate])} differs by {by}: {ends[0]} in {quoted(worst)}, "
                f"and {ends[1]} in {quoted(best)}."
            )
    verdicts = {each.steady for each in audit.steadiness}
    if verdicts == {True}:
        yield f"These data show no clear difference by {by} in how it treats each class."
    elif verdicts and False not in verdicts:
        yield f"These data cannot say whether it works equally well across {by}."


def verdict(audit: Assessment) -> list[str]:
    """What the model does, whether it pays, which model is better and where it fails, as far as was asked.

    If the figures would mislead, it says why and what to do, and nothing else.
    """
    if audit.doubts:
        advice = " ".join(dict.fromkeys(doubt.what_to_do(audit.interface) for doubt in audit.doubts))
        return [*(doubt.reason for doubt in audit.doubts), f"So this audit draws no conclusion. {advice}"]
    if not audit.has_both_classes:
        which = "Every" if audit.sample.matrix.positives else "No"
        return [
            f"{which} case is {quoted(audit.predictions.positive)}, so these data cannot judge the model."
        ]
    best = _cheapest_to_lead(audit)
    return [
        *(_at_the_cheapest_cutoff(audit, best) if best else _at_the_cutoff_in_use(audit)),
        *_which_is_better(audit),
        *_where_it_fails(audit),
    ]
