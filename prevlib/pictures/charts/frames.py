"""The fixed axes that charts are drawn on. After a change here, run `python -m tools.refresh_notebooks`."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from prevlib.core.values import stated

Point = tuple[float, float]

WIDTH = 340
LEFT, BOTTOM, RIGHT, TOP = 60, 44, 20, 30


class Scale(NamedTuple):
    """The ends of an axis, and the text at each of its ticks."""

    low: float
    high: float
    ticks: Mapping[float, str]
    upright: bool = False

    def share(self, value: float) -> float:
        """How far along the axis the value lies."""
        return (value - self.low) / (self.high - self.low)


class Frame(NamedTuple):
    """A pair of axes, sized in pixels."""

    across: Scale
    up: Scale
    height: int = 230
    grid: bool = True

    def pixel(self, x: float, y: float) -> Point:
        """Where a point is drawn, from the top left."""
        return (
            LEFT + self.across.share(x) * (WIDTH - LEFT - RIGHT),
            TOP + (1 - self.up.share(y)) * (self.height - TOP - BOTTOM),
        )


def _percent(high: Fraction | int, steps: int = 4, named_every: int = 1) -> Scale:
    ticks = [Fraction(high * step, steps) for step in range(steps + 1)]
    texts = {float(tick): "" if step % named_every else stated(tick) for step, tick in enumerate(ticks)}
    return Scale(0, float(high), texts)


_RATE, _FINE_RATE, _COST = _percent(1), _percent(1, 10, 2), _percent(2)
_POWERS = Scale(-6, 0, {power: "" if power % 2 else stated(Fraction(10) ** power) for power in range(-6, 1)})
_CLASSES = Scale(-1.25, 1.25, {-0.6: "Negatives", 0.6: "Positives"}, upright=True)
_PROBABILITY = Scale(0, 1, {quarter / 4: f"{quarter / 4:g}" for quarter in range(5)})
_ZOOMS = {top: _percent(Fraction(top, 100)) for top in (2, 8, 20, 40, 60, 100)}
_TENTHS = Scale(0.05, 1.05, {tenth / 10: "" if tenth % 2 else f"{10 * tenth}%" for tenth in range(1, 11)})
_MONTHS: dict[float, str] = {0: "0", 1: "1", 2: "2", 3: "3", 4: "4+"}

FRAMES = {
    "rates": Frame(_RATE, _RATE),
    "tall-rates": Frame(_RATE, _RATE, 270),
    "fine-rates": Frame(_FINE_RATE, _FINE_RATE, 330),
    "log-prevalence": Frame(_POWERS, _RATE, 270),
    "probability-classes": Frame(_PROBABILITY, _CLASSES, grid=False),
    "probability-cost": Frame(_PROBABILITY, _COST),
    "months-classes": Frame(Scale(-0.5, 4.5, _MONTHS), _CLASSES, grid=False),
    "months-cost": Frame(Scale(0, 5, _MONTHS), _COST),
    "flagged-cost": Frame(_RATE, _COST),
    **{
        f"lift-{top}": Frame(_TENTHS, Scale(0, top, {n: str(n) for n in range(0, top + 1, 1 + top // 10)}))
        for top in (2, 5, 10)
    },
    **{f"calibration-{top}": Frame(scale, scale) for top, scale in _ZOOMS.items()},
}


def smallest_frame(family: str, height: float) -> str:
    """The name of the frame in that family which has least room to spare above this height."""
    names = [name for name in FRAMES if name.startswith(f"{family}-")]
    return next((name for name in names if FRAMES[name].up.high >= height), names[-1])
