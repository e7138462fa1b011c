"""An assignment at the desk, where its gradebook holds everything. week_folder.py is the command's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from prevlib.classroom import desk_files
from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.editing import sections_of
from prevlib.classroom.assignment.hand_in import HandIn
from prevlib.classroom.assignment.student_names import file_stem, student_key, tidy
from prevlib.classroom.assignment.tutors_file import FileFault, read_assignment
from prevlib.classroom.gradebook import editions, intake, marking_cache
from prevlib.classroom.gradebook.book import SUFFIX, Gradebook
from prevlib.classroom.gradebook.cabinet import Cabinet, as_file
from prevlib.classroom.gradebook.class_marks import ClassMarks
from prevlib.classroom.gradebook.events import CellEntry, GivenOut, Received
from prevlib.classroom.gradebook.forms import take_forms
from prevlib.classroom.gradebook.grading import grade
from prevlib.classroom.gradebook.machine_marking import MarkedHandIn, Marker
from prevlib.classroom.gradebook.paper_answers import received_on_paper
from prevlib.classroom.gradebook.scoring import mark_cell
from prevlib.classroom.platforms import downloads
from prevlib.classroom.platforms.roster import Roster
from prevlib.classroom.platforms.roster_reading import read_roster
from prevlib.classroom.results.answer_grid import take_answers
from prevlib.classroom.results.marks_reading import read_forms
from prevlib.classroom.results.results_folder import is_ours
from prevlib.core.errors import InputError, quoted
from prevlib.tables.files import File
from prevlib.tables.grids import read_grids
from prevlib.tables.header import TOP_ROWS
from prevlib.tables.text import decoded

# Told how many hand-ins have been marked, and of how many.
Progress = Callable[[int, int], None]

_SAVED = "saved/"


@lru_cache(maxsize=4)
def _read(source: str, name: str) -> Assignment:
    assignment = read_assignment(source.encode(), name)
    if not isinstance(assignment, Assignment):
        raise InputError(f"{quoted(name, 80)} is the students' copy, which has no keys. Give your own file.")
    return assignment


def source_in(file: File) -> tuple[str, str]:
    """The text of a tutor's file, and any caution. One that has a title is let in, faults and all."""
    with suppress(FileFault):
        read = read_assignment(file.read(), file.name)
        return _read(read.source, file.name).source, read.caution if isinstance(read, Assignment) else ""
    source = decoded(file.label, file.read()).text
    return source if title_in(source) else _read(source, file.name).source, ""


def title_in(source: str) -> str:
    """What a tutor's file is called, even if it has faults elsewhere."""
    return tidy(str(sections_of(source)[0].settings.get("title", "")))


class DeskWeek:
    """`key` is what the cabinet keeps the gradebook under."""

    def __init__(self, cabinet: Cabinet, key: str) -> None:
        self._cabinet, self.key, self.book = cabinet, key, cabinet.open(key)
        # Whose marks have moved since the desk was opened.
        self.moved: list[str] = []
        self._first_reported: dict[str, tuple[str, str]] = {}
        self._marked: dict[str, MarkedHandIn] = {}
        self._work = 0, 0, 0
        self._graded: tuple[int, ClassMarks] | None = None

    @property
    def stem(self) -> str:
        """How the names of its files begin."""
        return file_stem(self.book.title) or "assignment"

    @property
    def file_name(self) -> str:
        return f"{self.stem}.toml"

    @property
    def source(self) -> str:
        return self.book.latest(editions.FILE)

    @property
    def is_given_out(self) -> bool:
        return bool(self.book.all(GivenOut))

    @property
    def has_hand_ins(self) -> bool:
        return bool(self.book.all(Received) or received_on_paper(self.book))

    def write(self, source: str) -> None:
        """Keep the tutor's file, faults and all. Until it is given out, the gradebook takes its title."""
        if not self.is_given_out and (title := title_in(source)):
            self.book.rename(title)
        editions.keep_draft(self.book, source)

    def assignment(self) -> Assignment:
        """Raises while the file has a fault."""
        assignment = _read(editions.current_file(self.book), self.file_name)
        if student_key(assignment.title) != student_key(self.book.title):
            cause = f"it was given out as {quoted(self.book.title, 80)}, so its title cannot change."
            raise FileFault(cause, cause, None)
        return assignment

    def check_was_given_out(self) -> None:
        editions.remember(self.book, self.assignment())
        if not self.is_given_out:
            raise InputError(
                f"{quoted(self.book.title, 80)} has not been given out from this desk. If it was given out "
                f"elsewhere, drop its {SUFFIX} file here first."
            )

    def take_roster(self, roster: Roster, column: str = "") -> None:
        desk_files.check_class(len(roster.students))
        intake.take_roster(self.book, roster, column)

    def take_files(self, name: str, files: Sequence[downloads.Sent]) -> None:
        """Those of a download. The tutor's own files among them are passed over."""
        self.check_was_given_out()
        desk_files.check_download(name, [each.size for each in files])
        theirs = (each for each in files if downloads.sender_of(each.name) or not is_ours(each.name))
        known = self.book.all(Received)
        intake.take_download(self.book, name, theirs, lambda new: desk_files.check_hand_ins([*known, *new]))

    def take_table(self, file: File) -> Roster | None:
        """Take in marks, or answers given on paper. Any other table is a roster, and is given back."""
        grids = read_grids(file).values()
        if any(
            cell.startswith("prevlib marks") for grid in grids for row in grid.rows[:TOP_ROWS] for cell in row
        ):
            if not (forms := read_forms(self.book, file, file.name)):
                raise InputError(f"{file.label} holds the marks of another assignment.")
            take_forms(self.book, forms)
        elif any(grid.records("student", "1a") is not None for grid in grids):
            self.check_was_given_out()
            take_answers(self.book, file, file.name)
        else:
            return read_roster(file)
        return None

    def merge(self, other: Gradebook) -> int:
        """Take in another copy of the gradebook, and say how much was new."""
        desk_files.check_hand_ins([*self.book.all(Received), *other.all(Received)])
        desk_files.check_class(len(roster.students) if (roster := intake.roster_of(other)) else 0)
        if not self.book.revision:
            self.book.title = other.title
        new = self.book.merge(other)
        if _work_in(other) == _work_in(self.book):
            self._note_as_saved()
        return new

    def marks(self, progress: Progress) -> ClassMarks:
        """Everyone's marks. Only hand-ins that are new, or whose keys have changed, are marked again."""

        def mark_all(marker: Marker, hand_ins: Sequence[HandIn]) -> Iterator[MarkedHandIn]:
            for done, hand_in in enumerate(hand_ins):
                progress(done, len(hand_ins))
                yield marker(hand_in)

        if not self._graded or self._graded[0] != self.book.revision:
            self.check_was_given_out()
            cache = self._cabinet.cache(self.key)
            self._marked = self._marked or marking_cache.recall(cache)
            known = set(self._marked)
            marks = grade(self.book, self._marked, mark_all)
            marking_cache.keep(cache, {key: each for key, each in self._marked.items() if key not in known})
            for key, (machine, total) in marks.last_reported.items():
                machine_was, total_was = self._first_reported.get(key, ("", ""))
                self._first_reported[key] = machine_was or machine, total_was or total
            self.moved = list(marks.moved_since(self._first_reported))
            marks.record_as_reported()
            self._graded = self.book.revision, marks
        return self._graded[1]

    def forget_grading(self) -> None:
        """For when time has passed, since feedback waits for a deadline."""
        self._graded = None

    def _note_as_saved(self) -> None:
        self.book.enter({_SAVED + self.key: "{} {}".format(*_work_in(self.book))})

    def copy(self) -> tuple[str, bytes]:
        """The name and contents of the gradebook as a file, which is then taken to have been saved."""
        contents = as_file(self.book)
        with suppress(InputError):  # A full disk must not stand in the way of a copy.
            self._note_as_saved()
        return f"{self.stem}{SUFFIX}", contents

    @property
    def unsaved(self) -> str:
        """What is in no saved copy: "marks", other "changes", or nothing."""
        if self._work[0] != self.book.revision:
            self._work = self.book.revision, *_work_in(self.book)
        _, marks, work = self._work
        saved_marks, saved_work = map(int, (self.book.latest(_SAVED + self.key) or "0 0").split())
        return "marks" if marks > saved_marks else "changes" if work > saved_work else ""


def _work_in(book: Gradebook) -> tuple[int, int]:
    """How many marks were ever entered, and how many things of any kind. A gradebook only grows."""
    cells = [each.cell for each in book.all(CellEntry) if not each.cell.startswith(_SAVED)]
    marks = sum(cell.startswith(mark_cell("")) for cell in cells)
    return marks, len(cells) + len(book.all(Received)) + len(book.all(GivenOut))
