"""What only the tutor can settle, and their rulings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from prevlib.classroom.assignment.student_names import student_key
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.events import digest
from prevlib.core.errors import InputError, quoted

IGNORE = "ignore"

_Answer = TypeVar("_Answer")


class GradingDoubt(NamedTuple):
    """One thing to settle. With a `cell`, a ruling entered there settles it, and `how` says what to enter."""

    who: str
    text: str
    cell: str = ""
    how: str = ""
    choices: tuple[str, ...] = ()
    is_open: bool = True
    # What may be typed, besides the choices.
    asks_for: Literal["", "students", "days"] = ""

    def __str__(self) -> str:
        return f"{self.who}: {self.text}"


@dataclass
class Rulings:
    """Every doubt that comes up in one grading. Those that are settled stay, so a ruling can be changed."""

    book: Gradebook
    doubts: dict[str, GradingDoubt] = field(default_factory=dict)

    def note(self, who: str, text: str) -> GradingDoubt:
        """A doubt that takes something other than a ruling."""
        return self.doubts.setdefault(who + text, GradingDoubt(who, text))

    def ask(
        self, facts: object, doubt: GradingDoubt, read: Callable[[str], _Answer]
    ) -> _Answer | GradingDoubt:
        """The tutor's ruling, or else the doubt. A ruling lapses when the facts that it rests on change."""
        doubt = doubt._replace(cell=f"ruling/{digest(facts)}")
        answers = self.book.values(doubt.cell)
        try:
            if len(answers) > 1:
                raise InputError(f"There are two decisions: {' and '.join(map(quoted, answers))}.")
            if answers:
                ruling = read(answers[0])
                self.doubts[doubt.cell] = doubt._replace(is_open=False)
                return ruling
        except InputError as error:
            doubt = doubt._replace(text=f"{doubt.text} {error}")
        self.doubts[doubt.cell] = doubt
        return doubt

    def choose(self, facts: object, who: str, text: str, choices: Sequence[str]) -> str | GradingDoubt:
        """One of the choices, or else the doubt."""

        def read(answer: str) -> str:
            for choice in choices:
                if student_key(choice) == student_key(answer).strip("“”\".'"):
                    return choice
            raise InputError(f"Your decision, {quoted(answer)}, is not one of the choices.")

        return self.ask(
            facts, GradingDoubt(who, text, how=" or ".join(choices), choices=tuple(choices)), read
        )
