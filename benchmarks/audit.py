"""`prevlib audit` beside pandas with scikit-learn, then with every option on, and at ten times the rows.

Each is a whole process. Run it with `python -m benchmarks.audit`. Peak memory needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from math import isclose, log
from pathlib import Path
from statistics import median
from typing import NamedTuple

# A child's peak memory starts from its parent's, so the rows are made in a process of their own.
MAKE_ROWS = """
import sys
import numpy as np, polars as pl
rows, draw = int(sys.argv[3]), np.random.default_rng(0)
claimed = draw.random(rows) < 0.05
scores = 1 / (1 + np.exp(-draw.normal(2 * claimed - 2)))
frame = pl.DataFrame({"policy": np.arange(rows), "claim": np.where(claimed, "yes", "no"), "p": scores})
frame.write_csv(sys.argv[1])
further = {
    "q": 1 / (1 + np.exp(-draw.normal(1.5 * claimed - 2))),
    "region": draw.choice(["North", "South", "East", "West", "Islands"], rows),
    "policies": draw.integers(1, 5, rows),
}
frame.with_columns(**further).write_csv(sys.argv[2])
"""

PEER = """
import json, sys
import pandas as pd
from sklearn.metrics import average_precision_score, confusion_matrix, roc_auc_score
frame = pd.read_csv(sys.argv[1], usecols=["claim", "p"])
truth, score = (frame["claim"] == "yes").to_numpy(), frame["p"].to_numpy()
measures = dict(zip(["tn", "fp", "fn", "tp"], confusion_matrix(truth, score >= 0.5).ravel().tolist()))
measures |= {"auc": roc_auc_score(truth, score), "average_precision": average_precision_score(truth, score)}
print(json.dumps({"measures": measures}))
"""

# The made-up scores are not calibrated, and without the assumption the audit would give no verdict.
OPTIONS = ["--truth", "claim", "--positive", "yes", "--score", "p", "--assume", "not-probabilities", "--json"]
# Counts and not weights, because weights would spare it every interval and test.
FURTHER = (
    "--versus q --by region --count policies --target-prevalence 1% --cost-tp 2 --cost-fp 2 --cost-fn 25"
)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    measures: dict


def run(*arguments):
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(time.perf_counter() - started, peak / 1e6, json.loads(output)["measures"])


def typical(runs):
    return Run(median(run.seconds for run in runs), max(run.megabytes for run in runs), runs[0].measures)


def side_by_side(commands, repeats):
    """The commands take turns, so that a busy spell slows them all."""
    turns = [[run(*command) for command in commands] for _ in range(repeats)]
    return map(typical, zip(*turns, strict=True))


def show(name, result):
    print(f"  {name:24} {result.seconds:6.2f} s {result.megabytes:6.0f} MB")


def against_peer(title, ours, peer):
    for name, value in peer.measures.items():
        if not isclose(ours.measures[name], value, rel_tol=1e-9):
            sys.exit(f"The results differ: {name} is {ours.measures[name]}, against {value}.")
    print(f"{title}, with equal results")
    show("prevlib audit", ours)
    show("pandas, scikit-learn", peer)
    speed, memory = peer.seconds / ours.seconds, ours.megabytes / peer.megabytes
    print(f"  {speed:.1f} times as fast, in {memory:.0%} of the memory")


def compare(rows, repeats):
    with tempfile.TemporaryDirectory() as folder:
        narrow, wide = Path(folder, "narrow.csv"), Path(folder, "wide.csv")
        subprocess.run([sys.executable, "-c", MAKE_ROWS, narrow, wide, str(rows)], check=True)
        plain = ["-m", "prevlib", "audit", *OPTIONS]
        commands = [
            [*plain, narrow],
            ["-c", PEER, narrow],
            [*plain, wide],
            ["-c", PEER, wide],
            [*plain, wide, *FURTHER.split()],
        ]
        ours, peer, ours_wide, peer_wide, everything = side_by_side(commands, repeats)
    against_peer(f"{rows:,} rows of 3 columns", ours, peer)
    against_peer(f"{rows:,} rows of 6 columns", ours_wide, peer_wide)
    show("with every option on", everything)
    print(f"  {everything.seconds / ours_wide.seconds:.1f} times as long as the plain audit")
    return ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=3_000_000, help="the larger size; the smaller is a tenth")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    small, large = (compare(rows, options.repeats) for rows in (options.rows // 10, options.rows))
    allowed = 10 * log(options.rows) / log(options.rows // 10)
    print(
        f"Ten times the rows took {large.seconds / small.seconds:.1f} times as long "
        f"(a sort takes {allowed:.1f}) and {large.megabytes / small.megabytes:.1f} times the memory."
    )


if __name__ == "__main__":
    main()
