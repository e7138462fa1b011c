"""A class assignment, as a student meets it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import ipywidgets

from prevlib import classroom
from prevlib.classroom.assignment.deadlines import in_words
from prevlib.classroom.assignment.sittings import check_can_be_sat, follow, is_new
from prevlib.core.errors import InputError, quoted
from prevlib.panels.kit.live import heading
from prevlib.panels.kit.panel import button, canvas, row, styled
from prevlib.panels.kit.transfer import download_link, upload_button
from prevlib.panels.study.paper_panel import PaperPanel
from prevlib.pictures.markup import render
from prevlib.practice.sitting import Sitting, last_worked_on

_TOO_LARGE = "An assignment is a small file: is this the right one?"
_Set = classroom.Assignment | classroom.Issued


def _files_nearby() -> list[Path]:
    return sorted(Path().glob("*.toml"))


def _assignments_nearby() -> list[_Set]:
    """Those that a site has built in, or that lie in the notebook's folder."""
    found = []
    for path in _files_nearby():
        with suppress(InputError, OSError):
            check_can_be_sat(assignment := classroom.load_for_sitting(path))
            found.append(assignment)
    return found


class Assignment(PaperPanel):
    """Opens on the assignment last worked on. Otherwise it asks for the tutor's file, and a name."""

    occasion = "assignment"

    def __init__(self) -> None:
        self._is_loading = True
        self._leave = button("Another assignment or student", self.offer)
        super().__init__(row(self._leave))

    def open(self, sitting: Sitting, focus: bool = True) -> None:
        # When the page loads, the tutor's files may have changed since the student was last here.
        nearby, self._is_loading = _assignments_nearby() if self._is_loading and not focus else [], False
        if sitting.handed_in and (new := [*filter(is_new, nearby)]):
            if len(new) == 1:
                back = button(f"Back to {quoted(sitting.paper.title)}", partial(self.open, sitting))
                self._ask_for_name(new[0], back, focus=False)
            return
        super().open(follow(sitting, nearby), focus)
        self._leave.layout.display = None

    def offer(self, focus: bool = True) -> None:
        nearby = [
            button(f"Open {path.name}", partial(self._read, classroom.load_for_sitting, path))
            for path in _files_nearby()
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

    def _ask_for_name(self, assignment: _Set, *others: ipywidgets.Button, focus: bool = True) -> None:
        check_can_be_sat(assignment)
        name = ipywidgets.Text(description="Name or student id", continuous_update=False)
        start = button(
            "Start",
            lambda: self.attempt(lambda: self.open(classroom.sit(assignment, name.value))),
            "pv-enter",
        )
        form = styled(ipywidgets.VBox([styled(ipywidgets.Box([name]), "pv-answer"), row(start)]), "pv-form")
        self.show(
            heading(assignment.title, focus=focus),
            canvas(render("study/brief.html", assignment=assignment, in_words=in_words)),
            form,
            row(*others),
        )
        self._leave.layout.display = None

    def finished(self, sitting: Sitting, focus: bool = True) -> None:
        name, contents = classroom.hand_in_file(sitting)
        link = download_link("Download my hand-in file", name, contents, "application/json")
        advice = render("study/hand_in.html", link=link, name=name, start=sitting.start)
        self.show(heading("One step left", focus=focus), canvas(advice))

    def __repr__(self) -> str:
        return "Open your tutor's file, type your name or id, answer, and download one file to send."
