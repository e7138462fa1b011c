"""Input with two meanings that give different results. The audit stops, and says what settles it."""

from collections.abc import Collection
from math import log
from typing import TYPE_CHECKING

from prevlib.audit.doubts.settling import AmbiguousInput, Assumption, Doubt, Remedy
from prevlib.audit.given_cutoff import GivenCutoff, on_unit_scale
from prevlib.audit.predictions import Predictions
from prevlib.audit.wording import counted, score_range, score_text
from prevlib.core.errors import quoted

if TYPE_CHECKING:
    from prevlib.stats.scores import Scores

# A cutoff under 1 that flags this share of the negatives was hardly meant for scores in per cent.
_MANY_FALSE_ALARMS = 0.25


def _blank_labels(predictions: Predictions) -> Doubt | None:
    if not predictions.notes.unsure_blank:
        return None
    column, row = predictions.notes.unsure_blank
    return Doubt(
        f"Row {row:,} is blank in column {quoted(column)}.",
        (
            Remedy("If a blank repeats the label above, as in a pivot table", Assumption.BLANKS_REPEAT),
            Remedy("If the label is unknown", Assumption.BLANKS_MISSING),
        ),
    )


def _hidden_rows(predictions: Predictions) -> Doubt | None:
    if not (hidden := predictions.notes.hidden_rows):
        return None
    return Doubt(
        f"The sheet hides {counted(hidden, 'row')} of the table, as a filter does.",
        (Remedy("To judge every row", Assumption.HIDDEN_ROWS_COUNT),),
        "To judge only the rows that you see, copy them to a new workbook.",
    )


def _unused_amounts(predictions: Predictions) -> Doubt | None:
    if not predictions.notes.unused_amounts:
        return None
    column, role = predictions.notes.unused_amounts
    meaning = "how many cases each row stands for" if role == "count" else "how much each row weighs"
    reason = f"This looks like a table of {role}s, and not one row for each case."
    single = Remedy("If each row is one case", Assumption.ONE_CASE_PER_ROW)
    if not column:
        return Doubt(reason, (single,), f"Put a name above the column that says {meaning}.")
    return Doubt(reason, (Remedy(f"If column {quoted(column)} says {meaning}", role, column), single))


def _may_be_per_cent(scores: "Scores") -> bool:
    return scores.lowest >= 0 and scores.highest <= 100


def _a_middle_score(scores: "Scores") -> Remedy:
    middle = score_text(float(scores.cutoffs[len(scores.cutoffs) // 2]), 4)
    return Remedy(f"To flag from a score of {middle}, for example", "cutoff", middle)


def _no_cutoff(scores: "Scores") -> Doubt:
    if _may_be_per_cent(scores):
        example = Remedy("If they are in per cent, and you want to flag from 50%", "cutoff", "50")
    elif scores.lowest < 0:
        example = Remedy("If they are log-odds, and you want to flag from 50%", "cutoff", "0")
    else:
        example = _a_middle_score(scores)
    return Doubt(
        f"The scores run {score_range(scores)}, so the default cutoff of 0.5 does not apply.",
        (example,),
        "Choose a cutoff on their scale, or give costs to find the best one.",
    )


def _rescaled(scores: "Scores", cutoff: GivenCutoff) -> tuple[str, float] | None:
    """The other reading of a cutoff that seems to be on another scale than the scores, and its value."""
    value = cutoff.value
    if on_unit_scale(scores):
        is_beyond = max(scores.highest, 1) < value < 100 and not cutoff.is_percentage
        return (f"If you mean {score_text(value)}%", value / 100) if is_beyond else None
    if not 0 < value < 1:
        return None
    if _may_be_per_cent(scores):
        table = scores.table(value)
        flags_many = table.fp >= _MANY_FALSE_ALARMS * table.negatives and scores.highest > min(
            100 * value, 10
        )
        if cutoff.is_percentage or flags_many:
            return f"If they are in per cent and you mean {score_text(100 * value)}%", 100 * value
    elif cutoff.is_percentage and scores.lowest < 0:
        return "If they are log-odds and you mean that probability", round(log(value / (1 - value)), 4)
    return None


def _cutoff_on_another_scale(scores: "Scores", cutoff: GivenCutoff) -> Doubt | None:
    value = score_text(cutoff.value)
    if other := _rescaled(scores, cutoff):
        rescale = Remedy(other[0], "cutoff", score_text(other[1]).replace("−", "-"))
    elif cutoff.is_percentage and scores.lowest > cutoff.value and not on_unit_scale(scores):
        rescale = _a_middle_score(scores)
    else:
        return None
    written = f"{score_text(100 * cutoff.value)}%, which is {value}" if cutoff.is_percentage else value
    return Doubt(
        f"The scores run {score_range(scores)}, but the cutoff is {written}.",
        (rescale, Remedy(f"If you do mean a score of {value}", Assumption.CUTOFF_AS_GIVEN)),
    )


def stop_if_ambiguous(
    predictions: Predictions, cutoff: GivenCutoff | None, has_costs: bool, assumed: Collection[Assumption]
) -> None:
    """Raise AmbiguousInput for the first doubt that no assumption settles. Costs can choose a cutoff."""
    doubts = {
        Assumption.HIDDEN_ROWS_COUNT: _hidden_rows(predictions),
        Assumption.BLANKS_REPEAT: _blank_labels(predictions),
        Assumption.ONE_CASE_PER_ROW: _unused_amounts(predictions),
    }
    if (scores := predictions.scores) and cutoff and not cutoff.is_from_scores:
        doubts[Assumption.CUTOFF_AS_GIVEN] = _cutoff_on_another_scale(scores, cutoff)
    for assumption, doubt in doubts.items():
        if doubt and assumption not in assumed:
            raise AmbiguousInput(doubt)
    if scores and not (cutoff or has_costs or on_unit_scale(scores)):
        raise AmbiguousInput(_no_cutoff(scores))
