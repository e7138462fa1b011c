"""The controls of a panel. Each has a `widget`, an exact `value`, and tells its panel of a change."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

import ipywidgets

from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import Number, read_count, read_rate, read_typed_rate
from prevlib.core.values import count, stated
from prevlib.panels.kit import light
from prevlib.panels.kit.panel import styled
from prevlib.record.events import storable

_RARE = [Fraction(step, 10**power) for power in range(6, 1, -1) for step in (1, 2, 3, 5, 8)]
PREVALENCE_STOPS = [*_RARE, *(Fraction(each, 100) for each in (10, 20, 30, 50, 70, 90, 99))]
RATE_STOPS = [
    *(Fraction(each, 100) for each in range(100)),
    Fraction(995, 1000),
    Fraction(999, 1000),
    Fraction(1),
]
SIZE_STOPS = [Fraction(step * 10**power) for power in range(2, 7) for step in (1, 2, 5, 8)]
K_STOPS = [Fraction(each, 100) for each in (100, 99, 95, 90, 80, 75, 50, 25, 20, 10, 5, 2, 1, 0)]
MOST_CASES = 10**8


class Control(ABC):
    widget: ipywidgets.DOMWidget
    changed: Callable[[], None] = staticmethod(lambda: None)

    @property
    @abstractmethod
    def value(self) -> Any:
        """The current value. Raises InputError while the control holds something unusable."""

    @abstractmethod
    def set(self, value: Any) -> None:
        """Take a value, as from a preset."""


class KeptControl(Control):
    """A control that comes back on the next visit as it was left."""

    @abstractmethod
    def saved(self) -> str:
        """The last usable value, as text."""

    @abstractmethod
    def restore(self, saved: str) -> None:
        """Take what `saved` gave. Raises ValueError if that is no longer one of its values."""


class Dial(KeptControl):
    """A slider over round values, beside a box that takes any exact one."""

    def __init__(self, label: str, value: Number, stops: Sequence[Fraction]) -> None:
        self.label, self._stops = label, stops
        self.slider = light.IntSlider(max=len(stops) - 1, readout=False, description=label)
        self.box = light.Text(description=f"{label}, typed", continuous_update=False)
        self.widget = styled(light.Box([self.slider, self.box]), "pv-dial")
        self.set(value)
        self.slider.observe(self._slid, "value")
        self.box.observe(self._typed, "value")

    @abstractmethod
    def read(self, value: Number) -> Fraction:
        """The exact value of what was typed or passed."""

    @abstractmethod
    def show(self, value: Fraction) -> str:
        """The value as the box prints it."""

    @property
    def value(self) -> Fraction:
        return self._exact if self.box.value == self._shown else self.read(self.box.value)

    def set(self, value: Number) -> None:
        self._exact = self.read(value)
        self._shown: str | None = self.show(self._exact)
        self._stop = min(range(len(self._stops)), key=lambda stop: abs(self._stops[stop] - self._exact))
        self.box.value, self.slider.value = self._shown, self._stop

    def saved(self) -> str:
        return str(Fraction(self._exact))

    def restore(self, saved: str) -> None:
        self.set(Fraction(saved))

    def enable(self, enabled: bool) -> None:
        """Grey the dial out or bring it back. Invalid text is cleared, as a grey box cannot be edited."""
        self.set(self._exact)
        self.slider.disabled = self.box.disabled = not enabled

    def _slid(self, change: Any) -> None:
        if change.new != self._stop:
            self._stop, self._exact = change.new, self._stops[change.new]
            # Held back, so that the browser does not spend a frame on the box before it has the picture.
            with self.box.hold_sync():
                self._shown = self.box.value = self.show(self._exact)
                self.changed()

    def _typed(self, change: Any) -> None:
        if change.new != self._shown:
            try:
                self.set(change.new)
            except InputError:
                # No text is trusted now, so `value` reads the box and raises for the panel to show.
                self._shown = None
            self.changed()


class RateDial(Dial):
    """A proportion that is seldom tiny, such as a sensitivity. Both 95 and 0.95 mean 95%."""

    def __init__(self, label: str, value: Number, stops: Sequence[Fraction] = RATE_STOPS) -> None:
        super().__init__(label, value, stops)

    def read(self, value: Number) -> Fraction:
        if not isinstance(value, str):
            return read_rate(value, self.label)
        with suppress(InputError):
            return read_rate(value, self.label)
        return read_typed_rate(value, self.label)

    def show(self, value: Fraction) -> str:
        return stated(value)


class PercentDial(RateDial):
    """A proportion that may well be under 1%. A bare 0.5 means 0.5%, and the box shows that unit."""

    def __init__(self, label: str, value: Number, stops: Sequence[Fraction] = RATE_STOPS) -> None:
        super().__init__(label, value, stops)
        styled(self.box, "pv-percent")

    def read(self, value: Number) -> Fraction:
        if not isinstance(value, str):
            return read_rate(value, self.label)
        try:
            return read_typed_rate(value, self.label)
        except InputError:
            advice = "give a percentage from 0% to 100%, like 0.5% or 1 in 200"
            raise InputError(f"{self.label} is {quoted(value)}: {advice}.") from None


class PrevalenceDial(PercentDial):
    """A proportion on a log scale, from one in a million."""

    def __init__(self, label: str, value: Number) -> None:
        super().__init__(label, value, PREVALENCE_STOPS)


class KDial(Dial):
    """A prevalence, typed and shown as k: the negatives for each positive."""

    NO_POSITIVES = "∞"

    def __init__(self, label: str, prevalence: Fraction) -> None:
        super().__init__(label, prevalence, K_STOPS)

    def read(self, value: Number) -> Fraction:
        if not isinstance(value, str):
            return read_rate(value, self.label)
        return Fraction(0) if value.strip() == self.NO_POSITIVES else 1 / (1 + read_count(value, self.label))

    def show(self, value: Fraction) -> str:
        if not value:
            return self.NO_POSITIVES
        k = (1 - value) / value
        # The lesson's point is that k is 1/9, which no decimal says.
        return str(k) if 100 % k.denominator and k.denominator < 100 else count(k, 4)


class SizeDial(Dial):
    """A number of cases."""

    def __init__(self, label: str, value: Number, stops: Sequence[Fraction] = SIZE_STOPS) -> None:
        super().__init__(label, value, stops)

    def read(self, value: Number) -> Fraction:
        size = read_count(value, self.label)
        if not 0 < size <= MOST_CASES or size.denominator != 1:
            raise InputError(
                f"{self.label} is {quoted(value)}: give a whole number above 0, up to {MOST_CASES:,}."
            )
        return size

    def show(self, value: Fraction) -> str:
        return count(value)


class Options(KeptControl):
    """One of a few options, given as {label: value}. It takes a row to itself, unless `wide` is false."""

    def __init__(self, label: str, options: dict[str, Any], value: Any, wide: bool = True) -> None:
        radios = light.RadioButtons(description=label, options=list(options.items()), value=value)
        self.widget = styled(radios, "pv-choice", "pv-wide" if wide else "pv-narrow")
        self.widget.observe(lambda _: self.changed(), "value")

    @property
    def value(self) -> Any:
        return self.widget.value

    def set(self, value: Any) -> None:
        self.widget.value = value

    def saved(self) -> str:
        return str(self.widget.label)

    def restore(self, saved: str) -> None:
        self.widget.index = [label for label, _ in self.widget.options].index(saved)


class Switch(KeptControl):
    """On or off. The controls that it `enables` are greyed out while it is off."""

    def __init__(self, label: str, value: bool = False, enables: Sequence[Dial] = ()) -> None:
        self._enables = enables
        self.widget = styled(
            ipywidgets.Checkbox(value, description=label, indent=False), "pv-switch", "pv-wide"
        )
        self.widget.observe(self._flipped, "value")
        self._flipped()

    @property
    def value(self) -> bool:
        return bool(self.widget.value)

    def set(self, value: bool) -> None:
        self.widget.value = value

    def saved(self) -> str:
        return "on" if self.value else "off"

    def restore(self, saved: str) -> None:
        self.set(saved == "on")

    def _flipped(self, _: object = None) -> None:
        for dial in self._enables:
            dial.enable(self.value)
        self.changed()


class Words(KeptControl):
    """A few words of the learner's own."""

    LONGEST = 60

    def __init__(self, label: str, value: str) -> None:
        self.widget = styled(light.Text(value, description=label), "pv-words")
        self.widget.observe(lambda _: self.changed(), "value")

    @property
    def value(self) -> str:
        words = re.sub(r"\s+", " ", self.widget.value).strip()
        if not 0 < len(words) <= self.LONGEST:
            raise InputError(f"{self.widget.description} needs a few words, {self.LONGEST} letters at most.")
        return words

    def set(self, value: str) -> None:
        self.widget.value = value

    def saved(self) -> str:
        return storable(self.widget.value)

    def restore(self, saved: str) -> None:
        self.set(saved)
