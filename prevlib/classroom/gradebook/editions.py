"""Giving an assignment out. The gradebook keeps its secret, and each state in which papers were drawn."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from prevlib.classroom.assignment.assignment import VARIANTS, Assignment
from prevlib.classroom.assignment.key_corrections import corrected, keeps_its_numbers
from prevlib.classroom.assignment.own.checks import check
from prevlib.classroom.assignment.students_copy import students_copies
from prevlib.classroom.assignment.toml_values import in_question
from prevlib.classroom.assignment.tutors_file import located, read_assignment
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.events import CellEntry, GivenOut, digest
from prevlib.core.errors import InputError, quoted
from prevlib.exercises import Question
from prevlib.practice.paper import Paper

# The cell that holds the tutor's file as it is now.
FILE = "file"
# And the one that holds a digest of the file as the desk last left it.
_EDITED = "file at the desk"


@lru_cache(maxsize=32)
def set_by(source: str, secret: str = "", kinds: tuple[str, ...] = ()) -> Assignment:
    """The assignment in a tutor's file that the gradebook has kept."""
    assignment = read_assignment(source.encode(), "the assignment in the gradebook")
    assert isinstance(assignment, Assignment)
    return replace(assignment.with_kinds(kinds) if kinds else assignment, secret=secret)


def as_given_out(edition: GivenOut) -> Assignment:
    return set_by(edition.source, edition.secret, edition.kinds)


def questions_of(assignment: Assignment) -> list[object]:
    """Plain data that changes with a question, and not with points or dates."""
    return [(slot.choices, slot.recipe and repr(slot.recipe.entry)) for slot in assignment.slots]


def _edition(assignment: Assignment, *, is_copy: bool = False) -> GivenOut:
    kinds = () if assignment.can_be_sat else tuple(assignment.common_kinds)
    id = digest(assignment.version, assignment.secret, questions_of(assignment), is_copy)
    return GivenOut(id=id, source=assignment.source, secret=assignment.secret, kinds=kinds, is_copy=is_copy)


def _lines_digest(source: str) -> str:
    return digest(source.strip().splitlines())


def keep_draft(book: Gradebook, source: str) -> None:
    """Keep the file as it is being edited at the desk, faults and all."""
    book.enter({FILE: source, _EDITED: _lines_digest(source)})


def is_outdated(book: Gradebook, source: str) -> bool:
    """Whether this is a state of the file that has since been changed at the desk."""
    edited = set(book.values(_EDITED)) & {*map(_lines_digest, book.values(FILE))}
    this = _lines_digest(source)
    earlier = (each.value for each in book.all(CellEntry) if each.cell == FILE)
    return bool(edited - {this}) and this in map(_lines_digest, earlier)


def current_file(book: Gradebook) -> str:
    if len(book.values(FILE)) > 1:
        raise InputError("the assignment was changed in two copies of the gradebook. Say which to keep.")
    return book.latest(FILE)


def remember(book: Gradebook, assignment: Assignment) -> None:
    """Keep the tutor's file. One of an older version may have gone to students just as it is."""
    if is_outdated(book, assignment.source):
        raise InputError(
            "your .toml file is out of date: the gradebook has changes that were made at the desk. Save the "
            "file from the desk again. Or delete it, and “prevlib grade” writes it from the gradebook."
        )
    if assignment.can_be_sat:
        book.add(_edition(assignment))
    if book.all(GivenOut):
        book.enter({FILE: assignment.source})


def check_was_given_out(book: Gradebook) -> None:
    if not book.all(GivenOut):
        raise InputError(
            f"no gradebook beside your file says what was given out as {quoted(book.title, 80)}. "
            "“prevlib issue” makes one, whose name ends in .gradebook. If you have moved that, put it back. "
            "If you have changed the title since, change it back."
        )


def _with_the_same_kinds(assignment: Assignment, earlier: Assignment) -> Assignment:
    """An unchanged entry keeps the kind that it was given, even if the bank now offers more."""
    kinds = list(assignment.common_kinds)
    for place, (now, then) in enumerate(zip(assignment.slots, earlier.slots, strict=False)):
        if now.asks_for == then.asks_for and not now.recipe:
            kinds[place] = earlier.common_kinds[place]
    return assignment.with_kinds(kinds)


def _to_deal(book: Gradebook, assignment: Assignment, *, needs_secret: bool) -> Assignment:
    editions = book.all(GivenOut)
    secret = assignment.secret or next((each.secret for each in editions if each.secret), "")
    if not secret and (needs_secret or not assignment.can_be_sat):
        secret = secrets.token_urlsafe(18)
    ours = [each for each in reversed(editions) if each.secret == secret]
    for earlier in (as_given_out(each) for each in ours if each.is_copy):
        if keeps_its_numbers(earlier, assignment):
            return corrected(earlier, assignment)
    if not assignment.can_be_sat:
        assignment = _with_the_same_kinds(assignment, as_given_out(ours[0]) if ours else assignment)
    return replace(assignment, secret=secret)


def as_dealt(book: Gradebook, assignment: Assignment) -> Assignment:
    """The assignment with the numbers that students have, or with specimen ones until it is given out."""
    return _to_deal(book, assignment, needs_secret=False) if book.all(GivenOut) else assignment


def check_questions(assignment: Assignment, name: str, dealt_at: Callable[[int], Sequence[Question]]) -> None:
    """Refuse a question of the tutor's own if any of the variants that are dealt at its place has a fault."""
    with located(assignment.source, quoted(name, 80)):
        assignment.deadlines.check_extensions()
        for place, slot in enumerate(assignment.slots):
            if slot.recipe:
                with in_question(slot.entry):
                    check(slot.recipe, dealt_at(place))


def _variants(assignment: Assignment, place: int) -> list[Question]:
    return [assignment.variant(place, number) for number in range(VARIANTS)]


class Issue(NamedTuple):
    """The copies to give out, as `students_copies` names them."""

    copies: dict[str, str]
    # Whether an earlier copy had other numbers, so that a student who opens this one begins again.
    starts_afresh: bool


def issue(book: Gradebook, assignment: Assignment, name: str) -> Issue:
    """Check the assignment and make its students' copies. `name` is what messages call the tutor's file."""
    remember(book, assignment)
    dealing = _to_deal(book, assignment, needs_secret=True)
    check_questions(dealing, name, partial(_variants, dealing))
    copies, was_out = students_copies(dealing), any(each.is_copy for each in book.all(GivenOut))
    if not dealing.given_out:
        book.add(_edition(dealing, is_copy=True))
    remember(book, assignment)
    return Issue(copies, was_out and not dealing.given_out)


def papers_for(book: Gradebook, assignment: Assignment, name: str, students: Sequence[str]) -> list[Paper]:
    """Checked papers to print, with the numbers that each student has in the notebook."""
    remember(book, assignment)
    dealing = _to_deal(book, assignment, needs_secret=False)
    papers = [*map(dealing.paper, students)]
    check_questions(
        dealing, name, lambda at: [*_variants(dealing, at), *(each.items[at].question for each in papers)]
    )
    if not dealing.given_out:
        book.add(_edition(dealing))
    remember(book, assignment)
    return papers
