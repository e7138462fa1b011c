"""Closing the gaps in a worksheet. Calamine makes room for every cell up to the last, however far off."""

import re
from collections.abc import Iterable
from functools import reduce
from io import BytesIO
from posixpath import basename
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from prevlib.tables.header import TOP_ROWS

# A sheet with fewer bytes than this for each cell that it spans must be mostly empty.
_FEWEST_BYTES = 4
_CHUNK, _MOST_ROWS = 2**22, 2**20
_COLUMN, _ROW = re.compile(rb' r="([A-Z]{1,3})'), re.compile(rb' r="(\d{1,7})"')
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row(?=[^<>]* hidden="(?:1|true)")[^<>]* r="(\d{1,7})"')
_BLANK_CELL = re.compile(rb"<(?:\w+:)?c\s[^>]*(?:/>|></(?:\w+:)?c>)")
_CELL = re.compile(rb'(<(?:\w+:)?c\s(?:[^>]*\s)?r=")([A-Z]{1,3})(\d{1,7})"')


def _number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - 64, letters, 0)


def _letters(number: int) -> bytes:
    return _letters((number - 1) // 26) + bytes([65 + (number - 1) % 26]) if number else b""


def _closed(places: Iterable[int], widest: int) -> dict[int, int]:
    """The new number of each row or column, once no gap between them is over `widest`."""
    moved, last = {}, (0, 0)
    for place in sorted(places):
        moved[place] = last[1] + min(place - last[0], widest)
        last = place, moved[place]
    return moved


class Compacted:
    """An xlsx file with the same cells, none far from the rest."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        # Over the sheets that had gaps: the filled cells, and all the cells that calamine will allocate.
        self.filled = self.span = 0
        # For each sheet whose rows have moved, the number that Excel shows for a new one.
        self.row_numbers: dict[str, dict[int, int]] = {}
        with ZipFile(BytesIO(content)) as archive:
            titles = sheet_titles(archive)
            surveys = {part: _survey(archive, part) for part in titles}
            self.hidden_rows = {titles[part]: each.hidden_rows for part, each in surveys.items()}
            sparse = {part: titles[part] for part, each in surveys.items() if each.is_sparse}
            if sparse:
                with ZipFile(copy := BytesIO(), "w") as compact:
                    for part in dict.fromkeys(archive.namelist()):
                        xml = archive.read(part)
                        compact.writestr(part, self._sheet(sparse[part], xml) if part in sparse else xml)
                self.content = copy.getvalue()

    def _sheet(self, title: str, xml: bytes) -> bytes:
        xml = _BLANK_CELL.sub(b"", xml)
        cells = _CELL.findall(xml)
        across = _closed(map(_number, {cell[1] for cell in cells}), 1)
        down = _closed({int(cell[2]) for cell in cells}, 2 * TOP_ROWS)
        self.filled += len(cells)
        self.span += len(across) * max(down.values(), default=0)
        self.row_numbers[title] = {new: old for old, new in down.items() if new != old}
        letters = {_letters(old): _letters(new) for old, new in across.items()}
        xml = re.sub(rb"<(?:\w+:)?dimension [^>]*/>", b"", xml, count=1)
        return _CELL.sub(lambda cell: b'%b%b%d"' % (cell[1], letters[cell[2]], down[int(cell[3])]), xml)


def sheet_titles(archive: ZipFile) -> dict[str, str]:
    """The title of each worksheet, by the part that holds it."""
    parts = {basename(part): part for part in archive.namelist() if "worksheets/" in part}
    if "xl/workbook.xml" not in archive.namelist():
        return {}
    book, links = (
        ElementTree.fromstring(archive.read(part))
        for part in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels")
    )
    targets = {link.get("Id"): basename(link.get("Target", "")) for link in links}
    return {
        parts[targets[value]]: sheet.get("name", "")
        for sheet in book.iterfind(".//{*}sheet")
        for key, value in sheet.attrib.items()
        if key.endswith("}id") and targets.get(value) in parts
    }


class _Survey(NamedTuple):
    is_sparse: bool  # Whether the sheet reaches much further than its bytes could fill.
    hidden_rows: set[int]


def _survey(archive: ZipFile, part: str) -> _Survey:
    """From the sheet's own cells and rows, since its stated size may be wrong."""
    width, height, hidden = 0, 0, set[int]()
    with archive.open(part) as sheet:
        while xml := sheet.read(_CHUNK):
            width = max([width, *map(_number, set(_COLUMN.findall(xml)))])
            height = max([height, *map(int, _ROW.findall(xml))])
            hidden.update(map(int, _HIDDEN_ROW.findall(xml) if b' hidden="' in xml else ()))
    return _Survey(width * (height or _MOST_ROWS) * _FEWEST_BYTES > archive.getinfo(part).file_size, hidden)
