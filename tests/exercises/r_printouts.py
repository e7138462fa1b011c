"""R's own printouts for some questions' numbers. Run this module to record them again.

It needs Rscript with caret, pROC and rpart. Each script starts from the counts alone.
"""

import json
import re
import subprocess
from pathlib import Path

from prevlib.exercises import question

SAMPLES = Path(__file__).with_name("samples") / "printed_by_r.json"
SEEDS = range(20)


def _caret(asked):
    no, yes = re.search(r"Prediction +(\S+) +(\S+)", asked.exhibit).groups()
    matrix = asked.solution.tables[0][1]
    counts = ", ".join(str(int(cell)) for cell in (matrix.tp, matrix.fn, matrix.fp, matrix.tn))
    told = f", positive = '{yes}'" if f"Class : {yes}" in asked.exhibit else ""
    column = "factor(rep(c({}), c({})), levels = c('{}', '{}'))".format
    predicted = column(f"'{yes}', '{no}', '{yes}', '{no}'", counts, no, yes)
    actual = column(f"'{yes}', '{yes}', '{no}', '{no}'", counts, no, yes)
    return f"print(confusionMatrix({predicted}, {actual}{told}))"


def _proc(asked):
    outcome, counts = re.search(r"formula = (\w+)", asked.exhibit)[1], asked._problem.facts["counts"][1:-1]
    data = f"{outcome} = rep(rep(1:0, each = 4), c({counts})), score = rep(rep(1:4, 2), c({counts}))"
    return f"test = data.frame({data}); print(roc({outcome} ~ score, data = test, ci = TRUE))"


def _rpart(asked):
    (first, a), (second, b) = re.findall(r"(\w+)< (\d+)\.5", asked.exhibit)
    counts = ", ".join(re.findall(r"\d+", asked._problem.facts["counts"]))
    # In the first leaf, the second predictor is made to say nothing.
    return (
        f"n = c({counts}); leaf = rep(rep(1:3, each = 2), n); y = factor(rep(rep(c('Yes', 'No'), 3), n));"
        f"{first} = {a} + (leaf > 1); {second} = {b} + ifelse(leaf == 1, seq_along(leaf) %% 2, leaf == 3);"
        f"print(rpart(y ~ {first} + {second}))"
    )


SCRIPTS = {
    "caret-printout": _caret,
    "oversampled-claims": _caret,
    "proc-printout": _proc,
    "tree-printout": _rpart,
}

if __name__ == "__main__":
    calls = {f"{id} {seed}": script(question(id, seed)) for id, script in SCRIPTS.items() for seed in SEEDS}
    program = "library(caret); library(pROC); library(rpart)\n" + "\ncat('@')\n".join(calls.values())
    printed = subprocess.run(["Rscript", "-"], input=program, capture_output=True, text=True, check=True)
    texts = (re.sub(r"(?m) +$", "", text).strip() for text in printed.stdout.split("@"))
    SAMPLES.write_text(json.dumps(dict(zip(calls, texts, strict=True)), indent=0) + "\n", "utf-8")
