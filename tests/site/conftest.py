from pathlib import Path

import pytest

from tests.site.visiting import BUILT, hosting, visiting


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A server's folder and address. The built site is there twice, under two subpaths."""
    folder = tmp_path_factory.mktemp("host")
    for name in ("course", "another course"):
        (folder / name).symlink_to(Path(BUILT).resolve(), target_is_directory=True)
    with hosting(folder) as address:
        yield folder, address


@pytest.fixture
def course(host):
    return f"{host[1]}/course"


@pytest.fixture
def visit(course, tmp_path):
    with visiting(course, tmp_path / "profile") as visit:
        yield visit
