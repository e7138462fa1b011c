"""A catalogue of questions by id."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeVar

from prevlib.core.errors import InputError, quoted
from prevlib.exercises.authoring.draws import Draw, read_seed
from prevlib.exercises.bank.question import Question
from prevlib.exercises.bank.released import with_released_options
from prevlib.exercises.model.objectives import OBJECTIVES
from prevlib.exercises.model.problem import Problem

Shelf = Literal["fixed", "kind", "writing", "study", "own"]
# A kind may return None to have its numbers drawn again.
_Kind = TypeVar("_Kind", bound=Callable[[Draw], Problem | None])
_Fixed = TypeVar("_Fixed", bound=Callable[[], Problem])

_MOST_DRAWS = 500


class Listing(NamedTuple):
    """How a question is filed, and the function that writes it. One with a `successor` is retired."""

    objective: str
    title: str
    build: Callable[[Draw], Problem | None]
    shelf: Shelf = "kind"
    successor: str = ""
    draw: type[Draw] = Draw


def _check_objective(objective: str) -> None:
    if objective not in OBJECTIVES:
        raise InputError(
            f"There is no objective {quoted(objective)}. The objectives are: {', '.join(OBJECTIVES)}."
        )


@dataclass(frozen=True)
class Catalogue:
    """Fixed questions, kinds, writing tasks and case studies. To add your own, file them in a `copy`."""

    listings: dict[str, Listing] = field(default_factory=dict)

    def copy(self) -> "Catalogue":
        """A catalogue with the same questions, which can be extended without changing this one."""
        return replace(self, listings=dict(self.listings))

    def kind(
        self, id: str, objective: str, title: str, shelf: Shelf = "kind", draw: type[Draw] = Draw
    ) -> Callable[[_Kind], _Kind]:
        """A decorator that files a question whose numbers come from a seed."""

        def file(build: _Kind) -> _Kind:
            self._file(id, Listing(objective, title, build, shelf, draw=draw))
            return build

        return file

    def retired(self, id: str, *, successor: str, draw: type[Draw] = Draw) -> Callable[[_Kind], _Kind]:
        """A decorator that files a kind which is still made and marked, but no longer offered.

        `draw` is the one that it was released with.
        """

        def file(build: _Kind) -> _Kind:
            self._file(id, self.listings[successor]._replace(build=build, successor=successor, draw=draw))
            return build

        return file

    def fixed(self, id: str, objective: str, title: str) -> Callable[[_Fixed], _Fixed]:
        """A decorator that files a question whose numbers never change."""

        def file(build: _Fixed) -> _Fixed:
            self._file(id, Listing(objective, title, lambda _: build(), "fixed"))
            return build

        return file

    def _file(self, id: str, listing: Listing) -> None:
        _check_objective(listing.objective)
        if id in self.listings:
            raise InputError(f"There is already a question called {quoted(id)}. Choose another id.")
        self.listings[id] = listing

    def offered(self, shelf: Shelf, objective: str | None = None) -> tuple[str, ...]:
        """The ids on a shelf that are not retired, in the order of the objectives; or those of one."""
        if objective is not None:
            _check_objective(objective)
        return tuple(
            id
            for name in (OBJECTIVES if objective is None else [objective])
            for id, listing in self.listings.items()
            if listing.objective == name and listing.shelf == shelf and not listing.successor
        )

    def kinds(self, objective: str | None = None) -> tuple[str, ...]:
        """The ids of the short generated questions: all, or those of one objective."""
        return self.offered("kind", objective)

    def current(self, id: str) -> str:
        """The id, or that of the kind which took its place."""
        listing = self.listings.get(id)
        return self.current(listing.successor) if listing and listing.successor else id

    def predecessors(self, id: str) -> list[str]:
        """The retired ids whose place this one has taken."""
        return [old for old in self.listings if old != id and self.current(old) == id]

    def question(self, id: str, seed: int | None = None) -> Question:
        """A fixed question, or the one that an id and a seed always give. No seed means seed 0."""
        if id not in self.listings:
            known = ", ".join(id for id, listing in self.listings.items() if not listing.successor)
            raise InputError(f"There is no question {quoted(id)}. The ids are: {known}.")
        objective, title, build, shelf, _, new_draw = self.listings[id]
        seed = None if shelf == "fixed" else read_seed(seed)
        draw = new_draw(f"{id} {seed}")
        for _attempt in range(_MOST_DRAWS):
            problem = build(draw)
            # A tutor's own question sees to its own fairness, since its numbers may leave no choice.
            if problem and (shelf in ("fixed", "own") or draw.keeps(problem)):
                problem = with_released_options(id, problem)
                return Question(id, seed, objective, title, problem, defines_terms=shelf != "own")
        raise InputError(f"The kind {quoted(id)} gave no fair question in {_MOST_DRAWS} draws.")
