"""Mark a class's hand-ins into a gradebook, feedback pages, a class summary and a file to upload."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from prevlib.core.errors import InputError

if TYPE_CHECKING:
    from prevlib.classroom.gradebook.class_marks import ClassMarks

MOST_LISTED = 30
_OPTIONS = (
    ("--assignment", "FILE", Path, "your TOML file, unless it is the only one beside the download"),
    ("--roster", "FILE", Path, "Moodle's grading worksheet, Canvas's gradebook, or a list of students"),
    ("--column", "HEADING", str, "the roster's column for these marks, if the title does not find it"),
    ("--marks", "FILE", Path, "a marks.xlsx from outside the folder, or another marker's gradebook"),
    ("--answers", "FILE", Path, "answers given on paper, typed into the grid from prevlib sheet"),
    ("--output", "FOLDER", Path, "put the results folder here instead"),
)


def describe(parser: ArgumentParser) -> None:
    parser.epilog = "The gradebook beside your file remembers the download and the other files that you name."
    parser.add_argument(
        "download", metavar="DOWNLOAD", type=Path, nargs="?", help="a folder of hand-ins, or a platform's zip"
    )
    for option, metavar, kind, advice in _OPTIONS:
        parser.add_argument(option, metavar=metavar, type=kind, help=advice)
    parser.add_argument("--release-feedback", action="store_true", help="although a deadline is still open")


def _list(heading: str, items: Sequence[object]) -> None:
    if items:
        more = [f"and {len(items) - MOST_LISTED:,} more, in summary.html"] if items[MOST_LISTED:] else []
        print(f"\n{heading}", *items[:MOST_LISTED], *more, sep="\n  ")


def _report(marks: "ClassMarks") -> None:
    withheld = sum(bool(entrant.doubts) for entrant, _ in marks.graded)
    print(marks.book.title, f"Students graded: {len(marks.graded):,}", sep="\n")
    if withheld:
        print(f"Totals withheld: {withheld:,}")
    if missing := len(marks.results) - len(marks.graded):
        print(f"Students with nothing graded: {missing:,}")
    _list("To settle:", marks.to_settle)
    _list("Marks that have moved:", list(marks.moved))
    _list("Other files that were not graded:", [f"{each.file}: {each.cause}" for each in marks.not_graded])
    _list("Please note:", marks.cautions)


def _assignment(options: Namespace) -> Path:
    from prevlib.classroom.gradebook.book import SUFFIX
    from prevlib.classroom.week_folder import assignment_in

    download: Path = options.download or Path()
    if not download.exists():
        raise InputError(f"{download} is not a folder or a zip file. Name one that holds the hand-ins.")
    if download.suffix == SUFFIX:
        # It is no download, but it says which folder is meant.
        options.download = None
        return options.assignment or assignment_in(download.parent)
    beside = [download, download.absolute().parent] if download.is_dir() else [download.parent]
    return options.assignment or assignment_in(*beside[: 2 if options.download else 1])


def run(options: Namespace) -> None:
    from prevlib.classroom.gradebook import editions, intake
    from prevlib.classroom.gradebook.grading import grade
    from prevlib.classroom.results.reports import Reports
    from prevlib.classroom.week_folder import WeekFolder
    from prevlib.cli.workers import collect_seldom, mark_all

    collect_seldom()
    week = WeekFolder(_assignment(options))
    week.merge(options.marks)
    editions.remember(week.book, week.assignment)
    editions.check_was_given_out(week.book)
    week.take_roster(options.roster, options.column or "")
    week.take_answers(options.answers)
    week.take_download(options.download, options.marks)
    results = week.results(options.output)
    week.take_marks(options.marks, results)
    if options.release_feedback:
        intake.release_feedback(week.book)
    marks = grade(week.book, results.marked_hand_ins, mark_all)
    marks.cautions += week.cautions
    reports = Reports(marks)
    views = reports.views()
    for name in results.write(views):
        marks.cautions.append(f"{name} may be open, and is out of date. Close it, and grade again.")
    marks.cautions += results.cautions
    _report(marks)
    marks.record_as_reported()
    _list(f"Results are in {results.path}", list(dict.fromkeys(name.partition("/")[0] for name in views)))
    _list("Next:", [f"{number}. {step}" for number, step in enumerate(reports.steps, 1)])
