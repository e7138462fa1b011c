import os
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from prevlib.record import database as database_module
from prevlib.record.database import Database
from prevlib.record.events import Help, Reference, new_id, now
from prevlib.record.log import Log, current_log
from prevlib.record.store import StoreError

WRITER = """
import sys
from prevlib.record.events import Help, Reference, new_id, now
from prevlib.record.log import current_log

print("ready", flush=True)
input()
for _ in range(int(sys.argv[1])):
    event = Help(new_id(), now(), Reference("kind", 1, "abc", "counts"), 1)
    current_log().append(event)
    print(current_log().warning() or event.id, flush=True)
"""
DIES_MIDWAY = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("PRAGMA cache_size = 1")
database.execute("BEGIN")
for number in range(200):
    database.execute("INSERT INTO events VALUES (NULL, ?, '', ?)", (number, "x" * 5000))
os._exit(1)
"""


def log_at(path):
    return Log(Database(path))


def hint(kind="kind"):
    return Help(new_id(), now(), Reference(kind, 1, "abc", "counts"), 1)


def writer(count):
    command = [sys.executable, "-c", WRITER, str(count)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def release(*processes):
    for process in processes:
        assert process.stdout.readline() == "ready\n"
    for process in processes:
        print(file=process.stdin, flush=True)


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def overwrite(path, place, contents):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(contents)


@pytest.fixture
def path(tmp_path):
    """A record of 300 events."""
    log_at(tmp_path / "a é#?%.sqlite").append(*(hint() for _ in range(300)))
    return tmp_path / "a é#?%.sqlite"


def test_events_come_back_in_order_and_by_subject(home):
    events = [hint("a"), hint("b"), hint("a")]
    for event in events:
        current_log().append(event)
    reopened = log_at(home / "progress.sqlite")
    assert reopened.read() == events
    assert reopened.read(events[0].subject) == [events[0], events[2]]
    assert execute(reopened.store.path, "PRAGMA journal_mode") == [("delete",)]


def test_reading_creates_nothing(home):
    log = current_log()
    assert (log.read(), log.warning(), log.revision()) == ([], "", log.revision())
    assert not home.exists()


def test_reading_changes_no_byte(path):
    before, log = path.read_bytes(), log_at(path)
    assert (len(log.read()), log.warning()) == (300, "")
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_the_revision_follows_other_writers(path):
    log = log_at(path)
    before = log.revision()
    assert log.revision() == before
    log_at(path).append(hint())
    assert before != log.revision() == log.revision()


def test_processes_that_start_on_an_empty_home_together_lose_nothing(home):
    writers = [writer(25) for _ in range(4)]
    release(*writers)
    acknowledged = [line for process in writers for line in process.communicate()[0].splitlines()]
    assert len(acknowledged) == 100
    assert sorted(event.id for event in current_log().read()) == sorted(acknowledged)


def test_threads_lose_nothing(home):
    events = [hint() for _ in range(40)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(current_log().append, events))
    assert {event.id for event in log_at(current_log().store.path).read()} == {event.id for event in events}


def test_a_killed_writer_loses_nothing_that_it_acknowledged(home):
    process = writer(10**6)
    release(process)
    acknowledged = {process.stdout.readline().strip() for _ in range(30)}
    os.kill(process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    acknowledged |= set(process.stdout.read().split())
    process.communicate()
    assert acknowledged <= {event.id for event in current_log().read()}
    assert current_log().warning() == ""


def test_a_write_cut_off_midway_is_taken_back(path):
    size = path.stat().st_size
    subprocess.run([sys.executable, "-c", DIES_MIDWAY, path])
    assert path.stat().st_size > size
    log = log_at(path)
    assert (len(log.read()), log.warning()) == (300, "")


BAD_STORES = {
    "text": (lambda path: path.write_text("my notes " * 50), "is damaged"),
    "cut short": (lambda path: os.truncate(path, 20_000), "is damaged"),
    "a page lost": (lambda path: overwrite(path, 4096 * 8, bytes(4096)), "is damaged"),
    "someone else's": (lambda path: execute(path, "PRAGMA user_version = 0"), "is damaged"),
    "no table": (lambda path: execute(path, "ALTER TABLE events RENAME TO other"), "is damaged"),
    "newer": (lambda path: execute(path, "PRAGMA user_version = 99"), "newer prevlib"),
    # Permissions do not stop root. This byte of the header makes SQLite itself refuse to write.
    "read-only": (lambda path: overwrite(path, 18, b"\x03"), "is read-only"),
}


@pytest.mark.parametrize(("spoil", "cause"), BAD_STORES.values(), ids=BAD_STORES)
def test_a_bad_store_is_named_and_left_alone_while_work_goes_on(path, spoil, cause):
    spoil(path)
    before, log, event = path.read_bytes(), log_at(path), hint("new")
    assert cause in log.warning()
    log.append(event)
    assert log.read(event.subject) == [event]
    assert cause in log.warning()
    assert str(path) in log.warning()
    with pytest.raises(StoreError, match=cause):
        log.merge([hint()])
    assert path.read_bytes() == before


def test_a_read_only_store_can_still_be_read(path):
    overwrite(path, 18, b"\x03")
    assert len(log_at(path).read(strict=True)) == 300


def test_a_home_that_is_a_file_is_named(path):
    log = log_at(path / "progress.sqlite")
    log.append(hint())
    assert "cannot be used" in log.warning()
    assert len(log.read()) == 1


def test_work_kept_in_memory_is_saved_once_the_damaged_file_is_moved(path):
    path.write_text("my notes " * 50)
    log, events = log_at(path), [hint(), hint()]
    log.append(events[0])
    path.rename(path.with_suffix(".old"))
    log.append(events[1])
    assert (log_at(path).read(), log.read(), log.warning()) == (events, events, "")


def test_a_lock_is_waited_out_and_then_named(path, monkeypatch):
    monkeypatch.setattr(database_module, "SECONDS_TO_WAIT_FOR_A_LOCK", 0.01)
    log = log_at(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        log.append(hint())
        assert "locked" in log.warning()
    log.append(hint())
    assert (len(log_at(path).read()), log.warning()) == (302, "")


def test_one_spoiled_entry_costs_only_itself(path):
    execute(path, "UPDATE events SET body = x'ff00' WHERE number = 7")
    log = log_at(path)
    assert len(log.read()) == 299
    assert "left out: 1 " in log.warning()


@pytest.mark.parametrize("number", [7, 300])
def test_a_good_backup_mends_a_spoiled_entry_for_every_reader(path, number):
    earlier = log_at(path)
    good = earlier.read()
    execute(path, f"UPDATE events SET body = x'ff00' WHERE number = {number}")
    later = log_at(path)
    assert "partly damaged" in later.warning()
    assert earlier.merge(good) == 1
    for log in (later, log_at(path)):
        assert (log.read(), log.warning()) == (good, "")


def test_events_keep_their_order_when_the_clock_goes_back_and_when_they_travel(path, tmp_path, clock):
    ids = []
    for minutes in (10**7, -(10**7), -1, 0, 5):
        clock.advance(minutes=minutes)
        log_at(path).append(event := hint("wandering"))
        ids.append(event.id)
    elsewhere = log_at(tmp_path / "elsewhere.sqlite")
    elsewhere.merge(reversed(log_at(path).read()))
    assert [event.id for event in elsewhere.read(event.subject)] == ids


def test_a_merge_that_fails_midway_adds_nothing(path):
    def events():
        yield hint()
        raise OSError(28, "No space left on device")

    with pytest.raises(StoreError, match="No space left"):
        Database(path).write(events(), replace=True)
    assert len(log_at(path).read()) == 300


def test_a_record_that_is_taken_away_is_forgotten(path):
    log = log_at(path)
    before = log.revision()
    path.unlink()
    assert (log.read(), log.revision() != before) == ([], True)


def test_nothing_is_merged_into_a_record_that_could_not_be_read(path, monkeypatch):
    def refuse(after):
        raise StoreError("It is locked.")

    log, before = log_at(path), path.read_bytes()
    monkeypatch.setattr(log.store, "read", refuse)
    with pytest.raises(StoreError):
        log.merge([hint()])
    assert path.read_bytes() == before
