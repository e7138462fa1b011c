"""The points of a rubric, each with what a learner needs to judge their own sentence against it."""

from typing import NamedTuple

from prevlib.exercises.model.terms import Term


class Point(NamedTuple):
    """One line of a rubric. A tutor's own has its text alone.

    `earns` is a sentence that earns the point. `near_miss` is one that does not, and `why` says why not.
    A sentence must give one of `figures`, or the two in `both`, where the point has any.
    """

    text: str
    figures: tuple[Term, ...] = ()
    both: tuple[Term, Term] | None = None
    earns: str = ""
    near_miss: str = ""
    why: str = ""
    is_style: bool = False  # Earned by the whole answer, for words that its reader would know.
