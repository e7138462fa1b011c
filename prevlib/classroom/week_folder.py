"""An assignment's folder on disk: the tutor's file, its gradebook, and the files that go into that.

Every file that the tutor has named is remembered and looked at again, so no option need be repeated.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from prevlib.classroom.assignment.student_names import file_stem, student_key
from prevlib.classroom.assignment.students_copy import is_students_copy
from prevlib.classroom.assignment.tutors_file import load_assignment
from prevlib.classroom.gradebook import editions, intake
from prevlib.classroom.gradebook.book import SUFFIX, gradebook_in, open_gradebook
from prevlib.classroom.gradebook.events import Opened
from prevlib.classroom.gradebook.forms import Form, take_forms
from prevlib.classroom.platforms import downloads
from prevlib.classroom.platforms.roster import Roster
from prevlib.classroom.platforms.roster_reading import read_roster
from prevlib.classroom.results.answer_grid import take_answers
from prevlib.classroom.results.marks_finding import may_hold_marks, workbooks_in
from prevlib.classroom.results.marks_reading import RELEASED, read_forms
from prevlib.classroom.results.marks_workbook import FILE as WORKBOOK
from prevlib.classroom.results.marks_workbook import form_prefix
from prevlib.classroom.results.results_folder import EDITED, ResultsFolder, is_ours
from prevlib.core.errors import InputError
from prevlib.files import write_whole
from prevlib.tables.files import File


def _is_a_copy(path: Path) -> bool:
    with path.open("rb") as file:
        return is_students_copy(file.read(200))


def _file_from_gradebook(folder: Path) -> Path | None:
    """A gradebook that was saved at the desk comes alone, so the tutor's file is written out beside it."""
    books = [open_gradebook(path) for path in folder.glob(f"*{SUFFIX}") if path.name[0] != "."]
    if len({student_key(book.title) for book in books}) != 1:
        return None
    sources = list(gradebook_in(folder, books[0].title).values(editions.FILE))
    if len(sources) != 1:
        return None
    path = folder / f"{file_stem(books[0].title) or 'assignment'}.toml"
    if path.exists():
        return None
    write_whole({path: sources.pop().encode()})
    return path


def assignment_in(*folders: Path) -> Path:
    """The one tutor's file in the first of these folders that has any."""
    for folder in folders:
        # Not in subfolders, which hold what students sent. Notepad adds .txt to a name.
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith(".") and path.is_file())
        found = [
            path
            for path in paths
            if path.name.lower().endswith((".toml", ".toml.txt")) and not _is_a_copy(path)
        ]
        if len(found) > 1:
            names = " and ".join(path.name for path in found)
            raise InputError(f"{folder} has {names}: say which is yours with --assignment FILE.")
        if found:
            return found[0]
    # The last folder is the tutor's own. An earlier one is the download, where a student could put a file.
    if written := _file_from_gradebook(folders[-1]):
        return written
    raise InputError(
        f"{folders[0].absolute()} has no .toml file: copy your assignment there, or give --assignment FILE."
    )


class WeekFolder:
    def __init__(self, file: Path) -> None:
        self.file, self.folder = file, file.absolute().parent
        self.assignment = load_assignment(file)
        self.book = gradebook_in(file.parent, self.assignment.title)
        self.cautions = [self.assignment.caution] if self.assignment.caution else []

    def _location(self, path: Path) -> str:
        """Relative to the folder where possible, so that the folder can be moved or renamed."""
        try:
            return Path(os.path.relpath(path.absolute(), self.folder)).as_posix()
        except ValueError:  # Another drive, on Windows.
            return str(path.absolute())

    def _remembered(self, role: str) -> Path | None:
        location = self.book.latest(f"path/{role}")
        return Path(os.path.normpath(self.folder / location)) if location else None

    def _remember(self, role: str, path: Path) -> None:
        self.book.enter({f"path/{role}": self._location(path)})

    def _named(self, role: str, given: Path | None) -> Path | None:
        """The file that is given, or else the one that was last time if it is still there."""
        remembered = self._remembered(role)
        return given or (remembered if remembered and remembered.exists() else None)

    def issue(self, output: Path) -> editions.Issue:
        """Write the class's copy there."""
        if output.exists() and not (output.is_file() and _is_a_copy(output)):
            raise InputError(
                f"{output} is not a students' copy, so it was left as it is. Give another --output."
            )
        issued = editions.issue(self.book, self.assignment, self.file.name)
        output.parent.mkdir(parents=True, exist_ok=True)
        write_whole({output: issued.copies[""].encode()})
        return issued

    def write_own_copies(self, issued: editions.Issue) -> dict[str, Path]:
        """Those for students who have other minutes, in a folder apart from what the class is given."""
        folder, paths = self.file.with_name(f"{self.file.stem}-extra-time"), dict[str, Path]()
        stems: set[str] = set()
        for number, name in enumerate(filter(None, issued.copies), 1):
            stem = file_stem(name) + (f"_{number}" if file_stem(name) in stems else "")
            stems.add(stem)
            paths[name] = folder / f"{self.file.stem}-for-{stem}.toml"
            folder.mkdir(exist_ok=True)
        write_whole({path: issued.copies[name].encode() for name, path in paths.items()})
        return paths

    def take_roster(self, given: Path | None, column: str) -> None:
        if given:
            intake.take_roster(self.book, read_roster(File.at(given)), column)
            self._remember("roster", given)
        elif known := intake.roster_of(self.book):
            intake.take_roster(self.book, self._newer_roster(known), column)

    def _newer_roster(self, known: Roster) -> Roster:
        """The file where the roster was, unless it is by now another assignment's."""
        if not (path := self._named("roster", None)):
            return known
        roster, listed = (
            read_roster(File.at(path)),
            {(each.platform_id, each.label) for each in known.students},
        )
        return roster if any((each.platform_id, each.label) in listed for each in roster.students) else known

    def _take_download(self, download: Path, marks: Path | None) -> None:
        """It may be the assignment's own folder, so the tutor's files are passed over."""
        named = (self.file, marks, *map(self._remembered, ("roster", "answers", "marks")))
        own = {Path(os.path.normpath(path.absolute())) for path in named if path}
        with downloads.opened(download, self._location(download)) as files:
            are_ours = (is_ours(each.name) or download / each.name in own for each in files)
            theirs = [
                each
                for each, ours in zip(files, are_ours, strict=True)
                if not ours or downloads.sender_of(each.name)
            ]
            intake.take_download(self.book, self._location(download), theirs)

    def take_download(self, given: Path | None, marks: Path | None) -> None:
        if given:
            self._take_download(Path(os.path.normpath(given.absolute())), marks)
            self._remember("download", given)
        elif download := self._named("download", None):
            # The file of that name may by now be another assignment's.
            with suppress(intake.OtherAssignment):
                self._take_download(download, marks)

    def take_answers(self, given: Path | None) -> None:
        if path := self._named("answers", given):
            take_answers(self.book, File.at(path), self._location(path))
            self._remember("answers", path)

    def results(self, output: Path | None) -> ResultsFolder:
        if output:
            self._remember("output", output)
        parent = self._named("output", output) or self.folder
        return ResultsFolder(parent.absolute() / f"{file_stem(self.book.title) or 'assignment'}-results")

    def _found_forms(self, path: Path, results: ResultsFolder, places: list[Path]) -> Iterator[Form]:
        """A workbook that nobody named counts only if a student cannot have made it."""
        ours = tuple(form_prefix(self.book.title, each.id) for each in self.book.all(Opened))
        is_in_results = path.parent in (results.path, results.path / EDITED)
        download = self._remembered("download")
        # Release 0.2 put no secret in its workbooks, so they are known by where they lie.
        is_as_released = not (download and path.is_relative_to(download)) or (
            path.parent.parent in places
            and (path.parent.name.startswith("results-") or path.with_name("summary.html").exists())
        )
        for form in read_forms(self.book, File.at(path), self._location(path)):
            if form.id.startswith(ours) or is_in_results or (form.id.startswith(RELEASED) and is_as_released):
                yield form
            elif any(filled.typed for filled in form.cells.values()):
                self.cautions.append(
                    f"{form.location} has marks, but this gradebook did not write it. "
                    "If it is yours, give it with --marks."
                )

    def merge(self, given: Path | None) -> None:
        """Take in another marker's gradebook, if that is what the file is."""
        if given and given.suffix == SUFFIX:
            if not given.is_file():
                raise InputError(f"there is no gradebook at {given}.")
            self.book.merge(open_gradebook(given))

    def take_marks(self, given: Path | None, results: ResultsFolder) -> None:
        """From every marks workbook in and around the folder, whatever it is now called."""
        given, download = None if given and given.suffix == SUFFIX else given, self._remembered("download")
        named = self._named("marks", given)
        forms = read_forms(self.book, File.at(named), self._location(named)) if named else []
        if given and not forms:
            raise InputError(f"{given} is not a {WORKBOOK} of this assignment.")
        places = [self.folder, results.path.parent]
        places += [(download if download.is_dir() else download.parent)] if download else []
        paths = {path.resolve(): path for place in dict.fromkeys(places) for path in workbooks_in(place)}
        for path in paths.values():
            if (
                not (named and path.samefile(named))
                and not results.is_as_written(path)
                and may_hold_marks(path)
            ):
                forms += self._found_forms(path, results, places)
        take_forms(self.book, forms)
        if given:
            self._remember("marks", given)
