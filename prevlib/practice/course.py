"""The lessons in order. Each one's title, minutes and questions are read from its notebook."""

import re
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field, json

from prevlib.files import lessons_folder

# A cell with this tag is left out of the short version of its lesson.
EXTRA = "extra"


class _Metadata(Struct):
    tags: list[str] = []


class Cell(Struct):
    """One cell of a notebook, without its outputs."""

    id: str
    cell_type: str
    source: list[str]
    metadata: _Metadata = field(default_factory=_Metadata)

    @property
    def text(self) -> str:
        return "".join(self.source)

    @property
    def questions(self) -> list[str]:
        """The ids of the questions that its code asks."""
        return re.findall(r'panels\.(?:Question|Writing)\(\s*"([^"]*)"', self.text)


class _Notebook(Struct):
    cells: list[Cell]


class Lesson(NamedTuple):
    """`name` is the stem of its notebook. The practice page has no `minutes`."""

    name: str
    title: str
    minutes: int | None
    cells: tuple[Cell, ...]

    @property
    def number(self) -> int:
        return int(self.name[:2])

    @property
    def questions(self) -> list[str]:
        return [id for cell in self.cells for id in cell.questions]

    def shortened(self) -> "Lesson":
        """The lesson as the one-hour route shows it."""
        return self._replace(cells=tuple(cell for cell in self.cells if EXTRA not in cell.metadata.tags))

    def cell_before(self, panel: str) -> str:
        """The id of the cell that introduces that panel."""
        place = next(place for place, cell in enumerate(self.cells) if f"panels.{panel}(" in cell.text)
        return self.cells[place - 1].id


def _read_notebook(path: Path) -> _Notebook:
    return json.decode(path.read_bytes(), type=_Notebook)


def _notebooks(folder: Path) -> list[Path]:
    return sorted(folder.glob("[0-9][0-9]_*.ipynb"))


def read_lesson(path: Path) -> Lesson:
    """The first cell must begin like "# 3. Its title", and give the time like "Allow 25 minutes"."""
    cells = _read_notebook(path).cells
    title = re.sub(r"^# (\d+\. )?", "", cells[0].text.splitlines()[0])
    minutes = re.search(r"Allow (\d+) minutes", cells[0].text)
    return Lesson(path.stem, title, int(minutes[1]) if minutes else None, tuple(cells))


def without_outputs(folder: Path) -> dict[str, bytes]:
    """Each notebook by file name, cut down to what this module reads, for the browser edition's Python."""
    return {path.name: json.encode(_read_notebook(path)) for path in _notebooks(folder)}


START, *LESSONS = map(read_lesson, _notebooks(lessons_folder()))
BY_NUMBER = {lesson.number: lesson for lesson in LESSONS}
BY_NAME = {lesson.name: lesson for lesson in LESSONS}
PRACTICE = next(each for each in LESSONS if any("panels.MockExam(" in cell.text for cell in each.cells))
# The lessons up to this one are the core, which has its own practice and mock papers.
LAST_CORE_LESSON = 7
