"""Writing a site into its folder, which must be new, empty or an earlier site."""

import json
from collections.abc import Iterable, Mapping, Set
from pathlib import Path

from prevlib.core.errors import InputError
from prevlib.files import write_whole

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
            return set(manifest["files"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        raise InputError(f"{folder} was not made by prevlib site: name a new or empty folder.") from None
    raise InputError(f"{folder} was built by a newer prevlib: upgrade, or choose another folder.")


def _manifest(names: Iterable[str]) -> bytes:
    return json.dumps({"version": MANIFEST_VERSION, "files": sorted(names)}, indent=1).encode()


def _remove(folder: Path, names: Set[str]) -> None:
    """Remove these files, and any of their folders that are then empty."""
    parents = {parent.as_posix() for name in names for parent in Path(name).parents}
    for path in sorted(folder.rglob("*"), reverse=True):
        name = path.relative_to(folder).as_posix()
        if name in names and path.is_file():
            path.unlink()
        elif name in parents and path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replace the earlier build. Whatever was added to it, such as .git or CNAME, stays."""
    earlier = earlier_files(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # Both builds are listed first, so that the next build can clear up after an interruption.
    write_whole({folder / MANIFEST: _manifest(earlier | files.keys())})
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    write_whole({folder / name: contents for name, contents in files.items()})
    _remove(folder, earlier - files.keys())
    write_whole({folder / MANIFEST: _manifest(files)})
