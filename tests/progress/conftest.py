from datetime import UTC, datetime, timedelta

import pytest

from prevlib.progress import events


class Clock:
    """Stands in for the wall clock, and moves only when told to."""

    time = datetime(2030, 1, 7, 9, tzinfo=UTC)

    def now(self, zone):
        return self.time

    def advance(self, **amount):
        self.time += timedelta(**amount)


@pytest.fixture(autouse=True)
def own_record(home):
    """Every test here starts with an empty record."""


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(events, "datetime", Clock())
    return events.datetime
