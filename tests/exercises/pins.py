"""What each question asks, pinned. `python -m tests.exercises.pins` adds the questions that have no pin yet.

A pin is one hash of the fingerprints of many seeds, since a small change to a range may move only a few.
"""

from hashlib import sha256
from pathlib import Path

from prevlib.exercises import CATALOGUE, question

FILE = Path(__file__).with_name("samples") / "pins.txt"
SEEDS = range(60)


def pin(id):
    seeds = [0] if CATALOGUE.listings[id].shelf == "fixed" else SEEDS
    return sha256(" ".join(question(id, seed).fingerprint for seed in seeds).encode()).hexdigest()[:16]


def pinned():
    return dict(line.split() for line in FILE.read_text("utf-8").splitlines() if not line.startswith("#"))


if __name__ == "__main__":
    new = [id for id in CATALOGUE.listings if id not in pinned()]
    with FILE.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{id} {pin(id)}\n" for id in new)
    print(f"Pinned {len(new)} questions.")
