import ast
import os
import shutil
import socket
import subprocess
import sys
import sysconfig
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest

import start
from starter import environment, machines, pip_settings
from starter.installer import Installer
from tests.launch.toy import PYPROJECT, ROOT, Checkout, fill_index

OPENED = "prevlib lab with polars 1 and a lesson"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    fill_index(folder := tmp_path_factory.mktemp("index"))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        yield SimpleNamespace(folder=folder, url=f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


@pytest.fixture
def offline():
    """Settings for an index on a port that is ours, where nothing listens."""
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield {"PIP_INDEX_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}", "PIP_RETRIES": "1"}


@pytest.fixture
def checkout(tmp_path_factory, index):
    return Checkout(tmp_path_factory.mktemp("start") / "José B", index.url)


def steps(lines):
    return [line.split()[0] for line in lines]


@pytest.mark.slow
def test_uv_installs_the_locked_versions_from_pips_index_and_only_what_is_missing(checkout, offline):
    first = checkout.start(UV_DEFAULT_INDEX=offline["PIP_INDEX_URL"])
    assert steps(first) == ["Making", "Downloading", "Installing", "prevlib"] and first[-1] == OPENED
    assert checkout.installer_of("polars") == checkout.installer_of("prevlib") == "uv"
    assert not list(checkout.environment.glob("**/uv*.dist-info"))
    assert checkout.start("--port", "9", **offline) == ["prevlib lab --port 9 with polars 1 and a lesson"]

    assert "could not be reached. Check your connection" in checkout.start("test", **offline)[-2]
    assert checkout.start(**offline) == [OPENED]

    assert checkout.start("test", "-x")[1:] == ["pytest -n 2 --dist loadfile -x"]
    assert checkout.status == 5
    assert steps(checkout.start("test", **offline) + checkout.start(**offline)) == ["pytest", "prevlib"]


@pytest.mark.slow
def test_the_installed_copy_follows_the_source(checkout, offline):
    checkout.start()
    checkout.write("notebooks/00.ipynb", "a better lesson")
    assert checkout.start(**offline) == ["Installing the workbook.", OPENED.replace("a les", "a better les")]
    checkout.write("lock.txt", "polars==2\nuv==1")
    assert "with polars 2" in checkout.start()[-1]
    checkout.write("pyproject.toml", PYPROJECT.replace('["polars"]', '["polars", "compat"]'))
    checkout.write("prevlib/__main__.py", "import compat; print('changed')")
    assert checkout.start()[-1] == "changed"
    checkout.write("prevlib/__pycache__/left.pyc", "")
    checkout.write("notebooks/.ipynb_checkpoints/00.ipynb", "")
    assert checkout.start(**offline) == ["changed"]


@pytest.mark.slow
def test_pip_takes_over_when_uv_cannot_be_run(checkout):
    checkout.write("lock.txt", "polars==1\nuv==2")
    lines = checkout.start()
    assert "pip is taking over" in lines[2] and lines[-1] == OPENED
    assert checkout.installer_of("polars") == checkout.installer_of("prevlib") == "pip"


@pytest.mark.slow
def test_a_folder_of_wheels_serves_and_an_old_processor_gets_its_polars(checkout, index, offline, tmp_path):
    for wheel in index.folder.glob("*/*.whl"):
        shutil.copy(wheel, tmp_path)
    lines = checkout.start(**offline, PIP_NO_INDEX="1", PIP_FIND_LINKS=tmp_path.as_uri(), OLD_PROCESSOR="1")
    assert lines[-1] == OPENED and "Missing required" not in "".join(lines)
    assert checkout.installer_of("compat") == "uv"


@pytest.mark.slow
def test_a_missing_wheel_is_not_blamed_on_the_connection(checkout):
    checkout.write("lock.txt", "polars==9\nuv==1")
    assert f"lacks a package for {machines.description()}" in checkout.start()[-2]
    assert checkout.status == 1
    checkout.write("lock.txt", "polars==1\nuv==1")
    assert steps(checkout.start()) == ["Making", "Downloading", "Installing", "prevlib"]


@pytest.mark.slow
def test_an_environment_whose_python_has_gone_is_made_again(checkout):
    checkout.start()
    if os.name == "nt":
        (checkout.environment / "pyvenv.cfg").write_text("home = C:\\gone", encoding="utf-8")
    else:
        (python := checkout.environment / "bin/python").unlink()
        python.write_text("#!/bin/sh\nexit 103", encoding="utf-8")
        python.chmod(0o755)
    assert steps(checkout.start()) == ["Making", "Downloading", "Installing", "prevlib"]


@pytest.mark.slow
def test_an_interrupted_install_is_begun_again_and_the_releases_is_brought_up_to_date(checkout, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    checkout.start()
    checkout.write(".venv/prevlib-installed.txt", f".[test] {'0' * 64}")
    assert steps(checkout.start()) == ["Downloading", "Installing", "prevlib"]
    monkeypatch.setattr(Installer, "packages", interrupt)
    with pytest.raises(KeyboardInterrupt):
        environment.Environment(checkout.environment).set_up([])
    assert steps(checkout.start()) == ["Making", "Downloading", "Installing", "prevlib"]


@pytest.fixture
def pip_file(tmp_path, monkeypatch):
    """A file of pip's settings, which no variable outranks."""
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.ini"))
    return tmp_path / "pip.ini"


def test_two_files_that_disagree_on_the_index_leave_the_install_to_pip():
    listing = "global.index-url='https://a.invalid'\nglobal.index-url='https://b.invalid'\n"
    assert pip_settings._ranked(listing) is None
    settled = pip_settings._ranked(f"{listing}:env:.index-url='https://c.invalid'")
    assert settled == {"index-url": "https://c.invalid"}


def test_pips_settings_reach_uv_ranked_as_pip_ranks_them(pip_file, monkeypatch):
    pip_file.write_text(
        "[global]\nindex-url = https://outranked.invalid\nclient-cert = me.pem\nquiet = 2\n"
        "[install]\nindex-url = https://me:secret@ours.invalid\ntrusted-host = a.invalid b.invalid:8\n"
        "extra-index-url =\n  https://a.invalid\n  https://b.invalid\nfind-links = outranked\n"
        "proxy = http://proxy.invalid:1\ncert = ours.pem\n",
        encoding="utf-8",
    )
    monkeypatch.setenv("PIP_FIND_LINKS", "wheels")
    options, variables = pip_settings.for_uv(Path(sys.executable))
    hosts = ["--allow-insecure-host=a.invalid", "--allow-insecure-host=b.invalid:8"]
    assert options[1:] == ["--find-links=wheels", *hosts, "--cert=ours.pem"]
    assert variables["UV_INDEX_URL"] == "https://me:secret@ours.invalid"
    assert variables["UV_EXTRA_INDEX_URL"] == "https://a.invalid https://b.invalid"
    assert variables["SSL_CLIENT_CERT"] == "me.pem"
    assert variables["HTTPS_PROXY"] == variables["http_proxy"] == "http://proxy.invalid:1"


def test_an_old_python_is_told_so(monkeypatch):
    ast.parse(Path(start.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    assert machines.PYTHONS[0] == start.OLDEST
    monkeypatch.setattr(sys, "version_info", (3, 10, 13))
    with pytest.raises(SystemExit, match=r"needs 3\.11 or later"):
        start.main()


@pytest.mark.parametrize(
    ("version", "platform", "bits", "message"),
    [
        ((3, 16), "win-amd64", 64, "Python 3.16 for win-amd64.* 3.11 to 3.15"),
        ((3, 11), "win-arm64", 64, "Python 3.11 for win-arm64.* 3.12 to 3.15"),
        ((3, 13), "win32", 32, "a 32-bit Python"),
    ],
)
def test_a_python_without_wheels_is_told_so_first(monkeypatch, tmp_path, version, platform, bits, message):
    pretence = {"version_info": version, "maxsize": 2 ** (bits - 1) - 1}
    monkeypatch.setattr(machines, "sys", SimpleNamespace(**vars(sys) | pretence))
    monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
    with pytest.raises(environment.InstallError, match=message):
        environment.Environment(tmp_path / ".venv").set_up([])
    assert not (tmp_path / ".venv").exists()


def test_on_windows_a_deep_folder_has_its_environment_somewhere_shorter(monkeypatch):
    monkeypatch.setattr(environment, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "home", lambda: Path("C:/Users/Firstname Lastname"))
    names = ("jupyterlab", "jedi", "debugpy", "jupyterlab_widgets")
    files = [file for name in names for file in distribution(name).files if file.suffix != ".pyc"]
    deepest = max(len(f"/Lib/site-packages/{file}") for file in files)
    roots = [Path("C:/" + "x" * length) for length in range(1, 200)]
    places = [*map(environment.place, roots)]
    assert all(len(str(place)) + deepest < 260 for place in places)
    assert places[60] == roots[60] / ".venv" and len(set(places)) == len(roots)


def test_start_py_alone_asks_for_the_rest(tmp_path):
    alone = shutil.copy(ROOT / "start.py", tmp_path)
    assert "extract all" in subprocess.run([sys.executable, alone], capture_output=True, text=True).stderr
