"""What the log needs from the place where events are kept."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from prevlib.core.errors import InputError


class StoreError(InputError):
    """The record cannot be used. The message says why, and what to do."""


class Storable(Protocol):
    """An event of the learner's record, or of a tutor's gradebook."""

    @property
    def id(self) -> str: ...

    @property
    def subject(self) -> str: ...


class News(NamedTuple):
    """Stored ids and bodies in the order of their arrival: the `whole` store, or what follows a bookmark."""

    rows: Sequence[tuple[bytes, bytes]]
    bookmark: object
    whole: bool


class Store(Protocol):
    """Events by id. Each method may raise StoreError."""

    place: str

    def read(self, after: object) -> News:
        """What has arrived since that bookmark, from any writer. None asks for everything."""

    def write(self, events: Iterable[Storable], *, replace: bool) -> None:
        """Keep all of the events or none. An id that is taken keeps its event, unless `replace`."""

    def check(self) -> None:
        """Raise if a write would fail. Nothing is created or changed."""
