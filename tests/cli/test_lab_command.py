import json
import re
import shutil
import socket
import subprocess
import sys
import time
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from prevlib.cli import lab, main
from prevlib.lab.trust import is_ours


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    (tmp_path / "originals").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 + 1")])
    nbformat.write(notebook, tmp_path / "originals" / lab.FIRST_LESSON)
    monkeypatch.setattr(lab, "lessons_folder", lambda: tmp_path / "originals")
    return tmp_path / "my-lessons" / lab.FIRST_LESSON


@pytest.mark.parametrize(
    ("arguments", "folder", "passed_on"),
    [
        ("", "my-lessons", ""),
        ("--port 9999", "my-lessons", "--port 9999"),
        ("work --port 9999", "work", "--port 9999"),
        ("--port 9999 work", "work", "--port 9999"),
        ("--port=9999 work", "work", "--port=9999"),
        ("--no-browser work --ServerApp.port 9999", "work", "--no-browser --ServerApp.port 9999"),
        ("--allow-root --fresh 0 work", "work", "--allow-root"),
    ],
)
def test_the_folder_is_told_from_the_options(lesson, tmp_path, monkeypatch, arguments, folder, passed_on):
    opened = []
    monkeypatch.setattr(lab, "_open", lambda *given: opened.append(given))
    assert main(["lab", *arguments.split()]) == 0
    assert opened == [((tmp_path / folder).resolve(), passed_on.split())]
    assert (tmp_path / folder / lab.FIRST_LESSON).exists()


def test_two_folders_are_refused(capsys):
    assert main(["lab", "my", "lessons", "--copy-only"]) == 2
    assert "quotation marks" in capsys.readouterr().err


def test_it_says_what_it_left_and_gives_a_trusted_fresh_copy(lesson, capsys):
    main(["lab", "--copy-only"])
    lesson.write_text("mine")
    main(["lab", "--copy-only"])
    assert re.search(r"Left as you edited it:\n  00_start_here.ipynb\n.*--fresh", capsys.readouterr().out)
    main(["lab", "--copy-only", "--fresh", "00"])
    assert "earlier-copies" in capsys.readouterr().out
    with NotebookNotary() as notary:
        assert notary.check_signature(nbformat.read(lesson, as_version=4))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def fetch(address):
    # JupyterLab prints its address a moment before it listens.
    for _ in range(100):
        try:
            return build_opener(ProxyHandler({})).open(address).read().decode()
        except URLError as error:
            if isinstance(error, HTTPError):
                raise
            time.sleep(0.1)
    pytest.fail(f"nothing answers at {address}")


def test_jupyterlab_starts_on_loopback_with_a_token_and_no_news():
    command = [sys.executable, "-m", "prevlib", "lab", "--no-browser", "--port", str(free_port())]
    address = re.compile(r"(http://127.0.0.1:\d+)(\S+)(\?token=\w+)")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            origin, path, token = next(filter(None, map(address.search, server.stdout))).groups()
            page = fetch(origin + path + token)
            with pytest.raises(HTTPError, match="403"):
                fetch(origin + "/api/contents")
        finally:
            server.terminate()
    settings = json.loads(re.search(r'id="jupyter-config-data"[^>]*>(.*?)</script>', page, re.S)[1])
    assert path == "/lab/tree/00_start_here.ipynb"
    assert settings["serverRoot"].endswith("my-lessons")
    assert "@jupyterlab/apputils-extension:announcements" in settings["disabledExtensions"]
    assert "@jupyterlab/extensionmanager-extension" in settings["disabledExtensions"]


def test_only_the_folder_that_the_course_filled_is_its_own_and_only_without_modules(lesson, tmp_path):
    main(["lab", "--copy-only"])
    copy = shutil.copytree(lesson.parent, tmp_path / "from a stranger")
    assert (is_ours(lesson.parent), is_ours(copy)) == (True, False)
    for module in ("prevlib.py", "ipywidgets/__init__.py"):
        (lesson.parent / module).parent.mkdir(exist_ok=True)
        (lesson.parent / module).touch()
        assert not is_ours(lesson.parent)
        (lesson.parent / module).unlink()
