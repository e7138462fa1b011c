"""Where the desk keeps its gradebooks, and the copies that it saves and takes in.

They are apart from the learner's record and from the lessons' folder, so that none can reach a backup, a
built site or the copy that a browser keeps of Binder's record.
"""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from prevlib.classroom.gradebook.book import SUFFIX, Gradebook, open_gradebook
from prevlib.core.errors import InputError
from prevlib.files import unwritable
from prevlib.record.browser import IN_BROWSER, BrowserStore
from prevlib.record.database import Contents, Database
from prevlib.record.home import record_path
from prevlib.record.store import Store, StoreError
from prevlib.tables.files import File

_CACHE = "_cache"


class Cabinet(Protocol):
    """Gradebooks by key. Opening a new key begins one."""

    def stored(self) -> list[str]: ...

    def open(self, key: str) -> Gradebook: ...

    def cache(self, key: str) -> Store:
        """For marking_cache.py. It goes in no copy."""

    def erase(self, key: str) -> None: ...


class _Folder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def stored(self) -> list[str]:
        return sorted(path.stem for path in self._folder.glob(f"*{SUFFIX}"))

    def open(self, key: str) -> Gradebook:
        return open_gradebook(self._folder / f"{key}{SUFFIX}")

    def cache(self, key: str) -> Store:
        return Database(self._folder / f"{key}{_CACHE}", Contents("The cache", 1, "", ""))

    def erase(self, key: str) -> None:
        try:
            for suffix in (_CACHE, SUFFIX):
                (self._folder / f"{key}{suffix}").unlink(missing_ok=True)
        except OSError as error:
            raise unwritable(self._folder, error) from None


class _Browser:
    def __init__(self) -> None:
        # From frontend/src/site/gradebooks.ts.
        self._gradebooks = import_module("prevlib_browser").gradebooks

    def stored(self) -> list[str]:
        return [key for key in self._gradebooks.stored() if not key.endswith(_CACHE)]

    def open(self, key: str) -> Gradebook:
        return Gradebook(BrowserStore(self._gradebooks.open(key)))

    def cache(self, key: str) -> Store:
        return BrowserStore(self._gradebooks.open(key + _CACHE))

    def erase(self, key: str) -> None:
        self._gradebooks.erase(key + _CACHE)
        self._gradebooks.erase(key)


def current_cabinet() -> Cabinet:
    return _Browser() if IN_BROWSER else _Folder(record_path().with_name("gradebooks"))


def as_file(book: Gradebook) -> bytes:
    """The whole gradebook, as the file that the command uses."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "copy")
        open_gradebook(path, book.title).merge(book)
        return path.read_bytes()


def from_file(file: File) -> Gradebook:
    """The gradebook in that file, to be read and merged. Nothing can be added to it."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "copy")
        path.write_bytes(file.read())
        try:
            book = open_gradebook(path)
        except StoreError as error:
            raise InputError(str(error).replace(str(path), file.label)) from None
    if not book.title:
        raise InputError(f"{file.label} is an empty gradebook.")
    return book
