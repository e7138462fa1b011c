"""A catalogue of questions by id."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeVar

from prevlib.core.errors import InputError, quoted
from prevlib.core.glossary import capital
from prevlib.exercises.authoring.draws import Draw, read_seed
from prevlib.exercises.authoring.mistake_names import TITLES
from prevlib.exercises.bank.fingerprints import fingerprint_of
from prevlib.exercises.bank.question import Question
from prevlib.exercises.model.objectives import OBJECTIVES
from prevlib.exercises.model.problem import Problem

# What sort of question it is. "own" is for a question that a tutor wrote.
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
    mistakes: Mapping[str, str] = {}  # The title of each mistake that is this question's own.


class Released(NamedTuple):
    """What is needed to recognise the stored work on a question that has been reworded since its release."""

    with_old_options: Callable[[str, Problem], Problem] = lambda _, problem: problem
    fingerprint: Callable[[str, Problem], str] = fingerprint_of


def _check_objective(objective: str) -> None:
    if objective not in OBJECTIVES:
        raise InputError(
            f"There is no objective {quoted(objective)}. The objectives are: {', '.join(OBJECTIVES)}."
        )


@dataclass(frozen=True)
class Catalogue:
    """Fixed questions, kinds, writing tasks and case studies. To add your own, file them in a `copy`."""

    listings: dict[str, Listing] = field(default_factory=dict)
    released: dict[str, Released] = field(default_factory=dict)

    def copy(self) -> "Catalogue":
        """A catalogue with the same questions, which can be extended without changing this one."""
        return replace(self, listings=dict(self.listings), released=dict(self.released))

    def kind(
        self,
        id: str,
        objective: str,
        title: str,
        shelf: Shelf = "kind",
        draw: type[Draw] = Draw,
        mistakes: Mapping[str, str] = {},
    ) -> Callable[[_Kind], _Kind]:
        """A decorator that files a question whose numbers come from a seed.

        `mistakes` gives a title to each mistake that has none in `mistake_names.py`.
        """

        def file(build: _Kind) -> _Kind:
            self._file(id, Listing(objective, title, build, shelf, draw=draw, mistakes=mistakes))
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

    def mistake_title(self, name: str) -> str:
        """A short phrase for a mistake. An unknown name, perhaps from another release, is spelled out."""
        own = (each.mistakes[name] for each in self.listings.values() if name in each.mistakes)
        return TITLES.get(name) or next(own, capital(name.replace("_", " ")))

    def question(self, id: str, seed: int | None = None) -> Question:
        """A fixed question, or the one that an id and a seed always give. No seed means seed 0."""
        if id not in self.listings:
            known = ", ".join(id for id, listing in self.listings.items() if not listing.successor)
            raise InputError(f"There is no question {quoted(id)}. The ids are: {known}.")
        listing, released = self.listings[id], self.released.get(id, Released())
        seed = None if listing.shelf == "fixed" else read_seed(seed)
        draw = listing.draw(f"{id} {seed}")
        for _attempt in range(_MOST_DRAWS):
            problem = listing.build(draw)
            # A tutor's own question does its own checks, because it may have only one set of numbers.
            if problem and (listing.shelf in ("fixed", "own") or draw.keeps(problem)):
                return Question(
                    id,
                    seed,
                    listing.objective,
                    listing.title,
                    released.with_old_options(id, problem),
                    defines_terms=listing.shelf != "own",
                    _fingerprint_of=released.fingerprint,
                )
        raise InputError(f"The kind {quoted(id)} gave no fair question in {_MOST_DRAWS} draws.")
