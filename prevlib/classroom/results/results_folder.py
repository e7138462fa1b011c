"""The folder of results on disk. It only shows the gradebook, so it can be deleted and written again."""

import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, Struct, msgpack

from prevlib.classroom.gradebook.machine_marking import MarkedHandIn
from prevlib.classroom.gradebook.marking_cache import program_stamp
from prevlib.classroom.results.reports import View
from prevlib.core.errors import InputError
from prevlib.files import unwritable, write_whole

EDITED = "edited"

_LIST, _MARKED = ".prevlib-files", ".prevlib-marked"
_OFTEN_OPEN = ("marks.xlsx", "gradebook.xlsx", "gradebook.csv")
_NOT_READ = ("gradebook.xlsx", "gradebook.csv", "upload.csv")
_FEEDBACK = re.compile(r"feedback(\.zip|/for-.*\.html)")
_OURS = re.compile(
    r"(^|/)(feedback/for-[^/]*\.html|(gradebook|marks|answers|upload|feedback)[^/]*\.(csv|xlsx|zip)"
    r"|(summary|written-answers|sheet|key)(-\d+)?\.html|\.prevlib-\w+|\.\w+\.partial|[^/]*\.gradebook|[^/]*\.toml(\.txt)?)$"
)
_Kept = TypeVar("_Kept")


def is_ours(name: str) -> bool:
    """Whether a file of that name is one that prevlib writes, or the tutor's own."""
    return bool(_OURS.search(name))


class _Written(Struct, array_like=True):
    stamp: str
    contents: str  # A digest, for a file that a tutor may edit.


def _digest_of(contents: bytes) -> str:
    return sha256(contents).hexdigest()


class ResultsFolder:
    """It lists what it wrote, to skip unchanged files and notice edits. The list is only a cache."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written = self._recall(_LIST, dict[str, _Written]) or {}
        program, marked_hand_ins = self._recall(_MARKED, tuple[str, dict[str, MarkedHandIn]]) or ("", {})
        self.marked_hand_ins = marked_hand_ins if program == program_stamp() else {}
        self._marked_before = set(self.marked_hand_ins)
        self.cautions: list[str] = []

    def _recall(self, name: str, shape: type[_Kept]) -> _Kept | None:
        try:
            return msgpack.decode((self.path / name).read_bytes(), type=shape)
        except (OSError, DecodeError):
            return None

    def is_as_written(self, path: Path) -> bool:
        """Whether this is one of the folder's files, and nobody has saved over it."""
        written = self._written.get(path.name)
        return bool(
            written and path.parent == self.path and written.contents == _digest_of(path.read_bytes())
        )

    def _put_aside(self, path: Path) -> None:
        """Keep a copy of a spreadsheet that the tutor has edited."""
        if path.suffix in (".csv", ".xlsx") and path.is_file() and not self.is_as_written(path):
            (self.path / EDITED).mkdir(exist_ok=True)
            names = (self.path / EDITED / f"{path.stem}-{number}{path.suffix}" for number in count(1))
            contents = path.read_bytes()
            write_whole(
                {next(each for each in names if not each.exists() or each.read_bytes() == contents): contents}
            )
            if path.name in _NOT_READ and path.name in self._written:
                self.cautions.append(
                    f"{path.name} had been changed, but only what you type in marks.xlsx counts. "
                    f"Your copy is in the folder {EDITED}."
                )

    def _present(self) -> set[str]:
        pages = (f"feedback/{path.name}" for path in self.path.glob("feedback/for-*.html"))
        return {*(path.name for path in self.path.iterdir()), *pages}

    def _made(
        self, views: Mapping[str, View], present: set[str]
    ) -> tuple[dict[str, bytes], dict[str, _Written]]:
        """The contents of each file that is out of date, and the list of them all."""
        files, written = dict[str, bytes](), dict[str, _Written]()
        for name, view in views.items():
            stamp, before = view.stamp and view.stamp + program_stamp(), self._written.get(name)
            if stamp and name in present and before and before.stamp == stamp:
                written[name] = before
            else:
                files[name] = view.make()
                written[name] = _Written(stamp, "" if stamp else _digest_of(files[name]))
        return files, written

    def _write(self, views: Mapping[str, View]) -> list[str]:
        self.path.mkdir(parents=True, exist_ok=True)
        present = self._present()
        files, written = self._made(views, present)
        outdated = [
            name for name in present - written.keys() if name in self._written or _FEEDBACK.fullmatch(name)
        ]
        for name in (*files, *outdated):
            self._put_aside(self.path / name)
        if any(name.startswith("feedback/") for name in views):
            (self.path / "feedback").mkdir(exist_ok=True)
        # Until the list is written again at the end, it vouches for no file that is being replaced.
        first = {_LIST: msgpack.encode({name: each for name, each in written.items() if name not in files})}
        if self._marked_before != self.marked_hand_ins.keys():
            files[_MARKED] = msgpack.encode((program_stamp(), self.marked_hand_ins))
        often_open = {name: files.pop(name) for name in _OFTEN_OPEN if name in files}
        write_whole({self.path / name: contents for name, contents in (first | files).items()})
        drafts = (*self.path.glob(".*.partial"), *self.path.glob("feedback/.*.partial"))
        for path in (*(self.path / name for name in outdated), *drafts):
            path.unlink()
        for name in list(often_open):
            with suppress(InputError):
                write_whole({self.path / name: often_open[name]})
                del often_open[name]
        vouched = written | {name: self._written.get(name, _Written("", "")) for name in often_open}
        write_whole({self.path / _LIST: msgpack.encode(vouched)})
        return list(often_open)

    def write(self, views: Mapping[str, View]) -> list[str]:
        """Bring the files up to date. Returns the spreadsheets that could not be, as while Excel has them."""
        try:
            return self._write(views)
        except OSError as error:
            raise unwritable(Path(error.filename or self.path), error) from None
