"""Write an assignment or a mock paper as a sheet to print, with a separate worked key."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from prevlib.core.errors import InputError
from prevlib.files import unwritable, write_whole

if TYPE_CHECKING:
    from prevlib.practice.paper import Paper

USUAL_PLAN = 2


def describe(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("file", metavar="FILE", type=Path, nargs="?", help="an assignment's TOML file")
    what.add_argument("--mock", metavar="NUMBER", type=int, nargs="?", const=1, help="mock paper 1, 2, ...")
    what.add_argument("--list", action="store_true", help="list what an assignment can ask for")
    parser.add_argument("--plan", type=int, help=f"of a mock paper; {USUAL_PLAN} unless given")
    parser.add_argument("--student", metavar="NAME", action="append", default=[], help="may be repeated")
    parser.add_argument("--students", metavar="FILE", type=Path, help="a roster, or one name or id to a line")
    parser.add_argument("--output", metavar="FOLDER", type=Path, default=Path(), help="put the sheets here")


def _catalogue() -> str:
    from prevlib.classroom.assignment.tutors_file import VERSION, short_name
    from prevlib.exercises import CATALOGUE, OBJECTIVES

    rows = [(f"version = {VERSION}", "At the top of the file")]
    for name, objective in OBJECTIVES.items():
        rows.append((f'\nobjective = "{name}"', objective.title))
        for shelf in ("kind", "writing", "study"):
            rows += [
                (f'  {shelf} = "{short_name(id)}"', CATALOGUE.listings[id].title)
                for id in CATALOGUE.offered(shelf, name)
            ]
    return "\n".join(f"{setting}  # {title}" for setting, title in rows).strip()


def _mock(plan: int, number: int) -> "Paper":
    from prevlib.practice.selection import PLANS, mock_paper

    plans = dict(enumerate(PLANS, 1))
    if plan not in plans:
        choices = "; ".join(f"{place}, {each.title}" for place, each in plans.items())
        raise InputError(f"there is no plan {plan}. The plans are: {choices}.")
    paper = mock_paper(plans[plan], Random(number))
    # The number tells one paper's key from another's.
    return replace(paper, title=f"{paper.title}, number {number}")


def _students(options: Namespace) -> dict[str, str]:
    """What heads each student's paper, by the id that it is drawn from."""
    from prevlib.classroom.assignment.student_names import NOT_UNICODE, student_name
    from prevlib.classroom.handouts import headings_for
    from prevlib.classroom.platforms.roster_reading import read_roster
    from prevlib.tables.files import File

    students = {id: id for id in map(student_name, options.student)}
    if options.students:
        roster = read_roster(File.at(options.students))
        students |= headings_for(roster)
        if not roster.table.is_unicode:
            print(f"{options.students}: {NOT_UNICODE}")
    return students


def _write_sheets(parent: Path, files: dict[str, bytes]) -> Path:
    """Into sheets-1, or sheets-2 and so on, so that answers typed into an earlier grid are never lost."""
    folder = next(each for each in (parent / f"sheets-{number}" for number in count(1)) if not each.exists())
    try:
        folder.mkdir(parents=True)
        write_whole({folder / name: contents for name, contents in files.items()})
    except OSError as error:
        raise unwritable(folder, error) from None
    finally:
        with suppress(OSError):
            folder.rmdir()  # Only if nothing could be written.
    return folder


def run(options: Namespace) -> None:
    from prevlib.classroom import Issued, load_for_sitting
    from prevlib.classroom.handouts import printed_papers
    from prevlib.classroom.results import answer_grid
    from prevlib.classroom.week_folder import WeekFolder
    from prevlib.practice.printing import key_page, sheet_page

    if options.list:
        print(_catalogue())
        return
    students = _students(options) or {"": ""}
    if options.mock is not None:
        papers = dict.fromkeys(
            students.values(), _mock(USUAL_PLAN if options.plan is None else options.plan, options.mock)
        )
        files = {"sheet.html": sheet_page(papers).encode(), "key.html": key_page(papers).encode()}
    elif options.plan is not None:
        raise InputError("--plan goes with --mock. An assignment's file sets its own questions.")
    elif isinstance(copy := load_for_sitting(options.file), Issued):
        # The students' copy has no keys to print.
        papers = {label: copy.paper(id or answer_grid.SPECIMEN) for id, label in students.items()}
        files = {"sheet.html": sheet_page(papers).encode()}
    else:
        week = WeekFolder(options.file)
        views = printed_papers(week.book, week.assignment, week.file.name, students)
        files = {name: make() for name, make in views.items()}
        for caution in week.cautions:
            print(caution)
    folder = _write_sheets(options.output, files)
    print(
        "Open the pages in a browser to read or print them:", *(folder / name for name in files), sep="\n  "
    )
