import numpy as np
import pytest

from prevlib import InputError
from prevlib.exercises import question, writing_task
from prevlib.practice import attempts
from prevlib.practice.work import keep_typing, take_help, work_on
from prevlib.record.database import Database
from prevlib.record.log import Log, current_log

CHECK = question("check-1")


def test_an_attempt_keeps_the_question_the_raw_answers_and_the_verdicts():
    answers = {"tp": " =200*80% ", "precision": "95%"}
    assert attempts.submit(CHECK, answers, 1) == CHECK.mark(answers)
    (kept,) = Log(Database(current_log().store.path)).read()
    assert (kept.question.id, kept.text, kept.givens, kept.help) == ("check-1", CHECK.text, CHECK.givens, 1)
    assert (kept.marks["tp"].answer, kept.marks["tp"].status) == (" =200*80% ", "correct")
    assert (kept.marks["precision"].mistake, kept.marks["fn"].status) == ("gave_specificity", "unanswered")


@pytest.mark.parametrize("answers", [{}, {"tp": "  "}, {"tp": "no idea", "fn": ""}])
def test_blank_and_unreadable_answers_use_no_attempt(answers, home):
    attempts.submit(CHECK, answers)
    assert not home.exists()


@pytest.mark.parametrize("text", ["\ud800", "\x00", "'); DROP TABLE events; --", "9" * 10**6], ids=range(4))
def test_odd_text_beside_a_good_answer_is_recorded(text):
    assert attempts.submit(CHECK, {"tp": "160", "fn": text})["tp"].status == "correct"
    assert work_on(CHECK).checked["tp"] == "160"
    assert current_log().warning() == ""
    assert current_log().store.path.stat().st_size < 100_000


def test_last_answers_and_help_belong_to_one_question():
    first, second = question("counts-whole", 1), question("counts-whole", 2)
    attempts.submit(first, {"tp": "1"})
    attempts.submit(first, {"tp": "2", "fn": "3"}, 1)
    assert work_on(first).help_used == 1
    for level in (3, 2):
        take_help(first, level)
    assert (work_on(first).checked, work_on(first).help_used) == ({"tp": "2", "fn": "3"}, 3)
    assert (work_on(second).checked, work_on(second).help_used) == ({}, 0)


@pytest.mark.parametrize("level", [-1, 4, "solution"])
def test_an_unknown_level_of_help_is_refused(level):
    with pytest.raises(InputError, match="3 for the solution"):
        attempts.submit(CHECK, {"tp": "160"}, level)


def test_the_latest_writing_comes_back():
    writing = writing_task("recommendation", 1)
    for text in ("Keep it.", "Keep it: café <b>."):
        keep_typing(writing, "text", text)
    assert work_on(writing).typed == {"text": "Keep it: café <b>."}
    assert work_on(writing_task("recommendation", 2)).typed == {}


def test_practice_goes_on_with_a_damaged_store(home):
    home.mkdir()
    current_log().store.path.write_text("my notes " * 50)
    take_help(CHECK, 2)
    assert attempts.submit(CHECK, {"tp": "160"})["tp"].status == "correct"
    assert (work_on(CHECK).checked, work_on(CHECK).help_used) == ({"tp": "160"}, 2)
    assert "is damaged" in current_log().warning()
    assert current_log().store.path.read_text() == "my notes " * 50


@pytest.mark.parametrize("seed", [np.int64(3), True, -1, 2**70])
def test_any_whole_number_is_a_seed_that_the_record_can_keep(seed):
    asked, writing = question("shift", seed), writing_task("recommendation", seed)
    attempts.submit(asked, {"target_accuracy": "5%"})
    keep_typing(writing, "text", "Keep it.")
    assert work_on(question("shift", int(seed))).checked == {"target_accuracy": "5%"}
    assert (work_on(writing).typed, current_log().warning()) == ({"text": "Keep it."}, "")


@pytest.mark.parametrize("seed", ["7", 1.5])
def test_another_seed_is_refused_before_it_can_damage_the_record(seed):
    for make, id in ((question, "shift"), (writing_task, "recommendation")):
        with pytest.raises(InputError, match="whole number"):
            make(id, seed)
