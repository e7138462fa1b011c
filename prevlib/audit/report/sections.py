"""The parts of a report that follow the measures, as words and tables that a terminal or a page can show."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from prevlib.audit.assessment import Assessment
from prevlib.audit.steadiness import Steadiness
from prevlib.audit.wording import score_text
from prevlib.core.errors import quoted
from prevlib.core.glossary import capital
from prevlib.core.values import Undefined, count, decimal, percent, shown, stated
from prevlib.stats.costs import OUTCOMES
from prevlib.stats.intervals import exact_interval
from prevlib.stats.segments import gap
from prevlib.stats.summary import NAMES, Summary

# Its first row and its first column are headings. A line break in an entry puts an interval under a value.
Table = Sequence[Sequence[str]]

COSTS, MODELS, SEGMENTS, GAINS, CALIBRATION = (
    "Costs",
    "Two models",
    "Segments",
    "Gains and lift",
    "Calibration",
)
GAP_MEASURES = ("accuracy", "precision")
_TEST_NOTE = (
    " The test is Pearson's chi-squared, with the smallest segments pooled. With few cases it can miss a "
    "real difference."
)


class Section(NamedTuple):
    """Paragraphs and tables, in order."""

    title: str
    parts: Sequence[str | Table]


def _places(audit: Assessment) -> list[str]:
    return ["In this sample", *(f"At {stated(each.matrix.prevalence)}" for each in audit.summaries[1:])]


def _p(value: float) -> str:
    return "p < 0.0001" if value < 0.0001 else f"p = {decimal(value, 4)}"


def _costs(audit: Assessment) -> Section | None:
    if not (costs := audit.costs):
        return None
    compared = audit.cost_comparisons
    each = [f"{outcome} {count(getattr(costs, cell))}" for cell, outcome in OUTCOMES.items()]
    model = f"The model, at {score_text(audit.cutoff)}" if audit.predictions.scores else "The model"
    rows = [
        ["Total cost", *_places(audit)],
        [
            "For a weight of" if audit.predictions.weighted else "Cases",
            *(count(column.cases) for column in compared),
        ],
        [model, *(count(column.total) for column in compared)],
        ["Flagging nothing", *(count(column.flag_nothing) for column in compared)],
        ["Flagging everything", *(count(column.flag_everything) for column in compared)],
    ]
    parts: list[str | Table] = [
        f"The costs are: {', '.join(each[:-1])} and {each[-1]}. A negative total is a gain.",
        rows,
    ]
    if best := [column.best for column in compared if column.best]:
        rows += [
            ["The cheapest cutoff", *(count(rule.total) for rule in best)],
            [
                "  which is",
                *("above all scores" if rule.cutoff is None else score_text(rule.typed) for rule in best),
            ],
            ["  and flags", *(str(rule.matrix.predicted_positive_rate) for rule in best)],
        ]
        parts.append(
            "A cutoff that is chosen on these data flatters itself: it fits their luck as well as their "
            "pattern, so expect it to cost more on fresh cases."
        )
        if audit.predictions.calibration and not audit.doubts and not isinstance(costs.break_even, Undefined):
            parts.append(
                "If the scores were calibrated probabilities where the model is used, the costs alone would "
                f"put the cutoff at {score_text(float(costs.break_even), 4)}."
            )
    return Section(COSTS, parts)


def _models(audit: Assessment) -> Section | None:
    comparison, columns = audit.predictions.comparison, audit.predictions.columns
    if not comparison:
        return None
    from prevlib.stats.delong import auc_interval

    intervals = (
        audit.sample.intervals.get("auc"),
        auc_interval(comparison.rival, audit.level) if audit.level else None,
        comparison.interval(audit.confidence),
    )
    rows = [
        ["Model", "ROC area"],
        [f"First: {quoted(columns.score)}", shown(audit.sample.measures["auc"])],
        [f"Second: {quoted(columns.versus)}", shown(comparison.rival.auc)],
        ["First less second", shown(comparison.difference)],
    ]
    if audit.doubts:
        return Section(MODELS, [rows, "The two are not tested until the doubt above is settled."])
    if comparison.p_value is None:
        return Section(MODELS, [rows, "A test needs two cases or more in each class, with no weights."])
    for row, interval in zip(rows, (f"{stated(audit.confidence)} interval", *intervals), strict=True):
        row.append(str(interval))
    test = (
        f"DeLong's paired test, on the same cases, gives {_p(comparison.p_value)}. The area judges the "
        "ranking at every cutoff, so the other model may still be the cheaper at the one that you use."
    )
    return Section(MODELS, [rows, test])


def _with_interval(summary: Summary, name: str) -> str:
    value, interval = summary.measures[name], summary.intervals.get(name)
    if name == "auc":
        return shown(value) + (f"\n{decimal(interval.low)} to {decimal(interval.high)}" if interval else "")
    ends = f"\n{percent(interval.low, 1)[:-1]} to {percent(interval.high, 1)}" if interval else ""
    return percent(value, 1) + ends


def _steadiness(audit: Assessment, found: Steadiness) -> str:
    name = capital(found.rate)
    if len(found.values) < 2:
        return f"{name} can be measured in {'only one' if found.values else 'no'} segment."
    (low, worst), (high, best) = found.values[0], found.values[-1]
    spread = f"from {percent(low, 1)} in {quoted(worst)} to {percent(high, 1)} in {quoted(best)}"
    if found.p_value is None:
        reason = (
            "weights allow no test" if audit.predictions.weighted else "there are too few cases for a test"
        )
        return f"{name} runs {spread}, but {reason}."
    if found.steady:
        return f"{name} looks steady: it runs {spread}, which chance could explain ({_p(found.p_value)})."
    return (
        f"{name} is not steady: it runs {spread}, which is more than chance explains ({_p(found.p_value)})."
    )


def _points(share: Fraction) -> str:
    written = decimal(100 * share, 1)
    return f"+{written}" if share > 0 and written != "0.0" else written


def _segments(audit: Assessment) -> Section | None:
    if not audit.segments:
        return None
    by, whole = quoted(audit.predictions.columns.by), audit.sample.matrix
    names = [
        name
        for name in ("prevalence", "sensitivity", "specificity", *GAP_MEASURES, "auc")
        if name in audit.sample.measures
    ]
    size = "Weight" if audit.predictions.weighted else "Cases"
    measures = [[by, size, *("ROC area" if name == "auc" else capital(NAMES[name]) for name in names)]]
    gaps = [
        [
            by,
            *(
                each
                for name in GAP_MEASURES
                for each in (f"{capital(name)} gap", "from prevalence", "from rates")
            ),
        ]
    ]
    for label, summary in audit.segments.items():
        measures.append([label, str(summary.matrix.n), *(_with_interval(summary, name) for name in names)])
        gaps.append([label])
        for name in GAP_MEASURES:
            gaps[-1] += (
                map(_points, found) if (found := gap(whole, summary.matrix, name)) else ["undefined", "", ""]
            )
    notes = f"Under each value is its {stated(audit.confidence)} interval."
    tested = any(each.p_value is not None for each in audit.steadiness)
    return Section(
        SEGMENTS,
        [
            " ".join(_steadiness(audit, each) for each in audit.steadiness),
            measures,
            *([notes + _TEST_NOTE * tested] if audit.level else []),
            "Each gap below is a segment's measure less the whole sample's, in percentage points. The part "
            "from prevalence is what the whole sample's sensitivity and specificity would give at the "
            "segment's prevalence. The rest comes from the segment's own rates.",
            gaps,
        ],
    )


def _gains(audit: Assessment) -> Section | None:
    if not audit.gains:
        return None
    places = ["", *(f" {place.lower()}" for place in _places(audit)[1:])]
    rows = [["Highest scores", *(f"{name}{place}" for place in places for name in ("Gain", "Lift"))]]
    for tenths in zip(*audit.gains, strict=True):
        figures = (text for each in tenths for text in (percent(each.gain, 1), decimal(each.lift)))
        rows.append([f"Top {percent(tenths[0].share, 0)}", *figures])
    top = audit.gains[0][0]
    words = (
        f"In this sample, the top 10% of cases by score hold {percent(top.gain, 1)} of the positives. That "
        f"share is the gain. It is {decimal(top.lift)} times what a random 10% would hold, and that "
        "is the lift."
    )
    return Section(GAINS, [words, rows])


def _calibration(audit: Assessment) -> Section | None:
    scores, bands = audit.predictions.scores, audit.predictions.calibration
    if not (scores and bands):
        return None
    matrix, level = audit.sample.matrix, audit.level
    rows = [["Scores", "Cases" if level else "Weight", "Mean score", "Were positive"]]
    rows[0] += [f"{stated(level)} interval"] if level else []
    for band in bands:
        ends = dict.fromkeys(f"{end:.4g}" for end in (band.lowest, band.highest))
        rows.append([" to ".join(ends), str(band.cases), percent(band.predicted), str(band.observed)])
        rows[-1] += [str(exact_interval(band.positives, band.cases, level))] if level else []
    words = (
        f"Read as probabilities, the scores average {percent(scores.mean())}, and {matrix.prevalence} of the "
        "cases were positive. Calibrated scores match in every band too. This is for the sample's prevalence "
        "alone: at another, the same scores would be too high or too low."
    )
    return Section(CALIBRATION, [words, rows])


def sections(audit: Assessment, on_scores: bool = True) -> list[Section]:
    """What was asked for and then, with `on_scores`, what any scores can show."""
    makers = (_costs, _models, _segments, *((_gains, _calibration) if on_scores else ()))
    return [section for make in makers if (section := make(audit))]
