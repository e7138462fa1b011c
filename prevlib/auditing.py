"""Audit your own model: the whole course's report, from a file, arrays, a data frame or four counts."""

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING, Any

from prevlib.audit.assessment import Assessment
from prevlib.audit.doubts.settling import read_assumptions
from prevlib.audit.given_cutoff import GivenCutoff
from prevlib.audit.predictions import Predictions
from prevlib.audit.report.json_report import as_json
from prevlib.audit.report.saving import figure, save
from prevlib.audit.report.verdict import verdict
from prevlib.audit.report.warnings import findings, paragraph
from prevlib.audit.roles import OPTIONAL_ROLES, ROLES
from prevlib.core.errors import InputError
from prevlib.core.inputs import Number, read_rate
from prevlib.core.matrix import ConfusionMatrix
from prevlib.stats.costs import Costs
from prevlib.stats.intervals import USUAL_CONFIDENCE, read_confidence

if TYPE_CHECKING:
    from prevlib.pictures.charts.figures import NotebookFigure

__all__ = ["Report", "audit"]


class Report(Assessment):
    """An audit that shows itself in a notebook, and can be saved. Pictures load only when they are drawn."""

    def __repr__(self) -> str:
        return "\n".join([" ".join(verdict(self)), paragraph(self), *map(" ".join, findings(self))])

    def _repr_html_(self) -> str:
        from prevlib.audit.report.html_report import HtmlReport

        return str(HtmlReport(self).in_notebook())

    def as_json(self) -> dict[str, Any]:
        """Every figure, as `prevlib audit --json` prints them."""
        return as_json(self)

    def plot(self) -> "NotebookFigure":
        """The charts as one matplotlib figure, to restyle or to paste into a document."""
        return figure(self)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the report as one web page, which needs no other file and fetches nothing."""
        save(self, page=path)


def audit(
    data: Any = None,
    *,
    truth: Any = None,
    positive: object = None,
    predicted: Any = None,
    predicted_positive: object = None,
    score: Any = None,
    cutoff: Number | None = None,
    count: Any = None,
    weight: Any = None,
    versus: Any = None,
    by: Any = None,
    cost_tp: Number | None = None,
    cost_fn: Number | None = None,
    cost_fp: Number | None = None,
    cost_tn: Number | None = None,
    sheet: str | None = None,
    target_prevalence: Number | None = None,
    confidence: Number = USUAL_CONFIDENCE,
    assume: str | Iterable[str] | None = None,
) -> Report:
    """The report on a model's predictions.

    `data` is a path or a data frame, and `truth` with `predicted` or `score` name its columns, as do `count`,
    `weight`, `versus` and `by`. Without `data` they are arrays. `data` may also be a ConfusionMatrix of
    observed counts. Input with two meanings raises InputError, whose message says what to give or `assume`.
    """
    columns = {role: given for role, given in locals().items() if role in ROLES and given is not None}
    # A mistake in an option is reported before a long read, not after it.
    level = read_confidence(confidence)
    target = None if target_prevalence is None else read_rate(target_prevalence, "target prevalence")
    costs = Costs.read(tp=cost_tp, fn=cost_fn, fp=cost_fp, tn=cost_tn)
    assumed = read_assumptions(assume)
    if cutoff is not None and score is None:
        raise InputError("A cutoff applies to scores, and none were given.")
    if isinstance(data, ConfusionMatrix):
        if given := [role for role in OPTIONAL_ROLES if role in columns]:
            raise InputError(f"{given[0]} names a column, and four counts have none.")
        counts = Predictions(data, "positive" if positive is None else str(positive), "From four counts")
        return Report.of(counts, None, target, level, costs, assumed)
    if truth is None or (predicted is None) == (score is None):
        raise InputError("Give truth (the actual classes), and either predicted or score.")
    if positive is None:
        raise InputError('Say which class is positive, as in positive="fraud" or positive=1.')
    # Four counts need none of the libraries that reading does.
    from prevlib.audit.reading.arguments import predictions_in

    at = None if cutoff is None else GivenCutoff.read(cutoff)
    predictions = predictions_in(data, sheet, columns, positive, predicted_positive, assumed)
    return Report.of(predictions, at, target, level, costs, assumed)
