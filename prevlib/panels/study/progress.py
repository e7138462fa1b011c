"""The progress view."""

from markupsafe import Markup

from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import canvas
from prevlib.pictures.markup import render
from prevlib.practice.standing import MASTERY_SCORE, MASTERY_WINDOW, current_standing


class Progress(LivePanel):
    """Mastery of each objective, frequent mistakes, and the lesson to reread for each."""

    def __init__(self) -> None:
        self._picture = canvas()
        super().__init__(self._picture)

    def update(self) -> None:
        self._picture.value = self.still()

    def still(self) -> Markup:
        return render(
            "study/progress.html", standing=current_standing(), needed=MASTERY_SCORE, window=MASTERY_WINDOW
        )

    def __repr__(self) -> str:
        return "\n".join(f"{each.objective.title}: {each.state}" for each in current_standing().mastery)
