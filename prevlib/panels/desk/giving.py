"""The end of step 1: the students' copy, printed papers, or a quiz for the platform."""

from collections.abc import Iterator
from contextlib import contextmanager

from markupsafe import Markup

from prevlib.classroom import handouts
from prevlib.classroom.assignment.student_names import file_stem
from prevlib.classroom.assignment.tutors_file import FileFault
from prevlib.classroom.gradebook import editions, intake
from prevlib.core.errors import InputError
from prevlib.panels.desk.setting import SetStep
from prevlib.panels.desk.step import DeskStep, Workspace


class GiveStep(DeskStep):
    """Its controls are at the foot of the Set step."""

    def __init__(self, workspace: Workspace, setting: SetStep) -> None:
        super().__init__(workspace)
        self._setting = setting

    @contextmanager
    def _checking(self) -> Iterator[None]:
        try:
            yield
        except FileFault as fault:
            self._setting.show_refusal(fault)
            raise InputError("Nothing was made. First correct the fault that is shown above.") from None

    def on_copy(self, target: str = "") -> None:
        """The class's copy, or that of a student who has extra minutes."""
        week, place = self.week, f"give.copy/{target}"
        with self._checking():
            issued = editions.issue(week.book, week.assignment(), week.file_name)
        name = f"{week.stem}-for-{file_stem(target) or 'students'}.toml"
        self.workspace.download(name, issued.copies.get(target, issued.copies[""]).encode())
        self.messages.say(f"Send {name} to {target} alone." if target else f"Give out {name}.", place)
        if issued.starts_afresh:
            afresh = "Its questions differ from the last copy's, so anyone who opens it begins a new paper."
            self.messages.say(afresh, place)

    def on_print(self, target: str) -> None:
        week, (whose, name) = self.week, target.split()
        roster = intake.roster_of(week.book) if whose == "each" else None
        headings = handouts.headings_for(roster) if roster else {"": ""}
        with self._checking():
            files = handouts.printed_papers(week.book, week.assignment(), week.file_name, headings)
        self.workspace.download(f"{week.stem}-{name}", files[name]())

    def on_quiz(self, target: str) -> None:
        with self._checking():
            quiz = handouts.quiz(self.week.assignment(), self.week.file_name, target)
        self.workspace.download(f"{self.week.stem}-{target}{handouts.QUIZ_SUFFIXES[target]}", quiz.contents)
        self.messages.say(quiz.next_step, f"give.quiz/{target}")
        self.messages.say(
            "\n".join(["Left out:", *(f"• {each}" for each in quiz.left_out)]), f"give.quiz/{target}"
        )

    def markup(self) -> Markup:
        return self._setting.markup()
