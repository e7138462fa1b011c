"""The choice between Python and Polars, to hold a column."""

from importlib.util import find_spec

from prevlib.tables.cells import Cells, PlainCells

# Below this many bytes, Python has finished before Polars has loaded.
LARGE = 10**6
BYTES_IN_A_ROW = 20


def cells_for(size: int) -> type[Cells]:
    """The quicker kind of column for about this many bytes. A browser has no Polars."""
    if size < LARGE or not find_spec("polars"):
        return PlainCells
    from prevlib.tables.polars_cells import PolarsCells

    return PolarsCells
