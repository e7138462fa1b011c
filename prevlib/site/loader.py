"""Runs in the browser: a package is fetched when it is first imported, so a lesson pays only for its own."""

import site
import sys
from collections.abc import Callable, Mapping
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipfile import ZipFile

from prevlib.core.errors import InputError

# These read files of their own, or load compiled code, neither of which works from inside a zip.
_UNPACKED = {"IPython", "msgspec", "numpy", "python_calamine", "tzdata"}


class Loader:
    """The last of the finders. `download` gives the path of a bundle's copy, or nothing if it failed."""

    def __init__(self, bundles: Mapping[str, str], download: Callable[[str], str]) -> None:
        self._bundles, self._download = dict(bundles), download

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._bundles:
            return None
        archive = self._download(self._bundles[name])
        if not archive:
            raise InputError(
                f"A part of this lesson ({name}) could not be downloaded. "
                "Check your connection, and reload the page. Your answers are kept."
            )
        del self._bundles[name]
        if name not in _UNPACKED:
            sys.path.append(archive)
            return PathFinder.find_spec(name, [archive])
        place = site.getsitepackages()[0]
        with ZipFile(archive) as opened:
            opened.extractall(place)
        Path(archive).unlink()
        sys.path_importer_cache.pop(place, None)
        return PathFinder.find_spec(name, [place])


def install(bundles: Mapping[str, str], download: Callable[[str], str]) -> None:
    sys.meta_path.append(Loader(bundles, download))
