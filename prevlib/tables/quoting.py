"""Quotation marks as people leave them, made regular so that any CSV parser finds the same rows.

A parser takes everything between two stray marks for one cell, and the rows between them vanish.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from prevlib.tables.header import Row

# Four of Excel's longest cells. A mark that is still open after this many letters is a stray.
LONGEST_ROW = 2**17
_MOST_COUNTED = 12


def _shapes(row: Row) -> list[tuple[int, str]]:
    """What each cell looks like, with all numbers alike."""
    texts = (re.sub(r"^[-+.,]*\d[-+.,\de%]*$", "0", cell.strip().lower()) for cell in row)
    return [(place, text) for place, text in enumerate(texts) if text]


class Quoting:
    """The rows of text with one separator. Every text given ends with a line end.

    The `usual` rows show what a row looks like, to tell one from the second line of a note.
    """

    def __init__(self, separator: str, usual: Sequence[Row] = ()) -> None:
        self._separator, self._usual = separator, [row for row in usual if any(row)]
        self._usual_shapes = {shape for row in self._usual for shape in _shapes(row)}
        self._width = max(Counter(map(len, self._usual)).most_common(1), default=(0, 0))[0]
        end, pad = rf"[{separator}\n]", "" if separator == " " else " *+"
        bare = rf'[^"{separator}\n]'
        # On one line, or with fewer separators than a row has, a quoted cell cannot have swallowed one.
        run, most = rf'(?:[^"{separator}]|"")*+', min(max(self._width - 2, 0), _MOST_COUNTED)
        quoted = rf'"(?:[^"\n]|"")*+"|"{run}(?:[{separator}]{run}){{0,{most}}}"'
        cell = rf'{quoted}|(?:{bare}++(?:"{bare}*+"{bare}*+)*+)?'
        self.regular = rf"^(?:(?:{cell}){end})*+$"
        self._regular_rows = re.compile(rf"(?:(?:(?:{cell})[{separator}])*+(?:{cell})\n)*+")
        # A mark inside a cell follows a backslash in R, and is doubled by Excel. One line is tried first.
        insides = (r'(?:[^"\n\\]|\\"|\\)*+', r'(?:[^"\n]|"")*+', r'(?:[^"\\]|\\"|\\)*+', r'(?:[^"]|"")*+')
        self._styles = [
            re.compile(rf'(?:{pad}"({inside})"{pad}|(?!{pad}")([^{separator}\n]*+))({end})')
            for inside in insides
        ]
        self._anyhow = re.compile(rf'(?:{pad}"(.*?)"{pad}|([^{separator}\n]*+))({end})')

    def rows(self, text: str) -> Iterator[tuple[Row, int]]:
        """The cells of each row, and where the row ends."""
        end = 0
        while end < len(text):
            cells, end = self._row(text, end)
            yield cells, end

    def mended(self, text: str, more_follows: bool) -> tuple[str, str]:
        """The rows as regular CSV, and any at the end that must wait for what follows."""
        done, at = [], 0
        while regular := self._regular_rows.match(text, at):
            done.append(regular[0])
            at = regular.end()
            if len(text) - at <= LONGEST_ROW * more_follows:
                break
            cells, at = self._row(text, at)
            done.append(self._separator.join('"' + cell.replace('"', '""') + '"' for cell in cells) + "\n")
        return "".join(done), text[at:]

    def _row(self, text: str, start: int) -> tuple[Row, int]:
        for style in self._styles:
            cells, end = self._cells(style, text, start)
            if cells and not self._holds_rows(text[start:end]):
                return cells, end
        return self._cells(self._anyhow, text, start)

    @staticmethod
    def _cells(style: re.Pattern[str], text: str, at: int) -> tuple[Row, int]:
        """The row that starts here, or no cells if it is not in this style."""
        cells = []
        while found := style.match(text, at):
            cells.append(found[2] if found[1] is None else re.sub(r'["\\]"', '"', found[1]))
            at = found.end()
            if found[3] == "\n":
                return cells, at
        return [], at

    def _holds_rows(self, row: str) -> bool:
        """Whether two or more of its lines are as wide as a row, and have a cell like another row's."""
        lines = [line + "\n" for line in row.split("\n") if line.count(self._separator) >= self._width - 1]
        if not self._usual or len(lines) < 2:
            return False
        cells = (self._cells(self._anyhow, line, 0)[0] for line in lines)
        shapes = [_shapes(each) for each in cells if len(each) >= self._width]
        seen = Counter(shape for line in shapes for shape in line)
        return sum(any(seen[each] > 1 or each in self._usual_shapes for each in line) for line in shapes) > 1
