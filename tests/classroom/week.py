"""A class that hands in the example week, through either platform."""

import csv
import json
import zipfile
from pathlib import Path

import openpyxl

from prevlib.classroom import load_assignment
from prevlib.cli import main

EXAMPLE = Path(__file__).parents[2] / "examples" / "week-5.toml"
ON_TIME, A_DAY_LATE = "2027-01-15T16:00:00Z", "2027-01-16T09:00:00Z"


def hand_in(typed, finished=ON_TIME, blank=(), essay="", file=EXAMPLE):
    """Every marked part right, but for those named, and the writing as given."""
    assignment = load_assignment(file)
    responses = [
        {
            "fingerprint": item.task.fingerprint,
            "answers": {part.id: part.key or essay for part in item.task.parts if part.id not in blank},
        }
        for item in assignment.paper(typed).items
    ]
    header = {"format": "prevlib-hand-in", "version": 1, "prevlib": "0.2.0", "assignment": assignment.title}
    return json.dumps(
        header | {"student": typed, "started": finished, "finished": finished, "responses": responses}
    )


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return path


def table(path, separator=","):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator))


def grade(download, *options, file=EXAMPLE):
    """The new results folder, and its gradebook by student."""
    assert main(["grade", str(download), "--assignment", str(file), *map(str, options)]) == 0
    home = download if download.is_dir() else download.parent
    results = max((each.parent for each in home.glob("results-*/summary.html")), key=lambda path: path.name)
    headings, *rows = table(results / "gradebook.csv")
    return results, {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def fill_in(path, sheet, student, entries, what=None):
    """Type under those headings in a student's row, and save."""
    book = openpyxl.load_workbook(path)
    headings, *rows = book[sheet].iter_rows()
    (row,) = [row for row in rows if row[0].value == student and what in (None, row[1].value)]
    for heading, entry in entries.items():
        row[[cell.value for cell in headings].index(heading)].value = entry
    book.save(path)
