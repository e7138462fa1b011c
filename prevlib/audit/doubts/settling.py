"""A doubt, and the options that settle it, as the command, Python and the panel each spell them."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple

from prevlib.audit.roles import ROLES
from prevlib.core.errors import InputError, quoted
from prevlib.tables.names import listed

Interface = Literal["command", "python", "panel"]


class Assumption(StrEnum):
    """The ways to say "I meant it"."""

    ONE_CASE_PER_ROW = "one-case-per-row"
    BLANKS_REPEAT = "blanks-repeat"
    BLANKS_MISSING = "blanks-missing"
    HIDDEN_ROWS_COUNT = "hidden-rows-count"
    CUTOFF_AS_GIVEN = "cutoff-as-given"
    MISSING_AT_RANDOM = "missing-at-random"
    NOT_REVERSED = "not-reversed"
    NOT_PROBABILITIES = "not-probabilities"


# What the panel calls each option and each assumption.
LABELS: dict[str, str] = {role: each.label for role, each in ROLES.items()} | {
    "cutoff": "Cutoff",
    "predicted_positive": "Positive prediction",
    Assumption.ONE_CASE_PER_ROW: "Each row is one case",
    Assumption.BLANKS_REPEAT: "A blank repeats the label above",
    Assumption.BLANKS_MISSING: "A blank is a missing value",
    Assumption.HIDDEN_ROWS_COUNT: "Count the hidden rows too",
    Assumption.CUTOFF_AS_GIVEN: "Use the cutoff as typed",
    Assumption.MISSING_AT_RANDOM: "Judge the complete rows alone",
    Assumption.NOT_REVERSED: "Nothing is reversed",
    Assumption.NOT_PROBABILITIES: "The scores only rank the cases",
}


def read_assumptions(given: str | Iterable[str] | None) -> frozenset[Assumption]:
    """From one name or several."""
    names = ",".join([given] if isinstance(given, str) else map(str, given or ())).replace(",", " ").split()
    try:
        assumed = frozenset(Assumption(name.lower().replace("_", "-")) for name in names)
    except ValueError:
        raise InputError(f"Cannot assume {listed(names)}. The choices are {listed(Assumption)}.") from None
    if assumed >= {Assumption.BLANKS_REPEAT, Assumption.BLANKS_MISSING}:
        raise InputError("A blank cannot both repeat the label above and be missing: choose one.")
    return assumed


class Remedy(NamedTuple):
    """If the condition holds, give this option with this value, or make this assumption."""

    condition: str
    option: str
    value: str = ""

    def worded(self, interface: Interface) -> str:
        return f"{self.condition}, {self._in_panel() if interface == 'panel' else self._typed(interface)}."

    def _typed(self, interface: Interface) -> str:
        is_assumption = isinstance(self.option, Assumption)
        name, value = ("assume", self.option) if is_assumption else (self.option, self.value)
        if interface == "python":
            return f'give {name}="{value}"'
        argument = value if re.fullmatch(r"[\w.-]*", value) else f'"{value}"'
        return f"give --{name.replace('_', '-')} {argument}"

    def _in_panel(self) -> str:
        label = quoted(LABELS[self.option])
        if isinstance(self.option, Assumption):
            return f"tick {label}"
        return f"set {label} to {self.value if self.option == 'cutoff' else quoted(self.value)}"


class Doubt(NamedTuple):
    """What is unclear or would mislead, and what settles it."""

    reason: str
    remedies: tuple[Remedy, ...]
    # What to do about it in the data, which no option can.
    advice: str = ""

    def what_to_do(self, interface: Interface) -> str:
        return " ".join([self.advice, *(remedy.worded(interface) for remedy in self.remedies)]).strip()

    def worded(self, interface: Interface) -> str:
        return f"{self.reason} {self.what_to_do(interface)}"


class AmbiguousInput(InputError):
    """Input with two meanings that give different results."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt)
        self.doubt = doubt

    def __str__(self) -> str:
        return self.doubt.worded("python")
