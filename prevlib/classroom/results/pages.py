"""The pages about one student's work."""

from markupsafe import Markup

from prevlib.classroom.gradebook.grading import marked_by
from prevlib.classroom.gradebook.scoring import Scored
from prevlib.exercises import OBJECTIVES
from prevlib.pictures.markup import page, render
from prevlib.practice.course import LESSONS
from prevlib.practice.paper import MarkedItem, Result
from prevlib.practice.printing import DRAWING

_LESSON_TITLES = {lesson.name: f"{lesson.number}. {lesson.title}" for lesson in LESSONS}


def report_page(template: str, title: str, **values: object) -> bytes:
    common = {"objectives": OBJECTIVES, "lessons": _LESSON_TITLES, "marked_by": marked_by()}
    return page(title, render(template, title=title, **common, **DRAWING, **values)).encode()


def feedback_page(title: str, student: str, result: Result, scored: Scored) -> bytes:
    return report_page("papers/feedback.html", title, student=student, result=result, scored=scored)


def written_section(student: str, marked: MarkedItem) -> Markup:
    return render("papers/written_by.html", student=student, marked=marked, **DRAWING)
