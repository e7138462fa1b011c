from pathlib import Path

import pytest

from tests.classroom.week import SOURCE, WORKSHEET, from_moodle, zipped
from tests.desk.without_a_browser import Tutor


@pytest.fixture
def tutor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Tutor()


@pytest.fixture
def collected(tutor):
    """The example week from Moodle. Ana's and Eli's writing waits for its marks, and Cy is late."""
    download = zipped(Path("download.zip"), from_moodle())
    return tutor.drop(download, **{"week.toml": SOURCE.encode(), "roster.csv": WORKSHEET.encode()})
