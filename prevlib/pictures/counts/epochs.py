"""A night's epochs, hour by hour, with the truth above the tracker."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from prevlib.datasets.sleep import EPOCHS_PER_HOUR, Flags
from prevlib.pictures.markup import render

_CELLS = {(True, True): "tp", (True, False): "fn", (False, True): "fp", (False, False): "tn"}
HOURS_PER_STRIP = 4


class Hour(NamedTuple):
    """SVG paths: one for the truth, and the tracker's for each cell."""

    truth: str
    tracker: dict[str, str]


def _hour(epochs: list[tuple[bool, bool]], sleep_is_positive: bool) -> Hour:
    truth, tracker, start = "", dict[str, str](), 0
    for (asleep, scored), alike in groupby(epochs):
        length, cell = len(list(alike)), _CELLS[asleep == sleep_is_positive, scored == sleep_is_positive]
        low, tall = (f"M{start} 0v-{height}h{length}V0z" for height in (5, 15))
        truth += low if asleep else tall
        tracker[cell] = tracker.get(cell, "") + (low if scored else tall)
        start += length
    return Hour(truth, tracker)


def _strip(epochs: list[tuple[bool, bool]], first: int, sleep_is_positive: bool) -> Markup:
    own = epochs[first * EPOCHS_PER_HOUR : (first + HOURS_PER_STRIP) * EPOCHS_PER_HOUR]
    hours = [
        _hour(own[start : start + EPOCHS_PER_HOUR], sleep_is_positive)
        for start in range(0, len(own), EPOCHS_PER_HOUR)
    ]
    counts = {
        cell: own.count((actual == sleep_is_positive, flagged == sleep_is_positive))
        for (actual, flagged), cell in _CELLS.items()
    }
    return render("counts/epochs.svg", first=first, hours=hours, counts=counts)


def epoch_strips(truth: Flags, scored: Flags, sleep_is_positive: bool) -> list[Markup]:
    """The two halves of the night. Wake is tall and sleep low, and the tracker takes its cell's colour."""
    epochs = list(zip(truth, scored, strict=True))
    firsts = range(0, len(epochs) // EPOCHS_PER_HOUR, HOURS_PER_STRIP)
    return [_strip(epochs, first, sleep_is_positive) for first in firsts]
