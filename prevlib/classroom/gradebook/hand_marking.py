"""The marks that a tutor gives: by the points of a rubric, or typed in place of the machine's."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.class_marks import ClassMarks
from prevlib.classroom.gradebook.collecting import is_on_paper
from prevlib.classroom.gradebook.machine_marking import MarkedQuestion, WrittenAnswer
from prevlib.classroom.gradebook.scoring import PENALTY, StudentScore, Subscore, comment_cell, mark_cell
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import read_count, read_rate
from prevlib.core.values import count, round_half_up


def read_mark(typed: str, out_of: Fraction, penalty: Fraction | None = None) -> Fraction:
    """The marks that were meant or, with a `penalty`, how much of that to take off.

    "1/2" is refused, since it may be half a mark or one mark of two.
    """
    with suppress(InputError):
        if penalty is not None:
            if (marks := read_count(typed, "Mark")) <= penalty and "/" not in typed:
                return marks
        elif typed.endswith("%"):
            return read_rate(typed, "Mark") * out_of
        elif found := re.fullmatch(r"(?i)(.+?) (?:out )?of (.+)", typed):
            if read_count(found[2], "Mark") == round_half_up(out_of, 2):
                return read_mark(found[1], out_of)
        elif "/" not in typed and (marks := read_count(typed, "Mark")) <= round_half_up(out_of, 2):
            return marks
    if penalty is not None:
        raise InputError(
            f"Mark is {quoted(typed)}, but this row is the marks to take off for lateness. Write a number "
            f"from 0, which waives the penalty, to {count(penalty)}."
        )
    raise InputError(f"Mark is {quoted(typed)}: write one number from 0 to {count(out_of)}.")


def share_of(marks: Fraction, out_of: Fraction) -> str:
    """The marks as the gradebook keeps them. Full marks stay full, although they were shown rounded."""
    return "1" if marks == round_half_up(out_of, 2) else str(min(marks / out_of, Fraction(1)))


@dataclass
class Markable:
    """A written answer, a question's marked parts or a penalty. It reads and writes the gradebook at once."""

    book: Gradebook
    score: StudentScore
    _graded: Subscore
    question: MarkedQuestion | None = None
    written: WrittenAnswer | None = None
    students: list[str] = field(default_factory=list)  # A group's work has several.

    @property
    def slot(self) -> str:
        return self._graded.slot

    @property
    def subscore(self) -> Subscore:
        """As the gradebook has it now, which may be later than the grading."""
        shares, comments = (self.book.values(cell(self.slot)) for cell in (mark_cell, comment_cell))
        return self._graded._replace(shares=shares, comments=comments)

    @property
    def is_waiting(self) -> bool:
        """Whether it has no mark, or two that disagree."""
        shares = self.book.values(mark_cell(self.slot))
        return len(shares) > 1 or (not shares and self._graded.given is None)

    @property
    def is_on_paper(self) -> bool:
        return is_on_paper(self.score.received)

    @property
    def rubric(self) -> list[str]:
        return self.written.rubric if self.written else []

    @property
    def out_of(self) -> Fraction:
        """Writing is marked out of its rubric's points, whatever it is worth on the paper."""
        return Fraction(len(self.rubric)) or self._graded.out_of

    @property
    def marks(self) -> list[Fraction]:
        """What the tutor has given, out of `out_of`."""
        return [Fraction(share) * self.out_of for share in self.subscore.shares]

    @property
    def ticks(self) -> set[int]:
        """The places of the rubric's points that were earned. A mark that was typed does not say which."""
        if self.marks == [self.out_of]:
            return set(range(len(self.rubric)))
        places = {int(place) for place in self.book.latest(f"ticks/{self.slot}").split()}
        return places if self.marks == [len(places)] else set()

    def tick(self, places: Collection[int]) -> None:
        """Give a mark for each of these points of the rubric, and none for the others."""
        earned = sorted(set(places) & set(range(len(self.rubric))))
        share = Fraction(len(earned), len(self.rubric))
        self.book.enter({mark_cell(self.slot): str(share), f"ticks/{self.slot}": " ".join(map(str, earned))})

    def comment(self, text: str) -> None:
        if not text.strip() and self.marks and not self.written:
            raise InputError("An override needs its reason. To be rid of both, remove the override.")
        self.book.enter({comment_cell(self.slot): text.strip()})

    def give(self, typed: str, comment: str) -> None:
        """Enter a mark as it was typed. One that overrides the machine's needs a comment, as its reason."""
        penalty = round_half_up(self._graded.given or 0, 2) if self._graded.name == PENALTY else None
        share = share_of(read_mark(typed.strip(), self.out_of, penalty), self.out_of)
        if not comment.strip() and not self.written:
            raise InputError("An override needs a reason. The student sees it in their feedback.")
        self.book.enter({mark_cell(self.slot): share, comment_cell(self.slot): comment.strip()})

    def clear(self) -> None:
        """Take the tutor's mark away. An override's reason goes with it."""
        self.book.enter({mark_cell(self.slot): ""} | ({} if self.written else {comment_cell(self.slot): ""}))


def _markables(book: Gradebook, score: StudentScore) -> Iterator[tuple[str, Markable]]:
    for marked, machine, written in score.questions:
        if marked.marked_parts:
            yield machine.name, Markable(book, score, machine, marked)
        for answer, subscore in written:
            yield subscore.name, Markable(book, score, subscore, marked, answer)
    if score.penalty:
        yield PENALTY, Markable(book, score, score.penalty)


def markables_by_part(marks: ClassMarks) -> dict[str, list[Markable]]:
    """Each part across the class, writing first. The order within a part says nothing of whose each is."""
    parts: dict[str, dict[str, Markable]] = {}
    for entrant, score in marks.graded:
        for name, each in _markables(marks.book, score):
            parts.setdefault(name, {}).setdefault(each.slot, each).students.append(entrant.label)
    ordered = {name: [own[slot] for slot in sorted(own)] for name, own in parts.items()}
    return dict(sorted(ordered.items(), key=lambda part: (not part[1][0].written, part[0] == PENALTY)))


def comments_on(markables: Iterable[Markable]) -> list[str]:
    """Each comment that was made on these, the most used first."""
    used = Counter(text for each in markables for text in each.book.values(comment_cell(each.slot)))
    return [text for text, _ in used.most_common()]
