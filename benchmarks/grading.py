"""Time `prevlib grade`, as a whole process, on classes of 250 and 1,000 with ten questions each.

The peer is the work that no grader can skip: making each paper and marking it, with no diagnoses or files.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tqdm import tqdm

from prevlib.classroom import Assignment, hand_in_file, load_assignment
from prevlib.exercises import OBJECTIVES, Part
from prevlib.practice.sitting import Sitting, begin

SIZES = (250, 1000)
ENTRIES = "".join(f'[[questions]]\nobjective = "{objective}"\n' for objective in [*OBJECTIVES, "shift"])


def answer(part: Part, chance: random.Random) -> str:
    """Right three times in five. Otherwise a named mistake, or a stray number, the slowest to diagnose."""
    stray = chance.choice(part.options) if part.options else f"{chance.uniform(0, 100):.2f}"
    named = chance.choice(list(part.mistakes.values()) or [stray])
    return chance.choice([part.key, part.key, part.key, named, stray])


def write_class(folder: Path, assignment: Assignment, size: int) -> dict[str, list[dict[str, str]]]:
    chance, answers = random.Random(size), {}
    for student in tqdm([f"s{number:05}" for number in range(size)], desc="Writing hand-ins", leave=False):
        paper = assignment.paper(student)
        answers[student] = [
            {part.id: answer(part, chance) for part in item.task.parts} for item in paper.items
        ]
        start = begin(paper, "assignment", candidate=student).start
        name, contents = hand_in_file(Sitting(start, paper, answers[student]))
        (folder / name).write_bytes(contents)
    return answers


def measure(folder: Path, size: int) -> float:
    folder.mkdir()
    (folder / "benchmark.toml").write_text(f'title = "Benchmark"\n{ENTRIES}', encoding="utf-8")
    assignment = load_assignment(folder / "benchmark.toml")
    answers = write_class(folder, assignment, size)
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "prevlib", "grade", folder], check=True, stdout=subprocess.DEVNULL)
    whole = time.perf_counter() - began
    assert len(list((folder / "results-1" / "feedback").iterdir())) == size
    began = time.perf_counter()
    for student, given in answers.items():
        assert assignment.paper(student).mark(given).score >= 0
    peer = time.perf_counter() - began
    alone = f"making and marking alone ({peer:.1f} s, or {1000 * peer / size:.0f} ms a paper)"
    print(f"{size:,} hand-ins: {whole:.1f} s, {whole / peer:.2f} times {alone}")
    return whole


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PREVLIB_HOME"] = scratch
        small, large = (measure(Path(scratch, str(size)), size) for size in SIZES)
    print(f"{SIZES[1] / SIZES[0]:.0f} times the hand-ins took {large / small:.1f} times as long")


if __name__ == "__main__":
    main()
