from pathlib import Path

from msgspec import structs

from prevlib.lab.browser_copy import BrowserCopy
from prevlib.record.backup import unpack
from prevlib.record.database import Database
from prevlib.record.events import Started
from prevlib.record.log import Log

with (Path(__file__).parents[1] / "record/samples/version-2.jsonl.gz").open("rb") as sample:
    EVENTS = unpack(sample, "sample")


def server(path, events=()):
    log = Log(Database(path))
    log.append(*events)
    return log, BrowserCopy(log)


def test_the_copy_from_one_launch_is_the_record_of_the_next_whatever_else_the_browser_holds(tmp_path):
    first, copy = server(tmp_path / "first", EVENTS)
    lines = copy.exchange([], "", 0)["lines"]
    second, copy = server(tmp_path / "second")
    rubbish = [
        "",
        "id\t{",
        "id\t" + "[" * 100_000,
        "id\t\ud800",
        lines[0].replace('"time":"20', '"time":"99'),
    ]
    assert copy.exchange(rubbish, "", 0)["lines"] == []
    assert not (tmp_path / "second").exists()
    for _ in range(2):
        copy.exchange([*rubbish, *lines], "", 0)
    assert second.read() == first.read() != []


def test_a_page_is_sent_only_what_is_new_unless_the_record_has_begun_again(tmp_path):
    log, copy = server(tmp_path / "record", EVENTS[:3])
    first = copy.exchange([], "", 0)
    log.append(EVENTS[3])
    (line,) = copy.exchange([], first["series"], first["count"])["lines"]
    assert line.startswith(EVENTS[3].id)
    (tmp_path / "record").unlink()
    log.append(EVENTS[4])
    news = copy.exchange([], first["series"], first["count"])
    assert (news["series"] != first["series"], len(news["lines"])) == (True, 1)


def test_a_tutors_secret_never_reaches_the_browser(tmp_path):
    start = next(event for event in EVENTS if isinstance(event, Started))
    own = structs.replace(start, id="own", source=f'"secret" = "kept from students"\n{start.source}')
    _, copy = server(tmp_path / "record", [own, start])
    assert [line.split()[0] for line in copy.exchange([], "", 0)["lines"]] == [start.id]
