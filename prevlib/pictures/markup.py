"""Templates to markup. Every value is escaped, so a user's text stays text."""

import re
from base64 import b64encode
from collections.abc import Iterator, MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from prevlib.core.glossary import CELL_NAMES, MEASURE_NAMES, capital
from prevlib.core.values import count, decimal, percent, shown, stated
from prevlib.pictures import palette

TEMPLATES = Path(__file__).parent


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own is a ChainMap, and copying that takes longer than filling in a short template.
        return {**self.globals, **(d or {})}


_environment = _Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.filters.update(
    {each.__name__: each for each in (capital, count, decimal, percent, shown, stated, palette.themed)}
)
_environment.globals.update(palette=palette, CELL_NAMES=CELL_NAMES, MEASURE_NAMES=MEASURE_NAMES)


def render(template: str, **values: object) -> Markup:
    """The template at that path within this package, filled in."""
    return Markup(_environment.get_template(template).render(values))


def compile_templates() -> Iterator[Template]:
    """Each template that a lesson may use, compiled as it is reached."""
    for name in _environment.list_templates(["html", "svg"]):
        if name.count("/") == 1 and not name.startswith(("desk/", "papers/", "site/")):
            yield _environment.get_template(name)


@cache
def stylesheet() -> Markup:
    """Every stylesheet among the templates, as one style element."""
    sheets = sorted(TEMPLATES.glob("*/*.css"), key=lambda path: path.name)
    rules = " ".join(path.read_text("utf-8") for path in sheets)
    return Markup(f"<style>{' '.join(re.sub(r'(?s)/[*].*?[*]/', '', rules).split())}</style>")


def page(title: str, body: Markup) -> str:
    """A page that stands alone, fetches nothing and prints cleanly."""
    return str(render("common/page.html", title=title, body=body, stylesheet=stylesheet()))


def data_uri(content: bytes, media_type: str) -> str:
    """An address that holds the content itself, so it needs no server or kernel."""
    return f"data:{media_type};base64,{b64encode(content).decode('ascii')}"


def as_output(markup: Markup) -> Markup:
    """The markup as a cell's output, where JupyterLab would take "$20 and $30" for mathematics.

    Each drawing becomes an image, because an untrusted notebook drops inline SVG.
    """

    def image(drawing: re.Match[str]) -> str:
        svg = drawing[0].replace("</svg>", f"{palette.dark_style()}</svg>")
        source = data_uri(svg.encode("utf-8"), "image/svg+xml")
        return f'<img class="pv-drawing" alt="{drawing["description"]}" src="{source}">'

    with_images = re.sub(r'(?s)<svg [^>]*aria-label="(?P<description>[^"]*)".*?</svg>', image, markup)
    return Markup(f'<div class="pv-picture mathjax_ignore">{with_images}</div>')
