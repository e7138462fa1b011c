"""An assignment, and the paper that it gives each student."""

import hmac
import json
from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from hashlib import sha256

from prevlib.classroom.assignment.deadlines import Deadlines
from prevlib.classroom.assignment.names import student_key, student_name
from prevlib.exercises import Question
from prevlib.exercises.bank.catalogue import Catalogue
from prevlib.practice.paper import Item, Paper

DRAWS_TO_AVOID_A_REPEAT = 10
# How many variants of each question are drawn from a secret. Each student gets one of each.
VARIANTS = 50


@dataclass(frozen=True)
class Slot:
    """One place on the paper: the kinds of question that may fill it."""

    choices: tuple[str, ...]
    points: Fraction


def _number(*source: str | int) -> int:
    """A seed that depends on its source alone, on every platform."""
    return int.from_bytes(sha256(json.dumps(source).encode()).digest()[:4])


def _owner(title: str, student: str) -> str:
    return f"{student_key(title)}/{student_key(student_name(student))}"


def dealt(title: str, student: str, places: int, variant: Callable[[int, int], Question]) -> list[Question]:
    """One of the variants for each place, by the student's name."""
    return [variant(place, _number(_owner(title, student), place) % VARIANTS) for place in range(places)]


def _wording(task: Question) -> str:
    return task.text + task.exhibit


@dataclass(frozen=True)
class Assignment:
    """What a tutor has set. `source` is the text of their file."""

    title: str
    slots: tuple[Slot, ...]
    deadlines: Deadlines
    source: str
    catalogue: Catalogue = field(compare=False, repr=False)
    version: int = 1
    secret: str = field(default="", repr=False)
    caution: str = field(default="", compare=False)

    @property
    def minutes(self) -> int | None:
        return self.deadlines.usual.minutes

    @property
    def points(self) -> list[Fraction]:
        return [slot.points for slot in self.slots]

    def _kinds(self, owner: str) -> list[str]:
        """An objective is filled by the kind that the paper uses least, counting those set by name."""
        uses, kinds = Counter(slot.choices[0] for slot in self.slots if len(slot.choices) == 1), []
        for slot in self.slots:
            kinds.append(min(slot.choices, key=lambda kind: (uses[kind], _number(owner, kind))))
            uses[kinds[-1]] += len(slot.choices) > 1
        return kinds

    @cached_property
    def _common_kinds(self) -> list[str]:
        return self._kinds(student_key(self.title))

    def _draw(self, kind: str, source: str, asked: Container[str] = ()) -> Question:
        for attempt in range(DRAWS_TO_AVOID_A_REPEAT):
            task = self.catalogue.question(kind, _number(source, kind, attempt))
            if _wording(task) not in asked:
                break
        return task

    @cached_property
    def _variants(self) -> dict[tuple[int, int], Question]:
        return {}

    def variant(self, place: int, number: int) -> Question:
        """One variant of the question at that place. All are of one kind."""
        if (place, number) not in self._variants:
            task = self._draw(
                self._common_kinds[place], f"{student_key(self.title)}/{self.secret}/{place}/{number}"
            )
            seal = hmac.digest(self.secret.encode(), task.fingerprint.encode(), "sha256").hex()[:12]
            self._variants[place, number] = replace(task, seal=seal)
        return self._variants[place, number]

    def _questions(self, student: str) -> Sequence[Question]:
        if self.secret:
            return dealt(self.title, student, len(self.slots), self.variant)
        owner, tasks = _owner(self.title, student), list[Question]()
        # In version 1 the kinds differ from student to student, and so may the number of parts.
        for place, kind in enumerate(self._kinds(owner) if self.version == 1 else self._common_kinds):
            tasks.append(
                self._draw(kind, f"{owner}/{place}", [_wording(task) for task in tasks if task.id == kind])
            )
        return tasks

    def paper(self, student: str) -> Paper:
        """The student's own questions. Points and time play no part, so a tutor can change them later."""
        items = tuple(map(Item, self._questions(student), self.points))
        return Paper(self.title, items, self.deadlines.of(student).minutes)
