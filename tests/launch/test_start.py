import ast
import importlib.util
import shutil
import sys
from pathlib import Path

import pytest

START = Path(__file__).parents[2] / "start.py"


class Machine:
    """A copy of start.py in a folder of its own, with venv and pip replaced by a list of what was asked."""

    def __init__(self, folder, monkeypatch):
        folder.mkdir()
        (folder / "pyproject.toml").write_text("one")
        specification = importlib.util.spec_from_file_location("start", shutil.copy(START, folder))
        self.script = importlib.util.module_from_spec(specification)
        specification.loader.exec_module(self.script)
        self.pip = lambda: 0
        monkeypatch.chdir(folder)
        monkeypatch.setattr(self.script.subprocess, "call", self.call)
        self.script.environment_works = self.script.PYTHON.exists
        self.script.hand_over = lambda *arguments: self.steps.append(" ".join(arguments))

    def call(self, command):
        if command[2] == "pip":
            self.steps.append(f"pip {command[-1]}")
            return self.pip()
        self.steps.append("venv")
        self.script.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        self.script.PYTHON.touch()
        return 0

    def start(self, *arguments):
        self.steps = []
        self.script.main(*arguments)
        return self.steps


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path / "with spaces", monkeypatch)


def test_only_what_is_missing_is_installed(machine):
    assert machine.start() == ["venv", "pip .", "prevlib lab"]
    assert machine.start("--port", "9999") == ["prevlib lab --port 9999"]
    assert machine.start("test", "-x") == ["pip .[test]", "pytest -n 2 --dist loadfile -x"]
    assert machine.start() == ["prevlib lab"]
    Path("pyproject.toml").write_text("two")
    assert machine.start() == ["pip .", "prevlib lab"]


def test_an_interrupted_install_is_begun_again(machine):
    def interrupt():
        raise KeyboardInterrupt

    machine.pip = interrupt
    with pytest.raises(KeyboardInterrupt):
        machine.start()
    machine.pip = lambda: 0
    assert machine.start() == ["venv", "pip .", "prevlib lab"]


def test_failing_to_fetch_the_test_tools_does_not_stop_study(machine):
    machine.start()
    machine.pip = lambda: 1
    with pytest.raises(SystemExit, match="install failed"):
        machine.start("test")
    assert machine.start() == ["prevlib lab"]


def test_an_old_python_is_told_so(machine, monkeypatch):
    ast.parse(START.read_text(encoding="utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 10, 13))
    with pytest.raises(SystemExit, match=r"needs 3\.11 or later"):
        machine.start()
    assert machine.steps == []
