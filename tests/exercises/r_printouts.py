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


def _glm(asked):
    target, *predictors = re.findall(r"\w+", re.search(r"formula = ([^,]+)", asked.exhibit)[1])
    # Each group lists its three values, its positives and its negatives.
    groups = ", ".join(re.findall(r"\d+", asked._problem.facts["groups"]))
    columns = ", ".join(f"{name} = rep(g[{at}, ], g[4, ] + g[5, ])" for at, name in enumerate(predictors, 1))
    return (
        f"g = matrix(c({groups}), 5); train = data.frame({columns}, {target} = rep(rep(1:0, 8), g[4:5, ]));"
        f"print(summary(glm({target} ~ {' + '.join(predictors)}, family = binomial, data = train)))"
    )


def tidied(text):
    """Without trailing spaces, or the quartiles of residuals that R printed before version 4.3."""
    return re.sub(r"Deviance Residuals:\n.+\n.+\n\n", "", re.sub(r"(?m) +$", "", text)).strip()


SCRIPTS = {
    "caret-printout-2": _caret,
    "glm-summary": _glm,
    "oversampled-claims-2": _caret,
    "proc-printout-2": _proc,
    "tree-printout-2": _rpart,
}

if __name__ == "__main__":
    calls = {f"{id} {seed}": script(question(id, seed)) for id, script in SCRIPTS.items() for seed in SEEDS}
    program = "library(caret); library(pROC); library(rpart)\n" + "\ncat('@')\n".join(calls.values())
    printed = subprocess.run(
        ["Rscript", "-"], input=program, capture_output=True, encoding="utf-8", check=True
    )
    texts = map(tidied, printed.stdout.split("@"))
    SAMPLES.write_text(json.dumps(dict(zip(calls, texts, strict=True)), indent=0) + "\n", "utf-8")
