"""Run in Pyodide at build time, since bytecode suits one version of Python: each zip, compiled into out/."""

import marshal
import warnings
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# PEP 552: the file is tied to its source by a hash, which is not checked.
UNCHECKED = (1).to_bytes(4, "little")


def compiled(name: str, source: bytes) -> bytes:
    # SymPy's docstrings are a third of its size, and it is written to work without them.
    code = compile(source, name, "exec", dont_inherit=True, optimize=2 if name.startswith("sympy/") else 0)
    return MAGIC_NUMBER + UNCHECKED + source_hash(source) + marshal.dumps(code)


def compile_archive(path: Path, target: Path) -> None:
    with ZipFile(path) as sources, ZipFile(target, "w") as archive:
        for name in sources.namelist():
            contents = sources.read(name)
            if name.endswith(".py"):
                name, contents = f"{name}c", compiled(name, contents)
            archive.writestr(ZipInfo(name), contents, ZIP_DEFLATED)


if __name__ == "__main__":
    warnings.simplefilter("ignore", SyntaxWarning)
    for path in Path().glob("*.zip"):
        compile_archive(path, "out" / path)
