"""Write an assignment as a quiz for Moodle or Canvas, with many variants of each question."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from prevlib.core.errors import InputError
from prevlib.files import write_whole

MOST_VARIANTS = 200


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="your TOML file")
    parser.add_argument("--to", required=True, type=str.lower, choices=["moodle", "canvas"])
    parser.add_argument(
        "--output",
        metavar="PATH",
        required=True,
        type=Path,
        help="an .xml file for Moodle, a .zip for Canvas",
    )
    parser.add_argument("--variants", metavar="N", type=int, help="of each question; 20 unless given")


def run(options: Namespace) -> None:
    from prevlib.classroom import load_assignment
    from prevlib.classroom.handouts import QUIZ_SUFFIXES, USUAL_VARIANTS, quiz

    variants = USUAL_VARIANTS if options.variants is None else options.variants
    if not 0 < variants <= MOST_VARIANTS:
        raise InputError(f"--variants is {variants}, but must be from 1 to {MOST_VARIANTS}.")
    assignment, output, suffix = load_assignment(options.file), options.output, QUIZ_SUFFIXES[options.to]
    output = output / f"{options.file.stem}{suffix}" if output.is_dir() else output
    if output.exists() and output.suffix.lower() != suffix:
        raise InputError(f"{output} is not a {suffix} file, so it was left as it is. Give another --output.")
    made = quiz(assignment, options.file.name, options.to, variants)
    output.parent.mkdir(parents=True, exist_ok=True)
    write_whole({output: made.contents})
    print(f"Wrote {output}: {made.variants:,} variants of {len(assignment.slots)} questions.")
    print(made.next_step, "Left out:", *(f"  {each}" for each in made.left_out), sep="\n")
    print("Preview a few questions before you set them.")
