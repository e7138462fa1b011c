"""Figures that must not depend on the edition. The same text is run in each, and its results compared."""

import json
from pathlib import Path
from random import Random

from prevlib import classroom, exercises
from prevlib.auditing import audit


def questions():
    drawn = (exercises.question(id, seed) for id in exercises.kinds() for seed in (0, 1, 2, 2**31, 2**63 + 1))
    return [[each.text, each.exhibit, each.fingerprint, [part.key for part in each.parts]] for each in drawn]


def papers(assignment):
    read = classroom.read_assignment(assignment.encode(), "assignment.toml")
    return [[item.question.fingerprint for item in read.paper(name).items] for name in ("Ana", "José", "李")]


def audits(folder):
    """With this many rows there are more pairs of cases than a 32-bit integer can count."""
    draw, path = Random(1), Path(folder, "scores.csv")
    classes = [draw.random() < 0.3 for _ in range(150_000)]
    rows = [f"{'yes' if each else 'no'},{(draw.random() + 0.4 * each) / 1.4:.4f}" for each in classes]
    path.write_text("\n".join(["claim,p", *rows]), encoding="utf-8")
    report = audit(path, truth="claim", positive="yes", score="p", target_prevalence="1%")
    # The last digits of a sum of floats vary with the processor.
    rounded = json.loads(
        json.dumps([each.as_json() for each in report.summaries]),
        parse_float=lambda text: f"{float(text):.10g}",
    )
    return [repr(report), rounded]
