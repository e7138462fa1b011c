"""The Pythons for which every locked package has a wheel. `python -m tools.lock --check` proves it."""

import sys
import sysconfig

PYTHONS = [(3, 11), (3, 12), (3, 13), (3, 14), (3, 15)]
# PyYAML has no wheel for an earlier one.
OLDEST_ON_WINDOWS_ARM = (3, 12)
_DOWNLOADS = "https://www.python.org/downloads/"


def dotted(version: tuple[int, int]) -> str:
    return f"{version[0]}.{version[1]}"


def description() -> str:
    return f"Python {dotted(sys.version_info[:2])} for {sysconfig.get_platform()}"


def obstacle() -> str | None:
    """Why this Python cannot run the workbook, and what to do, if there is a known reason."""
    oldest = OLDEST_ON_WINDOWS_ARM if sysconfig.get_platform() == "win-arm64" else PYTHONS[0]
    if sys.implementation.name != "cpython":
        this = sys.implementation.name
    elif sys.maxsize < 2**32:
        this = "a 32-bit Python"
    elif sysconfig.get_config_var("Py_GIL_DISABLED"):
        this = "a free-threaded Python"
    elif not oldest <= sys.version_info[:2] <= PYTHONS[-1]:
        this = description()
    else:
        return None
    newest = dotted(PYTHONS[-1])
    command = f"py -{newest}" if sys.platform == "win32" else f"python{newest}"
    return (
        f"This is {this}, and the workbook needs the ordinary 64-bit Python, {dotted(oldest)} to {newest}. "
        f"Install {newest} from {_DOWNLOADS} and run: {command} start.py"
    )
