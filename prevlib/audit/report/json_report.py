"""An audit as JSON's numbers, lists and dictionaries."""

from fractions import Fraction
from typing import Any

from prevlib.audit.assessment import Assessment
from prevlib.audit.cost_comparison import CostComparison
from prevlib.audit.report.sections import GAP_MEASURES
from prevlib.audit.report.verdict import verdict
from prevlib.audit.report.warnings import findings
from prevlib.stats.segments import gap
from prevlib.stats.summary import plain_number

Json = dict[str, Any]


def _costs(compared: CostComparison, cases: Fraction) -> Json:
    """The totals for as many cases as the table beside them holds."""
    scale = cases / compared.cases
    found: Json = {
        name: float(scale * getattr(compared, name)) for name in ("total", "flag_nothing", "flag_everything")
    }
    if best := compared.best:
        found["best"] = {"total": float(scale * best.total), "cutoff": best.cutoff}
    return found


def _at_one_prevalence(audit: Assessment, place: int) -> Json:
    found: Json = audit.summaries[place].as_json()
    if audit.cost_comparisons:
        found["costs"] = _costs(audit.cost_comparisons[place], audit.summaries[place].matrix.n)
    if audit.gains:
        found["gains"] = [each._asdict() for each in audit.gains[place]]
    return found


def _segments(audit: Assessment) -> Json:
    found: Json = {label: summary.as_json() | {"gaps": {}} for label, summary in audit.segments.items()}
    for label, summary in audit.segments.items():
        for name in GAP_MEASURES:
            parts = gap(audit.sample.matrix, summary.matrix, name)
            found[label]["gaps"][name] = parts and dict(zip(parts._fields, map(float, parts), strict=True))
    tests = {each.rate: {"steady": each.steady, "p_value": each.p_value} for each in audit.steadiness}
    return {"segments": found, "steadiness": tests}


def as_json(audit: Assessment) -> Json:
    """Each part that the audit has. A figure that has no value is None."""
    predictions, found = audit.predictions, {"verdict": verdict(audit)} | _at_one_prevalence(audit, 0)
    if audit.target:
        found["target"] = _at_one_prevalence(audit, 1)
    if comparison := predictions.comparison:
        found["versus"] = {
            "auc": plain_number(comparison.rival.auc),
            "difference": plain_number(comparison.difference),
            "interval": comparison.interval(audit.confidence),
            "p_value": comparison.p_value,
        }
    if audit.segments:
        found |= _segments(audit)
    if predictions.calibration:
        found["calibration"] = [
            {name: float(getattr(band, name)) for name in (*band._fields, "observed")}
            for band in predictions.calibration
        ]
    if predictions.scores:
        found["cutoff"] = audit.cutoff
    doubts = [doubt.reason for doubt in audit.doubts]
    warnings = [*doubts, *(" ".join(finding) for finding in findings(audit))]
    return found | {"rows_dropped": predictions.rows_dropped, "doubts": doubts, "warnings": warnings}
