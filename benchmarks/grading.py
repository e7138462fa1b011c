"""Time `prevlib grade`, as a whole process, on classes of 250 and 1,000 with ten questions each.

The peer is the first release, which grades the same files with the same Python and libraries.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tqdm import tqdm

from benchmarks.start import RELEASE, ROOT, copy_release
from prevlib.classroom import Assignment, hand_in_file, load_assignment
from prevlib.exercises import Part
from prevlib.practice.sitting import Sitting, begin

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


def answer(part: Part, chance: random.Random) -> str:
    """Right three times in five. Otherwise a named mistake, or a stray number, the slowest to diagnose."""
    stray = chance.choice(part.options) if part.options else f"{chance.uniform(0, 100):.2f}"
    named = chance.choice(list(part.mistakes.values()) or [stray])
    return chance.choice([part.key, part.key, part.key, named, stray])


def write_class(folder: Path, assignment: Assignment, size: int) -> None:
    chance = random.Random(size)
    for student in tqdm([f"s{number:05}" for number in range(size)], desc="Writing hand-ins", leave=False):
        paper = assignment.paper(student)
        answers = [{part.id: answer(part, chance) for part in item.task.parts} for item in paper.items]
        start = begin(paper, "assignment", candidate=student).start
        name, contents = hand_in_file(Sitting(start, paper, answers))
        (folder / name).write_bytes(contents)


def seconds_to_grade(folder: Path, source: Path, size: int) -> float:
    """With the package that is in `source`."""
    with tempfile.TemporaryDirectory() as output:
        command = [sys.executable, "-m", "prevlib", "grade", folder, "--output", output]
        began = time.perf_counter()
        subprocess.run(command, cwd=source, check=True, capture_output=True)
        seconds = time.perf_counter() - began
        assert len(list(Path(output, "results-1", "feedback").iterdir())) == size
    return seconds


def measure(folder: Path, release: Path, size: int) -> float:
    folder.mkdir()
    (folder / "benchmark.toml").write_text(f'title = "Benchmark"\n{ENTRIES}', encoding="utf-8")
    write_class(folder, load_assignment(folder / "benchmark.toml"), size)
    now, then = (seconds_to_grade(folder, source, size) for source in (ROOT, release))
    print(f"{size:,} hand-ins: {now:.1f} s, {then / now:.2f} times as fast as the release's {then:.1f} s")
    return now


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PREVLIB_HOME"] = scratch
        copy_release(RELEASE, release := Path(scratch, "release"))
        small, large = (measure(Path(scratch, str(size)), release, size) for size in SIZES)
    print(f"{SIZES[1] / SIZES[0]:.0f} times the hand-ins took {large / small:.1f} times as long")


if __name__ == "__main__":
    main()
