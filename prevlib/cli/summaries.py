"""What `measures` and `audit` share: their options, and a summary as text."""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from textwrap import fill

from prevlib.cli.text_tables import aligned
from prevlib.core.glossary import capital
from prevlib.core.matrix import CELLS, ConfusionMatrix
from prevlib.core.values import count, shown, stated
from prevlib.stats.summary import NAMES, Summary

WIDTH = 79


def describe_output(parser: ArgumentParser) -> None:
    """Add the options that say what is reported, and how."""
    parser.add_argument("--target-prevalence", metavar="RATE", help="also show every measure there")
    parser.add_argument("--confidence", metavar="RATE", help="of intervals from observed counts (95%%)")
    parser.add_argument("--json", action="store_true", help="print proportions as JSON")


def wrapped(text: str, bullet: str = "") -> str:
    """Prose that fits a terminal."""
    return fill(bullet + text, WIDTH, subsequent_indent=" " * len(bullet), break_on_hyphens=False)


def _counts(matrix: ConfusionMatrix) -> str:
    # A table of shares needs more places than a table of cases.
    number = partial(count, places=6 if matrix.n == 1 else 2)
    tp, fn, fp, tn = (f"{cell.upper()} {number(getattr(matrix, cell))}" for cell in CELLS)
    return aligned(
        [
            ["", "Predicted positive", "Predicted negative", "Total"],
            ["Actually positive", tp, fn, number(matrix.positives)],
            ["Actually negative", fp, tn, number(matrix.negatives)],
            ["Total", *map(number, (matrix.predicted_positives, matrix.predicted_negatives, matrix.n))],
        ]
    )


def _measures(summary: Summary) -> str:
    rows = [
        [capital(NAMES[name]), shown(value), str(summary.intervals.get(name, ""))]
        for name, value in summary.measures.items()
    ]
    return aligned([["", "Value", "Interval"], *rows] if summary.intervals else rows)


def as_text(summaries: Sequence[Summary], positive: str, notes: Sequence[str]) -> str:
    """The counts and measures of a table, and of its target if there is one, then the small print."""
    headings = [f"Positive class: {positive}. Rows are actual classes."]
    headings += [
        f"Expected at a prevalence of {stated(target.matrix.prevalence)}, "
        "if sensitivity and specificity carry over:"
        for target in summaries[1:]
    ]
    parts = []
    for heading, summary in zip(headings, summaries, strict=True):
        parts += [wrapped(heading), _counts(summary.matrix), _measures(summary)]
    return "\n\n".join([*parts, *map(wrapped, notes)])
