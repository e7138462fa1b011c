"""Files that are dropped on the desk, or chosen there. Each is put in its place by what it holds."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from prevlib.classroom.assignment.student_names import student_key
from prevlib.classroom.desk_files import FileRole, role_of
from prevlib.classroom.desk_week import DeskWeek, source_in, title_in
from prevlib.classroom.gradebook import editions
from prevlib.classroom.gradebook.cabinet import from_file
from prevlib.classroom.gradebook.events import Received
from prevlib.classroom.platforms import downloads
from prevlib.core.errors import InputError, quoted
from prevlib.tables.files import File

if TYPE_CHECKING:
    from prevlib.panels.desk.desk import Desk

_SEVERAL = "The selection"


class Drop:
    """One file's fault does not keep the others out."""

    def __init__(self, desk: "Desk", files: Sequence[File]) -> None:
        self._desk, self._say, self._files = desk, desk.messages.say, sorted(files, key=role_of)
        self._has_gradebook = FileRole.GRADEBOOK in map(role_of, files)

    def take(self) -> None:
        takers = {
            FileRole.GRADEBOOK: self._gradebook,
            FileRole.ASSIGNMENT: self._assignment,
            FileRole.DOWNLOAD: self._download,
            FileRole.HAND_IN: self._unzipped,
            FileRole.TABLE: self._table,
        }
        for role, files in groupby(self._files, role_of):
            for batch in [[*files]] if role is FileRole.HAND_IN else ([each] for each in files):
                try:
                    takers[role](*batch)  # type: ignore[operator]
                except InputError as error:
                    self._desk.messages.refuse(error)
        if self._has_gradebook and self._desk.week:
            self._desk.on_next_step()

    def _week_called(self, title: str) -> DeskWeek:
        weeks = filter(None, [self._desk.week, *self._desk.weeks()])
        same = (week for week in weeks if student_key(week.book.title) == student_key(title))
        return next(same, None) or self._desk.new_week()

    def _open_week(self, file: File) -> DeskWeek:
        if not (week := self._desk.week):
            raise InputError(f"Open the assignment that {file.label} belongs to, and drop it again.")
        return week

    def _gradebook(self, file: File) -> None:
        other = from_file(file)
        week = self._week_called(other.title)
        is_new, news = not week.book.revision, week.merge(other)
        self._desk.open(week)
        if not is_new:
            self._say(f"{file.label} is merged in." if news else f"{file.label} has nothing new.")

    def _assignment(self, file: File) -> None:
        source, caution = source_in(file)
        week = self._week_called(title_in(source))
        if editions.is_outdated(week.book, source):
            self._say(f"{file.label} was passed over, since the gradebook has a later state of it.")
        elif week.book.revision:
            self._desk.open(week)
            self._desk.on_step("set")
            self._desk.set.write(source)
            self._say(
                f"{file.label} has replaced the questions, keys and points of {quoted(week.book.title, 80)}."
            )
        else:
            week.write(source)
            self._desk.open(week)
            self._desk.on_step("set")
        if caution:
            self._desk.messages.refuse(caution)

    def _hand_ins(self, week: DeskWeek, name: str, files: Sequence[downloads.Sent]) -> None:
        self._desk.on_step("collect")
        before = len(week.book.all(Received))
        week.take_files(name, files)
        new = len(week.book.all(Received)) - before
        source = "What you dropped" if name == _SEVERAL else quoted(name, 80)
        self._say(f"{source} has {f'{new:,}' if new else 'no'} new hand-in{'s' * (new != 1)}.")

    def _download(self, file: File) -> None:
        week = self._open_week(file)
        with downloads.opened(file.read(), file.label) as files:
            self._hand_ins(week, file.name, files)

    def _unzipped(self, *files: File) -> None:
        sent = downloads.listed(downloads.Sent(each.name, each.read) for each in files)
        name = files[0].name.partition("/")[0]
        if not all(each.name.partition("/")[0] == name for each in files):
            name = _SEVERAL
        self._hand_ins(self._open_week(files[0]), name, sent)

    def _table(self, file: File) -> None:
        week = self._open_week(file)
        roster = week.take_table(file)
        is_taken = not roster or self._desk.collect.offer_roster(roster)
        if is_taken:
            self._say(f"{file.label} is {'the roster' if roster else 'taken in'}.")
        # A roster may also be for the papers that are about to be printed.
        if week.is_given_out or not is_taken:
            self._desk.on_step("collect")
