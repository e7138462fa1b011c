"""How a text file separates its cells, and where its table begins."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from prevlib.tables.header import TOP_ROWS, Row, has_columns, header_place
from prevlib.tables.quoting import Quoting

# The comma is last so that it loses a tie, since titles and decimals have commas too.
SEPARATORS = "\t;|,"
# A row may take several lines.
_TOP_LINES = 20 * TOP_ROWS

Tidy = Callable[[bytes], bytes]


class TextLayout(NamedTuple):
    """`tidy` rewrites lines so that exactly one `separator` stands between their cells."""

    separator: str
    tidy: Tidy
    rows: list[Row]
    lines: list[int]

    def header(self, wanted: Sequence[str]) -> int | None:
        """Which of the top rows holds the column names."""
        place = header_place(self.rows, wanted)
        return None if place is None or "\0" in "".join(self.rows[place]) else place

    def fit(self, wanted: Sequence[str]) -> tuple[bool, int]:
        """Whether a row has the wanted names, then the longest run of rows with the same number of cells."""
        runs = groupby(len(row) for row in self.rows if any(row))
        longest = max((len(list(run)) for width, run in runs if width > 1), default=0)
        return any(has_columns(row, wanted) for row in self.rows), longest


def _single_spaced(lines: bytes) -> bytes:
    while b"  " in lines:
        lines = lines.replace(b"  ", b" ")
    return lines.replace(b"\n ", b"\n").replace(b" \n", b"\n").removeprefix(b" ")


def _cut(starts: Sequence[int], lines: bytes) -> bytes:
    spans, rows = [slice(*ends) for ends in pairwise([*starts, None])], []
    for line in lines.decode(errors="replace").split("\n")[:-1]:
        # A title or a footnote runs across the gaps, and stays in one piece.
        in_columns = not any(line[start : start + 1].strip() for start in starts[1:])
        rows.append("\t".join(line[span].strip() for span in spans) if in_columns else line)
    return "\n".join([*rows, ""]).encode()


def _column_starts(top: bytes) -> list[int]:
    """For a table that is printed in lines of one length. Its cells may hold spaces, or be empty."""
    lines = top.decode(errors="replace").rstrip("\n").split("\n")
    length = len(lines[min(len(lines) // 2, TOP_ROWS)])
    header, *rows = [line for line in lines if len(line) == length]
    if len(rows) < max(len(lines) // 2, 2) or not (header.startswith(" ") or "  " in header):
        return []
    filled = "".join(" " if set(column) == {" "} else "x" for column in zip(*rows, strict=True))
    inked = "".join(max(pair) if " " in pair else "x" for pair in zip(header, filled, strict=True))
    starts = [0]
    for end in (word.end() for word in re.finditer(r"\S+(?= +\S)", inked)):
        # A column has both a name and values, except R's row names, which have no name and never repeat.
        row_names = starts == [0] and len({row[:end] for row in rows}) == len(rows)
        if filled[starts[-1] : end].strip() and (header[starts[-1] : end].strip() or row_names):
            starts.append(end)
    return starts if header[starts[-1] :].strip() else starts[:-1]


def _has_row_names(rows: Sequence[Row], text: str, separator: str) -> bool:
    """R begins each row with its name, and gives that column no name of its own."""
    header, *below = [row for row in rows if any(row)] or [[]]
    below = [row for row in below if row != header]
    if {len(row) - len(header) for row in below} != {1}:
        return False
    if re.match(r'".*\n"\d+"', text):
        return True
    # After a comma or a semicolon, a cell too many is more often a mistake.
    quoted = re.match(r'".*\n"', text)
    distinct = len({row[0] for row in below}) == len(below)
    return bool(quoted or separator in " \t") and distinct and any(row[-1] for row in below)


def _uncommented(row: Row, below: Row) -> Row:
    """numpy.savetxt begins each line of its header with "# ". The last of them names the columns."""
    if not (row and below and row[0] == "#"):
        return row
    if below[0] == "#":
        return []
    return row[1:] if len(row) == len(below) + 1 else row


def _layout(top: bytes, separator: str, tidy: Tidy = bytes) -> TextLayout:
    text = tidy(top).decode("utf_8_sig", "replace")
    rows: list[Row] = []
    lines: list[int] = []
    for cells, end in islice(Quoting(separator).rows(text), TOP_ROWS):
        cells = [cell.strip().strip('"') for cell in cells]
        # A tibble or a data.table is printed with its size above the names, and its types below them.
        if rows and any(cells) and all(re.fullmatch(r"(<(?!NA>)[\w\[\]]+>)?", cell) for cell in cells):
            lines[-1] = text.count("\n", 0, end)
        else:
            rows.append([] if cells[:3] == ["#", "A", "tibble:"] else cells)
            lines.append(text.count("\n", 0, end))
    if separator == " ":
        rows = [_uncommented(row, below) for row, below in pairwise([*rows, []])]
    if _has_row_names(rows, text, separator):
        header = next(row for row in rows if any(row))
        rows = [["", *row] if row == header else row for row in rows]
    return TextLayout(separator, tidy, rows, lines)


def _first_lines(top: bytes) -> bytes:
    return b"".join(islice(BytesIO(top), _TOP_LINES))


def delimited_layout(top: bytes, wanted: Sequence[str] = ()) -> TextLayout:
    """The best fit to the first lines of a file, among tabs, semicolons, bars and commas."""
    start = _first_lines(top)
    marks = [separator for separator in SEPARATORS if separator.encode() in start] or [","]
    return max((_layout(start, separator) for separator in marks), key=lambda each: each.fit(wanted))


def layout_of(top: bytes, wanted: Sequence[str]) -> TextLayout:
    """Like `delimited_layout`, but spaces are tried too if no other separator fits."""
    start, best = _first_lines(top), delimited_layout(top, wanted)
    if wanted and best.fit(wanted)[0]:
        return best
    spaced = [_layout(start, " ", _single_spaced)]
    if len(starts := _column_starts(top)) > 1:
        spaced.insert(0, _layout(start, "\t", partial(_cut, starts)))
    for layout in spaced:
        place = layout.header(wanted)
        if place is not None and set(SEPARATORS).isdisjoint("".join(layout.rows[place])):
            best = max(best, layout, key=lambda each: each.fit(wanted))
    return best
