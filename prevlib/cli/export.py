"""Write an assignment as a quiz for Moodle or Canvas, with many variants of each question."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from prevlib.core.errors import InputError
from prevlib.files import write_whole

USUAL_VARIANTS, MOST_VARIANTS = 20, 200
_SUFFIXES = {"moodle": ".xml", "canvas": ".zip"}


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="your TOML file")
    parser.add_argument("--to", required=True, type=str.lower, choices=list(_SUFFIXES))
    parser.add_argument(
        "--output",
        metavar="PATH",
        required=True,
        type=Path,
        help="an .xml file for Moodle, a .zip for Canvas",
    )
    parser.add_argument(
        "--variants",
        metavar="N",
        type=int,
        default=USUAL_VARIANTS,
        help="of each question (default: %(default)s)",
    )


def run(options: Namespace) -> None:
    from prevlib.classroom import load_assignment
    from prevlib.classroom.gradebook.editions import check_questions
    from prevlib.classroom.platforms.canvas import quiz as canvas
    from prevlib.classroom.platforms.moodle import quiz as moodle
    from prevlib.classroom.platforms.quiz_variants import variants_of

    if not 0 < options.variants <= MOST_VARIANTS:
        raise InputError(f"--variants is {options.variants}, but must be from 1 to {MOST_VARIANTS}.")
    assignment, output, suffix = load_assignment(options.file), options.output, _SUFFIXES[options.to]
    output = output / f"{options.file.stem}{suffix}" if output.is_dir() else output
    if output.exists() and output.suffix.lower() != suffix:
        raise InputError(f"{output} is not a {suffix} file, so it was left as it is. Give another --output.")
    groups, platform = (
        variants_of(assignment, options.variants),
        {"moodle": moodle, "canvas": canvas}[options.to],
    )
    check_questions(assignment, options.file.name, lambda place: groups[place].variants)
    output.parent.mkdir(parents=True, exist_ok=True)
    write_whole({output: platform.quiz(assignment.title, groups)})
    print(
        f"Wrote {output}: {sum(len(group.variants) for group in groups):,} variants of {len(groups)}"
        " questions."
    )
    print(platform.NEXT_STEP, "Left out:", *(f"  {each}" for each in platform.left_out(groups)), sep="\n")
    print("Preview a few questions before you set them.")
