"""The pages of the results: each student's feedback, the written answers, and the class summary."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import fmean, median

from markupsafe import Markup

from prevlib.classroom.gradebook.class_marks import ClassMarks
from prevlib.classroom.gradebook.machine_marking import marked_by
from prevlib.classroom.gradebook.scoring import StudentScore
from prevlib.classroom.results import analysis
from prevlib.classroom.results.rounding import Shown, added, shown_marks
from prevlib.classroom.results.totals import Row
from prevlib.core.glossary import capital
from prevlib.core.values import round_half_up
from prevlib.exercises import OBJECTIVES
from prevlib.pictures.markup import page, render
from prevlib.pictures.measures.bars import Bar, bars
from prevlib.practice.course import LESSONS

BANDS = ("Under 20%", "20% to 39%", "40% to 59%", "60% to 79%", "80% or more")

_LESSON_TITLES = {lesson.name: f"{lesson.number}. {lesson.title}" for lesson in LESSONS}


def _page(template: str, title: str, **values: object) -> bytes:
    common = {"objectives": OBJECTIVES, "lessons": _LESSON_TITLES, "marked_by": marked_by()}
    return page(title, render(template, title=title, **common, **values)).encode()


def feedback_page(title: str, student: str, score: StudentScore) -> bytes:
    """For a student who is settled."""
    shown, total = shown_marks(score), round_half_up(score.total_so_far, 2)
    by_objective: dict[str, list[Shown]] = {}
    for question, own in zip(score.questions, shown, strict=True):
        by_objective.setdefault(question.marked.objective, []).extend(own)
    sums = {objective: added(own) for objective, own in by_objective.items()}
    return _page(
        "papers/feedback.html",
        title,
        student=student,
        score=score,
        total=total,
        taken_off=added([*sums.values()]).points - total,
        by_objective=sums,
        questions=zip(score.questions, shown, strict=True),
        added=added,
    )


def written_page(marks: ClassMarks) -> bytes:
    """Every written answer, by question, with the numbers that its student had."""
    written: dict[str, list[object]] = {}
    for entrant, score in marks.graded:
        for marked, machine, answers in score.questions:
            if answers:
                written.setdefault(machine.name.removeprefix("Q"), []).append((entrant.label, marked))
    return _page("papers/written.html", f"{marks.book.title}: written answers", written=written)


def _bars(shares: Iterable[tuple[str, float]]) -> Markup:
    return bars({label: [Bar(Fraction(share))] for label, share in shares})


def _shares(marks: ClassMarks) -> list[Fraction]:
    """Each student's score. Until everyone is settled, the totals would understate the class."""
    is_settled = not any(entrant.doubts for entrant, _ in marks.graded)
    pairs = (
        (each.total_so_far, each.total_out_of) if is_settled else (each.machine_points, each.machine_out_of)
        for _, each in marks.graded
    )
    return [points / out_of for points, out_of in pairs if out_of]


def what_to_teach(marks: ClassMarks) -> Markup:
    """The weakest objectives and the commonest mistakes, each with its lesson."""
    scores, shares = [score for _, score in marks.graded], _shares(marks)
    by_objective: dict[str, list[float]] = {}
    for objective, (points, out_of) in (pair for each in scores for pair in each.by_objective.items()):
        by_objective.setdefault(objective, []).append(float(points) / float(out_of))
    means = sorted((fmean(own), objective) for objective, own in by_objective.items())
    bands = Counter(BANDS[min(int(share * len(BANDS)), len(BANDS) - 1)] for share in shares)
    return render(
        "papers/what_to_teach.html",
        objectives=OBJECTIVES,
        lessons=_LESSON_TITLES,
        graded=len(scores),
        band_bars=_bars((band, bands[band] / len(shares)) for band in reversed(BANDS)) if shares else "",
        weakest=[objective for share, objective in means if share < 1][:3],
        objective_bars=_bars((capital(objective), share) for share, objective in means) if means else "",
        mistakes=analysis.mistakes_of(scores),
    )


def summary_page(marks: ClassMarks, rows: Sequence[Row], steps: Sequence[str]) -> bytes:
    shares = [*map(float, _shares(marks))]
    return _page(
        "papers/summary.html",
        f"{marks.book.title}: class summary",
        marks=marks,
        rows=rows,
        steps=steps,
        moved=list(marks.moved),
        graded=len(marks.graded),
        withheld=sum(bool(entrant.doubts) for entrant, _ in marks.graded),
        spread=[measure(shares) for measure in (fmean, median, min, max) if shares],
        what_to_teach=what_to_teach(marks),
        parts=analysis.parts_of([score for _, score in marks.graded]),
    )
