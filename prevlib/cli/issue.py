"""Write the students' copy of an assignment: its questions, without the means to work out the keys."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="your TOML file")
    parser.add_argument(
        "--output", metavar="FILE", type=Path, help="NAME-for-students.toml beside it, unless given"
    )


def advise(file: Path, gradebook: str, own_copies: Mapping[str, Path], *, starts_afresh: bool) -> None:
    """What a tutor must know once an assignment is issued."""
    for name, path in own_copies.items():
        print(f"Send {path} to {name} alone: it has their own time limit.")
    if starts_afresh:
        print("Its questions differ from the last copy's, so anyone who opens it begins a new paper.")
    print(f"Keep {file} and {gradebook} together, and to yourself. You need both to grade.")


def run(options: Namespace) -> None:
    from prevlib.classroom.week_folder import WeekFolder

    week = WeekFolder(options.file)
    output = options.output or options.file.with_name(f"{options.file.stem}-for-students.toml")
    issued = week.issue(output)
    print(*week.cautions, f"Give out {output}", sep="\n")
    advise(
        week.file, week.book.store.place, week.write_own_copies(issued), starts_afresh=issued.starts_afresh
    )
