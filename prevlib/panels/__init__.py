"""The workbook's interactive panels. Each shows itself when it is the last line of a cell."""

from importlib import import_module
from typing import Any

# A panel's module loads on first use, so a lesson pays only for the libraries that it needs.
_MODULES = {
    "Table": "table",
    "Question": "question",
    "Writing": "writing",
    "Guess": "guess",
    "Population": "population",
    "Sample": "sample",
    "Steps": "steps",
    "PrevalenceCurves": "prevalence_curves",
    "TwoPopulations": "two_populations",
    "Baseline": "baseline",
    "Report": "report",
    "RealPopulations": "real_populations",
    "Night": "night",
    "Cutoff": "cutoff",
    "Oversampling": "oversampling",
    "Uncertainty": "uncertainty",
    "HiddenPrevalence": "hidden_prevalence",
    "Audit": "audit",
    "Practice": "practice",
    "Review": "practice",
    "Progress": "progress",
    "MockExam": "mock_exam",
    "Backup": "backup",
    "Assignment": "assignment",
}

__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"There is no panel called {name}. The panels are {', '.join(_MODULES)}.")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
