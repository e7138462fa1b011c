"""What the record holds. These classes are the stored format: changing one means a new VERSION."""

from datetime import UTC, datetime
from typing import Annotated, Literal
from uuid import uuid4

from msgspec import Meta, Struct, json

VERSION = 1
SOLUTION_SEEN = 3
LONGEST_TEXT = 20_000
# The statuses that use no attempt.
UNTRIED = ("unanswered", "unreadable")

HelpLevel = Annotated[int, Meta(ge=0, le=SOLUTION_SEEN)]
Occasion = Literal["mock", "assignment"]


def new_id() -> str:
    return uuid4().hex


def now() -> datetime:
    return datetime.now(UTC)


def is_possible(time: datetime) -> bool:
    """Whether a time from someone's file is safe to add days to, or to move to another zone."""
    return 1970 <= time.year < 9000


def storable(text: object) -> str:
    """Typed text as it is kept: cut to a sane length, and without half characters."""
    return str(text)[:LONGEST_TEXT].encode(errors="replace").decode()


# Nothing here refers back to itself, so the garbage collector is spared a long record (gc=False).
class Reference(Struct, frozen=True, gc=False):
    """Enough to make a question or writing task again, and to notice that it has changed."""

    id: str
    seed: int | None
    fingerprint: str
    objective: str

    @property
    def subject(self) -> str:
        return f"{self.id}/{self.seed}/{self.fingerprint}"


class Mark(Struct, frozen=True, gc=False):
    """One part's raw answer and its verdict."""

    answer: str
    status: str
    credit: Annotated[float, Meta(ge=0, le=1)]
    mistake: str | None


class _Event(Struct, frozen=True, gc=False, tag_field="type"):
    id: str
    time: Annotated[datetime, Meta(tz=True)]


class _QuestionEvent(_Event, frozen=True):
    question: Reference

    @property
    def subject(self) -> str:
        return self.question.subject


class Attempt(_QuestionEvent, frozen=True, tag="attempt"):
    """Answers that were marked, with the question as it was put."""

    text: str
    exhibit: str
    givens: dict[str, str]
    marks: dict[str, Mark]
    help: HelpLevel


class Help(_QuestionEvent, frozen=True, tag="help"):
    """A hint (1, 2) or the solution (3) was opened."""

    level: HelpLevel


class Essay(_QuestionEvent, frozen=True, tag="writing"):
    """A written answer, and the points of the rubric that its writer ticked."""

    text: str
    answer: str
    rubric: tuple[str, ...]
    ticked: tuple[str, ...]


class Entry(Struct, frozen=True, gc=False):
    """One numbered item of a paper."""

    question: Reference
    written: bool
    points: Annotated[str, Meta(pattern=r"^[0-9]{1,30}(/[1-9][0-9]{0,29})?$")]


class _PaperEvent(_Event, frozen=True):
    occasion: Occasion

    @property
    def subject(self) -> str:
        return self.occasion


class Started(_PaperEvent, frozen=True, tag="started"):
    """A paper was begun. An assignment also keeps who sits it, and the tutor's file."""

    title: str
    minutes: Annotated[int, Meta(ge=1, le=10**7)] | None
    entries: Annotated[tuple[Entry, ...], Meta(min_length=1)]
    candidate: str
    source: str


class Answered(_PaperEvent, frozen=True, tag="answered"):
    """What stood in the boxes of one item of a paper. The latest counts."""

    sitting: str
    index: int
    answers: dict[str, str]


class HandedIn(_PaperEvent, frozen=True, tag="handed_in"):
    """A paper was finished."""

    sitting: str


Event = Attempt | Help | Essay | Started | Answered | HandedIn

encode = json.Encoder().encode
decode = json.Decoder(Event).decode
