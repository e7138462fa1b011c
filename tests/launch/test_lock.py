"""What can be checked without an index. `python -m tools.lock --check` does the rest."""

import pytest
from packaging.requirements import Requirement

from starter.project import LOCK, ROOT
from tools.lock import MACHINES, everything, pins, versions_on

LOCKED = pins((ROOT / LOCK).read_text(encoding="utf-8"))


def test_the_lock_holds_versions_and_no_places():
    assert all(not pin.url and [each.operator for each in pin.specifier] == ["=="] for pin in LOCKED)


@pytest.mark.parametrize("machine", MACHINES, ids="-".join)
def test_the_lock_agrees_with_pyproject(machine):
    versions = versions_on(machine, LOCKED)
    for wanted in filter(machine.needs, map(Requirement, everything())):
        assert versions[wanted.name] in wanted.specifier, "Run python -m tools.lock"
