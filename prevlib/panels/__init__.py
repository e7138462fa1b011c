"""The workbook's interactive panels. Each shows itself when it is the last line of a cell."""

from importlib import import_module
from typing import Any

# A panel's module loads on first use, so a lesson pays only for the libraries that it needs.
_MODULES = {
    "Table": "explorers.table",
    "Question": "study.question_panel",
    "Writing": "study.question_panel",
    "Course": "study.course",
    "Signpost": "study.signpost",
    "Predict": "study.predict",
    "Guess": "explorers.guess",
    "Population": "explorers.population",
    "Sample": "explorers.sample",
    "Steps": "explorers.steps",
    "PrevalenceCurves": "explorers.prevalence_curves",
    "TwoPopulations": "explorers.two_populations",
    "Baseline": "explorers.baseline",
    "Report": "explorers.report",
    "RealPopulations": "explorers.real_populations",
    "Night": "explorers.night",
    "Curve": "explorers.curve",
    "Cutoff": "explorers.cutoff",
    "Oversampling": "explorers.oversampling",
    "Uncertainty": "explorers.uncertainty",
    "HiddenPrevalence": "explorers.hidden_prevalence",
    "Printout": "explorers.printout",
    "Remedies": "explorers.remedies",
    "Audit": "audit.auditor",
    "Practice": "study.practice",
    "Review": "study.review",
    "Progress": "study.progress",
    "MockExam": "study.mock_exam",
    "PastWork": "study.past_work",
    "Backup": "study.backup",
    "Assignment": "study.assignment",
    "Desk": "desk.desk",
}

__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"There is no panel called {name}. The panels are {', '.join(_MODULES)}.")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
