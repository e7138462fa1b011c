import json
from pathlib import Path

import pytest

RELEASED = json.loads((Path(__file__).with_name("samples") / "released-code.json").read_text("utf-8"))


@pytest.mark.parametrize("lesson", RELEASED)
def test_a_copy_of_a_released_lesson_still_runs(lesson):
    names = {}
    for cell in RELEASED[lesson]:
        exec(cell, names)
    assert "panels" in names
