"""Build the course as plain files that run in a browser, for any static host."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from prevlib.cli.issue import advise
from prevlib.core.errors import InputError, quoted
from prevlib.files import lessons_folder, unwritable
from prevlib.site.site_folder import earlier_files, write_site

_NO_TOOLS = (
    "building a site needs the extra `site`. In the workbook's folder, run: python start.py site FOLDER. "
    'Or install it with: pip install ".[site]". '
    "On Windows for Arm, use a Python for x64."
)


def describe(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="FOLDER", type=Path, help="a new or empty folder, or an earlier site"
    )
    parser.add_argument(
        "--assignment",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="build in its students' copy, so that students need only the link; may be repeated",
    )
    parser.add_argument("--serve", action="store_true", help="then show the site, to this computer only")
    parser.add_argument("--port", type=int, default=8000, help="the port for --serve (default: %(default)s)")


def _students_copy(path: Path) -> str:
    """A site is public, so a tutor's own file is issued first."""
    from prevlib.classroom import Issued, load_for_sitting
    from prevlib.classroom.gradebook.editions import issue
    from prevlib.classroom.week_folder import WeekFolder

    if isinstance(given := load_for_sitting(path), Issued):
        return given.source
    week = WeekFolder(path)
    issued = issue(week.book, week.assignment, path.name)
    advise(path, week.book.store.place, week.write_own_copies(issued), starts_afresh=issued.starts_afresh)
    return issued.copies[""]


def _assignments(paths: Sequence[Path]) -> dict[str, bytes]:
    """What students may see of each, by its name on the site."""
    stems = [path.stem for path in paths]
    if twice := [stem for stem in stems if stems.count(stem) > 1]:
        raise InputError(f"two assignments are called {quoted(twice[0])}: rename one.")
    return {f"{path.stem}.toml": _students_copy(path.expanduser()).encode() for path in paths}


def run(options: Namespace) -> None:
    folder = options.folder.expanduser().resolve()
    earlier_files(folder)
    assignments = _assignments(options.assignment)
    if not all(map(find_spec, ["deno", "mistune", "pip"])):
        raise InputError(_NO_TOOLS)
    from prevlib.site.build import site_files
    from prevlib.site.serving import server

    files = site_files(lessons_folder(), assignments)
    try:
        write_site(folder, files)
    except OSError as error:
        raise unwritable(folder, error) from None
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"The site is in {folder} ({megabytes:.0f} MB). Put all of it on a static host.")
    if assignments:
        print("Send students its address, followed by lab/index.html?path=assignment.ipynb")
    if options.serve:
        with server(folder, options.port) as showing:
            print(
                f"It is on show at http://127.0.0.1:{showing.server_port}/ until you press Ctrl+C.",
                flush=True,
            )
            showing.serve_forever()
