"""The `prevlib` command. Each subcommand is a module with `describe(parser)` and `run(options)`."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from prevlib.cli import audit, export, grade, issue, lab, measures, progress, sheet, site
from prevlib.core.errors import InputError
from prevlib.core.spelling import without_currency

COMMANDS = {
    "lab": lab,
    "measures": measures,
    "audit": audit,
    "progress": progress,
    "grade": grade,
    "sheet": sheet,
    "site": site,
    "issue": issue,
    "export": export,
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def _with_negatives_joined(arguments: Sequence[str]) -> list[str]:
    """argparse takes -5% or -1e-3 for an option, unless it is written as --cutoff=-5%."""
    joined: list[str] = []
    for argument in arguments:
        is_negative = re.match(r"-\.?\d", without_currency(argument))
        if is_negative and joined and re.fullmatch(r"--[\w-]+", joined[-1]):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _options(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="prevlib", description="A workbook on accuracy, precision and prevalence.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        summary = module.__doc__
        module.describe(commands.add_parser(name, help=summary, description=summary, allow_abbrev=False))
    options, unknown = parser.parse_known_args(
        _with_negatives_joined(sys.argv[1:] if arguments is None else arguments)
    )
    if options.command == "lab":
        options.for_jupyterlab = unknown
    elif unknown:
        commands.choices[options.command].error(f"unrecognized arguments: {' '.join(unknown)}")
    return options


def _run(arguments: Sequence[str] | None) -> None:
    try:
        options = _options(arguments)
        COMMANDS[options.command].run(options)
    finally:
        sys.stdout.flush()


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command. Bad input gets one message and exit status 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _run(arguments)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except InputError as error:
        print(f"prevlib: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        print(f"prevlib: {error.filename or 'error'}: {error.strerror or error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
