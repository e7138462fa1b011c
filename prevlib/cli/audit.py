"""Report on a file of predictions: CSV, TSV, xlsx or Parquet."""

import gc
import json
import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from prevlib.audit.doubts.settling import AmbiguousInput, Assumption
from prevlib.audit.roles import OPTIONAL_ROLES, OUTPUT_ROLES, ROLES
from prevlib.cli.summaries import as_text, describe_output, wrapped
from prevlib.cli.text_tables import aligned
from prevlib.core.errors import InputError, quoted
from prevlib.stats.costs import OUTCOMES

if TYPE_CHECKING:
    from prevlib.auditing import Report

_NOT_FOR_AUDIT = ("command", "file", "html", "plot", "json")


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one row for each case, under a row of column names")
    parser.add_argument("--truth", metavar="COLUMN", required=True, help=ROLES["truth"].help)
    parser.add_argument("--positive", metavar="LABEL", required=True, help="the class that you want to find")
    output = parser.add_mutually_exclusive_group(required=True)
    for role in OUTPUT_ROLES:
        output.add_argument(f"--{role}", metavar="COLUMN", help=ROLES[role].help)
    parser.add_argument("--predicted-positive", metavar="LABEL", help="the flag, if it is coded differently")
    parser.add_argument(
        "--cutoff", metavar="SCORE", help="scores at or above it are flagged (0.5 for probabilities)"
    )
    parser.add_argument("--sheet", metavar="NAME", help="in a workbook, if several have those columns")
    parser.add_argument("--html", metavar="FILE", type=Path, help="also save the report as one web page")
    parser.add_argument("--plot", metavar="FILE", type=Path, help="also save its charts: png, svg or pdf")
    parser.add_argument(
        "--assume", metavar="WHAT", action="append", help=f"settle a doubt: {', '.join(Assumption)}"
    )
    describe_output(parser)
    columns = parser.add_argument_group("further columns")
    for role in OPTIONAL_ROLES:
        columns.add_argument(f"--{role}", metavar="COLUMN", help=ROLES[role].help)
    costs = parser.add_argument_group("the cost of one case, each 0 unless given; a negative cost is a gain")
    for cell, outcome in OUTCOMES.items():
        costs.add_argument(f"--cost-{cell}", metavar="AMOUNT", help=outcome)


def _as_text(report: "Report") -> str:
    from prevlib.audit.report.sections import sections
    from prevlib.audit.report.verdict import verdict
    from prevlib.audit.report.warnings import findings, paragraph, source_line

    parts = [
        wrapped(" ".join(verdict(report))),
        "\n".join(wrapped(" ".join(finding), "- ") for finding in findings(report)),
        wrapped(source_line(report)),
        wrapped(paragraph(report)),
        as_text(report.summaries, quoted(report.predictions.positive), report.notes),
    ]
    for title, contents in sections(report):
        parts.append(f"{title}\n{'-' * len(title)}")
        parts += (wrapped(part) if isinstance(part, str) else aligned(part) for part in contents)
    return "\n\n".join(filter(None, parts))


def _report(options: Namespace) -> None:
    from prevlib.audit.report.saving import check_names, save
    from prevlib.auditing import audit

    check_names(options.html, options.plot)
    given = {name: value for name, value in vars(options).items() if value is not None}
    try:
        report = audit(options.file, **{name: given[name] for name in given if name not in _NOT_FOR_AUDIT})
    except AmbiguousInput as stop:
        raise InputError(stop.doubt.worded("command")) from None
    report = replace(report, interface="command")
    save(report, options.html, options.plot)
    print(json.dumps(report.as_json(), indent=2) if options.json else _as_text(report))


def run(options: Namespace) -> None:
    # The audit does no linear algebra, and the threads that NumPy starts for it spin while they wait.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The libraries' objects live to the end, yet the collector would walk them while loading and at exit.
    gc.disable()
    try:
        _report(options)
    finally:
        gc.freeze()
        gc.enable()
