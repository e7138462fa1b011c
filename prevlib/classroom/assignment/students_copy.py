"""The students' copy of an assignment: its questions, with no key and no seed."""

import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from prevlib.classroom.assignment.assignment import VARIANTS, Assignment, dealt
from prevlib.classroom.assignment.deadlines import Allowance, Deadlines, coded
from prevlib.core.errors import InputError
from prevlib.exercises import Part, Prose, Question
from prevlib.exercises.authoring.scenarios import ANY_CLASSIFIER
from prevlib.exercises.model.exhibits import Exhibit, Grid, Plot, Printout
from prevlib.exercises.model.parts import Choice, Form
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.rubrics import Point
from prevlib.practice.paper import Item, Paper

VERSION = 1
HEADING = (
    "# An assignment for prevlib. Open it from assignment.ipynb. It holds the questions, and no answers."
)
LARGEST = 1_500_000
LARGEST_UNPACKED = 50_000_000


# These classes are the stored format: changing one means a new VERSION.
class _Part(Struct, array_like=True):
    id: str
    label: str
    form: Form
    options: tuple[str, ...]
    lead: str
    marks: Annotated[int, Meta(ge=1, le=100)]


class _Exhibit(Struct, omit_defaults=True):
    text: str = ""
    rows: list[list[str]] = field(default_factory=list)
    axes: tuple[str, str] | None = None
    lines: dict[str, list[tuple[float, float]]] = field(default_factory=dict)


class _Question(Struct, array_like=True):
    seal: str
    objective: str
    title: str
    text: str
    exhibits: list[_Exhibit]
    parts: Annotated[list[_Part], Meta(min_length=1)]


class _Allowance(Struct, array_like=True):
    due: datetime | None
    minutes: Annotated[int, Meta(ge=1, le=10**6)] | None


class _StoredCopy(Struct):
    title: str
    points: list[Annotated[int, Meta(ge=1, le=10**6)]]  # In hundredths.
    usual: _Allowance
    extensions: dict[str, _Allowance]
    variants: Annotated[list[Annotated[list[_Question], Meta(min_length=VARIANTS)]], Meta(min_length=1)]


def _stored_exhibit(exhibit: Exhibit) -> _Exhibit:
    if isinstance(exhibit, Grid):
        return _Exhibit(exhibit.caption, [*map(list, exhibit.rows)])
    if isinstance(exhibit, Plot):
        lines = {name: [(float(x), float(y)) for x, y in points] for name, points in exhibit.lines.items()}
        return _Exhibit(exhibit.title, axes=(exhibit.across, exhibit.up), lines=lines)
    return _Exhibit(exhibit.text)


def _stored(question: Question) -> _Question:
    parts = [
        _Part(part.id, part.label, part.form, part.options, part.lead, part.marks) for part in question.parts
    ]
    return _Question(
        question.seal,
        question.objective,
        question.title,
        question.text,
        [*map(_stored_exhibit, question.exhibits)],
        parts,
    )


def names_with_own_copies(assignment: Assignment) -> list[str]:
    deadlines = assignment.deadlines
    return [name for name, own in deadlines.named.items() if own.minutes != deadlines.usual.minutes]


def students_copies(assignment: Assignment) -> dict[str, str]:
    """The class's copy under "", and by their name a copy for each student who has other minutes.

    Anyone can type anyone's id, so the class's copy holds no extension at all.
    """
    deadlines, places = assignment.deadlines, range(len(assignment.slots))
    variants = [[_stored(assignment.variant(place, each)) for each in range(VARIANTS)] for place in places]
    points = [int(100 * points) for points in assignment.points]
    copy = _StoredCopy(assignment.title, points, _Allowance(*deadlines.usual), {}, variants)
    copies = {"": _as_text(copy)}
    for name in names_with_own_copies(assignment):
        own = deadlines.named[name]
        copy.extensions = dict.fromkeys(coded({name: own}), _Allowance(*own))
        copies[name] = _as_text(copy)
    return copies


def _as_text(copy: _StoredCopy) -> str:
    packed = b64encode(zlib.compress(msgspec.json.encode(copy), 9)).decode()
    lines = "\n".join(packed[start : start + 100] for start in range(0, len(packed), 100))
    text = f"{HEADING}\nissued = {VERSION}\nquestions = '''\n{lines}\n'''\n"
    if len(text) > LARGEST * 0.98:
        raise InputError("the students' copy would be too large. Split the assignment in two.")
    return text


def _exhibit(stored: _Exhibit) -> Exhibit:
    if stored.axes:
        lines = {
            name: [(Fraction(str(x)), Fraction(str(y))) for x, y in points]
            for name, points in stored.lines.items()
        }
        return Plot(stored.text, *stored.axes, lines)
    return Grid(stored.rows, stored.text) if stored.rows else Printout(stored.text)


def _part(stored: _Part) -> Part:
    common = stored.id, stored.label, stored.form, "", stored.options, None
    if stored.form == "writing":
        return Prose(*common, "", (Point(""),) * stored.marks, lead=stored.lead)
    return Choice(*common, "", (), lead=stored.lead) if stored.options else Part(*common, lead=stored.lead)


class _AsWorded(Problem):
    @property
    def text(self) -> str:
        return self.story


@dataclass(frozen=True)
class Issued:
    """What a student needs of an assignment. It gives the papers that the tutor's file does."""

    title: str
    points: list[Fraction]
    deadlines: Deadlines
    source: str
    _variants: list[list[_Question]]
    caution: str = ""

    def _variant(self, place: int, number: int) -> Question:
        stored = self._variants[place][number]
        parts, exhibits = [*map(_part, stored.parts)], [*map(_exhibit, stored.exhibits)]
        problem = _AsWorded(ANY_CLASSIFIER, stored.text, parts, ("", ""), "", exhibits)
        return Question(f"issued-{place + 1}", number, stored.objective, stored.title, problem, stored.seal)

    def paper(self, student: str) -> Paper:
        questions = dealt(self.title, student, len(self._variants), self._variant)
        return Paper(self.title, tuple(map(Item, questions, self.points)), self.deadlines.of(student).minutes)


def is_students_copy(contents: bytes) -> bool:
    return HEADING.encode() in contents[:200]


def read_issued(version: object, packed: object, source: str) -> Issued:
    if version != VERSION:
        raise InputError("it was written for a newer prevlib. Upgrade prevlib to open it.")
    try:
        text = zlib.decompressobj().decompress(b64decode(str(packed)), LARGEST_UNPACKED)
        copy = msgspec.json.decode(text, type=_StoredCopy)
    except (ValueError, zlib.error):
        raise InputError("it is damaged. Download it again, and do not edit it.") from None
    extensions = {code: Allowance(own.due, own.minutes) for code, own in copy.extensions.items()}
    deadlines = Deadlines(Allowance(copy.usual.due, copy.usual.minutes), extensions)
    return Issued(copy.title, [Fraction(each, 100) for each in copy.points], deadlines, source, copy.variants)
