"""Report on a file of predictions: CSV, TSV or xlsx."""

import gc
import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from prevlib.cli.summaries import as_json, as_text, describe_output, wrapped
from prevlib.core.errors import quoted
from prevlib.stats.intervals import USUAL_CONFIDENCE


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one row for each case, under a row of column names")
    parser.add_argument("--truth", metavar="COLUMN", required=True, help="the actual classes")
    parser.add_argument("--positive", metavar="LABEL", required=True, help="the class that is sought")
    output = parser.add_mutually_exclusive_group(required=True)
    output.add_argument("--predicted", metavar="COLUMN", help="the predicted classes")
    output.add_argument("--score", metavar="COLUMN", help="scores, where higher points to positive")
    parser.add_argument("--cutoff", metavar="SCORE", help="scores at or above it are flagged (0.5)")
    parser.add_argument("--sheet", metavar="NAME", help="in a workbook, if several have those columns")
    parser.add_argument("--html", metavar="FILE", type=Path, help="also save the report as one web page")
    describe_output(parser)


def _report(options: Namespace) -> None:
    from prevlib.audit.findings import findings, paragraph
    from prevlib.auditing import audit

    report = audit(
        options.file,
        truth=options.truth,
        positive=options.positive,
        predicted=options.predicted,
        score=options.score,
        cutoff=options.cutoff,
        sheet=options.sheet,
        target_prevalence=options.target_prevalence,
        confidence=USUAL_CONFIDENCE if options.confidence is None else options.confidence,
    )
    if options.html:
        report.save(options.html)
    warnings, predictions = [" ".join(finding) for finding in findings(report)], report.predictions
    if options.json:
        more = {"rows_dropped": predictions.rows_dropped, "warnings": warnings}
        print(json.dumps(as_json(*report.summaries) | more, indent=2))
        return
    print(
        wrapped(predictions.source),
        as_text(report.summaries, quoted(predictions.positive), report.notes),
        wrapped(paragraph(report)),
        "\n".join(wrapped(warning, "- ") for warning in warnings),
        sep="\n\n",
    )


def run(options: Namespace) -> None:
    # The libraries' objects live to the end, yet the collector would walk them while loading and at exit.
    gc.disable()
    try:
        _report(options)
    finally:
        gc.freeze()
        gc.enable()
