"""The few sentences that a report opens with, for a reader who will go no further."""

from collections.abc import Iterator
from fractions import Fraction

from prevlib.audit.assessment import Assessment
from prevlib.audit.report.warnings import baseline, doubts, score_text
from prevlib.core.errors import quoted
from prevlib.core.glossary import capital
from prevlib.core.values import Undefined, percent, stated
from prevlib.stats.costs import comes_to

_PLAIN_RATES = {
    "sensitivity": "the share of positives that it catches",
    "specificity": "its rate of false alarms",
}


def _roughly(share: Fraction | Undefined) -> str:
    return percent(share, 0)


def _told_apart(one: Fraction, other: Fraction) -> tuple[str, str]:
    written = ((percent(one, places), percent(other, places)) for places in range(5))
    return next((pair for pair in written if pair[0] != pair[1]), (_roughly(one), _roughly(other)))


def _what_it_does(audit: Assessment) -> Iterator[str]:
    here, label = audit.sample.matrix, quoted(audit.predictions.positive)
    if not audit.has_both_classes:
        yield f"{'Every' if here.positives else 'No'} case is {label}, so these data cannot judge the model."
        return
    yield (
        f"The model catches {_roughly(here.sensitivity)} of the {label} cases, and raises a false alarm on "
        f"{_roughly(here.fp / here.negatives)} of the others."
    )
    if here.predicted_positives and audit.target and audit.target.matrix.predicted_positives:
        there = audit.target.matrix
        yield (
            f"In this sample {_roughly(here.precision)} of its flags are right. Where "
            f"{stated(there.prevalence)} of cases are {label}, expect {_roughly(there.precision)}."
        )
    elif here.predicted_positives:
        yield (
            f"Of its flags, {_roughly(here.precision)} are right, in a sample where "
            f"{_roughly(here.prevalence)} of cases are {label}."
        )


def _whether_it_pays(audit: Assessment) -> Iterator[str]:
    where, matrix = "", audit.summaries[-1].matrix
    if audit.target:
        where = f"at a prevalence of {stated(matrix.prevalence)}, "
    if not audit.cost_comparisons:
        ours, theirs = _told_apart(matrix.accuracy, matrix.no_information_rate)
        yield capital(
            f"{where}it is right {ours} of the time, and {baseline(matrix)} would be right {theirs} of the "
            "time. Whether it pays depends on what its errors cost."
        )
        return
    bill = audit.cost_comparisons[-1]
    plain, rule = bill.without_model
    pays = "pays" if bill.total < plain else "does not pay"
    cases = f"a weight of {matrix.n}" if audit.predictions.weighted else f"{matrix.n} cases"
    places = 0 if abs(bill.total - plain) > 100 else 2
    yield capital(
        f"{where}it {pays}: for {cases} it {comes_to(bill.total, places)}, where {rule} "
        f"{comes_to(plain, places)}."
    )
    if not bill.best:
        return
    if bill.best.total >= plain:
        yield f"No cutoff does better than {rule}."
    elif bill.best.total < bill.total:
        yield (
            f"A cutoff of {score_text(bill.best.typed)} does best on these data, and "
            f"{comes_to(bill.best.total, places)}. Confirm it on fresh cases."
        )
    else:
        yield "No other cutoff does better on these data. Confirm it on fresh cases."


def _which_is_better(audit: Assessment) -> Iterator[str]:
    comparison, columns = audit.predictions.comparison, audit.predictions.columns
    if not comparison or isinstance(comparison.difference, Undefined):
        return
    better, worse = map(quoted, (columns.score, columns.versus)[:: 1 if comparison.difference >= 0 else -1])
    if not comparison.difference:
        yield f"{better} and {worse} rank the cases equally well."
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
    """What the model does, whether it pays, which model is better and where it fails, as far as was asked."""
    sentences = list(_what_it_does(audit))
    if audit.has_both_classes:
        sentences += (*_whether_it_pays(audit), *_which_is_better(audit), *_where_it_fails(audit))
    if doubt := next(doubts(audit), None):
        sentences.append(f"Take care, and read the warnings first. {doubt.headline}")
    return sentences
