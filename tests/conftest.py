import os
import tempfile

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_configure(config):
    # Notebook kernels inherit this, so a test run never reads or writes a real learner's record.
    home = tempfile.TemporaryDirectory()
    config.add_cleanup(home.cleanup)
    os.environ["PREVLIB_HOME"] = home.name


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty PREVLIB_HOME of this test's own."""
    monkeypatch.setenv("PREVLIB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
