"""What the steps of the desk share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from prevlib.classroom.desk_week import DeskWeek
from prevlib.classroom.gradebook.class_marks import ClassMarks
from prevlib.pictures.markup import render


def sentence(text: object) -> str:
    """One of the command's messages, which there follows "prevlib: "."""
    return str(text)[:1].upper() + str(text)[1:]


class Messages:
    """What the last act led to. A template shows each beside its control, and the rest go at the top."""

    def __init__(self) -> None:
        self._said: list[tuple[str, str, str]] = []
        self._shown: set[str] = set()

    def clear(self) -> None:
        self._said.clear()

    def say(self, text: str, place: str = "") -> None:
        self._said.append((place, "status", text))

    def refuse(self, error: object, place: str = "") -> None:
        self._said.append((place, "alert", sentence(error)))

    def at(self, act: str, target: object = "") -> Markup:
        """Those about the control with that `data-act` and `data-for`."""
        self._shown.add(place := f"{act}/{target}")
        return self._drawn(lambda each: each == place)

    def rest(self) -> Markup:
        """Call it last in each drawing."""
        shown, self._shown = self._shown, set()
        return self._drawn(lambda each: each not in shown)

    def _drawn(self, is_wanted: Callable[[str], bool]) -> Markup:
        line = Markup('<p class="pv-desk-message" role="{}">{}</p>')
        return Markup().join(line.format(role, text) for place, role, text in self._said if is_wanted(place))


@dataclass
class Workspace:
    """The assignment that is open, and what a step can ask of the desk."""

    week: DeskWeek
    messages: Messages
    download: Callable[[str, bytes], None]
    marks: Callable[[], ClassMarks]

    def render(self, template: str, **values: object) -> Markup:
        return render(f"desk/{template}.html", week=self.week, at=self.messages.at, **values)


class DeskStep(ABC):
    """A control whose `data-act` is "mark.next" calls the Mark step's `on_next`, with its fields."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.week, self.messages = workspace, workspace.week, workspace.messages

    def enter(self) -> None:  # noqa: B027
        """The tutor has turned to this step."""

    @abstractmethod
    def markup(self) -> Markup:
        """May raise InputError, whose message is then shown in its place."""
