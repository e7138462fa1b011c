"""A class that hands in the example week, and a tutor who grades it."""

import csv
import json
import zipfile
from pathlib import Path
from uuid import uuid4

import openpyxl

from prevlib.classroom.gradebook.editions import set_by
from prevlib.cli import main

EXAMPLE = Path(__file__).parents[2] / "examples" / "week-5.toml"
# In version 2 a paper follows from the file alone, so a test need not issue it. Of its 10 points, 3 are for
# question 1. Question 2 has three marked parts and two marks for writing, at 1.4 each.
SOURCE = EXAMPLE.read_text("utf-8").replace("version = 3", "version = 2")
WITHOUT_EXTENSION = SOURCE.partition("[[extensions]]")[0]
ON_TIME, A_DAY_LATE = "2027-01-15T16:00:00Z", "2027-01-16T09:00:00Z"

WORKSHEET = """Identifier,Full name,ID number,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade),Feedback comments
Participant 4110,Ana Díaz,00123,Submitted for grading -  - ,,50.00,"Friday, 15 January 2027, 4:10 PM",-,
Participant 4111,Ben Okoro,00124,Submitted for grading - 1 day 2 hours late -  - ,,50.00,"Saturday, 16 January 2027, 7:00 PM",-,
Participant 4112,Cy Tan,00125,Submitted for grading - 1 day 2 hours late -  - ,,50.00,"Saturday, 16 January 2027, 7:00 PM",-,
Participant 4113,Dee Roy,00126,No submission -  - ,12.00,50.00,-,-,
Participant 4114,Eli Fox,00127,Submitted for grading -  - ,,50.00,"Friday, 15 January 2027, 4:20 PM",-,
"""  # noqa: E501
GRADEBOOK = """Student,ID,SIS User ID,Section,Week 4 (71),Week 5: lapses (72),Current Score
    Points Possible,,,,10.00,20.00,(read only)
"Díaz, Ana",501,00123,A,9.00,,90
"Okoro, Ben",502,00124,A,8.00,,80
"Tan, Cy",503,00125,A,,,
"Roy, Dee",504,00126,A,7.00,EX,70
"Fox, Eli",505,00127,A,7.00,,70
"Student, Test",599,,A,,,
"""


def hand_in(typed, finished=ON_TIME, blank=(), essay="", source=SOURCE, paper=None, **answers):
    """Every marked part right, but for those that are blank or given, and the writing as given."""
    paper = paper or set_by(source).paper(typed)
    responses = [
        {
            "fingerprint": item.question.fingerprint,
            "answers": {
                part.id: answers.get(part.id, part.key or essay)
                for part in item.question.parts
                if part.id not in blank
            },
        }
        for item in paper.items
    ]
    header = {"format": "prevlib-hand-in", "version": 1, "prevlib": "0.2.0", "assignment": paper.title}
    times = {"started": min(finished, ON_TIME), "finished": finished}
    return json.dumps(header | {"student": typed, **times, "responses": responses})


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return path


def from_moodle():
    ana = hand_in("00123", essay="Lapses are rare.")
    return {
        "Ana Díaz_4110_assignsubmission_file/week.json": ana,
        "Ben Okoro_4111_assignsubmission_file_/week.json": hand_in("00124", blank="a"),
        "Cy Tan_4112_assignsubmission_file_week.json": hand_in("00125"),
        "Eli Fox_4114_assignsubmission_file/week.json": ana,
    }


def table(path, separator=","):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator))


def save(book, path):
    """Excel stamps each saving with its time. A test saves too quickly for that to tell two apart."""
    book.properties.version = uuid4().hex
    book.save(path)


def fill_in(path, sheet, student, entries, what=None, save_as=None):
    """Type under those headings in a student's row, and save."""
    book = openpyxl.load_workbook(path)
    headings, *rows = book[sheet].iter_rows()
    (row,) = [row for row in rows if row[0].value == student and what in (None, row[1].value)]
    for heading, entry in entries.items():
        row[[cell.value for cell in headings].index(heading)].value = entry
    save(book, save_as or path)


class Week:
    """The current folder, with the tutor's file in it."""

    def __init__(self, capsys, source=SOURCE):
        self.capsys, self.file, self.said = capsys, Path("week.toml"), ""
        self.set(source)

    def set(self, source):
        self.file.write_text(source, "utf-8")
        return self

    def edit(self, old, new):
        source = self.file.read_text("utf-8")
        assert old in source
        return self.set(source.replace(old, new))

    def run(self, *arguments, status=0):
        got = main([*map(str, arguments)])
        self.said = "".join(self.capsys.readouterr())
        assert got == status, self.said
        return self

    def grade(self, *arguments):
        return self.run("grade", *arguments)

    def refusal(self, *arguments):
        return self.run("grade", *arguments, status=2).said

    def collect(self, files, roster=None, status=0):
        """Grade a download of these files, with a roster of this text."""
        if roster:
            Path("roster.csv").write_text(roster, "utf-8")
        return self.run(
            "grade",
            zipped(Path("download.zip"), files),
            *["--roster", "roster.csv"] * bool(roster),
            status=status,
        )

    @property
    def results(self):
        (folder,) = Path().glob("*-results")
        return folder

    @property
    def workbook(self):
        return self.results / "marks.xlsx"

    @property
    def rows(self):
        """gradebook.csv, by student."""
        headings, *rows = table(self.results / "gradebook.csv")
        return {row[0].removeprefix("'"): dict(zip(headings, row, strict=True)) for row in rows}

    @property
    def totals(self):
        """By each student's first word, but for those withheld or with nothing."""
        return {
            name.split()[0].strip(","): float(row["Total"])
            for name, row in self.rows.items()
            if row.get("Total")
        }

    def upload(self, separator=","):
        return table(self.results / "upload.csv", separator)

    def mark(self, student, mark, book=None, save_as=None):
        fill_in(book or self.workbook, "Q2(d)", student, {"Mark": mark}, save_as=save_as)
        return self

    def decide(self, who, decision):
        fill_in(self.workbook, "To settle", who, {"Decision": decision})
        return self.grade()
