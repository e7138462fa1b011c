import os
import tempfile
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import settings

from prevlib.record import events

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_configure(config):
    # Notebook kernels inherit this, so a test run never reads or writes a real learner's record.
    home = tempfile.TemporaryDirectory()
    config.add_cleanup(home.cleanup)
    os.environ["PREVLIB_HOME"] = home.name
    # start.py installs no bytecode. Unless the first kernel may write it, every kernel compiles afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty PREVLIB_HOME of this test's own."""
    monkeypatch.setenv("PREVLIB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


class Clock:
    """Stands in for the wall clock, and moves only when told to."""

    time = datetime(2030, 1, 7, 9, tzinfo=UTC)

    def now(self, zone):
        return self.time

    def advance(self, **amount):
        self.time += timedelta(**amount)


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(events, "datetime", Clock())
    return events.datetime
