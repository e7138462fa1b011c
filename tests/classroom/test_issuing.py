"""Papers without keys, and a tutor's changes reaching a paper that has been begun."""

import json
import zlib
from base64 import b64decode
from pathlib import Path

import pytest

from prevlib import panels
from prevlib.classroom import hand_in_file, load_assignment, load_for_sitting, read_assignment, reopen, sit
from prevlib.cli import main
from prevlib.practice.sitting import last_worked_on
from tests.classroom.week import EXAMPLE, grade
from tests.driving import control, enter, press, shown, words
from tests.learner import keys
from tests.panels.test_study_panels import start, upload

SECRET = "a secret of some length"
MORE = '[[questions]]\nkind = "read-roc"\n[[questions]]\nstudy = "lapse-calls"\n[[extensions]]'


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    tutors = tmp_path_factory.mktemp("issued") / "week.toml"
    tutors.write_text(
        f'secret = "{SECRET}"\n' + EXAMPLE.read_text("utf-8").replace("[[extensions]]", MORE), "utf-8"
    )
    assert main(["issue", str(tutors)]) == 0
    return tutors, tutors.with_name("week-for-students.toml")


def test_the_students_copy_asks_what_the_tutor_s_file_does_and_holds_no_answer(files):
    tutors, copy = load_assignment(files[0]), load_for_sitting(files[1])
    unpacked = zlib.decompress(b64decode(copy.source.split("'''")[1])).decode()
    assert not any(
        secret in copy.source + unpacked for secret in (SECRET, "00124", "FP * fee", "missed lapses")
    )
    for ours, theirs in zip(tutors.paper("Ana").items, copy.paper("Ana").items, strict=True):
        assert (str(ours.task), ours.task.marks, ours.points) == (
            str(theirs.task),
            theirs.task.marks,
            theirs.points,
        )
        assert set(keys(theirs.task).values()) == {""}
        assert str(ours.task.seed) not in unpacked
        assert not any(part.model_answer in unpacked for part in ours.task.written_parts)
    unsecret = read_assignment(tutors.source.partition("\n")[2].encode(), "").paper("Ana")
    assert unsecret.items[1].task.text != copy.paper("Ana").items[1].task.text


def test_it_is_sat_reopened_and_graded_with_the_tutor_s_file(files, tmp_path):
    panel = panels.Assignment()
    upload(panel, "week.toml", files[1].read_bytes())
    assert "by 15 January 2027, 17:00 (UTC)" in shown(panel)
    start(panel, "Ana")
    first = load_assignment(files[0]).paper("Ana").items[0].task
    for part in first.parts:
        enter(panel, part.label, part.key)
    press(panel, "2")
    enter(panel, "What is spent on them?", "B2")
    panel = panels.Assignment()
    press(panel, "Hand in")
    assert "“What is spent on them?”, would earn nothing" in shown(panel)
    name, contents = hand_in_file(reopen(last_worked_on("assignment")).hand_in())
    (tmp_path / name).write_bytes(contents)
    assert grade(tmp_path, file=files[0])[1]["Ana"]["Score"] == "3"
    assert set(json.loads(contents)["responses"][0]) == {"fingerprint", "answers"}


def test_no_command_gets_a_key_from_the_copy(files, tmp_path, capsys):
    assert main(["sheet", str(files[1]), "--student", "Ana", "--output", str(tmp_path)]) == 0
    assert [path.name for path in (tmp_path / "sheets-1").iterdir()] == ["sheet.html"]
    assert "Whom to call" in words((tmp_path / "sheets-1" / "sheet.html").read_text("utf-8"))
    for command in (["grade", tmp_path, "--assignment"], ["export", "--to", "moodle", "--output", tmp_path]):
        assert main([*map(str, command), str(files[1])]) == 2
        assert "is the students' copy" in capsys.readouterr().err


def test_issuing_needs_a_secret_and_replaces_no_other_file(files, capsys):
    assert main(["issue", str(EXAMPLE)]) == 2
    assert 'secret = "' in capsys.readouterr().err
    assert main(["issue", str(files[0]), "--output", str(files[0])]) == 2
    assert SECRET in files[0].read_text("utf-8")


def test_a_version_1_copy_opens():
    paper = load_for_sitting(Path(__file__).with_name("samples") / "for-students-1.toml").paper("Ana")
    assert (paper.title, [len(item.task.parts) for item in paper.items]) == ("Sample", [2])


def test_a_changed_file_reaches_a_paper_that_is_begun_and_locked(clock):
    short = b'title = "T"\nminutes = 1\n[[questions]]\nkind = "counts-whole"\npoints = 2\n'
    panel = panels.Assignment()
    upload(panel, "week.toml", short)
    start(panel, "Ana")
    enter(panel, "Precision", "24")
    clock.advance(minutes=5)
    other_tab = panels.Assignment()
    assert "Time is up" in shown(other_tab)
    press(panel, "Another assignment or student")
    upload(panel, "week.toml", short.replace(b"= 1", b"= 30").replace(b"= 2", b"= 6"))
    start(panel, "ana")
    other_tab.tick()
    for each in (panel, other_tab, panels.Assignment()):
        assert "25 minutes left Question 1 of 1 · 6 marks" in shown(each)
        assert (control(each, "Precision").value, control(each, "Precision").disabled) == ("24", False)
    press(panel, "Another assignment or student")
    press(panel, "Back to “T”")
    assert "30 minutes" in shown(panel)


def test_extra_time_is_for_the_student_named():
    source = (
        b'title = "T"\nminutes = 20\n[[questions]]\nkind = "shift"\n[[extensions]]\nstudent = "A 1"\nminutes'
        b" = 25"
    )
    assert [sit(read_assignment(source, ""), name).start.minutes for name in ("a1", "a2")] == [25, 20]
