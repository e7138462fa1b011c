"""Write the students' copy of an assignment: its questions, without the means to work out the keys."""

import secrets
from argparse import ArgumentParser, Namespace
from pathlib import Path

from prevlib.core.errors import InputError
from prevlib.files import write_whole


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="your TOML file, which has a secret")
    parser.add_argument(
        "--output", metavar="FILE", type=Path, help="NAME-for-students.toml beside it, unless given"
    )


def run(options: Namespace) -> None:
    from prevlib.classroom import load_assignment, students_copy
    from prevlib.classroom.assignment.students_copy import is_students_copy
    from prevlib.classroom.text_files import small_file

    assignment = load_assignment(options.file)
    if not assignment.secret:
        raise InputError(
            f"{options.file} has no secret. Add this line at its top, before anyone has begun, and keep the"
            " file "
            f'to yourself:\nsecret = "{secrets.token_urlsafe(18)}"'
        )
    output = options.output or options.file.with_name(f"{options.file.stem}-for-students.toml")
    if output.exists() and not is_students_copy(small_file(output)):
        raise InputError(f"{output} is not a students' copy, so it was left as it is. Give another --output.")
    output.parent.mkdir(parents=True, exist_ok=True)
    write_whole({output: students_copy(assignment).encode()})
    print(f"Give out {output}", f"Keep {options.file} to yourself, and grade with it.", sep="\n")
