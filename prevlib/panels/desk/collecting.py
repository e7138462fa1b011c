"""Step 2: who has handed in, and what is left to settle."""

from markupsafe import Markup

from prevlib.classroom.desk_files import is_like
from prevlib.classroom.gradebook import intake
from prevlib.classroom.gradebook.class_marks import ClassMarks
from prevlib.classroom.gradebook.doubts import GradingDoubt
from prevlib.classroom.gradebook.hand_marking import markables_by_part
from prevlib.classroom.platforms.roster import Roster, UnknownColumn
from prevlib.classroom.results.totals import notes_on
from prevlib.core.errors import InputError
from prevlib.panels.desk.step import DeskStep, Workspace, sentence

# The rest come up as these are settled.
DOUBTS_SHOWN = 30


def waiting_names(marks: ClassMarks) -> set[str]:
    """The parts and the students with an answer that waits for its mark."""
    parts = markables_by_part(marks).items()
    return {name for part, own in parts for each in own if each.is_waiting for name in (part, *each.students)}


class CollectStep(DeskStep):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        # A roster may wait for the tutor to say that it is one, or which of its columns takes the marks.
        self._unlike: Roster | None = None
        self._pending: Roster | None = None

    def offer_roster(self, roster: Roster) -> bool:
        """False if the tutor must first answer a question about it."""
        known = intake.roster_of(self.week.book)
        self._unlike, self._pending = roster if known and not is_like(roster, known) else None, None
        if not self._unlike:
            self._take_roster(roster)
        return not (self._unlike or self._pending)

    def _take_roster(self, roster: Roster, column: str = "") -> None:
        try:
            self.week.take_roster(roster, column)
            self._pending = None
        except UnknownColumn:
            self._pending = roster

    def on_replace(self, target: str) -> None:
        roster, self._unlike = self._unlike, None
        if roster and target == "yes":
            self._take_roster(roster)

    def on_column(self, value: str) -> None:
        if value and (roster := self._pending or intake.roster_of(self.week.book)):
            self._take_roster(roster, value)

    def on_settle(self, target: str, decision: str = "") -> None:
        """A choice comes after the doubt's cell in `target`. No decision opens the doubt again."""
        cell, _, choice = target.partition(" ")
        self.week.book.enter({cell: choice or decision.strip()})

    def markup(self) -> Markup:
        book = self.week.book
        marks: ClassMarks | None = None
        stopped = ""
        try:
            marks = self.workspace.marks() if self.week.has_hand_ins else None
        except InputError as error:
            stopped = sentence(error)
        doubts: list[GradingDoubt] = marks.doubts if marks else []
        to_settle = [each for each in doubts if each.is_open]
        return self.workspace.render(
            "collect",
            marks=marks,
            stopped=stopped,
            roster=marks.roster if marks else intake.roster_of(book),
            unlike=self._unlike,
            pending=self._pending,
            column=intake.column_of(book),
            to_settle=to_settle[:DOUBTS_SHOWN],
            more=len(to_settle[DOUBTS_SHOWN:]),
            settled=[each for each in doubts if not each.is_open],
            not_graded=marks.not_graded if marks else intake.rejections_in(book),
            to_mark=waiting_names(marks) if marks else (),
            notes_on=notes_on,
        )
