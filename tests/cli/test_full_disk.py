"""Every command writes whole files or none, and names the one that it could not write."""

import errno
import os
from pathlib import Path

import pytest

from prevlib.cli import main
from tests.classroom.week import SOURCE, hand_in
from tests.learner import answer_well

AUDIT = "audit p.csv --truth y --positive 1 --score p"
COMMANDS = {
    f"{AUDIT} --html report.html": "report.html",
    f"{AUDIT} --plot report.svg": "report.svg",
    "progress export backup.jsonl.gz": "backup.jsonl.gz",
    "export week.toml --to moodle --variants 1 --output quiz.xml": "quiz.xml",
    "issue secret.toml": "secret-for-students.toml",
    "sheet week.toml": "sheet.html",
    "grade class --assignment week.toml": ".prevlib-files",
    "lab lessons --copy-only": ".prevlib-lessons.json",
}


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(("command", "named"), COMMANDS.items())
def test_a_full_disk_leaves_what_was_there(command, named, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    (tmp_path / "work" / "class").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "work")
    Path("week.toml").write_text(SOURCE, "utf-8")
    Path("secret.toml").write_text(
        f'title = "T"\nsecret = "{"s" * 16}"\n[[questions]]\nkind = "k-form"', "utf-8"
    )
    Path("class/a.json").write_text(hand_in("Ana"), "utf-8")
    Path("p.csv").write_text("y,p\n1,0.9\n0,0.2\n1,0.4\n0,0.6\n", "utf-8")
    answer_well("counts-whole", 1)
    assert main(command.split()) == 0
    before, write = everything(), Path.write_bytes

    def write_half(path, contents):
        write(path, contents[: len(contents) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert main(command.split()) == 2
    assert f"{named}” cannot be written: {os.strerror(errno.ENOSPC)}." in capsys.readouterr().err
    assert everything() == before
