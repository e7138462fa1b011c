"""What grading hands back: the gradebook, feedback pages, the class summary and the written answers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import mean, median

from markupsafe import Markup

from prevlib.classroom import gradebook
from prevlib.classroom.assignment import Assignment
from prevlib.classroom.collecting import Rejection
from prevlib.classroom.grading import Graded, marked_by
from prevlib.classroom.names import file_stem
from prevlib.core.glossary import capital
from prevlib.exercises import OBJECTIVES, mistake_title
from prevlib.pictures.markup import page, render
from prevlib.pictures.measures.bars import Bar, bars
from prevlib.practice.paper import MarkedItem
from prevlib.practice.printing import DRAWING

MISTAKES_SHOWN = 10
BANDS = ("Under 20%", "20% to under 40%", "40% to under 60%", "60% to under 80%", "80% or more")


def _page(template: str, title: str, **values: object) -> bytes:
    body = render(template, title=title, objectives=OBJECTIVES, marked_by=marked_by(), **DRAWING, **values)
    return page(title, body).encode()


def _bars(shares: Iterable[tuple[str, Fraction]]) -> Markup:
    return bars({label: [Bar(share)] for label, share in shares})


@dataclass
class Reports:
    """Takes one student at a time and keeps only what is reported, so a large class needs little memory."""

    assignment: Assignment
    feedback: dict[str, bytes] = field(default_factory=dict)
    rows: list[gradebook.Row] = field(default_factory=list)
    shares: list[Fraction] = field(default_factory=list)
    shares_by_objective: dict[str, list[Fraction]] = field(default_factory=dict)
    students_by_mistake: Counter[str] = field(default_factory=Counter)
    written: dict[int, list[tuple[str, MarkedItem]]] = field(default_factory=dict)

    def add(self, graded: Graded) -> None:
        student, result = graded.hand_in.student, graded.result
        feedback = self._feedback_name(student)
        self.feedback[feedback] = _page(
            "papers/feedback.html",
            self.assignment.title,
            student=student,
            result=result,
        )
        self.rows.append(gradebook.row(graded) | {"Feedback": feedback})
        if result.out_of:
            self.shares.append(result.score / result.out_of)
        for objective, part in result.by_objective().items():
            self.shares_by_objective.setdefault(objective, []).append(part.score / part.out_of)
        verdicts = (verdict for marked in result.items for verdict in marked.verdicts.values())
        self.students_by_mistake.update(sorted({verdict.mistake for verdict in verdicts if verdict.mistake}))
        for number, marked in enumerate(result.items, 1):
            if marked.item.written_points:
                self.written.setdefault(number, []).append((student, marked))

    def _feedback_name(self, student: str) -> str:
        # The prefix keeps a student called Con or Aux clear of the names that Windows reserves.
        stem = f"feedback/for-{file_stem(student)}"
        return f"{stem}_{len(self.rows) + 1}.html" if f"{stem}.html" in self.feedback else f"{stem}.html"

    def _summary(self, problems: Sequence[Rejection]) -> bytes:
        means = sorted((mean(shares), objective) for objective, shares in self.shares_by_objective.items())
        bands = Counter(BANDS[min(int(share * len(BANDS)), len(BANDS) - 1)] for share in self.shares)
        mistakes = self.students_by_mistake.most_common(MISTAKES_SHOWN)
        return _page(
            "papers/summary.html",
            f"{self.assignment.title}: class summary",
            rows=self.rows,
            spread=[measure(self.shares) for measure in (mean, median, min, max) if self.shares],
            band_bars=_bars((band, Fraction(bands[band], len(self.rows))) for band in reversed(BANDS)),
            weakest=[objective for share, objective in means if share < 1][:3],
            objective_bars=_bars((capital(objective), share) for share, objective in means),
            mistakes=[(mistake_title(name), students) for name, students in mistakes],
            has_writing=bool(self.written),
            problems=problems,
        )

    def files(self, problems: Sequence[Rejection]) -> dict[str, bytes]:
        """Every file of the results folder, by name. At least one student must have been added."""
        files = {
            "gradebook.csv": gradebook.as_csv(self.rows),
            "gradebook.xlsx": gradebook.as_workbook(self.rows),
            "summary.html": self._summary(problems),
        }
        if self.written:
            title = f"{self.assignment.title}: written answers"
            files["written-answers.html"] = _page("papers/written.html", title, written=self.written)
        return files | self.feedback
