"""Every file that shows a grading, and what the tutor is to do with them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from prevlib.classroom.assignment.student_names import file_stem
from prevlib.classroom.gradebook.class_marks import ClassMarks, StudentResult
from prevlib.classroom.gradebook.events import digest
from prevlib.classroom.platforms.moodle.download import feedback_prefix, feedback_zip
from prevlib.classroom.results import marks_workbook, pages, totals

UPLOAD, FEEDBACK_ZIP, FEEDBACK_PAGES = "upload.csv", "feedback.zip", "feedback-pages.zip"


class View(NamedTuple):
    """A file, made when it is wanted. While a `stamp` stays the same, so do the contents."""

    make: Callable[[], bytes]
    stamp: str = ""


def _stamp(title: str, result: StudentResult) -> str:
    entrant, score = result
    assert score
    entered = [(each.shares, each.comments) for each in (*score.subscores, score.penalty) if each]
    return digest(title, entrant.label, score.stamp, entered, str(score.late), str(score.taken_off))


@dataclass
class Reports:
    marks: ClassMarks

    @cached_property
    def _feedback(self) -> dict[int, tuple[str, View]]:
        """The page of each student who is settled, by their place in the class. None while it is held."""
        found, names, title = {}, set[str](), self.marks.book.title
        for place, result in enumerate(self.marks.results):
            entrant, score = result
            # The prefix keeps a student called Con or Aux clear of the names that Windows reserves.
            stem = f"feedback/for-{file_stem(entrant.label)}"
            name = f"{stem}_{place + 1}.html" if f"{stem}.html" in names else f"{stem}.html"
            names.add(name)
            if score and not entrant.doubts and not self.marks.feedback_waits_until:
                make = cache(partial(pages.feedback_page, title, entrant.label, score))
                found[place] = name, View(make, _stamp(title, result))
        return found

    @cached_property
    def _for_moodle(self) -> dict[str, View]:
        """The pages by how Moodle's names for each student's files begin."""
        found = {}
        for place, (_, view) in self._feedback.items():
            entrant, score = self.marks.results[place]
            if score and (sender := score.received.sender) and sender.prefix:
                found[feedback_prefix(sender, entrant.student)] = view
        return found

    @property
    def feedback_pages(self) -> dict[str, View]:
        """Those that may go out, by name."""
        return dict(self._feedback.values())

    def zipped_pages(self) -> bytes:
        """The folder of feedback as one file, for a tutor who has only a browser."""
        with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for name, view in self.feedback_pages.items():
                archive.writestr(name, view.make())
        return file.getvalue()

    @property
    def upload_steps(self) -> dict[str, str]:
        """What to do on the platform, in order, by the file that each step needs."""
        steps, marks = {}, self.marks
        if marks.roster and marks.roster.steps and any(each.total is not None for each in marks.results):
            steps[UPLOAD] = " ".join(marks.roster.steps)
        if self._for_moodle:
            steps[FEEDBACK_ZIP] = (
                f"After that, choose Upload multiple feedback files in a zip, and give it {FEEDBACK_ZIP}."
            )
        return steps

    @property
    def steps(self) -> Iterator[str]:
        """What to do next, in order."""
        marks = self.marks
        if marks.to_settle:
            yield f"Settle what is listed, in {marks_workbook.FILE}. Save it, and grade again."
        yield from self.upload_steps.values()
        if marks.feedback_waits_until:
            yield (
                "Feedback holds the answers, so it waits for the last deadline: "
                f"{marks.feedback_waits_until}. Grade again after that, or now with --release-feedback."
            )

    def views(self) -> dict[str, View]:
        """Every file of the results, by name."""
        marks, feedback, for_moodle = self.marks, self._feedback, self._for_moodle
        rows = [
            totals.row(each, feedback[at][0] if at in feedback else "")
            for at, each in enumerate(marks.results)
        ]
        views = {UPLOAD: View(partial(bytes, upload))} if (upload := marks.upload()) is not None else {}
        views["summary.html"] = View(partial(pages.summary_page, marks, rows, list(self.steps)))
        views[marks_workbook.FILE] = View(partial(marks_workbook.marks_workbook, marks))
        views |= {name: View(partial(bytes, contents)) for name, contents in totals.files(rows).items()}
        if any(each.written for _, score in marks.graded for each in score.questions):
            stamp = digest([(entrant.label, score.stamp) for entrant, score in marks.graded])
            views["written-answers.html"] = View(partial(pages.written_page, marks), stamp)
        if for_moodle:
            zipped = partial(feedback_zip, ((prefix, view.make()) for prefix, view in for_moodle.items()))
            views[FEEDBACK_ZIP] = View(
                cache(zipped), digest([(prefix, view.stamp) for prefix, view in for_moodle.items()])
            )
        return views | self.feedback_pages
