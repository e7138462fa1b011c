"""Mark a class's hand-ins into a gradebook, feedback pages, a class summary and a file to upload."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from prevlib.core.errors import InputError


def describe(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DOWNLOAD", type=Path, help="a folder of hand-ins, or a platform's zip"
    )
    for option, metavar, kind, advice in (
        (
            "--assignment",
            "FILE",
            Path,
            "your TOML file, unless it is the only one in the folder, or beside the zip",
        ),
        (
            "--roster",
            "FILE",
            Path,
            "Moodle's grading worksheet, Canvas's gradebook, or a list or table of students",
        ),
        ("--column", "HEADING", str, "the roster's column for these marks, if the title does not find it"),
        (
            "--marks",
            "FILE",
            Path,
            "a marks.xlsx that you have moved; those in earlier results are read anyway",
        ),
        ("--answers", "FILE", Path, "answers given on paper, typed into the grid from prevlib sheet"),
        ("--output", "FOLDER", Path, "put the results folder here instead"),
    ):
        parser.add_argument(option, metavar=metavar, type=kind, help=advice)


def _assignment_in(folder: Path) -> Path:
    from prevlib.classroom.assignment.students_copy import is_students_copy
    from prevlib.classroom.text_files import small_file

    # Not in subfolders, which hold what students sent. Notepad adds .txt to a name.
    names = sorted(path.name for path in folder.iterdir() if not path.name.startswith(".") and path.is_file())
    found = [
        name
        for name in names
        if name.lower().endswith((".toml", ".toml.txt"))
        and not is_students_copy(small_file(folder / name, 200))
    ]
    if not found:
        raise InputError(
            f"{folder} has no .toml file: copy your assignment there, or give --assignment FILE."
        )
    if len(found) > 1:
        raise InputError(f"{folder} has {' and '.join(found)}: say which is yours with --assignment FILE.")
    return folder / found[0]


def run(options: Namespace) -> None:
    from tqdm import tqdm

    from prevlib.classroom import load_assignment
    from prevlib.classroom.gradebook.collecting import collect, read_all
    from prevlib.classroom.gradebook.marking_a_class import mark_class
    from prevlib.classroom.gradebook.notes import unused_extensions
    from prevlib.classroom.platforms import downloads
    from prevlib.classroom.platforms.roster import read_roster
    from prevlib.classroom.results import answer_grid, marks
    from prevlib.classroom.results.folders import write_folder
    from prevlib.classroom.results.reports import Reports
    from prevlib.classroom.results.upload import upload_for

    download = options.folder
    if not download.exists():
        raise InputError(f"{download} is not a folder or a zip file. Name one that holds the hand-ins.")
    home = download if download.is_dir() else download.parent
    output, assignment_file = options.output or home, options.assignment or _assignment_in(home)
    assignment = load_assignment(assignment_file)
    roster = read_roster(options.roster) if options.roster else None
    upload = upload_for(roster, assignment.title, options.column) if roster else None
    marked_in = [*output.glob(f"results-*/{marks.FILE}"), *filter(None, [options.marks])]
    judgements = marks.read_judgements(marked_in)
    own = filter(None, [assignment_file, options.roster, options.marks, options.answers])
    with downloads.opened(download, list(own)) as files:
        received, problems = read_all(files, assignment.title)
    received += answer_grid.read_grid(options.answers, assignment) if options.answers else []
    entrants = collect(received, roster, problems)
    results = mark_class(assignment, entrants, judgements)
    marked = list(
        tqdm(
            results,
            total=len(entrants),
            desc="Grading",
            unit=" students",
            delay=0.5,
            leave=False,
            disable=None,
        )
    )
    problems = sorted([*problems, *(problem for each in marked for problem in each.problems)])
    listed = [f"  {problem.file}: {problem.cause}" for problem in problems]
    everyone = [(entrant, own) for entrant, own in zip(entrants, marked, strict=True) if roster or own.scored]
    reports = Reports(assignment.title, everyone, upload)
    if not reports.graded:
        raise InputError("\n".join([f"{download} has no hand-in that can be graded.", *listed]))
    cautions = [
        assignment.caution,
        roster.caution if roster else "",
        *unused_extensions(assignment.deadlines, entrants),
    ]
    written = reports.files(problems, cautions := [*filter(None, cautions)])
    folder = write_folder(output, "results", written)
    print(assignment.title, *cautions, f"Students graded: {len(reports.graded):,}", sep="\n")
    if missing := len(everyone) - len(reports.graded):
        print(f"Students with nothing graded: {missing:,}")
    if problems:
        print(f"Files not graded: {len(problems):,}", *listed, sep="\n")
    print(f"Results are in {folder}", *dict.fromkeys(Path(name).parts[0] for name in written), sep="\n  ")
    if reports.unmarked:
        print(f"Written answers to mark: {reports.unmarked:,}. They count as 0 in the totals until you do.")
        print(f"Mark them in {folder / marks.FILE}, save it, and run this command again.")
