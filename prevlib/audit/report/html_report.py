"""An audit as a report: counts, curves, measures and plain words."""

from markupsafe import Markup

from prevlib.audit.assessment import Assessment
from prevlib.audit.report.charts import CURVES, charts
from prevlib.audit.report.sections import sections
from prevlib.audit.report.verdict import verdict
from prevlib.audit.report.warnings import findings, paragraph, source_line
from prevlib.audit.wording import score_text
from prevlib.core.glossary import PROPORTIONS
from prevlib.core.values import stated
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.markup import as_output, page, render, stylesheet
from prevlib.stats.summary import NAMES

TITLE = "Model audit"
# Each measure with a reminder of what it is, in the order of the report.
_HEADLINE = {
    name: f"{PROPORTIONS[name].out_of_whom} that {PROPORTIONS[name].who_counts}"
    for name in ("prevalence", "sensitivity", "specificity", "precision", "npv", "accuracy")
} | {"no_information_rate": "the baseline's accuracy"}
GLOSSES = _HEADLINE | {
    "balanced_accuracy": "the average of sensitivity and specificity",
    "f1": "a blend of sensitivity and precision",
    "mcc": "of prediction with truth; 0 is guessing",
    "kappa": "accuracy beyond chance; 0 is guessing",
    "youden": "sensitivity + specificity − 1",
    "predicted_positive_rate": "cases that are flagged",
    "lr_positive": "what a flag multiplies the odds by",
    "lr_negative": "what an all-clear multiplies the odds by",
    "auc": "how often a positive outscores a negative",
    "average_precision": "area under the precision-recall curve",
}


def _tables(audit: Assessment) -> list[Markup]:
    positive = audit.predictions.positive
    at_cutoff = f", at a cutoff of {score_text(audit.cutoff)}" if audit.predictions.scores else ""
    tables = [
        count_table(
            audit.sample.matrix,
            positive,
            f"{'Weighted' if audit.predictions.weighted else 'Observed'}{at_cutoff}",
        )
    ]
    for expected in audit.tables[1:]:
        title = f"Expected in {expected.n}, at {stated(expected.prevalence)} prevalence"
        tables.append(count_table(expected, positive, title))
    return tables


class HtmlReport:
    """The parts of one report. Without `on_scores` it leaves out gains, lift and calibration."""

    def __init__(self, audit: Assessment, on_scores: bool = True) -> None:
        pictures = charts(audit, on_scores)

        def drawn(title: str) -> list[Markup]:
            return [chart.drawn() for chart in pictures.get(title, ())]

        self._parts = {
            "audit": audit,
            "verdict": verdict(audit),
            "source": source_line(audit),
            "tables": _tables(audit),
            "curves": drawn(CURVES),
            "paragraph": paragraph(audit),
            "findings": findings(audit),
            "sections": [(section, drawn(section.title)) for section in sections(audit, on_scores)],
            "glosses": GLOSSES,
            "names": NAMES,
        }

    def beneath_controls(self) -> Markup:
        """Warnings go below the pictures, so that the pictures stay in place while a slider moves."""
        return render("audit/audit.html", words_first=False, **self._parts)

    def in_notebook(self) -> Markup:
        """With its own styles, and with pictures that survive in an untrusted notebook."""
        card = Markup('<div class="pv-alone">{}</div>').format(as_output(self._to_read()))
        return stylesheet() + card

    def as_page(self) -> str:
        """One file that stands alone."""
        return page(TITLE, Markup("<h1>{}</h1>{}").format(TITLE, self._to_read()))

    def _to_read(self) -> Markup:
        return render("audit/audit.html", words_first=True, **self._parts)
