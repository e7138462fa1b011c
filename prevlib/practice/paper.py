"""A paper: questions with points, and the result of a set of answers. No I/O."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from prevlib.exercises import Question, Verdict

# One mapping for each item, in order, from part id to what was typed.
Answers = Sequence[Mapping[str, str]]


@dataclass(frozen=True)
class Item:
    """A question, whose points are shared equally among its marks."""

    question: Question
    points: Fraction

    def worth(self, marks: Fraction | int) -> Fraction:
        """The points that so many of its marks earn."""
        return self.points * marks / self.question.marks

    @property
    def marked_points(self) -> Fraction:
        """What the machine can award."""
        return self.worth(len(self.question.marked_parts))

    @property
    def written_points(self) -> Fraction:
        """What is left to a person."""
        return self.points - self.marked_points

    def mark(self, answers: Mapping[str, str]) -> "MarkedItem":
        """The item with its verdicts. Answers to parts that it does not have are ignored."""
        own = {part.id: answers.get(part.id, "") for part in self.question.parts}
        verdicts = self.question.mark(own)
        return MarkedItem(self, own, {part.id: verdicts[part.id] for part in self.question.marked_parts})


@dataclass(frozen=True)
class MarkedItem:
    """An item, what was typed, and a verdict for each part that the machine marks."""

    item: Item
    answers: Mapping[str, str]
    verdicts: Mapping[str, Verdict]

    @property
    def score(self) -> Fraction:
        return self.item.worth(sum(verdict.credit for verdict in self.verdicts.values()))

    @property
    def out_of(self) -> Fraction:
        return self.item.marked_points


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
                groups.setdefault(marked.item.question.objective, []).append(marked)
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
