import re
from fractions import Fraction
from pathlib import Path

import pytest

from prevlib import InputError
from prevlib.classroom import load_assignment, read_assignment
from prevlib.classroom.assignment.hand_in import fingerprints
from prevlib.exercises import OBJECTIVES, kinds

ROOT = Path(__file__).parents[2]
CLEAN = 'title = "Bayes’ café"\nminutes = 30\n\n[[questions]]\nkind = "counts-whole"\npoints = 2.5\n'
ENTRY = 'title = "T"\n[[questions]]\nkind = "shift"\n[[questions]]\n'


def read(text):
    return read_assignment(text.encode(), "week.toml")


def test_the_example_is_the_one_on_the_tutors_page():
    assignment = load_assignment(ROOT / "examples" / "week-3.toml")
    paper = assignment.paper("Ana")
    assert [item.points for item in paper.items] == [4, 3, 3, 3, 2, 5]
    assert (paper.title, paper.minutes) == ("Week 3: rare outcomes", 45)
    assert assignment.source in (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        re.sub('"(.*)"', r"“\1”", CLEAN).encode("cp1252"),
        re.sub('"(.*)"', r"‘\1’ # a comment", CLEAN).encode(),
        re.sub('"(.*)"', r'"\1”', CLEAN).encode(),
        CLEAN.replace("title", "Title").replace("counts-whole", " Counts whole").encode(),
        CLEAN.replace("2.5", '"2,5"').replace("30", "30.0").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assignment = read_assignment(saved, "week.toml")
    assert (assignment.title, assignment.minutes) == ("Bayes’ café", 30)
    assert [(slot.choices, slot.points) for slot in assignment.slots] == [(("counts-whole",), Fraction(5, 2))]
    assert read(assignment.source) == assignment


def test_curly_quotes_within_a_title_are_kept():
    assert read(CLEAN.replace("Bayes’ café", "The “rare” class")).title == "The “rare” class"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            ENTRY + 'kind = "basline"',
            "entry 2: there is no kind called “basline”. Did you mean “against-baseline”",
        ),
        (ENTRY + 'objective = "x"', "entry 2: .*Choose from: definitions"),
        (ENTRY + 'writing = "essay"', "entry 2: there is no writing task"),
        (ENTRY + 'kind = "shift"\npoint = 2', "entry 2: .*Did you mean “points”"),
        (ENTRY + 'kind = "shift"\nobjective = "shift"', "entry 2: it has kind and objective"),
        (ENTRY + "count = 2", "entry 2: it names no question"),
        (ENTRY + 'kind = "shift"\ncount = 1.5', "entry 2: count .* whole number"),
        (ENTRY + 'kind = "shift"\ncount = true', "entry 2: count is “True”"),
        (ENTRY + 'kind = "shift"\ncount = 1000000000', "entry 2: count .* at most 100"),
        (ENTRY + 'kind = "shift"\ncount = 100', "101 questions"),
        (ENTRY + 'kind = "shift"\npoints = 0', "entry 2: points .* more than 0"),
        (ENTRY + 'kind = "shift"\npoints = nan', "entry 2: points"),
        (ENTRY + 'kind = "shift"\nminutes = 5', "entry 2: minutes belongs at the top"),
        (ENTRY + "kind = shift", "line 5, “kind = shift”"),
        (ENTRY + 'kind = "shift"\npoints = 2,5', "line 6, “points = 2,5”"),
        (ENTRY + "kind = " + "[" * 5000, "cannot be read as TOML"),
        ('title = "T"\n[questions]\nkind = "shift"', "double brackets"),
        ('[[questions]]\nkind = "shift"', "needs a title"),
        ("", "no questions"),
        ("version = 4\nnovelty = 1", "newer prevlib"),
        ("Version = 4\n" + CLEAN, "newer prevlib"),
        ("{\\rtf1 title}", "not plain text"),
        ("PK\3\4\0\0", "not plain text"),
        pytest.param("#" * 600_000, "too large", id="large"),
    ],
    ids=lambda text: ascii(text[-20:]),
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InputError, match=f"^“week.toml”: .*{message}"):
        read(text)


def test_each_student_has_their_own_paper_however_they_type_their_name():
    assignment = read(ENTRY + 'objective = "counts"')
    spellings = ["Zoë O'Neil", " zoë  o’neil ", "ZOE\u0308O'NEIL\u200b", "Ｚoë\xa0O'Neil\n"]
    assert len({tuple(fingerprints(assignment.paper(name))) for name in spellings}) == 1
    assert len({tuple(fingerprints(assignment.paper(f"{number:03}"))) for number in range(30)}) == 30


def test_seeds_never_change_since_hand_ins_depend_on_them():
    paper = read(ENTRY + 'kind = "shift"').paper("Ana")
    assert [item.question.seed for item in paper.items] == [120019096, 3523241181]


def test_points_and_time_can_change_without_changing_the_questions():
    changed = CLEAN.replace("2.5", "7").replace("30", "60")
    assert fingerprints(read(changed).paper("Ana")) == fingerprints(read(CLEAN).paper("Ana"))


def test_an_objective_repeats_no_kind_until_it_must():
    assignment = read(
        "version = 3\n"
        + ENTRY.replace("shift", "case-control")
        + f'objective = "shift"\ncount = {len(kinds("shift")) - 1}'
    )
    for student in "abcde":
        assert {item.question.id for item in assignment.paper(student).items} == set(kinds("shift"))


def test_no_question_appears_twice_on_a_paper():
    paper = read(ENTRY + 'kind = "which-measure"\ncount = 25').paper("Ana")
    assert len({item.question.text for item in paper.items}) == 26


@pytest.mark.parametrize("typed", ["", " \u200b", "--", "x" * 101])
def test_an_unusable_name_is_refused(typed):
    with pytest.raises(InputError, match="name or"):
        read(CLEAN).paper(typed)


def test_the_latest_version_draws_every_kind_on_offer_and_the_first_keeps_its_retired_ones():
    for name in OBJECTIVES:
        assert read(f'version = 3\n{ENTRY}objective = "{name}"').slots[1].choices == kinds(name)
    paper = read(ENTRY + 'objective = "imbalance"\ncount = 2').paper("a")
    assert {item.question.id for item in paper.items[1:]} == {"baseline", "undefined-precision"}


@pytest.mark.parametrize("setting", ["study", "kind"])
def test_a_case_study_can_be_set(setting):
    assert read(ENTRY + f'{setting} = "Lapse calls"').paper("a").items[1].question.id == "lapse-calls"
