"""The design's colours and type, read from common/theme.css, for drawings and inline styles."""

import re
from pathlib import Path

_THEME = (Path(__file__).parent / "common" / "theme.css").read_text("utf-8")
LIGHT, DARK = (dict(re.findall(r"--pv-([\w-]+): ([^;]+);", part)) for part in _THEME.split("@media")[:2])

FONT, LABEL_SIZE = LIGHT["font"], int(LIGHT["label"].removesuffix("px"))
INK, QUIET, RULE, PAPER = (LIGHT[name] for name in ("ink", "quiet", "rule", "paper"))
CELL_COLOURS = {cell: LIGHT[cell] for cell in ("tp", "fn", "fp", "tn")}
# Lines and bars that show measures use these, so that they are not mistaken for cells.
GREEN, PURPLE = LIGHT["green"], LIGHT["purple"]
PALE_GREEN = f"{GREEN}50"

_DRAWN_WITH = {INK: "ink", QUIET: "quiet", RULE: "rule", PAPER: "paper"}


def _tint(colour: str) -> str:
    """The colour, mostly transparent, so that text can be read on it over light paper or dark."""
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},0.2)"


CELL_TINTS = {cell: _tint(colour) for cell, colour in CELL_COLOURS.items()}


def themed(colour: str) -> str:
    """A drawing's colour, which changes in the dark theme if it is ink or paper."""
    return f"var(--pv-{_DRAWN_WITH[colour]},{colour})" if colour in _DRAWN_WITH else colour


def dark_style() -> str:
    """The dark theme for a drawing that is shown as an image, where the page's variables do not reach."""
    variables = ";".join(f"--pv-{name}:{DARK[name]}" for name in _DRAWN_WITH.values())
    return f"<style>@media (prefers-color-scheme:dark){{svg{{{variables}}}}}</style>"
