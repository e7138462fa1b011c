"""A learner who edited a lesson keeps that copy through an upgrade, so its code must still run."""

import json
from pathlib import Path

import pytest

# Each sample has the code cells of the lessons that changed in that release.
RELEASED = {
    f"{path.stem}/{lesson}": cells
    for path in sorted(Path(__file__).with_name("samples").glob("code-of-release-*.json"))
    for lesson, cells in json.loads(path.read_text("utf-8")).items()
}


@pytest.mark.parametrize("lesson", RELEASED)
def test_a_copy_of_a_released_lesson_still_runs(lesson):
    names = {}
    for cell in RELEASED[lesson]:
        exec(cell, names)
    assert "panels" in names
