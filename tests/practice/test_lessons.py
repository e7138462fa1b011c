import re

import nbformat
import pytest

from prevlib.exercises import OBJECTIVES, kinds, question, writing_tasks
from prevlib.practice.course import BY_NAME, LESSONS, PRACTICE, START, Cell, read_lesson
from prevlib.practice.timing import (
    MINUTES_A_QUESTION,
    MINUTES_A_WRITING_TASK,
    lesson_minutes,
    question_minutes,
)


@pytest.mark.parametrize(
    "lesson", [each for each in (START, *LESSONS) if each is not PRACTICE], ids=lambda lesson: lesson.name
)
def test_a_lesson_states_the_minutes_that_its_reading_and_work_add_up_to(lesson):
    assert lesson.minutes == pytest.approx(lesson_minutes(lesson), abs=4, rel=0.1)


def test_the_first_page_lists_the_objectives_that_progress_tracks():
    prose = "\n".join(cell.text for cell in START.cells)
    listed = re.findall(r"(?m)^\d+\. (.*)", prose)
    assert len(listed) == len(OBJECTIVES) == int(re.search(r"(\d+) objectives", prose)[1])
    assert all(map(str.startswith, listed, (each.title for each in OBJECTIVES.values())))
    assert [BY_NAME[each.lesson].number <= 6 for each in OBJECTIVES.values()] == [True] * 6 + [False] * 7


def test_the_time_of_a_lesson_counts_its_words_its_things_to_try_and_its_boxes():
    def minutes(sort, text):
        return lesson_minutes(START._replace(cells=(Cell("id", sort, [text]),)))

    assert minutes("markdown", "word " * 1300) == 10
    assert minutes("markdown", "**Try this**\n\n1. One.\n2. Two.\n\n<details>\n\n1. Seen.") == 1 + 2
    assert minutes("code", 'panels.Question("check-1")') == 1 + 6


def test_the_allowance_for_a_question_not_yet_drawn_is_near_the_average():
    for ids, allowance in ((kinds(), MINUTES_A_QUESTION), (writing_tasks(), MINUTES_A_WRITING_TASK)):
        assert question_minutes(map(question, ids)) / len(ids) == pytest.approx(allowance, rel=0.25)


def test_a_new_notebook_is_a_lesson_with_its_title_minutes_and_questions(tmp_path):
    cells = [
        nbformat.v4.new_markdown_cell("# 14. Is it new?\n\nYes. **Allow 5 minutes.**"),
        nbformat.v4.new_code_cell('panels.Question("check-1")', metadata={"tags": ["extra"]}),
        nbformat.v4.new_code_cell('panels.Writing(\n    "executive-summary"\n)'),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "14_new.ipynb")
    lesson = read_lesson(tmp_path / "14_new.ipynb")
    assert (lesson.number, lesson.title, lesson.minutes) == (14, "Is it new?", 5)
    assert lesson.questions == ["check-1", *lesson.shortened().questions] == ["check-1", "executive-summary"]
