import json
import re
from base64 import b64decode
from functools import partial
from io import BytesIO
from pathlib import Path

import ipywidgets
import pytest

from prevlib import panels
from prevlib.exercises import OBJECTIVES, kinds
from prevlib.panels.study.practice import TOPICS
from prevlib.practice.course import LESSONS, PRACTICE
from prevlib.practice.journey import note_visit
from prevlib.practice.selection import PLANS
from prevlib.practice.standing import current_standing
from prevlib.practice.work import work_on
from prevlib.record.backup import unpack
from prevlib.record.database import Database
from prevlib.record.edition import Edition
from prevlib.record.events import now
from prevlib.record.log import Log, current_log
from tests.driving import claims, control, enter, from_the_page, press, shown, typing, widgets, words, write
from tests.learner import answer_badly, answer_well

ROOT = Path(__file__).parents[2]
NAMES = ["Backup", "Review", "Practice", "Progress", "MockExam", "Assignment", "Course", "PastWork"]
WEEK = b"""title = "Week <3>"
minutes = 20
[[questions]]
kind = "counts-whole-2"
[[questions]]
writing = "recommendation"
"""


def fill_in(panel, task):
    for part in task.marked_parts:
        control(panel, part.label).value = part.key


def upload(panel, name, contents):
    (button,) = widgets(panel, ipywidgets.FileUpload)
    sent = {"name": name, "type": "", "size": len(contents), "last_modified": now()}
    button.value = [sent | {"content": memoryview(contents)}]


def downloads(panel):
    markup = " ".join(each.value for each in widgets(panel, ipywidgets.HTML))
    links = re.findall(r'download="([^"]*)" href="data:[^,]*,([^"]*)"', markup)
    return {name: b64decode(contents) for name, contents in links}


def hand_in(panel):
    press(panel, "Hand in")
    press(panel, "Yes, hand in")


@pytest.mark.parametrize("name", NAMES)
def test_opening_a_panel_records_nothing(name, home):
    panel = getattr(panels, name)()
    panel.tick()
    assert words(panel.still())
    assert not home.exists()


@pytest.mark.parametrize("name", NAMES)
def test_every_panel_opens_on_a_damaged_record_and_says_so(name, home):
    home.mkdir()
    current_log().store.path.write_text("my notes " * 50)
    assert "is damaged" in shown(getattr(panels, name)())


@pytest.mark.parametrize("topic", TOPICS)
def test_practice_keeps_to_its_topic(topic):
    panel = panels.Practice()
    control(panel, "Topic").value = topic
    before = panel.question
    press(panel, "Next question")
    assert {before.id, panel.question.id} <= set(TOPICS[topic])
    assert panel.question.seed != before.seed
    assert words(panel.question.title) in shown(panel)
    assert bool(panel.question.written_parts) == (topic in ("Written answers", "Case studies"))


def test_practice_shows_the_evidence_on_its_objective():
    panel = panels.Practice()
    control(panel, "Topic").value = OBJECTIVES["counts"].title
    for _ in range(4):
        assert "Check on another day" not in shown(panel)
        fill_in(panel, panel.question)
        press(panel, "Check")
        press(panel, "Next question")
    assert "right, right, right, right ✓ ✓ ✓ ✓ Check on another day" in shown(panel)


def test_practice_reopens_an_unfinished_question_only():
    answer_badly("counts-whole-2", 5)
    assert (panels.Practice().question.id, panels.Practice().question.seed) == ("counts-whole-2", 5)
    answer_well("counts-whole-2", 5)
    assert panels.Practice().question.seed != 5


def test_endless_practice_keeps_no_old_widgets():
    panel = panels.Practice()
    boxes = widgets(panel, (ipywidgets.Text, ipywidgets.RadioButtons))
    press(panel, "Next question")
    assert {box.comm for box in boxes} == {None}
    assert all(widget.comm for widget in widgets(panel))


def test_review_asks_each_due_skill_until_none_is_left(clock):
    panel = panels.Review()
    for kind in ("counts-whole-2", "shift"):
        answer_badly(kind, 1)
    panel.tick()
    assert shown(panel).startswith("Today Begin Lesson 1")
    clock.advance(days=1)
    panel.tick()
    assert shown(panel).startswith("Today Review: 2 questions (10 minutes)")
    press(panel, "Start review")
    asked = [panel.question.id]
    for _ in range(2):
        press(panel, "Next question")
        asked.append(panel.question.id)
        fill_in(panel, panel.question)
        press(panel, "Check")
    press(panel, "Next question")
    assert asked == ["counts-whole-2", "validation-to-target-2", "counts-whole-2"]
    assert re.match("Today Begin Lesson 1.* Those questions are finished", shown(panel))


def test_the_progress_view_follows_the_record_and_links_to_real_lessons():
    panel = panels.Progress()
    for seed in range(4):
        answer_badly("counts-whole-2", seed, "gave_specificity")
        answer_well(kinds("shift")[0], seed)
    panel.tick()
    assert "You have tried 2 of" in shown(panel)
    assert "Gave specificity for another measure 4 Lesson 1" in shown(panel)
    links = re.findall(r'href="([^"]*)"', panel.still())
    assert len(links) == len(OBJECTIVES) + 1
    assert all((ROOT / "notebooks" / link).is_file() for link in links)


def test_the_backup_link_follows_other_notebooks_and_restores_into_an_empty_home(monkeypatch, tmp_path):
    panel = panels.Backup()
    assert downloads(panel) == {}
    with (ROOT / "tests/record/samples" / "version-1.jsonl.gz").open("rb") as sample:
        events = unpack(sample, "sample")
    Log(Database(current_log().store.path)).merge(events)
    events = current_log().read()
    panel.tick()
    ((name, contents),) = downloads(panel).items()
    assert "3 attempts" in shown(panel)

    monkeypatch.setenv("PREVLIB_HOME", str(tmp_path / "empty"))
    panel = panels.Backup()
    upload(panel, "<b>notes.txt", b"my notes")
    assert "“<b>notes.txt” is not a backup" in shown(panel)
    for message in ("added to your record: 11", "here already"):
        upload(panel, name, contents)
        assert message in shown(panel)
    assert current_log().read() == events


def test_the_link_outlives_damage_to_the_record_and_its_loss():
    answer_well("shift", 1)
    panel = panels.Backup()
    good = downloads(panel)
    current_log().store.path.write_text("my notes " * 50)
    panel.tick()
    assert downloads(panel) == good != {}
    current_log().store.path.unlink()
    for _ in range(2):
        panel.tick()
    assert "Keep this copy" in shown(panel)
    assert downloads(panel) == good


def test_work_held_in_memory_can_be_downloaded(home):
    home.mkdir()
    current_log().store.path.write_text("my notes " * 50)
    answer_well("shift", 1)
    (contents,) = downloads(panels.Backup()).values()
    assert [event.question.id for event in unpack(BytesIO(contents), "backup")] == ["shift"]


def test_a_mock_paper_gives_nothing_away_until_it_is_handed_in():
    panel = panels.MockExam()
    control(panel, "Paper").value = PLANS[1]
    press(panel, "Start the paper")
    questions = [item.question for item in panel.form.sitting.paper.items]
    for number, task in enumerate(questions, 1):
        press(panel, str(number))
        fill_in(panel, task)
        assert not re.search("Correct|solution|Hint|model answer", shown(panel))
        assert downloads(panel) == {}
        for place, part in enumerate(task.written_parts):
            write(panel, part.model_answer, place)
    write(panel, "", -1)
    press(panel, "Hand in")
    assert "1 part is blank" in shown(panel)
    press(panel, "Not yet")
    write(panel, questions[-1].written_parts[-1].rubric[0].earns, -1)
    hand_in(panel)
    points = sum(len(task.rubric) for task in questions)
    assert f"Your own assessment of the writing: 0 of {points} marks" in shown(panel)
    claims(panel)[-len(questions[-1].written_parts[-1].rubric)].index = 1
    marks = sum(len(task.marked_parts) for task in questions)
    for result in (panel, panels.MockExam()):
        assert f"{marks} of {marks} marks (100%)" in shown(result)
        assert shown(result).count("Worked solution") == len(questions)
        assert words(questions[-1].written_parts[-1].model_answer) in shown(result)
        assert f"Your own assessment of the writing: 1 of {points} marks" in shown(result)
    press(panel, "New paper")
    assert "A new mock paper" in shown(panel)


def test_an_unreadable_answer_is_pointed_out_before_hand_in_and_a_wrong_one_is_not():
    panel = panels.MockExam()
    press(panel, "Start the paper")
    number, part = next(
        (number, part)
        for number, item in enumerate(panel.form.sitting.paper.items, 1)
        for part in item.question.parts
        if part.form == "rate"
    )
    press(panel, str(number))
    for typed, is_pointed_out in (("=B2/C2", True), ("12345", False)):
        enter(panel, part.label, typed)
        press(panel, "Hand in")
        assert (f"Question {number}, “{part.label}”, would earn nothing" in shown(panel)) == is_pointed_out
        assert ("spreadsheet's cells" in shown(panel)) == is_pointed_out
        press(panel, "Not yet")


def test_a_paper_survives_a_restart_and_locks_when_time_is_up(clock):
    panel = panels.MockExam()
    control(panel, "Paper").value = PLANS[0]
    press(panel, "Start the paper")
    press(panel, "3")
    press(panel, "Previous")
    task = panel.form.sitting.paper.items[1].question
    fill_in(panel, task)
    panel.tick()
    clock.advance(minutes=10)

    panel = panels.MockExam()
    box = control(panel, task.parts[0].label)
    assert "15 minutes left Question 2 of 4" in shown(panel)
    assert (box.value, box.disabled) == (task.parts[0].key, False)
    assert ["pv-tab-answered" in control(panel, tab)._dom_classes for tab in "12"] == [False, True]
    clock.advance(minutes=15)
    panel.tick()
    assert "Time is up" in shown(panel)
    assert box.disabled
    press(panel, "Next")
    assert all(box.disabled for box in widgets(panel, (ipywidgets.Text, ipywidgets.RadioButtons)))
    press(panel, "Hand in")
    assert f"your result {len(task.parts)} of" in shown(panel)


def test_keys_that_arrive_after_the_page_is_turned_are_kept():
    panel = panels.Assignment()
    upload(panel, "week.toml", WEEK)
    start(panel, "s1")
    box = widgets(panel, ipywidgets.Text)[0]
    box.value = "16"
    press(panel, "Next")
    box.value = "160"
    hand_in(panel)
    assert b'"160"' in b"".join(downloads(panel).values())


def test_a_paper_can_be_untimed_or_printed(home):
    panel = panels.MockExam()
    press(panel, "Make one to print")
    sheet, key = (page.decode() for page in downloads(panel).values())
    assert ("worked key" in sheet, "worked key" in key, home.exists()) == (False, True, False)
    control(panel, "Against the clock").value = False
    press(panel, "Start the paper")
    assert "No time limit" in shown(panel)


def start(panel, student):
    enter(panel, "Name or student id", student)
    press(panel, "Start")


def test_two_students_get_their_own_numbers_and_their_own_work_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("week.toml").write_bytes(WEEK)
    panel = panels.Assignment()
    press(panel, "Open week.toml")
    assert "Week <3> 2 questions, 2 marks. You have 20 minutes" in shown(panel)
    start(panel, "Zoë 17")
    hers = panel.form.sitting.paper.items[0].question
    enter(panel, hers.parts[0].label, "=2*80")

    press(panel, "Another assignment or student")
    upload(panel, "week.toml", WEEK)
    start(panel, "s2")
    assert panel.form.sitting.paper.items[0].question.text != hers.text
    assert control(panel, hers.parts[0].label).value == ""

    panel = panels.Assignment()
    assert "Week <3> · s2" in shown(panel)
    press(panel, "Another assignment or student")
    press(panel, "Back to “Week <3>”")
    start(panel, " ZOË  17")
    hand_in(panel)
    (contents,) = downloads(panel).values()
    assert downloads(panels.Assignment()) == downloads(panel)
    assert json.loads(contents)["student"] == "Zoë 17"
    assert json.loads(contents)["responses"][0]["answers"] == {hers.parts[0].id: "=2*80"}


def test_a_bad_assignment_file_or_name_is_explained_in_the_panel(home):
    panel = panels.Assignment()
    upload(panel, "week.toml", WEEK.replace(b"counts-whole-2", b"count-whole"))
    assert "entry 1" in shown(panel)
    upload(panel, "week.toml", WEEK)
    assert "entry 1" not in shown(panel)
    start(panel, "  ")
    assert "id is needed" in shown(panel)
    assert not home.exists()


def test_the_backup_link_counts_all_that_it_holds():
    assignment = panels.Assignment()
    upload(assignment, "week.toml", WEEK)
    start(assignment, "s1")
    assert "Download my progress (1 assignment)" in shown(panels.Backup())
    enter(panels.Question("check-1"), "Precision", "24")
    answer_well("shift", 1)
    assert "(1 attempt, 1 assignment, 1 draft or guess)" in shown(panels.Backup())


def test_practice_comes_back_to_its_question_and_topic_touched_or_not():
    assert panels.Practice().question == panels.Practice().question
    panel = panels.Practice()
    control(panel, "Topic").value = "Written answers"
    write(panel, "Half a")
    again = panels.Practice()
    assert again.question == panel.question
    assert [control(again, label).value for label in ("Topic", again.question.parts[-1].label)] == [
        "Written answers",
        "Half a",
    ]


def test_review_comes_back_to_a_question_until_it_is_settled(clock):
    answer_badly("counts-whole-2", 1)
    clock.advance(days=1)
    panel = panels.Review()
    press(panel, "Start review")
    assert panels.Review().question.seed == panel.question.seed
    answer_well("counts-whole-2", panel.question.seed)
    assert panels.Review().question is None


def test_a_paper_answered_in_one_tab_is_handed_in_whole_from_another():
    here = panels.MockExam()
    control(here, "Paper").value = PLANS[0]
    press(here, "Start the paper")
    there = panels.MockExam()
    for item in here.form.sitting.paper.items:
        fill_in(here, item.question)
        if item is not here.form.sitting.paper.items[-1]:
            press(here, "Next")
    press(there, "Hand in")
    assert "Nothing is blank" in shown(there)
    press(there, "Yes, hand in")
    here.tick()
    assert all("(100%)" in shown(panel) for panel in (here, there))
    assert {grade.name for each in current_standing().evidence.values() for grade in each.latest} == {"RIGHT"}


def test_past_papers_and_essays_can_be_read_again_and_stay_out_of_practice():
    mock = panels.MockExam()
    control(mock, "Paper").value = PLANS[1]
    press(mock, "Start the paper")
    press(mock, str(len(mock.form.sitting.paper.items)))
    essay = mock.form.sitting.paper.items[-1].question
    write(mock, f"Written in the mock. {essay.written_parts[-1].rubric[0].earns}", -1)
    hand_in(mock)
    claims(mock)[-len(essay.written_parts[-1].rubric)].index = 2
    assert not widgets(mock, ipywidgets.Textarea)
    assert panels.Practice().question != essay
    press(mock, "New paper")
    press(mock, "Start the paper")
    writing = panels.Writing("recommendation")
    write(writing, "My first go.")
    press(writing, "Start again")
    write(writing, "My second go.")

    past = panels.PastWork()
    chooser, seen = control(past, "Read again"), []
    for index in range(1, len(chooser.options)):
        chooser.index = index
        seen.append(shown(past))
    expected = ["My second go.", "My first go.", "has not been handed in", "Your own assessment: 1 of"]
    assert [phrase in text for phrase, text in zip(expected, seen, strict=True)] == [True] * 4
    assert "Written in the mock" in shown(past)


def test_the_map_shows_what_is_done_and_where_to_carry_on():
    panel = panels.Course()
    assert shown(panel).startswith("Today Begin Lesson 1:")
    steps = [
        (lambda: answer_well("case-control-2", 77), "Begin Lesson 1:", "25 To do 4."),
        (lambda: answer_badly("example-2", None), "Carry on Lesson 3:", "25 1 of 2 4."),
        (lambda: answer_well("case-control-2", 0), "Carry on Lesson 4:", "25 ✓ Done 4."),
        (lambda: press(panels.MockExam(), "Start the paper"), "Carry on “Full paper", "25 ✓ Done 4."),
    ]
    for step, onward, row in steps:
        step()
        panel.tick()
        assert shown(panel).startswith(f"Today {onward}")
        assert row in shown(panel)


def buttons(panel, start):
    return [
        each.description for each in widgets(panel, ipywidgets.Button) if each.description.startswith(start)
    ]


def test_carry_on_goes_to_the_lesson_last_opened_even_if_it_was_only_read():
    def onward(*visits):
        for name in visits:
            note_visit(name)
        return shown(panels.Course()).removeprefix("Today ")

    first, second, third = (lesson.name for lesson in LESSONS[:3])
    answer_well("count-1", None)
    assert onward(first, third, "00_start_here", "Untitled").startswith("Carry on Lesson 3:")
    for kind in LESSONS[2].questions:
        answer_well(kind, 0)
    assert onward().startswith("Carry on Lesson 4:")
    assert re.match("Carry on Lesson 4:.* You were last in lesson 3", onward(second, third))

    press(panels.MockExam(), "Start the paper")
    assert onward().startswith("Carry on “Full paper")
    assert re.match("Carry on Lesson 2: .* “Full paper[^”]*” is not yet handed in", onward(second))
    assert onward(PRACTICE.name).startswith("Carry on “Full paper")


def test_every_unfinished_paper_can_be_reopened_after_a_restore(monkeypatch, tmp_path, clock):
    papers = []
    for place in ("there", "here"):
        monkeypatch.setenv("PREVLIB_HOME", str(tmp_path / place))
        panel = panels.MockExam()
        control(panel, "Against the clock").value = False
        press(panel, "Start the paper")
        fill_in(panel, panel.form.sitting.paper.items[0].question)
        papers.append((panel.form.sitting.current(), current_log().read()))
        clock.advance(days=1)
    (earlier, backup), (later, _) = papers
    assert buttons(panel, "Carry on") == []
    current_log().merge(backup)
    panel.tick()
    for sitting in (earlier, later):
        press(panel, *buttons(panel, "Carry on"))
        assert panel.form.sitting == sitting
    hand_in(panel)
    press(panel, *buttons(panel, "Carry on"))
    assert (panel.form.sitting, buttons(panel, "Carry on")) == (earlier, [])


def test_a_half_worked_study_outlasts_a_change_of_topic_and_is_read_again_with_its_marks():
    panel = panels.Practice()
    control(panel, "Topic").value = "Case studies"
    study = panel.question
    first, second = [part for part in study.marked_parts if not part.options][:2]
    enter(panel, first.label, first.key)
    press(panel, "Check")
    enter(panel, second.label, "=1234+")
    control(panel, "Topic").value = "Written answers"

    panel = panels.Practice()
    press(panel, *buttons(panel, "Carry on"))
    assert (panel.question, control(panel, second.label).value) == (study, "=1234+")
    assert (control(panel, "Topic").value, buttons(panel, "Carry on")) == ("Case studies", [])

    past = panels.PastWork()
    control(past, "Read again").index = 1
    assert f"Your figures: 1 of {len(study.marked_parts)} marks" in shown(past)
    assert words(f"{first.label} {first.key} ✓ Correct") in shown(past)
    assert "=1234+ Not checked" in shown(past)
    press(past, "Carry on with this")
    enter(past, second.label, second.key)
    assert work_on(study).typed[second.id] == second.key


@pytest.mark.parametrize(("minutes", "kept"), [(19, "=160/65"), (21, "=160"), (-1, "=160")])
def test_the_last_keys_of_a_paper_are_recovered_if_they_were_the_last_and_in_time(clock, minutes, kept):
    panel = panels.Assignment()
    upload(panel, "week.toml", WEEK)
    start(panel, "s1")
    box = widgets(panel, ipywidgets.Text)[0]
    (name,) = [each.removeprefix("pv-name-") for each in box._dom_classes if each.startswith("pv-name-")]
    from_the_page(box, typing=typing("=160"))
    pending = typing("=160/65", minutes)
    clock.advance(hours=1)
    panel = panels.Assignment()
    from_the_page(panel.form.widget, recovers={name: pending, "another box": pending})
    assert widgets(panel, ipywidgets.Text)[0].value == kept
    assert "Time is up" in shown(panel)


def test_typing_is_kept_even_when_it_undoes_what_another_tab_typed():
    here, there = panels.Question("check-1"), panels.Question("check-1")
    from_the_page(control(there, "Precision"), typing=typing("24"))
    from_the_page(control(here, "Precision"), typing=typing("", 1))
    assert work_on(here.form.question).typed == {}


@pytest.mark.parametrize(
    "make", [partial(panels.Question, "check-1"), partial(panels.Predict, 3), panels.Assignment]
)
def test_the_text_typed_last_is_kept_whichever_kernel_stores_first(make):
    if make is panels.Assignment:
        upload(panel := make(), "week.toml", WEEK)
        start(panel, "s1")
    slow, quick = make(), make()
    for panel, sent in [(quick, typing("24.6", 1)), (slow, typing("24"))]:
        from_the_page(widgets(panel, ipywidgets.Text)[0], typing=sent)
    assert [widgets(each, ipywidgets.Text)[0].value for each in (slow, quick, make())] == ["24.6"] * 3


def test_text_that_arrives_again_after_start_again_does_not_come_back():
    here, there, sent = panels.Question("check-1"), panels.Question("check-1"), typing("24")
    from_the_page(control(here, "Precision"), typing=sent)
    press(here, "Start again")
    from_the_page(control(there, "Precision"), typing=sent)
    assert work_on(here.form.question).typed == {}


@pytest.mark.parametrize(
    ("variables", "phrase", "offers_to_erase"),
    [
        ({}, "on this computer", False),
        ({"JUPYTERHUB_USER": "ana"}, "in your account", False),
        ({"JUPYTERHUB_USER": "ana", "BINDER_REQUEST": "v2/gh/a/b/main"}, "Binder erases", True),
    ],
)
def test_each_edition_has_its_own_advice_and_erases_only_from_a_browser(
    monkeypatch, variables, phrase, offers_to_erase
):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    backup, paper = panels.Backup(), panels.Assignment()
    assert [phrase in each.value for each in Edition if each.value in shown(backup)] == [True]
    upload(paper, "week.toml", WEEK)
    start(paper, "s1")
    assert "erase my work" not in shown(paper)
    hand_in(paper)
    assert ["erase my work" in shown(each) for each in (backup, paper)] == [offers_to_erase] * 2
