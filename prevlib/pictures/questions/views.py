"""A question, a verdict and a worked solution, as a panel or a printed page shows them."""

from markupsafe import Markup

from prevlib.exercises import Part, Question, Verdict
from prevlib.exercises.model.exhibits import Exhibit, Grid, Plot
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.markup import render
from prevlib.pictures.questions.plot import plot


def _drawn(exhibit: Exhibit) -> Markup:
    if isinstance(exhibit, Plot):
        return plot(exhibit)
    return render("questions/exhibit.html", exhibit=exhibit, is_grid=isinstance(exhibit, Grid))


def question_text(question: Question, *, on_paper: bool = False) -> Markup:
    """The title and what is asked, without the parts. Its terms are folded away, except on paper."""
    exhibits = map(_drawn, question.exhibits)
    return render("questions/question.html", question=question, exhibits=exhibits, on_paper=on_paper)


def verdict_line(part: Part, verdict: Verdict, *, working: bool = True, is_step: bool = False) -> Markup:
    """The status as a sign and a word, how the answer was read, and what to do next."""
    lines = verdict.working if working else ()
    return render("questions/verdict.html", part=part, verdict=verdict, working=lines, is_step=is_step)


def worked_solution(question: Question, *, tables: bool = True) -> Markup:
    """Each step in the question's own numbers, then its count tables."""
    solution = question.solution
    drawn = [count_table(matrix, solution.positive, caption) for caption, matrix in solution.tables if tables]
    return render("questions/solution.html", solution=solution, tables=drawn)
