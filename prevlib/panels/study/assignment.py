"""A class assignment, as a student meets it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import ipywidgets
from markupsafe import Markup

from prevlib import classroom
from prevlib.core.errors import InputError, quoted
from prevlib.core.glossary import capital
from prevlib.panels.kit.live import heading
from prevlib.panels.kit.panel import button, canvas, row, styled
from prevlib.panels.kit.transfer import UPLOAD_GUARD, download_link, upload_button
from prevlib.panels.study.paper_form import PaperPanel
from prevlib.pictures.markup import render
from prevlib.practice.sitting import Sitting, begin, earlier_start, last_worked_on, resume

_TOO_LARGE = "An assignment is a small file: is this the right one?"


class Assignment(PaperPanel):
    """Opens on the assignment last worked on. Otherwise it asks for the tutor's file, and a name."""

    def __init__(self) -> None:
        super().__init__()
        self._problem = canvas("", "pv-live")
        self._leave = button("Another assignment or student", self._ask_for_file)
        self.widget.children = (*self.widget.children, self._problem, row(self._leave))
        self._ask_for_file(focus=False)
        if latest := last_worked_on("assignment"):
            self._attempt(lambda: self.open(resume(latest), focus=False))

    def _attempt(self, step: Callable[[], None]) -> None:
        """Take a step that may meet bad input, and say in the panel what was wrong."""
        self._problem.value = ""
        try:
            step()
        except (InputError, OSError) as problem:
            self._problem.value = render("common/notice.html", text=capital(str(problem)))

    def open(self, sitting: Sitting, focus: bool = True) -> None:
        super().open(sitting, focus)
        self._leave.layout.display = None

    def _ask_for_file(self, focus: bool = True) -> None:
        nearby = [
            button(f"Open {path.name}", partial(self._read, classroom.load_assignment, path))
            for path in sorted(Path().glob("*.toml"))
        ]
        if latest := last_worked_on("assignment"):
            again = partial(self._read, classroom.read_assignment, latest.source.encode(), latest.title)
            nearby.append(button(f"Back to {quoted(latest.title)}", again))
        upload = upload_button("Choose the file", partial(self._read, classroom.read_assignment), _TOO_LARGE)
        request = canvas("<p>Open the file that your tutor gave you. Its name ends in <b>.toml</b>.</p>")
        self.show(heading("Your assignment", focus=focus), request, row(*nearby, upload))
        self._leave.layout.display, self._problem.value = "none", ""

    def _read(self, reader: Callable[..., classroom.Assignment], *file: object) -> None:
        self._attempt(lambda: self._ask_for_name(reader(*file)))

    def _ask_for_name(self, assignment: classroom.Assignment) -> None:
        name = ipywidgets.Text(description="Name or student id", continuous_update=False)
        start = button(
            "Start", lambda: self._attempt(lambda: self._start(assignment, name.value)), "pv-enter"
        )
        form = styled(ipywidgets.VBox([styled(ipywidgets.Box([name]), "pv-answer"), row(start)]), "pv-form")
        self.show(
            heading(assignment.title, focus=True),
            canvas(render("study/brief.html", assignment=assignment)),
            form,
        )
        self._leave.layout.display = None

    def _start(self, assignment: classroom.Assignment, typed: str) -> None:
        """The same student gets back the same sitting, with its answers and its clock."""
        student = classroom.student_name(typed)
        paper = assignment.paper(student)
        earlier = earlier_start(paper, "assignment")
        self.open(
            resume(earlier)
            if earlier
            else begin(paper, "assignment", candidate=student, source=assignment.source)
        )

    def finished(self, sitting: Sitting, focus: bool = True) -> None:
        name, contents = classroom.hand_in_file(sitting)
        link = download_link("Download my hand-in file", name, contents, "application/json")
        advice = render("study/hand_in.html", link=link, name=name, start=sitting.start)
        self.show(heading("One step left", focus=focus), canvas(advice))

    def still(self) -> Markup:
        return super().still() + UPLOAD_GUARD

    def __repr__(self) -> str:
        return "Open your tutor's file, type your name or id, answer, and download one file to send."
