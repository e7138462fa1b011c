"""Time `prevlib grade`, as a whole process, on classes of 250 and 1,000 with ten questions each.

The peer is release 0.2, which grades the same files with the same Python and libraries. A regrade follows one
new mark in marks.xlsx. Each time is the least of three, taken in turn.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openpyxl
from tqdm import tqdm

from prevlib.classroom import Assignment, hand_in_file, load_assignment
from prevlib.exercises import Part
from prevlib.practice.sitting import Sitting, begin

ROOT = Path(__file__).parents[1]
RELEASE = "cef2611"
ROUNDS = 3
SIZES = (250, 1000)
OBJECTIVES = (
    "definitions",
    "counts",
    "imbalance",
    "shift",
    "choosing",
    "transfer",
    "majority",
    "cutoffs",
    "resampling",
)
ENTRIES = "".join(f'[[questions]]\nobjective = "{objective}"\n' for objective in [*OBJECTIVES, "shift"])


def copy_release(copy: Path) -> None:
    archive = copy.with_suffix(".zip")
    subprocess.run(["git", "archive", "--output", archive, RELEASE, "prevlib"], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, copy)


def answer(part: Part, chance: random.Random) -> str:
    """Right three times in five. Otherwise a named mistake, or a stray number, the slowest to diagnose."""
    stray = chance.choice(part.options) if part.options else f"{chance.uniform(0, 100):.2f}"
    named = chance.choice(list(part.mistakes.values()) or [stray])
    return chance.choice([part.key, part.key, part.key, named, stray])


def write_class(folder: Path, assignment: Assignment, size: int) -> None:
    chance = random.Random(size)
    for student in tqdm([f"s{number:05}" for number in range(size)], desc="Writing hand-ins", leave=False):
        paper = assignment.paper(student)
        answers = [{part.id: answer(part, chance) for part in item.question.parts} for item in paper.items]
        start = begin(paper, "assignment", candidate=student).start
        name, contents = hand_in_file(Sitting(start, paper, answers))
        (folder / name).write_bytes(contents)


def seconds_to_grade(folder: Path, source: Path, size: int) -> float:
    """With the package that is in `source`."""
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "prevlib", "grade", folder], cwd=source, check=True, capture_output=True
    )
    seconds = time.perf_counter() - began
    assert len(list(folder.glob("*/feedback/*"))) == size
    return seconds


def add_a_mark(folder: Path) -> None:
    (path,) = folder.glob("*/marks.xlsx")
    workbook = openpyxl.load_workbook(path)
    workbook["Overrides"]["E2"] = 0.01
    workbook.save(path)


def one_round(folder: Path, release: Path, size: int) -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        theirs, ours = (Path(shutil.copytree(folder, Path(scratch, name))) for name in ("theirs", "ours"))
        then, now = seconds_to_grade(theirs, release, size), seconds_to_grade(ours, ROOT, size)
        add_a_mark(ours)
        again = seconds_to_grade(ours, ROOT, size)
        assert b"0.01" in next(ours.glob("*/gradebook.csv")).read_bytes()
    return then, now, again


def measure(folder: Path, release: Path, size: int) -> float:
    folder.mkdir()
    (folder / "benchmark.toml").write_text(f'title = "Benchmark"\n{ENTRIES}', encoding="utf-8")
    write_class(folder, load_assignment(folder / "benchmark.toml"), size)
    then, now, again = map(min, zip(*(one_round(folder, release, size) for _ in range(ROUNDS)), strict=True))
    print(f"{size:,} hand-ins: {now:.1f} s, which is {now / then:.2f} of release 0.2's {then:.1f} s")
    print(f"  a regrade after one new mark: {again:.1f} s, which is {again / then:.2f} of that")
    return now


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PREVLIB_HOME"] = scratch
        copy_release(release := Path(scratch, "release"))
        small, large = (measure(Path(scratch, str(size)), release, size) for size in SIZES)
    print(f"{SIZES[1] / SIZES[0]:.0f} times the hand-ins took {large / small:.1f} times as long")


if __name__ == "__main__":
    main()
