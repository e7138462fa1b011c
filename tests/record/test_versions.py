from datetime import timedelta
from io import BytesIO
from pathlib import Path

import pytest

from prevlib.record.backup import pack, unpack
from prevlib.record.browser import BrowserStore
from prevlib.record.database import Database
from prevlib.record.events import Entry, Essay, HandedIn, Reference, Started, now
from prevlib.record.log import Log, current_log
from prevlib.record.store import StoreError
from prevlib.record.versions import Answered, Upgrader

SAMPLES = Path(__file__).with_name("samples")
ASKED = Reference("kind", 1, "abc", "counts")
every_version = pytest.mark.parametrize("version", [1, 2, 3])


class Lines(list):
    """Stands in for the page's store of lines."""

    fault = ""

    def since(self, count):
        return "\n".join(self[count:])

    def add(self, lines):
        self.extend(lines.splitlines())


def sample(version):
    return unpack(BytesIO((SAMPLES / f"version-{version}.jsonl.gz").read_bytes()), "sample")


@every_version
def test_a_sample_reads_the_same_in_a_browser_as_on_disk(version):
    lines = Lines()
    writer, reader = Log(BrowserStore(lines)), Log(BrowserStore(lines))
    for event in sample(version):
        writer.merge([event])
        reader.read()
    current_log().merge(sample(version))
    assert reader.read() == writer.read() == current_log().read()
    assert reader.revision() == reader.revision()
    assert [line.partition("\t")[0] for line in lines] == [event.id for event in sample(version)]


def test_a_browser_that_will_not_store_is_reported():
    lines = Lines()
    lines.fault = "There is no room left."
    assert Log(BrowserStore(lines)).warning().startswith(lines.fault)
    with pytest.raises(StoreError):
        BrowserStore(lines).check()


@every_version
def test_an_old_backup_and_a_new_one_of_the_same_work_add_nothing_to_each_other(version, tmp_path):
    current_log().merge(sample(version))
    upgraded = unpack(BytesIO(pack(current_log().read())), "new")
    elsewhere = Log(Database(tmp_path / "elsewhere.sqlite"))
    elsewhere.merge(upgraded)
    assert (current_log().merge(upgraded), elsewhere.merge(sample(version))) == (0, 0)
    assert elsewhere.read() == current_log().read()


def test_a_version_1_paper_keeps_its_emptied_boxes_and_its_order_when_the_clock_went_back():
    start = Started("s", now(), "mock", "Mock", None, (Entry(ASKED, False, "1"),), "", "")
    times = [start.time - timedelta(minutes=minutes) for minutes in range(1, 5)]
    given = [{}, {"tp": "1", "fn": "2"}, {"fn": "3"}]
    answered = [Answered(f"a{n}", times[n], "mock", "s", 0, each) for n, each in enumerate(given)]
    current_log().merge([start, *answered, HandedIn("h", times[3], "mock", "s")])
    first, *entered, last = current_log().read()
    assert (first, last.id) == (start, "h")
    assert [(each.id, each.part, each.text) for each in entered] == [
        ("a0", "", ""),
        ("a1", "tp", "1"),
        ("a1-1", "fn", "2"),
        ("a2", "tp", ""),
        ("a2-1", "fn", "3"),
    ]


@pytest.mark.parametrize(
    ("stored", "compared", "cited"),
    [
        ({"ticked": ()}, False, ()),
        ({"ticked": (), "compared": True}, True, ("", "")),
        ({"ticked": ("b",)}, True, ("", "The whole answer")),
        ({"ticked": ("b",), "compared": True, "cited": ("", "Yes.")}, True, ("", "Yes.")),
    ],
)
def test_the_ticks_of_a_version_1_essay_become_citations_of_the_whole_answer(stored, compared, cited):
    (essay,) = Upgrader().upgrade(Essay("e", now(), ASKED, "Why?", "Yes.", ("a", "b"), **stored))
    assert (essay.compared, essay.cited) == (compared, cited)
