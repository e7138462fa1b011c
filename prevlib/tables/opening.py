"""Finding the tables in a file of any size."""

from collections.abc import Sequence

from prevlib.core.errors import InputError, quoted
from prevlib.tables.delimited import TextFile
from prevlib.tables.files import File
from prevlib.tables.header import has_columns
from prevlib.tables.names import listed, places_of
from prevlib.tables.pivots.long_form import long_form
from prevlib.tables.source_table import SourceTable

LARGEST_FILE = 2 * 10**9


def tables_in(file: File, wanted: Sequence[str] = ()) -> dict[str, SourceTable]:
    """Each table by its sheet's title. The wanted column names help to find a header under notes."""
    if not (size := file.size(LARGEST_FILE, ": keep only the columns you need")):
        raise InputError(f"{file.label} is empty.")
    with file.errors_explained():
        file.check_readable()
        if file.format == "workbook":
            from prevlib.tables.worksheets import worksheets

            return worksheets(file.label, file.read(), wanted)
        if file.format == "parquet":
            from prevlib.tables.parquet import ParquetFile

            return {file.name: ParquetFile(file.label, file.read() if file.is_gzipped else file.content)}
        return {file.name: TextFile(file.label, file.open, size, wanted)}


def find_table(file: File, wanted: Sequence[str], title: str | None = None) -> SourceTable:
    """The table on the sheet of that title, or else the only one with the wanted columns, in long form."""
    tables = tables_in(file, wanted)
    titles = list(tables)
    if title is not None:
        if places := places_of(title, titles):
            return long_form(tables[titles[places[0]]], wanted)
        raise InputError(f"{file.label} has no table on a sheet {quoted(title)}. It has {listed(titles)}.")
    # A crossed table comes second to the sheet that it summarises.
    fitting = [each for each in titles if has_columns(tables[each].columns, wanted)] or [
        each for each in titles if has_columns(long_form(tables[each], wanted).columns, wanted)
    ]
    if len(fitting) > 1:
        raise InputError(
            f"{file.label} has those columns on sheets {listed(fitting)}: say which sheet to read."
        )
    return long_form(tables[(fitting or titles)[0]], wanted)
