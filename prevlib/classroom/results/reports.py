"""What grading hands back: the gradebook, feedback, the class summary, and the files for the platform."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from statistics import mean, median

from markupsafe import Markup

from prevlib.classroom.assignment.names import file_stem
from prevlib.classroom.gradebook.collecting import Entrant, Rejection
from prevlib.classroom.gradebook.marking_a_class import Marked
from prevlib.classroom.gradebook.notes import note_copies, note_typed_id
from prevlib.classroom.gradebook.scoring import Scored
from prevlib.classroom.results import analysis, marks
from prevlib.classroom.results import totals as gradebook
from prevlib.classroom.results.pages import report_page
from prevlib.classroom.results.upload import Upload, feedback_zip
from prevlib.core.glossary import capital
from prevlib.pictures.measures.bars import Bar, bars

BANDS = ("Under 20%", "20% to 39%", "40% to 59%", "60% to 79%", "80% or more")


def _bars(shares: Iterable[tuple[str, Fraction]]) -> Markup:
    return bars({label: [Bar(share)] for label, share in shares})


@dataclass
class Reports:
    """A class's results. At least one student must have been graded."""

    title: str
    everyone: Sequence[tuple[Entrant, Marked]]
    upload: Upload | None

    @cached_property
    def graded(self) -> list[tuple[Entrant, Scored]]:
        return [(entrant, marked.scored) for entrant, marked in self.everyone if marked.scored]

    @cached_property
    def unmarked(self) -> int:
        """How many written answers still wait for the tutor."""
        return sum(scored.unmarked for _, scored in self.graded)

    def _rows_and_feedback(self) -> tuple[list[gradebook.Row], dict[str, bytes]]:
        note_copies(self.graded)
        if self.upload:
            for entrant, scored in self.graded:
                note_typed_id(entrant, scored, self.upload.roster)
        rows, pages = [], dict[str, bytes]()
        for place, (entrant, marked) in enumerate(self.everyone, 1):
            # The prefix keeps a student called Con or Aux clear of the names that Windows reserves.
            stem = f"feedback/for-{file_stem(entrant.label)}"
            name = f"{stem}_{place}.html" if f"{stem}.html" in pages else f"{stem}.html"
            if marked.scored:
                pages[name] = marked.feedback
            else:
                entrant.notes += (f"{each.file} was not graded. {each.cause}" for each in marked.problems)
            rows.append(gradebook.row(entrant, marked.scored, name))
        return rows, pages

    def _summary(
        self, rows: Sequence[gradebook.Row], problems: Sequence[Rejection], cautions: Sequence[str]
    ) -> bytes:
        scripts = [scored for _, scored in self.graded]
        # Until the writing is marked, the totals would understate everyone.
        pairs = (
            (each.score, each.out_of) if self.unmarked else (each.total, each.total_out_of)
            for each in scripts
        )
        shares = [points / out_of for points, out_of in pairs if out_of]
        by_objective: dict[str, list[Fraction]] = {}
        for objective, (points, out_of, *_) in (
            pair for each in scripts for pair in each.by_objective().items()
        ):
            by_objective.setdefault(objective, []).append((points or 0) / out_of)
        means = sorted((mean(own), objective) for objective, own in by_objective.items())
        bands = Counter(BANDS[min(int(share * len(BANDS)), len(BANDS) - 1)] for share in shares)
        return report_page(
            "papers/summary.html",
            f"{self.title}: class summary",
            rows=rows,
            graded=len(scripts),
            spread=[measure(shares) for measure in (mean, median, min, max) if shares],
            band_bars=_bars((band, Fraction(bands[band], len(scripts))) for band in reversed(BANDS)),
            weakest=[objective for share, objective in means if share < 1][:3],
            objective_bars=_bars((capital(objective), share) for share, objective in means),
            mistakes=analysis.mistakes_of(scripts),
            parts=analysis.parts_of(scripts),
            unmarked=self.unmarked,
            problems=problems,
            cautions=cautions,
        )

    def files(self, problems: Sequence[Rejection], cautions: Sequence[str]) -> dict[str, bytes]:
        """Every file of the results folder, by name."""
        rows, feedback = self._rows_and_feedback()
        files = {"summary.html": self._summary(rows, problems, cautions), **gradebook.files(rows)}
        files[marks.FILE] = marks.marks_workbook(
            (entrant.label, scored.to_judge) for entrant, scored in self.graded
        )
        written: dict[int, list[str]] = {}
        for place, section in (pair for _, marked in self.everyone for pair in marked.written.items()):
            written.setdefault(place, []).append(section)
        if written:
            files["written-answers.html"] = report_page(
                "papers/written.html", f"{self.title}: written answers", written=written
            )
        if self.upload:
            by_row = {entrant.student.row: scored for entrant, scored in self.graded if entrant.student}
            files["upload.csv"] = self.upload.file(by_row)
        senders = (
            (marked.scored.received.sender, marked.feedback) for _, marked in self.everyone if marked.scored
        )
        if for_moodle := {sender.prefix: page for sender, page in senders if sender and sender.prefix}:
            files["feedback.zip"] = feedback_zip(for_moodle.items())
        return files | feedback
