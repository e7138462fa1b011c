"""Papers for the printer: clean sheets, and their worked keys on a page apart."""

from collections.abc import Mapping
from pathlib import Path

from prevlib.classroom.assignment_file import decoded
from prevlib.classroom.names import tidy
from prevlib.core.errors import InputError, quoted
from prevlib.exercises import Question
from prevlib.pictures.markup import page, render
from prevlib.pictures.questions import question_text, worked_solution
from prevlib.practice.paper import Paper

# How the templates draw a question, tell it from a writing task, and draw its solution.
DRAWING = {
    "question_text": question_text,
    "worked_solution": worked_solution,
    "is_written": lambda task: not isinstance(task, Question),
}


def class_list(path: Path) -> list[str]:
    """The names or ids in a text file, one to a line. Excel puts quotation marks round some."""
    try:
        lines = decoded(path.read_bytes()).splitlines()
    except InputError as error:
        raise InputError(f"{quoted(path.name, 80)}: {error}") from None
    if names := [name for line in lines if (name := tidy(line).strip('",; '))]:
        return names
    raise InputError(f"{quoted(path.name, 80)} is empty: put one name or id on each line.")


def _printed(papers: Mapping[str, Paper], *, key: bool) -> str:
    title = next(iter(papers.values())).title + (": worked key" if key else "")
    return page(title, render("class_sheet.html", title=title, papers=papers, key=key, **DRAWING))


def sheet_page(papers: Mapping[str, Paper]) -> str:
    """Each student's paper from a new page, with room to answer. The name "" leaves a line to write one."""
    return _printed(papers, key=False)


def key_page(papers: Mapping[str, Paper]) -> str:
    """The same papers with their answers and working."""
    return _printed(papers, key=True)
