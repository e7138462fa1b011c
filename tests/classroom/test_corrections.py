"""A key that is corrected, or a question that is changed, after it was given out."""

from pathlib import Path

import pytest

from prevlib.classroom import load_for_sitting
from prevlib.classroom.assignment.hand_in import fingerprints
from prevlib.classroom.gradebook.editions import papers_for
from prevlib.classroom.week_folder import WeekFolder
from tests.classroom.week import hand_in

SOURCE = """version = 3
title = "Calls"
[[questions]]
points = 4
text = "Of {n}, {prevalence} lapse. Sensitivity {sensitivity}, specificity {specificity}. A call costs ${fee}."
given = { n = "1000 to 9000 step 1000", prevalence = ["5%", "10%"], sensitivity = "60%", specificity = ["90%", "96%"], fee = 35 }
[[questions.ask]]
label = "Spent on needless calls?"
answer = "TN * fee"
[[questions.ask]]
label = "Most calls are"
options = ["useful", "needless", "free"]
answer = "needless"
"""  # noqa: E501
CLASS = [f"s{number}" for number in range(12)]


def papers(week):
    folder = WeekFolder(week.file)
    return papers_for(folder.book, folder.assignment, "", CLASS)


def sit(week, source=SOURCE):
    """Everyone works out FP × fee from the numbers that they see, and picks "needless" by its letter."""
    week.set(source)
    if "version = 3" in source:
        week.run("issue", week.file)
    files = {}
    for name, paper in zip(CLASS, papers(week), strict=True):
        spent, choice = paper.items[0].question.parts
        answers = {"a": str(float(spent.table.fp.value * 35)), "b": "abc"[choice.options.index("needless")]}
        files[f"{name}.json"] = hand_in(name, paper=paper, **answers)
    return week.collect(files)


def totals(week):
    return set(week.grade().totals.values()) if len(week.grade().totals) == len(CLASS) else None


@pytest.mark.parametrize("version", ["version = 3", "version = 2"])
def test_a_key_is_corrected_on_the_numbers_and_options_that_each_student_saw(week, version):
    assert totals(sit(week, SOURCE.replace("version = 3", version))) == {2}
    week.edit("TN * fee", "FP * fee").grade()
    assert week.said.count("the total was 2, and is now 4.") == len(CLASS)
    # TP is FP for some numbers, which would have been drawn again. Nor can the fee that they saw change.
    week.edit('"FP * fee"', '"FP * fee"\nwrong = { "(TP + 8 * n / 1000) * fee" = "No." }').edit(
        "fee = 35", "fee = 40"
    )
    assert totals(week) == {4}
    assert totals(week.edit('answer = "needless"', 'answer = "free"')) == {2}


def test_a_key_that_changes_with_its_wording_is_asked_about(week):
    sit(week).edit("TN * fee", "FP * fee").edit("needless calls", "false alarms")
    assert totals(week) is None
    assert "Both the wording and a key of Q1 have changed" in week.said
    assert totals(week.decide("The class", "old")) == {2}
    assert totals(week.decide("The class", "new")) == {4}
    # The ruling was about that key, and lapses with it.
    assert totals(week.edit("FP * fee", "FN * fee")) is None


def test_a_question_that_was_replaced_never_lends_its_key(week):
    sit(week).set('version = 3\ntitle = "Calls"\n[[questions]]\nkind = "shift"')
    assert totals(week) is None
    assert totals(week.decide("The class", "old")) == {2}


def test_issuing_again_after_a_correction_keeps_every_paper_under_way(week):
    def copy():
        week.run("issue", week.file)
        return [fingerprints(load_for_sitting(Path("week-for-students.toml")).paper(name)) for name in CLASS]

    first = (week.set(SOURCE), copy())[1]
    assert (week.edit("TN * fee", "FP * fee").edit("points = 4", "points = 6"), copy())[1] == first
    assert [*map(fingerprints, papers(week))] == first
    assert (week.edit("9000", "20000"), copy())[1] != first
    assert "begins a new paper" in week.said


def test_a_file_that_was_changed_before_the_gradebook_saw_it_says_what_to_do(week):
    old = SOURCE.replace("version = 3", "version = 2")
    week.set(old.replace("TN", "FP")).collect({"a.json": hand_in("Ana", source=old)}, status=2)
    assert "grade once with it as it was given out" in week.said
    assert week.set(old).grade().totals == {"Ana": 4}
