"""Reading whatever `audit` was given: a path, a data frame or arrays."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from typing import Any

from prevlib.audit.predictions import Predictions
from prevlib.audit.reading.files import File
from prevlib.audit.reading.frames import Frame
from prevlib.audit.reading.predictions import Progress, read_labels, read_scores
from prevlib.audit.reading.sheets import Sheet
from prevlib.core.errors import InputError


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not (sys.stderr.isatty() or "ipykernel" in sys.modules):
        yield lambda share: None
        return
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        # tqdm would start a thread to watch the bar, and a browser has none.
        monitor_interval = 0

    layout = "Reading {percentage:3.0f}% {bar} {remaining} left"
    with Bar(total=1, delay=1, leave=False, bar_format=layout) as bar:
        yield lambda share: bar.update(share - bar.n)


def _sheet(data: Any, columns: dict[str, Any], title: str | None) -> tuple[Sheet, list[str]]:
    """The table, and the names of its two columns that matter."""
    named = [isinstance(column, str | int) for column in columns.values()]
    if data is None and not any(named):
        return Frame(columns), list(columns)
    if data is None or not all(named):
        raise InputError("Give a file or data frame with the names of two columns, or else two arrays alone.")
    names = [str(column) for column in columns.values()]
    if isinstance(data, str | PathLike):
        return File.at(data).sheet(names, title), names
    return Frame(data), names


def predictions_in(data: Any, title: str | None, positive: str, **columns: Any) -> Predictions:
    """From the columns `truth`, and `predicted` or `score`, showing progress if the read is long."""
    read = read_scores if "score" in columns else read_labels
    with _progress_bar() as progress:
        table, (actual, said) = _sheet(data, columns, title)
        return read(table, actual, positive, said, progress)
