"""Files as the first release wrote them. Never regenerate them: every release must open them."""

from fractions import Fraction
from pathlib import Path

from prevlib.classroom import load_assignment
from prevlib.classroom.collecting import Received
from prevlib.classroom.grading import grade, minutes_taken
from prevlib.classroom.hand_in import load_hand_in

SAMPLES = Path(__file__).with_name("samples")


def test_the_assignment_opens():
    assignment = load_assignment(SAMPLES / "version-1.toml")
    assert (assignment.title, assignment.minutes) == ("Révision: rare outcomes", 30)
    assert [slot.points for slot in assignment.slots] == [3, Fraction(5, 2), Fraction(5, 2), 1]
    assert (assignment.slots[0].choices, assignment.slots[3].choices) == (
        ("counts-whole",),
        ("explain-accuracy",),
    )


def test_the_hand_in_opens():
    hand_in = load_hand_in(SAMPLES / "version-1.json")
    assert (hand_in.assignment, hand_in.student) == ("Révision: rare outcomes", "Zoë 007")
    assert minutes_taken(hand_in) == 20
    assert [response.answers for response in hand_in.responses[1:]] == [
        {"sensitivity": "=1/3"},
        {},
        {"text": "The outcome is rare.\nAccuracy hides the misses."},
    ]


def test_the_hand_in_still_fits_its_assignment():
    # Unlike the two above, this may fail for a deliberate change to one of the paper's questions.
    received = Received("sample", load_hand_in(SAMPLES / "version-1.json"))
    graded, problems = grade(load_assignment(SAMPLES / "version-1.toml"), [received])
    assert not problems
    assert (graded.result.score, graded.result.out_of) == (3, 8)
