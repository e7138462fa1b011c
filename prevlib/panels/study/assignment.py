"""A class assignment, as a student meets it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import ipywidgets

from prevlib import classroom
from prevlib.classroom.assignment.deadlines import in_words
from prevlib.core.errors import quoted
from prevlib.panels.kit.live import heading
from prevlib.panels.kit.panel import button, canvas, row, styled
from prevlib.panels.kit.transfer import download_link, upload_button
from prevlib.panels.study.paper_panel import PaperPanel
from prevlib.pictures.markup import render
from prevlib.practice.sitting import Sitting, last_worked_on

_TOO_LARGE = "An assignment is a small file: is this the right one?"
_Set = classroom.Assignment | classroom.Issued


class Assignment(PaperPanel):
    """Opens on the assignment last worked on. Otherwise it asks for the tutor's file, and a name."""

    occasion = "assignment"

    def __init__(self) -> None:
        self._leave = button("Another assignment or student", self.offer)
        super().__init__(row(self._leave))

    def open(self, sitting: Sitting, focus: bool = True) -> None:
        super().open(sitting, focus)
        self._leave.layout.display = None

    def offer(self, focus: bool = True) -> None:
        nearby = [
            button(f"Open {path.name}", partial(self._read, classroom.load_for_sitting, path))
            for path in sorted(Path().glob("*.toml"))
        ]
        if latest := last_worked_on("assignment"):
            again = partial(self._read, lambda: classroom.set_in(classroom.reopen(latest).start.source))
            nearby.append(button(f"Back to {quoted(latest.title)}", again))
        upload = upload_button("Choose the file", partial(self._read, classroom.read_assignment), _TOO_LARGE)
        request = canvas("<p>Open the file that your tutor gave you. Its name ends in <b>.toml</b>.</p>")
        self.show(heading("Your assignment", focus=focus), request, row(*nearby, upload))
        self._leave.layout.display = "none"

    def _read(self, reader: Callable[..., _Set], *file: object) -> None:
        self.attempt(lambda: self._ask_for_name(reader(*file)))

    def _ask_for_name(self, assignment: _Set) -> None:
        name = ipywidgets.Text(description="Name or student id", continuous_update=False)
        start = button(
            "Start",
            lambda: self.attempt(lambda: self.open(classroom.sit(assignment, name.value))),
            "pv-enter",
        )
        form = styled(ipywidgets.VBox([styled(ipywidgets.Box([name]), "pv-answer"), row(start)]), "pv-form")
        self.show(
            heading(assignment.title, focus=True),
            canvas(render("study/brief.html", assignment=assignment, in_words=in_words)),
            form,
        )
        self._leave.layout.display = None

    def finished(self, sitting: Sitting, focus: bool = True) -> None:
        name, contents = classroom.hand_in_file(sitting)
        link = download_link("Download my hand-in file", name, contents, "application/json")
        advice = render("study/hand_in.html", link=link, name=name, start=sitting.start)
        self.show(heading("One step left", focus=focus), canvas(advice))

    def __repr__(self) -> str:
        return "Open your tutor's file, type your name or id, answer, and download one file to send."
