"""An assignment, and the paper that it gives each student."""

import json
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256

from prevlib.classroom.names import student_key, student_name
from prevlib.exercises import Question, question
from prevlib.practice.paper import Item, Paper

DRAWS_TO_AVOID_A_REPEAT = 10


@dataclass(frozen=True)
class Slot:
    """One place on the paper: the kinds of question that may fill it."""

    choices: tuple[str, ...]
    points: Fraction


def _number(*source: str | int) -> int:
    """A seed that depends on its source alone, on every platform."""
    return int.from_bytes(sha256(json.dumps(source).encode()).digest()[:4])


def _draw(kind: str, source: str, asked: Container[str]) -> Question:
    for attempt in range(DRAWS_TO_AVOID_A_REPEAT):
        task = question(kind, _number(source, kind, attempt))
        if _wording(task) not in asked:
            break
    return task


def _wording(task: Question) -> str:
    return task.text + task.exhibit


@dataclass(frozen=True)
class Assignment:
    """What a tutor has set. `source` is the text of their file."""

    title: str
    slots: tuple[Slot, ...]
    minutes: int | None
    source: str

    def paper(self, student: str) -> Paper:
        """The student's own questions. Points and time play no part, so a tutor can change them later."""
        owner = f"{student_key(self.title)}/{student_key(student_name(student))}"
        # An objective is filled by the kind that the paper uses least, counting those set by name.
        uses = Counter(slot.choices[0] for slot in self.slots if len(slot.choices) == 1)
        items: list[Item] = []
        for place, slot in enumerate(self.slots):
            kind = min(slot.choices, key=lambda kind: (uses[kind], _number(owner, kind)))
            if len(slot.choices) > 1:
                uses[kind] += 1
            asked = [_wording(item.task) for item in items]
            items.append(Item(_draw(kind, f"{owner}/{place}", asked), slot.points))
        return Paper(self.title, tuple(items), self.minutes)
