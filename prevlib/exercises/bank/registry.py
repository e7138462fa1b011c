"""The decorators that put a question in the catalogue."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.model.question import Problem

_Build = TypeVar("_Build")


class Listing(NamedTuple, Generic[_Build]):
    """How a question is filed, and the function that writes it."""

    objective: str
    title: str
    build: _Build


class Shelf(dict[str, Listing[_Build]]):
    """Entries by id. Calling it gives a decorator that files a function."""

    def __call__(self, id: str, objective: str, title: str) -> Callable[[_Build], _Build]:
        def file(build: _Build) -> _Build:
            self[id] = Listing(objective, title, build)
            return build

        return file


fixed: Shelf[Callable[[], Problem]] = Shelf()
# A kind may return None to have its numbers drawn again.
kind: Shelf[Callable[[Draw], Problem | None]] = Shelf()
