"""Put the lessons in a work folder and open the first in JupyterLab."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from prevlib.core.errors import InputError, quoted
from prevlib.files import lessons_folder
from prevlib.lab.workfolder import (
    EARLIER_COPIES,
    FIRST_LESSON,
    CopyState,
    copy_lessons,
    find_lesson,
    lesson_names,
)

DEFAULT_FOLDER = "my-lessons"

SETTINGS = {
    "LabApp.default_url": f"/lab/tree/{FIRST_LESSON}",
    # In a container there is often no other user.
    "ServerApp.allow_root": "True",
    "ServerApp.log_level": "ERROR",
    "LabApp.log_level": "ERROR",
    # Otherwise each kernel warns, in the learner's terminal, that it is not encrypted.
    "MappingKernelManager.transport_encryption": "auto",
    # Closing a lesson's tab in JupyterLab frees its kernel at once. This frees those of a closed browser.
    "MappingKernelManager.cull_idle_timeout": "300",
    "MappingKernelManager.cull_interval": "60",
}
# This turns off the news, the update check and the extension manager, which reach for the internet.
# It stops the tab's icon from showing that the kernel is busy, which costs two requests at every key press.
# It also makes the theme follow the device's. No command-line setting does these.
CONFIGURATION = Path(__file__).parents[1] / "lab" / "jupyter"
HEADINGS = {
    CopyState.UPDATED: "Brought up to date",
    CopyState.REPLACED: f"Replaced with a fresh copy (yours is kept in {EARLIER_COPIES})",
    CopyState.EDITED: "Left as you edited it",
    CopyState.EDITED_AND_OUTDATED: "Left as you edited it, though there is a newer version",
}


def describe(parser: ArgumentParser) -> None:
    # FOLDER is not declared, because argparse would fill it with the 9999 of `--port 9999`.
    parser.usage = "%(prog)s [FOLDER] [--copy-only] [--fresh LESSON] [JupyterLab's options]"
    parser.epilog = f"FOLDER is {DEFAULT_FOLDER} unless you name another. Your edits are never overwritten."
    parser.add_argument("--copy-only", action="store_true", help="stop after copying the lessons")
    parser.add_argument(
        "--fresh",
        metavar="LESSON",
        action="append",
        default=[],
        help=f"get a fresh copy of a lesson, such as 03; yours moves to {EARLIER_COPIES}",
    )


def _positional(arguments: Sequence[str]) -> list[str]:
    """Those that are neither an option nor an option's value, as Jupyter's own parser finds them."""
    if not any(argument.startswith("-") for argument in arguments):
        return list(arguments)
    from jupyter_server.serverapp import aliases, flags
    from jupyterlab.labapp import LabApp
    from traitlets.config.loader import KVArgParseConfigLoader

    parser = KVArgParseConfigLoader(list(arguments), aliases | LabApp.aliases, flags | LabApp.flags)
    parser.load_config()
    return list(parser.extra_args)


def _folder_and_rest(arguments: Sequence[str]) -> tuple[Path, list[str]]:
    folders, rest = _positional(arguments), list(arguments)
    if len(folders) > 1:
        named = " and ".join(map(quoted, folders))
        raise InputError(f"name one folder, not {named}. Put quotation marks round a name with spaces.")
    if folders:
        rest.remove(folders[0])
    return Path(folders[0] if folders else DEFAULT_FOLDER).expanduser().resolve(), rest


def _report(folder: Path, outcomes: Mapping[str, CopyState]) -> Iterator[str]:
    yield f"Your lessons are in {folder}"
    for outcome, heading in HEADINGS.items():
        if names := [name for name in outcomes if outcomes[name] is outcome]:
            yield "\n  ".join([f"{heading}:", *names])
    if {CopyState.EDITED, CopyState.EDITED_AND_OUTDATED} & set(outcomes.values()):
        yield "For a fresh copy of one, run this again with --fresh and its number or name. Yours is kept."


def _open(folder: Path, arguments: Sequence[str]) -> None:
    from jupyterlab.labapp import LabApp

    folders = [os.environ.get("JUPYTER_CONFIG_PATH"), str(CONFIGURATION)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))
    given = {argument.lstrip("-").partition("=")[0] for argument in arguments}
    settings = SETTINGS | {"ServerApp.root_dir": str(folder)}
    ours = [f"--{name}={value}" for name, value in settings.items() if name not in given]
    server = LabApp.initialize_server(argv=[*ours, *arguments])
    # Jupyter would give the same address again, in seven lines.
    server.log.addFilter(lambda entry: "To access the server" not in entry.getMessage())
    print(
        "If no browser opens, paste this address into one:", f"    {server.display_url.split()[-1]}", sep="\n"
    )
    print("Keep this window open while you study. To stop, press Ctrl+C here twice.", flush=True)
    server.start()


def run(options: Namespace) -> None:
    from prevlib.lab.trust import trust

    folder, arguments = _folder_and_rest(options.for_jupyterlab)
    source = lessons_folder()
    fresh = [find_lesson(typed, lesson_names(source)) for typed in options.fresh]
    print(*_report(folder, copy_lessons(source, folder, fresh)), sep="\n")
    trust(source, folder)
    if not options.copy_only:
        _open(folder, arguments)
