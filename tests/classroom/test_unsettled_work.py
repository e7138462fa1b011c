"""Which of a student's files counts, and who waits while a file is missing or unreadable."""

import pytest

from prevlib import InputError
from prevlib.classroom.gradebook.book import open_gradebook
from prevlib.classroom.gradebook.editions import FILE
from prevlib.cli import workers
from tests.classroom.week import WORKSHEET, from_moodle, hand_in

ANA = "Ana Díaz_4110_assignsubmission_file/"
EARLIER = "2027-01-15T15:00:00Z"


@pytest.mark.parametrize(("earlier", "later"), ["ab", "ba"])
def test_the_later_of_two_files_from_one_sender_counts(week, earlier, later):
    files = {
        f"{ANA}{earlier}.json": hand_in("00123", EARLIER),
        f"{ANA}{later}.json": hand_in("00123", blank="a"),
    }
    assert week.collect(dict(sorted(files.items())), WORKSHEET).totals == {"Ana": 5.8}


def test_only_a_student_who_submitted_is_asked_after(week):
    files = {name: text for name, text in from_moodle().items() if not name.startswith("Cy")}
    said = week.collect(files, WORKSHEET).said
    assert [line.split(":")[0].strip() for line in said.splitlines() if "no file of theirs" in line] == [
        "Cy Tan"
    ]


def test_a_damaged_file_holds_back_its_sender_until_it_is_ignored(week):
    damaged = f"{ANA}second.json"
    week.collect({f"{ANA}first.json": hand_in("00123"), damaged: hand_in("00123")[:200]}, WORKSHEET)
    assert week.totals == {}
    assert f"{damaged} was not graded" in week.rows["Ana Díaz"]["Notes"]
    assert week.decide(damaged, "ignore").totals == {"Ana": 7.2}


def test_another_kind_of_file_matters_only_if_it_is_all_that_a_student_sent(week):
    alone = "Cy Tan_4112_assignsubmission_file/work.pdf"
    week.collect({f"{ANA}a.json": hand_in("00123"), f"{ANA}notes.pdf": "%PDF", alone: "%PDF"}, WORKSHEET)
    assert week.totals == {"Ana": 7.2}
    to_settle = week.said.partition("To settle:")[2].partition("\n\n")[0]
    assert alone in to_settle
    assert "notes.pdf" not in to_settle
    assert "Cy Tan: Moodle says" not in to_settle


def test_two_marks_in_conflict_show_neither_and_the_total_is_reported_as_it_moves(collected):
    collected.mark("Ana Díaz", 0).grade().mark("Ana Díaz", 1).grade()
    assert "Ana Díaz: the total was 7.2, and is now 8.6." in collected.said
    collected.mark("Ana Díaz", 0, save_as="mine.xlsx").mark("Ana Díaz", 2, save_as="theirs.xlsx").grade()
    assert "Ana Díaz: the total was 8.6, and is now withheld." in collected.said
    assert collected.rows["Ana Díaz"]["Q2 written (of 2.8)"] == ""


def test_an_objective_adds_up_its_questions(week):
    week.edit('objective = "counts"', 'objective = "counts"\ncount = 2')
    source = week.file.read_text("utf-8")
    ana = week.collect({"a.json": hand_in("Ana", blank=["tp", "fn", "fp"], source=source)}).rows["Ana"]
    assert (ana["Q1 (of 3)"], ana["Q2 (of 3)"], ana["counts %"]) == ("1.5", "1.5", "50")


def test_a_regrade_marks_no_hand_in_again(collected, monkeypatch):
    monkeypatch.setattr(workers, "mark_all", lambda *_: pytest.fail("marked again"))
    assert collected.mark("Ana Díaz", 1).grade().totals["Ana"] == 8.6


@pytest.mark.parametrize(("ours", "theirs"), ["AB", "BA"])
def test_another_assignment_s_gradebook_is_never_merged(tmp_path, ours, theirs):
    book, other = (open_gradebook(tmp_path / f"{title}.gradebook", title) for title in (ours, theirs))
    other.enter({FILE: "theirs"})
    with pytest.raises(InputError, match="another assignment"):
        book.merge(other)
    assert book.values(FILE) == ()


def test_a_hand_in_with_other_questions_holds_back_its_sender(week):
    edited = hand_in("00123", blank="a").replace('"fingerprint": "', '"fingerprint": "0')
    week.collect({f"{ANA}first.json": hand_in("00123", EARLIER), f"{ANA}edited.json": edited}, WORKSHEET)
    assert week.totals == {}
    assert week.decide(f"{ANA}edited.json", "ignore").totals == {"Ana": 7.2}


def test_a_bare_file_never_takes_the_place_of_one_that_the_platform_vouches_for(week):
    bare = hand_in("00123", "2027-01-15T14:00:00Z", blank="a")
    week.collect({f"{ANA}a.json": hand_in("00123"), "stray.json": bare}, WORKSHEET)
    assert week.totals == {"Ana": 7.2}
    assert "also claimed by another sender's file" in week.said


def test_submitted_work_counts_though_the_worksheet_has_no_time_for_it(week):
    worksheet = WORKSHEET.replace('"Friday, 15 January 2027, 4:10 PM"', "-")
    assert week.collect({f"{ANA}a.json": hand_in("00123")}, worksheet).totals == {"Ana": 7.2}


def test_of_two_markers_settings_the_later_counts(tmp_path):
    book, other = (open_gradebook(tmp_path / f"{name}.gradebook", "T") for name in "ab")
    book.enter({"column": "earlier"})
    other.enter({"column": "later"})
    book.merge(other)
    assert book.latest("column") == "later"
