"""An audit's files: its page, and its charts as one picture."""

from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from prevlib.audit.assessment import Assessment
from prevlib.core.errors import InputError, quoted
from prevlib.files import write_whole

if TYPE_CHECKING:
    from prevlib.pictures.charts.figures import NotebookFigure

Place = str | PathLike[str] | None


def figure(audit: Assessment) -> "NotebookFigure":
    """The charts, drawn by matplotlib."""
    if not find_spec("matplotlib"):
        raise InputError(
            "A figure needs matplotlib, which only the desktop edition has: save the report instead."
        )
    if not audit.has_both_classes:
        raise InputError("There is nothing to plot, because only one class occurs.")
    from prevlib.audit.report.charts import charts_to_plot
    from prevlib.pictures.charts.figures import figure_of

    return figure_of(charts_to_plot(audit))


def check_names(page: Place, plot: Place) -> None:
    """Refuse a name with the wrong ending, so that a report never overwrites the data."""
    if page is not None and Path(page).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"The report is a web page, so {quoted(page, 300)} needs to end in .html.")
    if plot is not None and Path(plot).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"The plot is a picture, so {quoted(plot, 300)} needs to end in .png, .svg or .pdf.")


def save(audit: Assessment, page: Place = None, plot: Place = None) -> None:
    """Write the page, the plot or both, whichever has a path."""
    check_names(page, plot)
    files = {}
    if page is not None:
        from prevlib.audit.report.html_report import HtmlReport

        files[Path(page).expanduser()] = HtmlReport(audit).as_page().encode()
    if plot is not None:
        files[Path(plot).expanduser()] = figure(audit).saved_as(Path(plot).suffix[1:].lower())
    write_whole(files)
