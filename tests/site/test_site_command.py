"""What can be checked without building a site, or reaching an index."""

import json
import socket
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from prevlib import InputError, classroom, cli
from prevlib.site import wheels
from prevlib.site.loader import Loader
from prevlib.site.serving import server
from prevlib.site.site_folder import MANIFEST, write_site
from starter.project import ROOT
from tests.launch.toy import publish
from tests.site.visiting import hosting
from tools.lock import browser_versions


def held(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def test_a_new_build_replaces_the_last_and_keeps_what_was_added_to_it(tmp_path):
    folder = tmp_path / "deep" / "site"
    write_site(folder, {"index.html": b"1", "old/gone.js": b"", "files/01.ipynb": b""})
    for name in ("CNAME", "files/mine.pdf"):
        (folder / name).write_bytes(b"mine")
    write_site(folder, {"index.html": b"2"})
    assert held(folder) == {MANIFEST, "index.html", "CNAME", "files", "files/mine.pdf"}
    assert (folder / "index.html").read_bytes() == b"2"
    assert list(folder.parent.iterdir()) == [folder]


def test_a_full_disk_leaves_the_last_build_whole(tmp_path, monkeypatch):
    write_site(tmp_path / "site", {"index.html": b"1"})
    before, write_bytes = held(tmp_path), Path.write_bytes

    def failing(path, contents):
        if contents == b"too much":
            raise OSError(28, "No space left on device")
        return write_bytes(path, contents)

    monkeypatch.setattr(Path, "write_bytes", failing)
    with pytest.raises(InputError, match="No space"):
        write_site(tmp_path / "site", {"index.html": b"2", "last.js": b"too much"})
    assert held(tmp_path) == before
    assert (tmp_path / "site" / "index.html").read_bytes() == b"1"


def test_the_list_of_files_from_release_0_2_is_read_and_removes_nothing_outside_the_site(tmp_path):
    listed = {"version": 1, "files": [".nojekyll", "index.html", "python/old.zip", "../mine.txt"]}
    folder = tmp_path / "site"
    (folder / "python").mkdir(parents=True)
    for name in listed["files"]:
        (folder / name).write_bytes(b"old")
    (folder / ".prevlib-site.json").write_text(json.dumps(listed), encoding="utf-8")
    write_site(folder, {"index.html": b"new"})
    assert held(tmp_path) == {"mine.txt", "site", f"site/{MANIFEST}", "site/index.html"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mine"], "was not made by prevlib site"),
        (["mine/notes.txt"], "is a file"),
        (["."], "holds the folder that you are in"),
        (["later"], "built by a newer prevlib"),
        (["site", "--assignment", "absent.toml"], "absent.toml"),
        (["site", "--assignment", "mine/notes.txt"], "notes.txt"),
        (["site", *["--assignment", str(ROOT / "examples/week-3.toml")] * 2], "two assignments are called"),
    ],
)
def test_bad_input_gets_one_message_and_nothing_is_touched(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    for name, text in {"mine/notes.txt": "mine", f"later/{MANIFEST}": json.dumps({"version": 2})}.items():
        Path(name).parent.mkdir()
        Path(name).write_text(text, encoding="utf-8")
    before = held(tmp_path)
    assert cli.main(["site", *arguments]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
    assert held(tmp_path) == before


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="choose another"):
        server(tmp_path, taken.getsockname()[1])


def test_wheels_come_from_pips_index_and_are_held_to_their_hashes(tmp_path, monkeypatch):
    publish(tmp_path, "toy", "1", {"toy.py": ""})
    (wheel,) = tmp_path.glob("toy/*.whl")
    genuine = wheel.read_bytes()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", wheel.parent.as_uri())
    monkeypatch.setattr(wheels, "PINS", tmp_path / "wheels.txt")
    wheels.PINS.write_text(f"toy==1 --hash=sha256:{wheels.digest(genuine)}\n", encoding="utf-8")
    cached = wheels.fetch_wheels(tmp_path)["toy"]
    assert cached.read_bytes() == genuine
    for altered in (cached, wheel):
        altered.write_bytes(genuine + b" ")
    with pytest.raises(InputError, match="does not match the pinned hash"):
        wheels.fetch_wheels(tmp_path)


def test_the_browsers_packages_have_the_desktops_versions():
    pinned = {pin["name"]: pin["version"] for pin in wheels.PIN.finditer(wheels.PINS.read_text("utf-8"))}
    assert pinned == browser_versions(), "Run python -m tools.lock_site"
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    desktop_only = {"jupyterlab", "matplotlib", "nbformat", "polars"}
    assert {Requirement(each).name for each in needed} - pinned.keys() == desktop_only


def test_a_package_is_fetched_at_its_first_import_and_a_failure_is_tried_again(tmp_path, monkeypatch):
    with ZipFile(tmp_path / "far.zip", "w") as archive:
        archive.writestr("far_away.py", "ANSWER = 42")
    answers = ["", str(tmp_path / "far.zip")]
    loader = Loader({"far_away": "python/far.zip"}, lambda address: answers.pop(0))
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, loader])
    monkeypatch.setattr(sys, "path", [*sys.path])
    with pytest.raises(InputError, match=r"\(far_away\) could not be downloaded"):
        __import__("far_away")
    assert __import__("far_away").ANSWER == 42


@pytest.mark.parametrize("variable", ["NPM_CONFIG_REGISTRY", "npm_config_registry"])
def test_pyodide_comes_from_the_registry_that_npm_is_set_to_use(tmp_path, monkeypatch, variable):
    pytest.importorskip("deno")
    from prevlib.site.pyodide import Pyodide

    with hosting(tmp_path) as empty:
        monkeypatch.setenv(variable, empty)
        with pytest.raises(InputError, match="npm's registry failed, because the index lacks a package"):
            Pyodide(tmp_path, tmp_path / "cache")


def test_an_assignments_secret_stays_out_of_the_site(tmp_path):
    secret = "never-to-be-published"
    own = f'version = 2\ntitle = "Quiz"\nsecret = "{secret}"\n[[questions]]\nkind = "shift"\n'
    (tmp_path / "quiz.toml").write_text(own, encoding="utf-8")
    (built_in,) = cli.site._assignments([tmp_path / "quiz.toml"]).values()
    assert secret.encode() not in built_in
    assert isinstance(classroom.read_assignment(built_in, "quiz.toml"), classroom.Issued)
