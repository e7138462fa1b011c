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
from prevlib.classroom.assignment.own.recipe import Recipe
from prevlib.classroom.assignment.student_names import student_key, student_name
from prevlib.exercises import CATALOGUE, Question
from prevlib.practice.paper import Item, Paper

DRAWS_TO_AVOID_A_REPEAT = 10
# How many variants of each question are drawn from a secret. Each student gets one of each.
VARIANTS = 50


@dataclass(frozen=True)
class Slot:
    """One place on the paper: its entry in the file, what that asks for, and the kinds that may fill it."""

    entry: int
    asks_for: str
    choices: tuple[str, ...]
    points: Fraction
    recipe: Recipe | None = field(default=None, compare=False)  # For a question of the tutor's own.


def _number(*source: str | int) -> int:
    """A seed that depends on its source alone, on every platform."""
    return int.from_bytes(sha256(json.dumps(source).encode()).digest()[:4])


def _owner(title: str, student: str) -> str:
    return f"{student_key(title)}/{student_key(student_name(student))}"


def dealt(title: str, student: str, places: int, variant: Callable[[int, int], Question]) -> list[Question]:
    """One of the variants for each place, by the student's name."""
    return [variant(place, _number(_owner(title, student), place) % VARIANTS) for place in range(places)]


def _wording(question: Question) -> str:
    return question.text + question.exhibit


@dataclass(frozen=True)
class Assignment:
    """What a tutor has set. `source` is the text of their file.

    With `given_out`, an earlier state of that file, each paper has that one's numbers and this one's keys.
    """

    title: str
    slots: tuple[Slot, ...]
    deadlines: Deadlines
    source: str
    version: int = 1
    secret: str = field(default="", repr=False)
    caution: str = field(default="", compare=False)
    given_out: "Assignment | None" = field(default=None, repr=False)

    @property
    def minutes(self) -> int | None:
        return self.deadlines.usual.minutes

    @property
    def can_be_sat(self) -> bool:
        """Whether students may sit the tutor's own file, as they could before version 3."""
        return self.version < 3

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
    def common_kinds(self) -> list[str]:
        """The kind at each place, where the whole class has the same."""
        return self._kinds(student_key(self.title))

    def with_kinds(self, kinds: Sequence[str]) -> "Assignment":
        """The assignment with each place settled on that kind, whatever the bank now offers."""
        slots = (replace(slot, choices=(kind,)) for slot, kind in zip(self.slots, kinds, strict=True))
        return replace(self, slots=tuple(slots))

    def _draw(self, place: int, kind: str, source: str, asked: Container[str] = ()) -> Question:
        recipe = self.slots[place].recipe
        question_of = recipe.question if recipe else CATALOGUE.question
        for attempt in range(DRAWS_TO_AVOID_A_REPEAT):
            question = question_of(kind, _number(source, kind, attempt))
            if _wording(question) not in asked:
                break
        return question

    def corrected(self, place: int, question: Question) -> Question:
        """A question as it was given out, with the keys and diagnoses that the file has now."""
        now, then = self.slots[place].recipe, (self.given_out or self).slots[place].recipe
        return now.on_numbers_of(then, question) if now and then and now.entry != then.entry else question

    @cached_property
    def _variants(self) -> dict[tuple[int, int], Question]:
        return {}

    def _new_variant(self, place: int, number: int) -> Question:
        if self.given_out:
            return self.corrected(place, self.given_out.variant(place, number))
        source = f"{student_key(self.title)}/{self.secret}/{place}/{number}"
        question = self._draw(place, self.common_kinds[place], source)
        seal = hmac.digest(self.secret.encode(), question.fingerprint.encode(), "sha256").hex()[:12]
        return replace(question, seal=seal)

    def variant(self, place: int, number: int) -> Question:
        """One variant of the question at that place. All are of one kind."""
        if (place, number) not in self._variants:
            self._variants[place, number] = self._new_variant(place, number)
        return self._variants[place, number]

    def _questions(self, student: str) -> Sequence[Question]:
        if (self.given_out or self).secret:
            return dealt(self.title, student, len(self.slots), self.variant)
        if self.given_out:
            return [self.corrected(*each) for each in enumerate(self.given_out._questions(student))]
        owner, questions = _owner(self.title, student), list[Question]()
        # In version 1 the kinds differ from student to student, and so may the number of parts.
        for place, kind in enumerate(self._kinds(owner) if self.version == 1 else self.common_kinds):
            asked = [_wording(question) for question in questions if question.id == kind]
            questions.append(self._draw(place, kind, f"{owner}/{place}", asked))
        return questions

    def paper(self, student: str) -> Paper:
        """The student's own questions. Points and time play no part, so a tutor can change them later."""
        items = tuple(map(Item, self._questions(student), self.points))
        return Paper(self.title, items, self.deadlines.of(student).minutes)
