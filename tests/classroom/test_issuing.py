"""Papers without keys, and a tutor's changes reaching a paper that has been begun."""

import json
import zlib
from base64 import b64decode
from pathlib import Path

import pytest

from prevlib import panels
from prevlib.classroom import hand_in_file, load_for_sitting, read_assignment, reopen, sit
from prevlib.classroom.assignment.hand_in import fingerprints
from prevlib.classroom.gradebook.book import gradebook_in
from prevlib.classroom.gradebook.editions import papers_for, set_by
from prevlib.classroom.gradebook.events import GivenOut
from prevlib.classroom.week_folder import WeekFolder
from prevlib.cli import main
from prevlib.exercises import CATALOGUE
from prevlib.practice.sitting import last_worked_on
from tests.classroom.week import EXAMPLE, table
from tests.driving import control, enter, press, shown, words
from tests.learner import keys
from tests.panels.test_study_panels import start, upload

MORE = '[[questions]]\nkind = "read-roc"\n[[questions]]\nstudy = "lapse-calls"\n[[extensions]]'
TIMED = 'version = 3\ntitle = "T"\nminutes = 20\n[[questions]]\nobjective = "counts"\n'
EXTRA = '[[extensions]]\nstudent = "124"\nminutes = 50\n'


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    tutors = tmp_path_factory.mktemp("issued") / "week.toml"
    tutors.write_text(EXAMPLE.read_text("utf-8").replace("[[extensions]]", MORE), "utf-8")
    assert main(["issue", str(tutors)]) == 0
    return tutors, tutors.with_name("week-for-students.toml")


def with_keys(file, student):
    folder = WeekFolder(file)
    return papers_for(folder.book, folder.assignment, "", [student])[0]


def test_the_students_copy_asks_what_the_tutor_s_file_does_and_holds_no_answer(files):
    copy, secret = load_for_sitting(files[1]), WeekFolder(files[0]).book.all(GivenOut)[0].secret
    unpacked = zlib.decompress(b64decode(copy.source.split("'''")[1])).decode()
    assert not any(
        hidden in copy.source + unpacked for hidden in (secret, "00124", "FP * fee", "missed lapses")
    )
    for ours, theirs in zip(with_keys(files[0], "Ana").items, copy.paper("Ana").items, strict=True):
        assert (str(ours.question), ours.question.marks, ours.points) == (
            str(theirs.question),
            theirs.question.marks,
            theirs.points,
        )
        assert set(keys(theirs.question).values()) == {""}
        assert str(ours.question.seed) not in unpacked
        assert not any(part.model_answer in unpacked for part in ours.question.written_parts)
    unsecret = load_for_sitting(files[0]).paper("Ana")
    assert unsecret.items[1].question.text != copy.paper("Ana").items[1].question.text


def test_it_is_sat_reopened_and_graded_with_the_tutor_s_file(files, tmp_path):
    panel = panels.Assignment()
    upload(panel, "week.toml", files[1].read_bytes())
    assert "by 15 January 2027, 17:00 (UTC)" in shown(panel)
    start(panel, "Ana")
    first = with_keys(files[0], "Ana").items[0].question
    for part in first.parts:
        enter(panel, part.label, part.key)
    press(panel, "2")
    enter(panel, "What is spent on them?", "B2")
    panel = panels.Assignment()
    press(panel, "Hand in")
    assert "“What is spent on them?”, would earn nothing" in shown(panel)
    name, contents = hand_in_file(reopen(last_worked_on("assignment")).hand_in())
    (tmp_path / name).write_bytes(contents)
    assert main(["grade", str(tmp_path), "--assignment", str(files[0])]) == 0
    assert table(next(files[0].parent.glob("*/gradebook.csv")))[1][:2] == ["Ana", "3"]
    assert set(json.loads(contents)["responses"][0]) == {"fingerprint", "answers"}


def test_no_command_gets_a_key_from_the_copy(files, tmp_path, capsys):
    assert main(["sheet", str(files[1]), "--student", "Ana", "--output", str(tmp_path)]) == 0
    assert [path.name for path in (tmp_path / "sheets-1").iterdir()] == ["sheet.html"]
    assert "Whom to call" in words((tmp_path / "sheets-1" / "sheet.html").read_text("utf-8"))
    for command in (["grade", tmp_path, "--assignment"], ["export", "--to", "moodle", "--output", tmp_path]):
        assert main([*map(str, command), str(files[1])]) == 2
        assert "is the students' copy" in capsys.readouterr().err


def test_issuing_replaces_no_other_file(files):
    assert main(["issue", str(files[0]), "--output", str(files[0])]) == 2
    assert "FP * fee" in files[0].read_text("utf-8")


def test_the_tutor_s_own_file_cannot_be_sat():
    upload(panel := panels.Assignment(), "week.toml", TIMED.encode())
    assert "Students need the copy that the desk or “prevlib issue” writes" in shown(panel)


def test_the_class_s_copy_is_the_same_with_an_extension_which_goes_in_a_copy_of_its_own(week):
    week.set(TIMED).run("issue", week.file)
    before = Path("week-for-students.toml").read_bytes()
    week.set(TIMED + EXTRA).run("issue", week.file)
    assert Path("week-for-students.toml").read_bytes() == before
    own = load_for_sitting(Path("week-extra-time", "week-for-124.toml"))
    assert [own.paper(typed).minutes for typed in ("00124", "00125")] == [50, 20]


def test_a_new_kind_changes_no_paper_that_is_out(week, monkeypatch):
    first = with_keys(week.set(TIMED).run("issue", week.file).file, "Ana")
    for number in range(20):
        monkeypatch.setitem(
            CATALOGUE.listings, f"new-{number}", CATALOGUE.listings[first.items[0].question.id]
        )
    set_by.cache_clear()
    longer = with_keys(week.set(TIMED + '[[questions]]\nobjective = "counts"').file, "Ana")
    set_by.cache_clear()
    assert longer.items[0].question.fingerprint == first.items[0].question.fingerprint
    assert "new-0" in load_for_sitting(week.file).slots[1].choices


def test_a_reload_takes_up_more_time_and_never_takes_any_away(week, clock):
    def issue(source):
        week.set(source).run("issue", week.file)

    issue(TIMED)
    press(panel := panels.Assignment(), "Open week-for-students.toml")
    start(panel, "00124")
    issue(TIMED.replace("20", "30") + EXTRA)
    assert "30 minutes left" in shown(panels.Assignment())
    sit(load_for_sitting(Path("week-extra-time", "week-for-124.toml")), "00124")
    assert "50 minutes left" in shown(panels.Assignment())


def test_a_new_assignment_comes_before_one_that_was_handed_in(week):
    week.set(TIMED).run("issue", week.file)
    sit(load_for_sitting(Path("week-for-students.toml")), "Ana").hand_in()
    assert "One step left" in shown(panels.Assignment())
    week.set(TIMED.replace('"T"', '"The next"')).run("issue", week.file, "--output", "next.toml")
    panel = panels.Assignment()
    assert shown(panel).startswith("The next")
    press(panel, "Back to “T”")
    assert "One step left" in shown(panel)


def test_a_version_1_copy_opens():
    paper = load_for_sitting(Path(__file__).with_name("samples") / "for-students-1.toml").paper("Ana")
    assert (paper.title, [len(item.question.parts) for item in paper.items]) == ("Sample", [2])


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


def test_a_file_of_version_2_is_issued_with_a_secret_too(week):
    week.run("issue", week.file)
    own, copy = (load_for_sitting(path) for path in (week.file, Path("week-for-students.toml")))
    assert fingerprints(copy.paper("Ana")) != fingerprints(own.paper("Ana"))
    assert gradebook_in(Path(), own.title).all(GivenOut)[-1].secret
