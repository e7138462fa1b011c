"""A lesson's prose, and the check that no figure in it goes unaccounted for."""

import json
import re
from itertools import pairwise
from pathlib import Path

from prevlib.exercises import question

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
LESSONS = {path.name[:2]: path for path in sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))}

TRY_THIS = re.compile(r"\*\*Try this\*\*.*?(?=</details>|\n## |\Z)", re.DOTALL)
NOT_FIGURES = re.compile(r"doi:[\w./]+|\]\([^)]*\)|\b(?:19[5-9]|20[0-2])\d\b")
FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+%?|%)|\d+(?:,\d{3})+|\d{3,}")


def _cells(lesson):
    cells = json.loads(LESSONS[lesson].read_text("utf-8"))["cells"]
    return [(cell["cell_type"], "".join(cell["source"])) for cell in cells]


def _plain(markdown):
    return " ".join(NOT_FIGURES.sub(" ", markdown).replace("*", "").split())


def _question_as_read(id):
    """All that a question can show, in a few draws. The terms that it defines itself come first, in bold."""
    for asked in (question(id, seed) for seed in range(6)):
        yield from (f"**{term}**" for term in asked.terms)
        yield from (str(asked), *asked.hints, asked.solution.remark, asked.model_answer, *asked.rubric)
        yield from (f"{step.label} {step.working}" for step in asked.solution.steps)


def what_is_read(lesson, without_extras=False):
    """The lesson's prose, explorers, derivations and questions, in order, without headings and links."""
    for cell in json.loads(LESSONS[lesson].read_text("utf-8"))["cells"]:
        source = "".join(cell["source"])
        if without_extras and "extra" in cell["metadata"].get("tags", ()):
            continue
        if cell["cell_type"] == "markdown":
            yield re.sub(r"(?m)^#.*|^Next: .*|\]\([^)]*\)", "", source)
        elif asks := re.search(r'panels\.(?:Question|Writing)\("([^"]+)"', source):
            yield from _question_as_read(asks[1])
        elif "panels.Signpost" not in source:
            for output in cell["outputs"]:
                yield re.sub("<[^>]*>", " ", "".join(output["data"].get("text/html", "")))


def narrative(lesson):
    """The lesson's prose, less each "Try this" and its debrief."""
    return _plain(" ".join(TRY_THIS.sub("", text) for kind, text in _cells(lesson) if kind == "markdown"))


def try_this(lesson):
    """Each "Try this" with its debrief, under the code of the panel above it."""
    pairs = pairwise(_cells(lesson))
    return {code: _plain(found[0]) for (_, code), (_, text) in pairs if (found := TRY_THIS.search(text))}


def faults(text, phrases, givens=()):
    """Phrases that the text lacks, figures that no phrase or given covers, and givens that are not needed."""
    found, covered = [], set()
    for phrase in phrases:
        # 9.8% must not be satisfied by 89.8%, nor 30 by 30.5.
        matches = list(re.finditer(rf"(?<![\d.,]){re.escape(phrase)}(?![\d%]|[.,]\d)", text, re.IGNORECASE))
        covered.update(*(range(*match.span()) for match in matches))
        if not matches:
            found.append(f"The prose should say “{phrase}”.")
    loose = [figure for figure in FIGURE.finditer(text) if figure.start() not in covered]
    for figure in loose:
        if figure[0] not in givens:
            found.append(
                f"Nothing checks {figure[0]} in “{text[max(figure.start() - 30, 0) : figure.end()]}”."
            )
    unused = set(givens) - {figure[0] for figure in loose}
    return found + [f"The given {given} is not in the prose." for given in sorted(unused)]
