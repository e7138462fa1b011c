"""What the record holds. These classes are the stored format: changing one means a new VERSION."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal, TypeVar
from uuid import uuid4

from msgspec import Meta, Struct, json, structs

VERSION = 3
SOLUTION_SEEN = 3
LONGEST_TEXT = 20_000
# A part with one of these statuses does not count as a try.
UNTRIED = ("unanswered", "unreadable")

HelpLevel = Annotated[int, Meta(ge=0, le=SOLUTION_SEEN)]
Minutes = Annotated[int, Meta(ge=1, le=10**7)]
Points = Annotated[str, Meta(pattern=r"^[0-9]{1,30}(/[1-9][0-9]{0,29})?$")]
# When a text was typed, in milliseconds by the page's clock, or 0 if that is not known. Two tabs' kernels may
# store their texts in the wrong order. The page makes it greater than that of the text it was typed over.
TypedAt = Annotated[int, Meta(ge=0, lt=10**14)]
Occasion = Literal["mock", "assignment"]

_E = TypeVar("_E", bound="_Event")
_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


def new_id() -> str:
    return uuid4().hex


def now() -> datetime:
    return datetime.now(UTC)


def is_possible(time: datetime) -> bool:
    """Whether a time from someone's file is safe to add days to, or to move to another zone."""
    return 1970 <= time.year < 9000


def is_overtaken(typed_at: int, latest: int) -> bool:
    """Whether a text comes too late to count, because its box holds one that was typed at `latest`."""
    return 0 < typed_at <= latest


def storable(text: object) -> str:
    """Typed text as it is kept: cut to a sane length, and without lone surrogates."""
    return str(text)[:LONGEST_TEXT].encode(errors="replace").decode()


# Nothing here refers back to itself, so the garbage collector is spared a long record (gc=False).
class Reference(Struct, frozen=True, gc=False):
    """Enough to make a question again, and to notice that it has changed."""

    id: str
    seed: int | None
    fingerprint: str
    objective: str

    @property
    def subject(self) -> str:
        return f"{self.id}/{self.seed}"


class Mark(Struct, frozen=True, gc=False):
    """One part's raw answer and its verdict."""

    answer: str
    status: str
    credit: Annotated[float, Meta(ge=0, le=1)]
    mistake: str | None


class _Ordered(Struct, frozen=True, gc=False, kw_only=True, omit_defaults=True):
    # If the clock was behind an earlier event, this gives the order in place of the time. See `place`.
    turn: int = 0


class _Event(_Ordered, frozen=True, tag_field="type"):
    id: str
    time: Annotated[datetime, Meta(tz=True)]

    @property
    def place(self) -> int:
        """Where the event comes in the record, as microseconds since 1970."""
        return self.turn or (self.time - _EPOCH) // _MICROSECOND


def placed_after(event: _E, place: int) -> _E:
    """The event, given a turn if its time alone would not put it after that place."""
    return event if event.place > place else structs.replace(event, turn=place + 1)


class QuestionEvent(_Event, frozen=True):
    """Work on one question."""

    question: Reference

    @property
    def subject(self) -> str:
        return self.question.subject


class Attempt(QuestionEvent, frozen=True, tag="attempt"):
    """Answers that were marked, with the question as it was put."""

    text: str
    exhibit: str
    givens: dict[str, str]
    marks: dict[str, Mark]
    help: HelpLevel


class Help(QuestionEvent, frozen=True, tag="help"):
    """A hint (1, 2) or the solution (3) was opened."""

    level: HelpLevel


class Essay(QuestionEvent, frozen=True, tag="writing"):
    """A written answer, and the points of the rubric that it earned by its writer's own account."""

    text: str
    answer: str
    rubric: tuple[str, ...]
    ticked: tuple[str, ...]
    compared: bool = False  # Whether the model answer had been opened.
    part: str = "text"
    cited: tuple[str, ...] = ()  # For each point, the sentence pointed to.


class Draft(QuestionEvent, frozen=True, tag="draft"):
    """What stood in one box, checked or not."""

    part: str
    text: str
    typed_at: TypedAt = 0


class Cleared(QuestionEvent, frozen=True, tag="cleared"):
    """The learner started again. What came before is out of view, and still counts."""


class Dealt(_Event, frozen=True, tag="dealt"):
    """A panel asked this question, and shows it until it asks another."""

    question: Reference
    asked_in: str
    topic: str = ""

    @property
    def subject(self) -> str:
        return self.asked_in


class Setting(_Event, frozen=True, tag="setting"):
    """A choice, such as the route, that is kept for the next visit. The latest of each name is used."""

    name: str
    value: str

    @staticmethod
    def subject_for(name: str) -> str:
        return f"setting:{name}"

    @property
    def subject(self) -> str:
        return self.subject_for(self.name)


class Entry(Struct, frozen=True, gc=False):
    """One numbered item of a paper."""

    question: Reference
    written: bool  # Whether it has no marked part.
    points: Points


class _PaperEvent(_Event, frozen=True):
    occasion: Occasion

    @property
    def subject(self) -> str:
        return self.occasion


class Started(_PaperEvent, frozen=True, tag="started"):
    """A paper was begun. An assignment also keeps who sits it, and the tutor's file."""

    title: str
    minutes: Minutes | None
    entries: Annotated[tuple[Entry, ...], Meta(min_length=1)]
    candidate: str
    source: str


class SittingEvent(_PaperEvent, frozen=True):
    """Something that happened to the paper that `Started` under this id."""

    sitting: str


class Entered(SittingEvent, frozen=True, tag="entered"):
    """What stood in one box of a paper. The latest counts."""

    index: int
    part: str
    text: str
    typed_at: TypedAt = 0


class Revised(SittingEvent, frozen=True, tag="revised"):
    """The tutor's file was opened again, with the same questions but another time limit or other points."""

    minutes: Minutes | None
    points: tuple[Points, ...]
    source: str


class TimeUp(SittingEvent, frozen=True, tag="time_up"):
    """The clock was seen to be past the deadline."""


class HandedIn(SittingEvent, frozen=True, tag="handed_in"):
    """A paper was finished, with these answers, which replace those that were entered before."""

    answers: tuple[dict[str, str], ...] = ()


Event = (
    Attempt
    | Help
    | Essay
    | Draft
    | Cleared
    | Dealt
    | Setting
    | Started
    | Entered
    | Revised
    | TimeUp
    | HandedIn
)

encode = json.Encoder().encode
