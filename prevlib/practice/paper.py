"""A paper: questions and writing tasks with points, and the result of a set of answers. No I/O."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from prevlib.exercises import Question, Task, Verdict

# One mapping for each item, in order, from part id to what was typed. A writing task has one part, WRITTEN.
Answers = Sequence[Mapping[str, str]]
WRITTEN = "text"


@dataclass(frozen=True)
class Item:
    """A question or writing task. A question's points are shared equally among its parts."""

    task: Task
    points: Fraction

    @property
    def part_ids(self) -> tuple[str, ...]:
        return tuple(part.id for part in self.task.parts) if isinstance(self.task, Question) else (WRITTEN,)

    def mark(self, answers: Mapping[str, str]) -> "MarkedItem":
        """The item with its verdicts. Answers to parts that it does not have are ignored."""
        own = {part: answers.get(part, "") for part in self.part_ids}
        return MarkedItem(self, own, self.task.mark(own) if isinstance(self.task, Question) else {})


@dataclass(frozen=True)
class MarkedItem:
    """An item, what was typed, and a verdict for each part. Writing has no verdicts."""

    item: Item
    answers: Mapping[str, str]
    verdicts: Mapping[str, Verdict]

    @property
    def score(self) -> Fraction:
        share = self.item.points / len(self.item.part_ids)
        return share * sum(verdict.credit for verdict in self.verdicts.values())

    @property
    def out_of(self) -> Fraction:
        """The points that the machine can award: none for writing, which a person judges."""
        return self.item.points if self.verdicts else Fraction(0)


@dataclass(frozen=True)
class Result:
    """A marked paper. Its totals leave writing out."""

    items: tuple[MarkedItem, ...]

    @property
    def score(self) -> Fraction:
        return Fraction(sum(marked.score for marked in self.items))

    @property
    def out_of(self) -> Fraction:
        return Fraction(sum(marked.out_of for marked in self.items))

    def by_objective(self) -> dict[str, "Result"]:
        """The machine-marked items of each objective, in the order that the paper meets them."""
        groups: dict[str, list[MarkedItem]] = {}
        for marked in self.items:
            if marked.verdicts:
                groups.setdefault(marked.item.task.objective, []).append(marked)
        return {objective: Result(tuple(items)) for objective, items in groups.items()}


@dataclass(frozen=True)
class Paper:
    """What a mock exam and a class assignment both are."""

    title: str
    items: tuple[Item, ...]
    minutes: int | None = None

    def mark(self, answers: Answers) -> Result:
        """The result of one mapping of answers for each item."""
        return Result(tuple(item.mark(given) for item, given in zip(self.items, answers, strict=True)))
