"""Model-written wrong scripts, and how many of them the marker explains."""

from pathlib import Path

from prevlib.exercises import question

SAMPLES = Path(__file__).with_name("samples")
SETS = [path.stem.removeprefix("wrong_") for path in sorted(SAMPLES.glob("wrong_*.txt"))]


def scripts(name):
    """Each script of a set: what went wrong, the question, and the answers."""
    for line in (SAMPLES / f"wrong_{name}.txt").read_text("utf-8").splitlines()[1:]:
        source, fault, boxes = line.split(" | ")
        id, _, seed = source.partition(" ")
        asked = question(id, int(seed or 0))
        typed = zip(asked.marked_parts, boxes.split(" ; "), strict=True)
        answers = {part.id: part.key if text == "_" else text for part, text in typed}
        assert all(part.option_for(answers[part.id]) for part in asked.parts if part.options), line
        yield fault, asked, answers


def unexplained(name):
    """The scripts with an incorrect box that has no diagnosis, and how many have an incorrect box at all."""
    missed, wrong = [], 0
    for fault, asked, answers in scripts(name):
        lost = [verdict for verdict in asked.mark(answers).values() if verdict.status == "incorrect"]
        wrong += bool(lost)
        if not all(verdict.mistake for verdict in lost):
            missed.append(f"{asked.id}: {fault}")
    return missed, wrong
