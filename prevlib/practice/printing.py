"""Papers for the printer: clean sheets, and their worked keys on a page apart."""

from collections.abc import Mapping

from prevlib.pictures.markup import page, render
from prevlib.pictures.questions.views import question_text, verdict_line, worked_solution
from prevlib.practice.paper import Paper

# How the templates draw a question, a verdict and a solution.
DRAWING = {each.__name__: each for each in (question_text, verdict_line, worked_solution)}


def _printed(papers: Mapping[str, Paper], *, key: bool) -> str:
    title = next(iter(papers.values())).title + (": worked key" if key else "")
    return page(title, render("papers/sheet.html", title=title, papers=papers, key=key, **DRAWING))


def sheet_page(papers: Mapping[str, Paper]) -> str:
    """Each student's paper from a new page, with room to answer. The name "" leaves a line to write one."""
    return _printed(papers, key=False)


def key_page(papers: Mapping[str, Paper]) -> str:
    """The same papers with their answers and working."""
    return _printed(papers, key=True)
