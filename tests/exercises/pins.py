"""What each question asks, pinned. `python -m tests.exercises.pins` adds the questions that have no pin yet.

A pin is one hash of the fingerprints of many seeds, since a small change to a range may move only a few.
A chosen option is stored as its text, so one example of each wording of an option is kept too.
"""

import re
from hashlib import sha256
from pathlib import Path

from prevlib.exercises import CATALOGUE, question

PINS = Path(__file__).with_name("samples") / "pins.txt"
OPTIONS = PINS.with_name("stored_options.txt")
SEEDS = range(60)


def _questions(id):
    return [question(id, seed) for seed in ([0] if CATALOGUE.listings[id].shelf == "fixed" else SEEDS)]


def _rows(file, separator):
    return [line.split(separator) for line in file.read_text("utf-8").splitlines() if line[0] != "#"]


def pin(id):
    return sha256(" ".join(asked.fingerprint for asked in _questions(id)).encode()).hexdigest()[:16]


def pinned():
    return dict(_rows(PINS, " "))


def stored_options():
    return _rows(OPTIONS, "\t")


def _example_options(id):
    examples = {}
    for asked in _questions(id):
        for part in asked.parts:
            for place, option in enumerate(part.options):
                row = id, asked.seed or 0, part.id, place, option
                examples.setdefault(re.sub(r"[\d.]+", "", option), "\t".join(map(str, row)))
    return examples.values()


def _append(file, lines):
    with file.open("a", encoding="utf-8", newline="\n") as opened:
        opened.writelines(f"{line}\n" for line in lines)


if __name__ == "__main__":
    new = [id for id in CATALOGUE.listings if id not in pinned()]
    _append(PINS, (f"{id} {pin(id)}" for id in new))
    known = {id for id, *_ in stored_options()}
    _append(OPTIONS, (row for id in CATALOGUE.listings if id not in known for row in _example_options(id)))
    print(f"Pinned {len(new)} questions.")
