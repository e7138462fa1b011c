"""Finding the lessons, and writing whole files or none."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from prevlib.core.errors import InputError, quoted


def lessons_folder() -> Path:
    """Where the original lessons are: inside an installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "notebooks"


def unwritable(path: Path, error: OSError) -> InputError:
    """The refusal, under the name that the user knows and not that of a draft."""
    return InputError(f"{quoted(path, 300)} cannot be written: {error.strerror or error}.")


def write_whole(files: Mapping[Path, bytes]) -> None:
    """All are written beside their places before any is moved in, so a failure leaves what was there."""
    drafts = {path: path.parent / f".{uuid4().hex[:8]}.partial" for path in files}
    try:
        for path, draft in drafts.items():
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
