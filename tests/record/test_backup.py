from io import BytesIO

import pytest

from prevlib import InputError
from prevlib.record import backup
from prevlib.record.events import Attempt, Entry, Help, Mark, Reference, Setting, Started, now, storable

ASKED = Reference("kind", 1, "abc", "counts")


def there_and_back(events):
    return backup.unpack(BytesIO(backup.pack(events)), "backup")


@pytest.mark.parametrize("count", [0, 1, 1000, 2500])
def test_a_backup_of_any_length_holds_every_event_once(count):
    events = [Help(str(number), now(), ASKED, 1) for number in range(count)]
    assert there_and_back(events) == events


@pytest.mark.parametrize(
    "event",
    [
        Help("a", now(), ASKED, -1),
        Attempt("a", now(), ASKED, "", "", {}, {"tp": Mark("1", "correct", 1.5, None)}, 0),
        Attempt("a", now(), ASKED, "", "", {}, {"tp": Mark("1", "correct", -0.5, None)}, 0),
        Started("a", now(), "mock", "Mock", 0, (Entry(ASKED, False, "1"),), "", ""),
        Started("a", now(), "mock", "Mock", 5, (Entry(ASKED, False, "1/0"),), "", ""),
        Started("a", now(), "mock", "Mock", 5, (), "", ""),
    ],
)
def test_a_value_that_no_release_writes_is_refused(event):
    with pytest.raises(InputError, match="damaged at line 2"):
        there_and_back([event])


def test_the_limit_of_size_is_the_one_that_the_message_states(monkeypatch):
    monkeypatch.setattr(backup, "LARGEST_MEGABYTES", 1)
    assert there_and_back([Setting("a", now(), "name", "x" * 999_000)])
    with pytest.raises(InputError, match="the most is 1 MB"):
        there_and_back([Setting("a", now(), "name", "x" * 1_000_000)])


def test_an_answer_is_kept_up_to_the_stated_length():
    assert [len(storable("x" * length)) for length in (20_000, 20_001)] == [20_000, 20_000]
