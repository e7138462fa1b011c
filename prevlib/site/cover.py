"""The site's own pages. The first lesson is in one as plain HTML, to be read while the rest loads."""

import json
import re
from collections.abc import Iterator

import mistune
from markupsafe import Markup

from prevlib.lab.workfolder import FIRST_LESSON
from prevlib.pictures.markup import render, stylesheet
from prevlib.site.bundles import Files

TITLE = "When is 99% not good enough?"


def _cells(notebook: bytes) -> Iterator[Markup]:
    for cell in json.loads(notebook)["cells"]:
        if cell["cell_type"] == "markdown":
            prose = Markup(mistune.html("".join(cell["source"])))
            yield Markup('<div class="pv-prose">{}</div>').format(prose)
        for output in cell.get("outputs", ()):
            yield Markup("".join(output.get("data", {}).get("text/html", "")))


def _relinked(link: re.Match[str]) -> str:
    return f'href="index.html?path={link[1]}"' if link[1].endswith(".ipynb") else f'href="../files/{link[1]}"'


def pages(lessons: Files) -> Files:
    lesson = Markup(re.sub(r'href="([^":#]+)"', _relinked, "".join(_cells(lessons[FIRST_LESSON]))))
    values = {"title": TITLE, "first": FIRST_LESSON, "lesson": lesson, "styles": stylesheet()}
    templates = {"index.html": "site/root.html", "lab/index.html": "site/lab.html"}
    return {name: render(template, **values).encode() for name, template in templates.items()}
