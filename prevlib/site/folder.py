"""Writing a site: the whole folder or nothing, and never over a folder that holds something else."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from prevlib.core.errors import InputError

MANIFEST = ".prevlib-site.json"
MANIFEST_VERSION = 1


def earlier_files(folder: Path) -> set[str]:
    """What an earlier build put there. Raises if the folder may not be built in."""
    if Path.cwd().is_relative_to(folder):
        raise InputError(f"{folder} holds the folder that you are in: name a new one, such as site.")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file: name a folder for the site.")
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] <= MANIFEST_VERSION:
            return {MANIFEST, *manifest["files"]}
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        raise InputError(f"{folder} was not made by prevlib site: name a new or empty folder.") from None
    raise InputError(f"{folder} was built by a newer prevlib: upgrade, or choose another folder.")


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Whatever was added to an earlier build, such as .git or CNAME, is carried over."""
    earlier = earlier_files(folder)
    manifest = json.dumps({"version": MANIFEST_VERSION, "files": sorted(files)}, indent=1).encode()

    def built(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(parent, name).relative_to(folder).as_posix() in earlier]

    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        if folder.exists():
            shutil.copytree(folder, new, symlinks=True, ignore=built)
        for name, contents in {**files, MANIFEST: manifest}.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(contents)
        for emptied in sorted(
            {new / parent for name in earlier for parent in Path(name).parents}, reverse=True
        ):
            if emptied.is_dir() and not any(emptied.iterdir()):
                emptied.rmdir()
        try:
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)
