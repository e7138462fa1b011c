"""Each run writes a new numbered folder, so a file that a tutor has open or has edited is never touched."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Literal
from uuid import uuid4

from prevlib.files import unwritable

Stem = Literal["results", "sheets"]

_NUMBERED = re.compile(r"(results|sheets)-(\d+)")
_OURS = re.compile(
    r"(results|sheets)-\d+(\.\w+\.partial)?/(feedback/for-[^/]*\.html|gradebook\.(csv|xlsx)|upload\.csv|feedback\.zip"
    r"|(summary|written-answers|sheet|key)\.html|(marks|answers)\.xlsx)$"
)


def is_ours(file: Path) -> bool:
    """Whether an earlier run wrote this. A hand-in in a folder of such a name is still a hand-in."""
    return bool(_OURS.search(file.as_posix()))


def write_folder(parent: Path, stem: Stem, files: Mapping[str, bytes]) -> Path:
    """Write all of the files into results-1, or results-2 and so on, or else none."""
    earlier = filter(None, (_NUMBERED.fullmatch(path.name) for path in parent.glob(f"{stem}-*")))
    # A tutor's own results-2026 is not one of the series.
    numbers = [int(found[2]) for found in earlier]
    number = max((each for each in numbers if each < 1000 or each - 1 in numbers), default=0) + 1
    folder = parent / f"{stem}-{number}"
    draft = folder.with_name(f"{folder.name}.{uuid4().hex[:8]}.partial")
    try:
        draft.mkdir(parents=True)
        for name, contents in files.items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_bytes(contents)
        return draft.rename(folder)
    except OSError as error:
        raise unwritable(folder, error) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
