"""Python's packages as the browser takes them: a zip of bytecode for each, without its tests."""

import re
from collections.abc import Mapping
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from prevlib.files import lessons_folder, write_whole
from prevlib.practice.course import without_outputs
from prevlib.site.pyodide import LOCK, Pyodide
from prevlib.site.wheels import digest

Files = dict[str, bytes]

_PACKAGE = Path(__file__).parents[1]
_COMPILER = Path(__file__).with_name("bytecode.py")
_NEEDLESS = re.compile(r"/(tests|benchmarks|__pycache__|include)/|\.data/|(\.(pyi|pxd|c|a)|-linux-gnu\.so)$")
_DESKTOP_ONLY = re.compile(r"prevlib/(cli|lab|lessons|site/(app|deno|worker))/")


def unzipped(archive: bytes) -> Files:
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes for the same files, on any day."""
    archive = BytesIO()
    with ZipFile(archive, "w") as opened:
        for name in sorted(files):
            opened.writestr(ZipInfo(name), files[name])
    return archive.getvalue()


def folder_files(folder: Path, prefix: str = "") -> Files:
    paths = filter(Path.is_file, folder.rglob("*"))
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def own_package() -> Files:
    """This package, with enough for it to know its version and what is in each lesson."""
    files = folder_files(_PACKAGE, "prevlib/")
    files["prevlib.dist-info/METADATA"] = f"Name: prevlib\nVersion: {version('prevlib')}\n".encode()
    lessons = {f"prevlib/lessons/{name}": each for name, each in without_outputs(lessons_folder()).items()}
    return {name: each for name, each in files.items() if not _DESKTOP_ONLY.match(name)} | lessons


def modules(archive: bytes) -> list[str]:
    """What can be imported from the zip."""
    with ZipFile(BytesIO(archive)) as opened:
        return sorted({re.split("[./]", name)[0] for name in opened.namelist() if name.endswith(".pyc")})


def compile_all(packages: Mapping[str, Files], pyodide: Pyodide, scratch: Path, cache: Path) -> Files:
    """A zip of bytecode for each package. The cache keeps the latest of each."""
    recipe = digest(_COMPILER.read_bytes() + LOCK.read_bytes()).encode()
    (work := scratch / "compiling").mkdir()
    bundles, places = {}, {}
    for name, files in packages.items():
        source = zipped({path: each for path, each in files.items() if not _NEEDLESS.search(path)})
        places[name] = cache / f"{name}.{digest(recipe + source)}.zip"
        if places[name].exists():
            bundles[name] = places[name].read_bytes()
        else:
            (work / f"{name}.zip").write_bytes(source)
    if fresh := packages.keys() - bundles.keys():
        print(
            "Compiling for the browser." + " The first time takes a minute or two." * (not bundles),
            flush=True,
        )
        pyodide.run("Compiling for the browser", _COMPILER, work)
    for name in fresh:
        for earlier in cache.glob(f"{name}.*.zip"):
            earlier.unlink(missing_ok=True)
        bundles[name] = (work / "out" / f"{name}.zip").read_bytes()
        write_whole({places[name]: bundles[name]})
    return bundles
