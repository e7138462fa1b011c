import pytest

from tests.classroom.week import WORKSHEET, Week, from_moodle


@pytest.fixture(autouse=True)
def the_same_secret(monkeypatch):
    """So that a test is dealt the same variants on every run."""
    monkeypatch.setattr("secrets.token_urlsafe", lambda _: "the secret of a test run")


@pytest.fixture
def week(tmp_path, monkeypatch, capsys):
    (tmp_path / "week").mkdir()
    monkeypatch.chdir(tmp_path / "week")
    return Week(capsys)


@pytest.fixture
def collected(week):
    """Graded once from Moodle. Ana's and Eli's writing waits for its marks."""
    return week.collect(from_moodle(), WORKSHEET)
