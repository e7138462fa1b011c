"""A night's epochs, hour by hour, with the truth above the tracker."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from prevlib.datasets.sleep import EPOCHS_PER_HOUR, Flags
from prevlib.pictures.markup import render

_CELLS = {(True, True): "tp", (True, False): "fn", (False, True): "fp", (False, False): "tn"}
HOURS_PER_STRIP = 4


class Run(NamedTuple):
    """Neighbouring epochs that are all alike."""

    start: int
    length: int
    asleep: bool
    scored_asleep: bool
    cell: str


def _runs(epochs: list[tuple[bool, bool]], sleep_is_positive: bool) -> list[Run]:
    runs, start = [], 0
    for (asleep, scored), alike in groupby(epochs):
        length = len(list(alike))
        cell = _CELLS[asleep == sleep_is_positive, scored == sleep_is_positive]
        runs.append(Run(start, length, asleep, scored, cell))
        start += length
    return runs


def epoch_strips(truth: Flags, scored: Flags, sleep_is_positive: bool) -> list[Markup]:
    """The two halves of the night. Wake is tall and sleep low, and the tracker takes its cell's colour."""
    epochs = list(zip(truth, scored, strict=True))
    hours = [
        _runs(epochs[start : start + EPOCHS_PER_HOUR], sleep_is_positive)
        for start in range(0, len(epochs), EPOCHS_PER_HOUR)
    ]
    return [
        render("counts/strip.svg", first=first, hours=hours[first : first + HOURS_PER_STRIP])
        for first in range(0, len(hours), HOURS_PER_STRIP)
    ]
