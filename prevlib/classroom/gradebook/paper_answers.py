"""Answers that were given on paper, as the gradebook keeps them: a cell for each student."""

from datetime import UTC, datetime

from msgspec import Struct, json

from prevlib.classroom.assignment.hand_in import FORMAT, VERSION, HandIn, Response
from prevlib.classroom.assignment.student_names import student_key
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.events import Received, digest
from prevlib.classroom.platforms.roster import ON_PAPER, Sender

_PREFIX = "paper/"
_NO_TIME = datetime(2000, 1, 1, tzinfo=UTC)


class PaperAnswers(Struct):
    """A stored format. `drawn_for` is the name that the paper's numbers came from."""

    student: str
    drawn_for: str
    responses: tuple[Response, ...]

    @property
    def cell(self) -> str:
        return _PREFIX + student_key(self.student)

    @property
    def value(self) -> str:
        return json.encode(self).decode()


def received_on_paper(book: Gradebook) -> list[Received]:
    """A hand-in for each. Where two markers typed different answers for a student, there are two."""
    received = []
    for value in (value for cell in book.cells(_PREFIX) for value in book.values(cell)):
        typed = json.decode(value, type=PaperAnswers)
        hand_in = HandIn(
            FORMAT, VERSION, "", book.title, typed.drawn_for, _NO_TIME, _NO_TIME, typed.responses
        )
        sender = Sender(ON_PAPER, typed.student)
        received.append(
            Received(
                id=digest(value), file=f"{typed.student}'s answers on paper", hand_in=hand_in, sender=sender
            )
        )
    return received
