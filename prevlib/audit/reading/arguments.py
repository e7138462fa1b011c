"""Reading whatever `audit` was given: a path, a data frame or arrays."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from os import PathLike
from typing import Any

from prevlib.audit.doubts.settling import Assumption
from prevlib.audit.predictions import Predictions
from prevlib.audit.reading.from_table import Progress, Request, read_predictions
from prevlib.audit.roles import ColumnRoles
from prevlib.core.errors import InputError
from prevlib.tables.data_frames import DataFrameTable
from prevlib.tables.files import File
from prevlib.tables.opening import find_table
from prevlib.tables.pivots.long_form import long_form
from prevlib.tables.source_table import SourceTable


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


def _table(data: Any, given: dict[str, Any], title: str | None) -> tuple[SourceTable, dict[str, str]]:
    """The table, and the name of the column in each role."""
    named = [isinstance(column, str | int) for column in given.values()]
    if data is None and not any(named):
        return DataFrameTable(given), {role: role for role in given}
    if data is None or not all(named):
        raise InputError("Give a file or data frame with the names of its columns, or else arrays alone.")
    names = {role: str(column) for role, column in given.items()}
    if blank := [role for role, name in names.items() if not name.strip()]:
        raise InputError(f"No column was named for {blank[0]}: give its name.")
    # Only the first two names locate the header, so a mistyped third gets a list of the real columns.
    wanted = list(names.values())[:2]
    if isinstance(data, str | PathLike):
        return find_table(File.at(data), wanted, title), names
    return long_form(DataFrameTable(data), wanted), names


def predictions_in(
    data: Any,
    sheet: str | None,
    columns: dict[str, Any],
    positive: object,
    predicted_positive: object,
    assumed: Collection[Assumption],
) -> Predictions:
    """From names or arrays by their role, showing progress if the read is long."""
    flag = None if predicted_positive is None else str(predicted_positive)
    with _progress_bar() as progress:
        table, names = _table(data, columns, sheet)
        return read_predictions(table, Request(ColumnRoles(**names), str(positive), flag, assumed), progress)
