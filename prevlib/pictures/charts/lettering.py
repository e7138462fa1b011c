"""Where a chart's title, axis names and key go. Text that is too long takes more lines, and never shrinks."""

from collections.abc import Iterator
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from prevlib.pictures.charts.frames import BOTTOM, LEFT, RIGHT, TOP, WIDTH
from prevlib.pictures.palette import LABEL_SIZE

# In pixels. The widths are those of a wide font.
LETTER, BOLD_LETTER = 0.56 * LABEL_SIZE, 0.64 * LABEL_SIZE
_LINE, _SWATCH, _GAP = 17, 26, 14
_TITLE_BASELINE = 14


class TextLine(NamedTuple):
    """One line of text."""

    text: str
    x: float
    y: float
    anchor: str = "start"
    is_bold: bool = False
    is_upright: bool = False


class Layout(NamedTuple):
    """The lines of text, where each entry of the key has its swatch, and the edges of the whole drawing."""

    words: list[TextLine]
    swatches: list[tuple[float, float]]
    top: float
    bottom: float


def _lines(text: str, room: float = WIDTH, letter: float = LETTER) -> list[str]:
    return wrap(text, int(room / letter))


def _key(names: tuple[str, ...], y: float) -> Iterator[tuple[float, float, list[str]]]:
    """The place and the lines of each entry, filling rows downwards from `y`."""
    x, rows = 0, 1
    for name in names:
        width, lines = _SWATCH + round(LETTER * len(name)), _lines(name, WIDTH - _SWATCH)
        if x and x + width > WIDTH:
            x, y = 0, y + rows * _LINE
        yield x, y, lines
        x, rows = x + width + _GAP, len(lines)


def _heading(title: str, note: str, up: str) -> list[TextLine]:
    """The lines above the frame, the last of them at the title's usual place."""
    rows = [[TextLine(line, 0, 0, is_bold=True)] for line in _lines(title, letter=BOLD_LETTER)]
    if title and note and BOLD_LETTER * len(title) + _GAP + LETTER * len(note) <= WIDTH - RIGHT:
        rows[0].append(TextLine(note, WIDTH - RIGHT, 0, "end"))
    else:
        rows += ([TextLine(line, 0, 0)] for line in _lines(note))
    rows += ([TextLine(line, 0, 0)] for line in _lines(up and f"↑ {up}"))
    first = _TITLE_BASELINE - _LINE * (len(rows) - 1)
    return [words._replace(y=first + _LINE * place) for place, row in enumerate(rows) for words in row]


@lru_cache(maxsize=64)
def lay_out(height: int, title: str, note: str, across: str, up: str, names: tuple[str, ...]) -> Layout:
    """The lettering round a frame of this height. A key of one row takes the place of a missing title."""
    fits_beside = LETTER * len(up) <= height - TOP
    words = _heading(title, note, "" if fits_beside else up)
    key = list(_key(names, _TITLE_BASELINE))
    is_key_on_top = not words and all(y == _TITLE_BASELINE and len(lines) == 1 for _, y, lines in key)
    if up and fits_beside:
        words.append(TextLine(up, 11, (height + TOP - BOTTOM) / 2, "middle", is_upright=True))
    # The name of the lower axis is centred under the frame if it fits there, and under the drawing if not.
    middle = (LEFT + WIDTH - RIGHT) / 2 if LETTER * len(across) <= WIDTH - LEFT + RIGHT else WIDTH / 2
    below = _lines(across)
    words += (TextLine(line, middle, height - 5 + _LINE * row, "middle") for row, line in enumerate(below))
    if not is_key_on_top:
        key = list(_key(names, height + _LINE * len(below)))
    for x, y, lines in key:
        words += (TextLine(line, x + _SWATCH, y + _LINE * row) for row, line in enumerate(lines))
    baselines = [each.y for each in words]
    top, bottom = min([_TITLE_BASELINE, *baselines]) - _TITLE_BASELINE, max([height - 5, *baselines]) + 5
    return Layout(words, [(x, y) for x, y, _ in key], top, bottom)
