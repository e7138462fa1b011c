"""Mark a folder of hand-ins into a gradebook, feedback pages and a class summary."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from prevlib.core.errors import InputError


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="the hand-ins; subfolders are searched")
    parser.add_argument(
        "--assignment", metavar="FILE", type=Path, help="your TOML file, unless it is the only one in FOLDER"
    )
    parser.add_argument("--output", metavar="FOLDER", type=Path, help="put the results folder here instead")


def _assignment_in(folder: Path) -> Path:
    # Not in subfolders, which hold what students sent. Notepad adds .txt to a name.
    names = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
    found = [name for name in names if name.lower().endswith((".toml", ".toml.txt"))]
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
    from prevlib.classroom.collecting import collect
    from prevlib.classroom.folders import write_folder
    from prevlib.classroom.grading import grade
    from prevlib.classroom.reports import Reports

    folder = options.folder
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Put the hand-ins in one, unzipped, and name that.")
    assignment_file = options.assignment or _assignment_in(folder)
    assignment = load_assignment(assignment_file)
    students, problems = collect(folder, assignment, assignment_file)
    reports = Reports(assignment)
    for received in tqdm(students, desc="Grading", unit=" students", delay=0.5, leave=False):
        graded, passed_over = grade(assignment, received)
        problems += passed_over
        if graded:
            reports.add(graded)
    problems.sort()
    listed = [f"  {problem.file}: {problem.cause}" for problem in problems]
    if not reports.rows:
        raise InputError("\n".join([f"{folder} has no hand-in that can be graded.", *listed]))
    files = reports.files(problems)
    results = write_folder(options.output or folder, "results", files)
    print(f"{assignment.title}\nStudents graded: {len(reports.rows):,}")
    if problems:
        print(f"Files not graded: {len(problems):,}", *listed, sep="\n")
    print(f"Results are in {results}", *dict.fromkeys(Path(name).parts[0] for name in files), sep="\n  ")
