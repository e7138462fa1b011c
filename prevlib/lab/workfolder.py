"""The learner's own copies of the lessons: kept up to date, and never at the cost of an edit."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from enum import Enum, auto
from itertools import count
from pathlib import Path

from prevlib.core.errors import InputError, quoted
from prevlib.files import write_whole

FIRST_LESSON = "00_start_here.ipynb"
MANIFEST = ".prevlib-lessons.json"
MANIFEST_VERSION = 1
EARLIER_COPIES = "earlier-copies"


class CopyState(Enum):
    """What became of one lesson."""

    ADDED = auto()
    CURRENT = auto()
    UPDATED = auto()
    REPLACED = auto()  # and the learner's copy moved to EARLIER_COPIES
    EDITED = auto()
    EDITED_AND_OUTDATED = auto()


@dataclass(frozen=True)
class _Hashes:
    """Of the whole file, which changes when it is run and saved, and of the text in its cells."""

    file: str
    writing: str


def _sources(content: bytes) -> bytes:
    """The text of a notebook's cells, or the whole of any other file."""
    try:
        cells = [("".join(cell["source"]), cell["cell_type"]) for cell in json.loads(content)["cells"]]
    except (ValueError, LookupError, TypeError):
        return content
    # Shift+Enter on the last cell adds an empty one.
    return json.dumps([(text, kind) for text, kind in cells if text.strip()]).encode()


def _hashes(content: bytes) -> _Hashes:
    return _Hashes(hashlib.sha256(content).hexdigest(), hashlib.sha256(_sources(content)).hexdigest())


def lesson_names(source: Path) -> list[str]:
    """Every file to be copied, by its path within the folder."""
    paths = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(path.as_posix() for path in paths if not any(part[0] == "." for part in path.parts))


def find_lesson(typed: str, names: Collection[str]) -> str:
    """The one lesson meant by 3, 03, or its file name or the start of it."""
    start = Path(typed.strip()).name.lower().zfill(2) if typed.strip() else "/"
    found = [name for name in names if name.lower().startswith(start)]
    if len(found) != 1:
        raise InputError(f"{quoted(typed)} does not name one lesson. Choose from: {', '.join(names)}.")
    return found[0]


def _read_manifest(path: Path) -> dict[str, _Hashes]:
    """What each lesson was when it was copied. Without this, any copy that differs counts as edited."""
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["version"] <= MANIFEST_VERSION:
            return {name: _Hashes(**hashes) for name, hashes in manifest["lessons"].items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return {}
    raise InputError(f"{path.parent} was set up by a newer prevlib: upgrade, or choose another folder.")


def _write(path: Path, content: bytes) -> None:
    # An interrupted write would look like the learner's edit, and so would never be replaced.
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole({path: content})


def _write_manifest(path: Path, copied: Mapping[str, _Hashes]) -> None:
    lessons = {name: asdict(hashes) for name, hashes in copied.items()}
    _write(path, json.dumps({"version": MANIFEST_VERSION, "lessons": lessons}, indent=1).encode())


def _set_aside(path: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    places = (folder / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    path.rename(next(place for place in places if not place.exists()))


def _outcome(theirs: _Hashes | None, copied: _Hashes | None, original: _Hashes, fresh: bool) -> CopyState:
    if theirs is None:
        return CopyState.ADDED
    if theirs == original:
        return CopyState.CURRENT
    if theirs == copied:
        return CopyState.UPDATED
    if fresh:
        return CopyState.REPLACED
    only_run = copied is not None and theirs.writing == copied.writing
    if copied == original:
        return CopyState.CURRENT if only_run else CopyState.EDITED
    return CopyState.REPLACED if only_run else CopyState.EDITED_AND_OUTDATED


def copy_lessons(source: Path, folder: Path, fresh: Collection[str] = ()) -> dict[str, CopyState]:
    """Bring the folder up to date. Lessons named in `fresh` are replaced even if they were edited."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file: name a folder for the lessons.")
    if folder.resolve().is_relative_to(source.resolve()):
        raise InputError(f"{source} holds the original lessons: name another folder for your copies.")
    copied = _read_manifest(folder / MANIFEST)
    outcomes = {}
    for name in lesson_names(source):
        content, path = (source / name).read_bytes(), folder / name
        original = _hashes(content)
        theirs = _hashes(path.read_bytes()) if path.exists() else None
        outcome = outcomes[name] = _outcome(theirs, copied.get(name), original, name in fresh)
        if outcome is CopyState.REPLACED:
            _set_aside(path, folder / EARLIER_COPIES)
        if outcome in (CopyState.ADDED, CopyState.UPDATED, CopyState.REPLACED):
            _write(path, content)
        if outcome not in (CopyState.EDITED, CopyState.EDITED_AND_OUTDATED):
            copied[name] = original
    _write_manifest(folder / MANIFEST, copied)
    return outcomes
