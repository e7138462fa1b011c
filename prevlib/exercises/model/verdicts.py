"""The verdict on an answer. Its explanation is slow to find, so that waits until it is read."""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

Status = Literal["unanswered", "unreadable", "correct", "carried", "imprecise", "incorrect", "written"]

_CREDIT = {"correct": Fraction(1), "carried": Fraction(1), "imprecise": Fraction(1, 2)}


class WorkingLine(NamedTuple):
    """One step of the working that a learner probably did."""

    text: str
    slipped: bool


class Explanation(NamedTuple):
    """All that a verdict says beyond its status."""

    message: str
    read_as: str = ""
    mistake: str | None = None
    working: Callable[[], tuple[WorkingLine, ...]] = tuple


class Verdict:
    """What the marker made of one answer."""

    def __init__(self, status: Status, explain: Explanation | Callable[[], Explanation]) -> None:
        self.status = status
        self._explain = explain

    @cached_property
    def _explanation(self) -> Explanation:
        return self._explain if isinstance(self._explain, Explanation) else self._explain()

    @property
    def credit(self) -> Fraction:
        """The share of the part's mark that the answer earns."""
        return _CREDIT.get(self.status, Fraction(0))

    @property
    def message(self) -> str:
        return self._explanation.message

    @property
    def read_as(self) -> str:
        return self._explanation.read_as

    @property
    def mistake(self) -> str | None:
        """The name of the diagnosis, if there is one."""
        return self._explanation.mistake

    @cached_property
    def working(self) -> tuple[WorkingLine, ...]:
        """The steps that lead to a diagnosed answer. They never show a key."""
        return self._explanation.working()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Verdict) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name in ("status", "message", "read_as", "mistake"))
        return f"Verdict({', '.join(shown)})"
