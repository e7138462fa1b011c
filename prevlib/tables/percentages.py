"""Which numbers of a workbook are shown as percentages. Calamine reads 100% as a plain 1."""

import re
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from prevlib.tables.sparse import sheet_titles

_BUILT_IN = {"9", "10"}


def _percent_styles(archive: ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    root = ElementTree.fromstring(archive.read("xl/styles.xml"))
    own = {
        each.get("numFmtId") for each in root.iterfind(".//{*}numFmt") if "%" in each.get("formatCode", "")
    }
    styles = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    return {str(number) for number, style in styles if style.get("numFmtId") in _BUILT_IN | own}


def percentages(content: bytes) -> set[tuple[str, int, str]]:
    """The sheet, row and value of each such cell, as `read_grids` gives them."""
    found = set()
    with ZipFile(BytesIO(content)) as archive:
        styles = _percent_styles(archive)
        for part, title in sheet_titles(archive).items() if styles else ():
            for cell in ElementTree.fromstring(archive.read(part)).iterfind(".//{*}c"):
                value, row = cell.findtext("{*}v"), re.sub(r"\D", "", cell.get("r", ""))
                if value and row and cell.get("s", "0") in styles and cell.get("t", "n") == "n":
                    found.add((title, int(row), f"{float(value):.15g}"))
    return found
