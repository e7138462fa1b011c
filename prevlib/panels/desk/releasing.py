"""Step 4: what goes back to the platform, what is withheld, and what to teach next."""

from markupsafe import Markup

from prevlib.classroom.gradebook import intake
from prevlib.classroom.results.pages import what_to_teach
from prevlib.classroom.results.reports import FEEDBACK_PAGES, UPLOAD, Reports
from prevlib.core.errors import InputError
from prevlib.panels.desk.step import DeskStep
from prevlib.tables.files import File
from prevlib.tables.grids import read_grids


class ReleaseStep(DeskStep):
    def enter(self) -> None:
        self.week.forget_grading()

    def on_release_feedback(self) -> None:
        intake.release_feedback(self.week.book)

    def on_download(self, target: str) -> None:
        reports = Reports(self.workspace.marks())
        if target == FEEDBACK_PAGES:
            self.workspace.download(target, reports.zipped_pages())
        elif view := reports.views().get(target):
            self.workspace.download(target, view.make())
        else:
            raise InputError(f"There is no {target} now, since the marks have changed.")

    def markup(self) -> Markup:
        if not self.week.has_hand_ins:
            return self.workspace.render("nothing_yet", step="release")
        marks = self.workspace.marks()
        reports, upload = Reports(marks), marks.upload()
        return self.workspace.render(
            "release",
            marks=marks,
            ready=[each for each in marks.results if each.total is not None],
            withheld=[each for each in marks.results if each.entrant.doubts],
            absent=[each for each in marks.results if not each.score and not each.entrant.doubts],
            upload=[row for row in read_grids(File(UPLOAD, upload))[""].rows if row] if upload else [],
            steps=reports.upload_steps,
            pages=len(reports.feedback_pages),
            what_to_teach=what_to_teach(marks),
        )
