import pytest

from prevlib.practice.course import LESSONS, PRACTICE, START
from prevlib.practice.timing import lesson_minutes


@pytest.mark.parametrize(
    "lesson", [each for each in (START, *LESSONS) if each is not PRACTICE], ids=lambda lesson: lesson.name
)
def test_a_lesson_states_the_minutes_that_its_reading_and_work_add_up_to(lesson):
    assert lesson.minutes == pytest.approx(lesson_minutes(lesson), abs=4, rel=0.1)
