"""The bank's questions as a tutor looks through them, and a specimen of any question."""

from typing import NamedTuple

from markupsafe import Markup

from prevlib.classroom.assignment.tutors_file import short_name
from prevlib.exercises import CATALOGUE, OBJECTIVES, Question
from prevlib.pictures.markup import render
from prevlib.practice.course import LESSONS
from prevlib.practice.printing import DRAWING

# The setting that asks for each sort of question, and what the desk calls it.
SORTS = {"kind": "Marked for you", "writing": "Writing", "study": "Case study"}


class Offer(NamedTuple):
    id: str
    title: str
    setting: str

    @property
    def entry(self) -> dict[str, str]:
        return {self.setting: short_name(self.id)}


def offers_by_lesson() -> dict[str, list[Offer]]:
    """What each lesson asks, and whatever else tests its objectives."""
    offers = {
        id: Offer(id, CATALOGUE.listings[id].title, setting)
        for setting in ("kind", "writing", "study")
        for id in CATALOGUE.offered(setting)
    }
    found = {}
    for lesson in LESSONS:
        asked = set(map(CATALOGUE.current, lesson.questions))
        found[f"{lesson.number}. {lesson.title}"] = [
            offer
            for id, offer in offers.items()
            if id in asked or OBJECTIVES[CATALOGUE.listings[id].objective].lesson == lesson.name
        ]
    return {title: own for title, own in found.items() if own}


def specimen(question: Question) -> Markup:
    """The question as a student meets it, with its key folded away beneath."""
    return render("desk/specimen.html", question=question, **DRAWING)
