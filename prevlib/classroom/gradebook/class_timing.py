"""Each student's deadline, whether their work was submitted and when, and whether feedback must wait."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from prevlib.classroom.assignment.deadlines import Allowance, Deadlines, in_words
from prevlib.classroom.assignment.student_names import bare
from prevlib.classroom.gradebook.collecting import Entrant, is_on_paper
from prevlib.classroom.gradebook.doubts import GradingDoubt, Rulings
from prevlib.classroom.gradebook.events import Received
from prevlib.classroom.platforms.canvas import download as canvas
from prevlib.classroom.platforms.lateness import Lateness, Timing, past
from prevlib.classroom.platforms.moodle import status as moodle
from prevlib.classroom.platforms.moodle.worksheet import GradingWorksheet
from prevlib.classroom.platforms.roster import Roster
from prevlib.core.errors import InputError, quoted

# If so many students all began after the deadline, and nobody before it, the date is in doubt.
_FEWEST_ALL_LATE = 3


def _days(answer: str) -> int:
    found = re.fullmatch(r"(\d{1,3})(?: days?(?: late)?)?", answer.strip().lower())
    if not found:
        raise InputError(f"Your decision, {quoted(answer)}, is not a whole number of days.")
    return int(found[1])


def minutes_taken(received: Received) -> int:
    """Whole minutes from opening the paper to handing it in."""
    return int((received.hand_in.finished - received.hand_in.started).total_seconds() // 60)


@dataclass
class ClassTiming:
    deadlines: Deadlines
    entrants: Sequence[Entrant]
    roster: Roster | None
    rulings: Rulings

    def __post_init__(self) -> None:
        """An extension must reach one student, unless there is no list of the class to look in."""
        self.deadlines.check_extensions()
        self._allowances: dict[int, Allowance] = {}
        self.unmatched: list[str] = []
        for name, own in self.deadlines.named.items():
            found = self._meant_by(name)
            if (
                len(found) > 1
                and len({each.received[0].id if each.received else id(each) for each in found}) > 1
            ):
                raise InputError(
                    f"the extension for {quoted(name)} fits {len(found)} students. Use another id."
                )
            if not found and self.roster and not self.roster.is_anonymous:
                raise InputError(
                    f"the extension for {quoted(name)} matches nobody in {quoted(self.roster.table.file)}. "
                    "Write their name or id as it is there, or remove the extension."
                )
            self.unmatched += [] if found else [name]
            self._allowances |= {id(entrant): own for entrant in found}

    @cached_property
    def _index(self) -> dict[int | str, list[Entrant]]:
        """By their row of the roster, and by what they typed."""
        index: dict[int | str, list[Entrant]] = {}
        for entrant in self.entrants:
            typed = {bare(entrant.label), *(bare(each.hand_in.student) for each in entrant.received)}
            rows: list[int | str] = [entrant.student.row] if entrant.student else []
            for key in [*rows, *typed]:
                index.setdefault(key, []).append(entrant)
        return index

    def _meant_by(self, name: str) -> list[Entrant]:
        listed = self.roster.meant_by(name) if self.roster else []
        return [self._index[student.row][0] for student in listed] or self._index.get(bare(name), [])

    def allowance(self, entrant: Entrant) -> Allowance:
        return self._allowances.get(id(entrant), self.deadlines.usual)

    def _status(self, entrant: Entrant) -> moodle.Status | None:
        roster, student = self.roster, entrant.student
        return roster.statuses[student.row] if isinstance(roster, GradingWorksheet) and student else None

    def counts(self, entrant: Entrant, received: Received) -> bool:
        """False once the tutor has ruled out work that Moodle does not call submitted, such as a draft."""
        roster, student = self.roster, entrant.student
        if is_on_paper(received) or not (isinstance(roster, GradingWorksheet) and student):
            return True
        if roster.is_submitted(student):
            return True
        state = roster.statuses[student.row].state
        text = (
            f"There is a file, but the worksheet says {quoted(state, 60)}. If the worksheet is out of date, "
            "download it again. Otherwise, does the file count?"
        )
        ruling = self.rulings.choose(("draft", received.id, state), entrant.label, text, ["yes", "no"])
        entrant.wait_for(ruling)
        if ruling == "no":
            entrant.notes.append(f"Not graded: {state}.")
        return ruling != "no"

    def question_absence(self, entrant: Entrant) -> None:
        """For a student from whom no file came."""
        status = self._status(entrant)
        if status and moodle.SUBMITTED.match(status.state) and not entrant.notes:
            text = "Moodle says that they submitted, but no file of theirs is here. Download it again."
            entrant.wait_for(self.rulings.note(entrant.label, text))

    @cached_property
    def _did_all_begin_late(self) -> bool:
        starts = [
            each.hand_in.started
            for entrant in self.entrants
            for each in entrant.received
            if not is_on_paper(each)
        ]
        return len(starts) >= _FEWEST_ALL_LATE and bool(past(self.deadlines.usual.due, min(starts)))

    def _by_the_clock(self, entrant: Entrant, timing: Timing) -> Lateness:
        if timing.by_clock and timing.due and self.deadlines.penalty and self._did_all_begin_late:
            due = in_words(self.deadlines.usual.due or timing.due)
            text = (
                f"Everyone began after the due in your file, {due}. Correct it, or confirm that it is right."
            )
            entrant.wait_for(self.rulings.choose(("due", due), "The class", text, ["right"]))
        return Lateness(timing.by_clock, "the student's clock")

    def _evidence(self, entrant: Entrant, received: Received) -> Lateness:
        timing, sender = (
            Timing(self.deadlines, self.allowance(entrant).due, received.hand_in.finished),
            received.sender,
        )
        if status := self._status(entrant):
            return moodle.lateness(status, timing)
        if sender and sender.platform == canvas.PLATFORM:
            return canvas.lateness(sender, timing)
        if sender:
            return timing.unconfirmed("Give Moodle's grading worksheet as the roster, to confirm it.")
        if self.roster and self.roster.platform:
            return timing.unconfirmed("Grade Canvas's own download, whose file names confirm it.")
        return self._by_the_clock(entrant, timing)

    def lateness(self, entrant: Entrant, received: Received) -> Lateness:
        """The platform's word, or the tutor's ruling where that leaves the penalty in doubt."""
        late = Lateness() if is_on_paper(received) else self._evidence(entrant, received)
        if late.by and self.unmatched and self.deadlines.penalty:
            late = Lateness(doubt=f"{late} The extension for {quoted(self.unmatched[0])} may be theirs.")
        if not late.doubt:
            return late
        if not self.deadlines.penalty:
            entrant.notes.append(late.doubt)
            return Lateness()
        doubt = GradingDoubt(
            entrant.label,
            f"{late.doubt} How late is it?",
            how="The number of days begun, or 0 if on time",
            asks_for="days",
        )
        ruling = self.rulings.ask(("late", received.id, entrant.label, late.doubt), doubt, _days)
        entrant.wait_for(ruling)
        return (
            Lateness() if isinstance(ruling, GradingDoubt) else Lateness(timedelta(days=ruling), "the tutor")
        )

    def open_until(self, now: datetime) -> str:
        """The last deadline that anyone has, in words, or nothing once it has passed."""
        dues = [own.due for own in (self.deadlines.usual, *self.deadlines.named.values()) if own.due]
        statuses = self.roster.statuses.values() if isinstance(self.roster, GradingWorksheet) else ()
        for text in {date for status in statuses for date in status.dates}:
            if moment := moodle.read_time(text, self.deadlines.zone):
                dues.append(moment)
            elif any(int(year) >= now.year for year in moodle.YEAR.findall(text)):
                return quoted(text, 100)
        if moodle.is_still_open(statuses, max(dues, default=None), self.deadlines.zone):
            return "Moodle's, which had not passed when the worksheet was downloaded"
        last = max(dues, default=now)
        return in_words(last) if last > now else ""
