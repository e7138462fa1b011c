"""The progress view: am I ready?"""

from markupsafe import Markup

from prevlib.exercises import CATALOGUE
from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import canvas
from prevlib.pictures.markup import render
from prevlib.practice.evidence import LATEST
from prevlib.practice.standing import FEWEST_REPEATS
from prevlib.practice.today import Today, today


def _view(day: Today) -> Markup:
    return render(
        "study/progress.html",
        readiness=day.readiness,
        standing=day.standing,
        listings=CATALOGUE.listings,
        window=LATEST,
        repeats=FEWEST_REPEATS,
    )


class Progress(LivePanel):
    """What the evidence shows and what is missing, for each objective, and repeated mistakes."""

    def __init__(self) -> None:
        self._picture = canvas()
        self._shown: Today | None = None
        super().__init__(self._picture)

    def update(self) -> None:
        if (day := today()) is not self._shown:
            self._shown, self._picture.value = day, _view(day)

    def still(self) -> Markup:
        return _view(today())

    def __repr__(self) -> str:
        readiness = today().readiness
        return "\n".join([readiness.answer, *(f"{each.title}: {each.finding}" for each in readiness.checks)])
