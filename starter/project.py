"""The source: what it requires, and digests that change when it does."""

import hashlib
import os
import tomllib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = "lock.txt"
_PACKAGED = ("prevlib", "notebooks")


def requirements(extras: Iterable[str]) -> list[str]:
    """What it takes to build the workbook, and to run it with these extras."""
    described = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = described["project"]
    wanted = [each for extra in extras for each in project["optional-dependencies"][extra]]
    return [*described["build-system"]["requires"], *project["dependencies"], *wanted]


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(os.fsencode(path) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def requirements_digest() -> str:
    """Changes with the lists of dependencies, and when the folder moves."""
    return _digest([ROOT / "pyproject.toml", ROOT / LOCK])


def _is_source(path: Path) -> bool:
    parts = path.relative_to(ROOT).parts
    return path.is_file() and not any(part[0] == "." or part == "__pycache__" for part in parts)


def source_digest() -> str:
    """Changes with any file that is installed. It goes by content, since a copy or a zip resets the dates."""
    paths = (path for folder in _PACKAGED for path in (ROOT / folder).rglob("*"))
    return _digest([ROOT / "pyproject.toml", *sorted(filter(_is_source, paths))])
