"""One week as each platform hands it over, and the marks that it should end with."""

import shutil
from pathlib import Path
from typing import NamedTuple

from prevlib.classroom import load_for_sitting
from prevlib.classroom.assignment.hand_in import fingerprints
from prevlib.classroom.gradebook import editions
from prevlib.classroom.gradebook.book import open_gradebook
from prevlib.cli import main
from tests.classroom.week import (
    A_DAY_LATE,
    GRADEBOOK,
    ON_TIME,
    SOURCE,
    WORKSHEET,
    fill_in,
    from_moodle,
    hand_in,
    zipped,
)

TITLE = "Week 5: lapses"
MISKEYED, KEYED = '"TN * fee"', '"FP * fee"'
ESSAYS = {
    "Ana": "Lapses are rare, so few of the flags are right.",
    "Ben": "Few customers lapse.",
    "Cy": "The model is <b>bad</b>.",
    "Eli": "",
}
# The points of the rubric that each answer earns, and the comment on it.
RUBRIC = {"Ana": ("12", ""), "Ben": ("1", "Give the precision."), "Cy": ("0", "Give the precision.")}
IDS = {"Ana": "00123", "Ben": "00124", "Cy": "00125", "Eli": "00127"}


class Platform(NamedTuple):
    roster: str
    files: dict[str, str]
    # What upload.csv should give each student, in the roster's order. The paper has 10 points: 4 for the
    # bank's question, 2 for the figure and 2 for each point of the rubric. A day late costs 1.
    marks: list[str]


PLATFORMS = {
    "Moodle": Platform(
        WORKSHEET.replace("00124,Submitted for grading - 1 day 2 hours late", "00124,Draft (not submitted)"),
        {
            "Ana": "Ana Díaz_4110_assignsubmission_file/week.json",
            "Ben": "Ben Okoro_4111_assignsubmission_file/week.json",
            "Cy": "Cy Tan_4112_assignsubmission_file/week.json",
            "Eli": "Eli Fox_4114_assignsubmission_file/week.json",
        },
        ["50.00", "40.00", "20.00", "30.00"],
    ),
    "Canvas": Platform(
        GRADEBOOK,
        {
            "Ana": "diazana_501_9001_week.json",
            "Ben": "blueteam_502_9002_week.json",
            "Cy": "tancy_LATE_503_9003_week.json",
            "Eli": "foxeli_505_9005_week.json",
        },
        ["20.00", "16.00", "10.00", "12.00"],
    ),
    "Neither": Platform(
        "Name,Student ID\nAna Díaz,00123\nBen Okoro,00142\nCy Tan,00125\nDee Roy,00126\nEli Fox,00127\n",
        {name: f"{name}.json" for name in IDS},
        ["10.00", "8.00", "5.00", "6.00"],
    ),
}


def example_week(folder):
    """A tutor's file, and what Moodle gives for it. Ana's and Eli's writing waits, and Cy is late."""
    (folder / "week.toml").write_text(SOURCE, "utf-8")
    (folder / "roster.csv").write_text(WORKSHEET, "utf-8")
    return folder / "week.toml", zipped(folder / "download.zip", from_moodle()), folder / "roster.csv"


def hand_over(platform, folder, gradebook, students_copy):
    """The class sits the copy and gets every figure right, and Cy is late. Gives the zip and the roster."""
    book = open_gradebook(gradebook)
    dealt = editions.as_dealt(book, editions.set_by(editions.current_file(book).replace(MISKEYED, KEYED)))
    files = {}
    for name, file in PLATFORMS[platform].files.items():
        paper = dealt.paper(IDS[name])
        assert fingerprints(paper) == fingerprints(load_for_sitting(students_copy).paper(IDS[name]))
        files[file] = hand_in(
            IDS[name], A_DAY_LATE if name == "Cy" else ON_TIME, essay=ESSAYS[name], paper=paper
        )
    (roster := folder / "roster.csv").write_text(PLATFORMS[platform].roster, "utf-8")
    return zipped(folder / "download.zip", files), roster


def _grade(folder, *arguments):
    assert main(["grade", *map(str, arguments), "--assignment", str(next(folder.glob("*.toml")))]) == 0
    return next(folder.glob("*-results"))


def by_the_command(platform, folder, gradebook, file, download, roster):
    """upload.csv for the same week, marked in Excel. The gradebook is as it was when it was given out."""
    folder.mkdir()
    for path in (gradebook, file):
        shutil.copy(path, folder)
    workbook = _grade(folder, download, "--roster", roster) / "marks.xlsx"
    ben = "Okoro, Ben" if platform == "Canvas" else "Ben Okoro"
    doubt = (ben, "yes") if platform == "Moodle" else (PLATFORMS[platform].files["Ben"], ben)
    fill_in(workbook, "To settle", doubt[0], {"Decision": doubt[1]})
    _grade(folder)
    labels = ["Díaz, Ana", ben, "Tan, Cy"] if platform == "Canvas" else ["Ana Díaz", ben, "Cy Tan"]
    for label, (keys, comment) in zip(labels, RUBRIC.values(), strict=True):
        fill_in(workbook, "Q2(b)", label, {"Mark": len(keys.strip("0")), "Comment": comment})
    return (_grade(folder) / "upload.csv").read_bytes()


def from_the_gradebook_alone(folder, gradebook, monkeypatch):
    folder.mkdir()
    shutil.copy(gradebook, folder)
    monkeypatch.chdir(folder)
    assert main(["grade"]) == 0
    return next(Path().glob("*-results/upload.csv")).read_bytes()
