import json
from pathlib import Path

import pytest

from prevlib.lab.trust import shipped_code
from prevlib.lab.workfolder import lessons_folder

RELEASED = json.loads((Path(__file__).with_name("samples") / "released-code.json").read_text("utf-8"))


@pytest.mark.parametrize("lesson", RELEASED)
def test_a_copy_of_a_released_lesson_may_wake_and_still_runs(lesson):
    assert set(RELEASED[lesson]) <= set(shipped_code(lessons_folder()))
    names = {}
    for cell in RELEASED[lesson]:
        exec(cell, names)
