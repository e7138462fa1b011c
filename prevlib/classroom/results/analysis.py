"""What to teach next: how hard each part was, how well it sorted the class, and the commonest mistakes."""

from collections import Counter
from collections.abc import Sequence
from statistics import StatisticsError, correlation, fmean
from typing import NamedTuple

from prevlib.classroom.gradebook.scoring import StudentScore
from prevlib.exercises import OBJECTIVES, mistake_title
from prevlib.exercises.authoring.mistake_names import MISTAKE_LESSONS

FEWEST_TO_CORRELATE = 5
MISTAKES_SHOWN = 10


class PartAnalysis(NamedTuple):
    """`earned` is the mean credit. `discrimination` is its correlation with the credit on all other parts."""

    question: int
    title: str
    label: str
    students: int
    earned: float
    discrimination: float | None


class CommonMistake(NamedTuple):
    title: str
    students: int
    lesson: str


def _correlation(own: Sequence[float], rest: Sequence[float]) -> float | None:
    try:
        return correlation(own, rest) if len(own) >= FEWEST_TO_CORRELATE else None
    except StatisticsError:
        return None


def parts_of(scores: Sequence[StudentScore]) -> list[PartAnalysis]:
    """Each marked part, among the students who had that kind of question in that place."""
    found: dict[tuple[int, str, int], list[tuple[str, float, float]]] = {}
    for score in scores:
        credits = [part.credit for each in score.questions for part in each.marked.parts]
        whole, others = sum(credits), max(len(credits) - 1, 1)
        for number, question in enumerate(score.questions, 1):
            for place, part in enumerate(question.marked.parts):
                entry = part.label, part.credit, (whole - part.credit) / others
                found.setdefault((number, question.marked.title, place), []).append(entry)
    analyses = []
    for (number, title, _), entries in sorted(found.items()):
        labels, own, rest = zip(*entries, strict=True)
        label = Counter(labels).most_common(1)[0][0]
        analyses.append(PartAnalysis(number, title, label, len(own), fmean(own), _correlation(own, rest)))
    return analyses


def mistakes_of(scores: Sequence[StudentScore]) -> list[CommonMistake]:
    """Each counts once for a student, and leads to the lesson that treats it."""
    students, lessons = Counter[str](), dict[str, str]()
    for score in scores:
        made = {
            part.mistake: marked.objective
            for marked, *_ in score.questions
            for part in marked.parts
            if part.mistake
        }
        students.update(sorted(made))
        lessons |= {
            name: MISTAKE_LESSONS.get(name, OBJECTIVES[objective].lesson) for name, objective in made.items()
        }
    return [
        CommonMistake(mistake_title(name), many, lessons[name])
        for name, many in students.most_common(MISTAKES_SHOWN)
    ]
