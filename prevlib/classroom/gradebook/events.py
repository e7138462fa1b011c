"""What a gradebook holds. These classes are the stored format: changing one means a new VERSION."""

from hashlib import sha256
from json import dumps

from msgspec import Struct, json

from prevlib.classroom.assignment.hand_in import HandIn
from prevlib.classroom.platforms.roster import Sender

VERSION = 1


def digest(*content: object) -> str:
    """A short name for plain data. Stored marks are filed under these, so it must never change."""
    return sha256(dumps(content).encode()).hexdigest()[:16]


class _Event(Struct, frozen=True, tag_field="type", kw_only=True):
    """Where the id is a digest of the content, merging two gradebooks keeps one copy of the event."""

    id: str
    # Microseconds since 1970, or just after the event before if the clock was behind.
    place: int = 0

    @property
    def subject(self) -> str:
        return "gradebook"


class Opened(_Event, frozen=True, tag="opened", kw_only=True):
    """The gradebook was begun, or renamed. Its workbooks carry this id, which no student can know."""

    title: str


class GivenOut(_Event, frozen=True, tag="given_out", kw_only=True):
    """An edition: the tutor's file as papers were drawn from it, as a students' copy or in some other way."""

    source: str
    secret: str
    kinds: tuple[str, ...]  # The kind of each question. Empty before version 3, whose kinds are fixed.
    is_copy: bool


class Received(_Event, frozen=True, tag="received", kw_only=True):
    """A hand-in, its path within the download, and who sent it if that is known."""

    file: str
    hand_in: HandIn
    sender: Sender | None = None


class CellEntry(_Event, frozen=True, tag="entered", kw_only=True):
    """A mark, comment, ruling or setting, and the entries for that cell that its author had seen."""

    cell: str
    value: str
    replaces: tuple[str, ...] = ()


class FormSeen(_Event, frozen=True, tag="form_seen", kw_only=True):
    """A workbook was taken in: its form id, its path, and the cells that had been changed."""

    form: str
    location: str
    contents: str  # A digest.
    values: dict[str, str]


class Reported(_Event, frozen=True, tag="reported", kw_only=True):
    """The machine's score and the total, for each student whose marks were new. Empty means withheld."""

    marks: dict[str, tuple[str, str]]


Event = Opened | GivenOut | Received | CellEntry | FormSeen | Reported

decode = json.Decoder(Event).decode
