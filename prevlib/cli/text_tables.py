"""Plain-text tables for the terminal."""

from collections.abc import Sequence
from itertools import zip_longest


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """The rows in columns: the first to the left, the others to the right. An entry may span lines."""
    rows = [line for row in rows for line in zip_longest(*(each.split("\n") for each in row), fillvalue="")]
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    lines = (
        "   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )
    return "\n".join(lines)
