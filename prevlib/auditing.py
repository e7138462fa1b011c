"""Audit your own model: the whole course's report, from a file, arrays, a data frame or four counts."""

from os import PathLike
from pathlib import Path
from typing import Any

from prevlib.audit.assessment import USUAL_CUTOFF, Assessment
from prevlib.audit.findings import findings, paragraph
from prevlib.audit.predictions import Predictions
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import Number, read_rate
from prevlib.core.matrix import ConfusionMatrix
from prevlib.stats.intervals import USUAL_CONFIDENCE, read_confidence

__all__ = ["Report", "audit"]


class Report(Assessment):
    """An audit that shows itself in a notebook, and can be saved. Pictures load only when they are drawn."""

    def __repr__(self) -> str:
        return "\n".join([paragraph(self), *map(" ".join, findings(self))])

    def _repr_html_(self) -> str:
        from prevlib.audit.drawn import Drawn

        return str(Drawn(self).in_notebook())

    def save(self, path: str | PathLike[str]) -> None:
        """Write the report as one web page, which needs no other file and fetches nothing."""
        from prevlib.audit.drawn import Drawn

        # A slip of the hand must not put the report in place of the data.
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise InputError(f"The report is a web page, so {quoted(path, 300)} needs to end in .html.")
        try:
            Path(path).expanduser().write_text(Drawn(self).as_page(), encoding="utf-8")
        except OSError as error:
            raise InputError(f"{quoted(path, 300)} cannot be written: {error.strerror}.") from None


def audit(
    data: Any = None,
    *,
    truth: Any = None,
    positive: object = None,
    predicted: Any = None,
    score: Any = None,
    cutoff: Number | None = None,
    sheet: str | None = None,
    target_prevalence: Number | None = None,
    confidence: Number = USUAL_CONFIDENCE,
) -> Report:
    """The report on a model's predictions.

    `data` is a path or a data frame, and `truth` with `predicted` or `score` name its columns.
    Without `data` they are arrays. `data` may also be a ConfusionMatrix of observed counts.
    """
    # A slip in an option is reported before a long read, not after it.
    level = read_confidence(confidence)
    target = None if target_prevalence is None else read_rate(target_prevalence, "target prevalence")
    if cutoff is not None and score is None:
        raise InputError("A cutoff applies to scores, and none were given.")
    if isinstance(data, ConfusionMatrix):
        counts = Predictions(data, "positive" if positive is None else str(positive), "From four counts")
        return Report.of(counts, USUAL_CUTOFF, target, level)
    if truth is None or (predicted is None) == (score is None):
        raise InputError("Give truth (the actual classes), and either predicted or score.")
    if positive is None:
        raise InputError('Say which class is positive, as in positive="fraud" or positive=1.')
    # Four counts need none of the libraries that reading does.
    from prevlib.audit.reading.asked import predictions_in
    from prevlib.audit.reading.numerals import read_cutoff

    at = read_cutoff(USUAL_CUTOFF if cutoff is None else cutoff)
    output = {"predicted": predicted} if score is None else {"score": score}
    predictions = predictions_in(data, sheet, str(positive), truth=truth, **output)
    return Report.of(predictions, at, target, level)
