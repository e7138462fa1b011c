"""Each run writes a new numbered folder, so a file that a tutor has open or has edited is never touched."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

_NUMBERED = re.compile(r"(results|sheets)-(\d+)")


def is_ours(name: str) -> bool:
    return bool(_NUMBERED.fullmatch(name))


def write_folder(parent: Path, stem: Literal["results", "sheets"], files: Mapping[str, bytes]) -> Path:
    """Write the files into results-1, or results-2 and so on. The highest number is always the latest."""
    earlier = filter(None, (_NUMBERED.fullmatch(path.name) for path in parent.glob(f"{stem}-*")))
    folder = parent / f"{stem}-{max((int(found[2]) for found in earlier), default=0) + 1}"
    folder.mkdir(parents=True)
    for name, contents in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(contents)
    return folder
