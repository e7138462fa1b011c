"""The real start.py, pip and uv, with a workbook and an index so small that an install takes seconds."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import uv

ROOT = Path(__file__).parents[2]
FAILURES = "prevlib/core/install_failures.py"
PYPROJECT = """
[build-system]
requires = ["builder"]
build-backend = "builder"
[project]
name = "prevlib"
version = "1"
dependencies = ["polars"]
optional-dependencies.test = ["pytest"]
"""
BUILDER = """
import pathlib, zipfile
def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    files = {path.as_posix(): path.read_text() for path in pathlib.Path().glob("prevlib/*.py")}
    files |= {f"prevlib/{path.name}": path.read_text() for path in pathlib.Path().glob("notebooks/*.ipynb")}
    files["prevlib-1.dist-info/METADATA"] = "Metadata-Version: 2.1\\nName: prevlib\\nVersion: 1\\n"
    files["prevlib-1.dist-info/WHEEL"] = "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n"
    files["prevlib-1.dist-info/RECORD"] = "".join(f"{name},,\\n" for name in files)
    with zipfile.ZipFile(f"{wheel_directory}/prevlib-1-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return "prevlib-1-py3-none-any.whl"
"""
MAIN = """
import pathlib, sys, polars
lessons = [path.read_text() for path in pathlib.Path(__file__).parent.glob("*.ipynb")]
print("prevlib", *sys.argv[1:], "with polars", polars.VERSION, "and", *lessons)
"""
# Polars' own check of the processor, on one that has AVX2 unless OLD_PROCESSOR is set.
POLARS = """
import importlib.util, os
from polars import _cpu_check
_cpu_check._read_cpu_flags = lambda: {"avx2": "OLD_PROCESSOR" not in os.environ}
if not importlib.util.find_spec("compat"):
    _cpu_check.check_cpu_flags("+avx2")
"""


def publish(index, name, version, files, metadata=""):
    """Add a wheel to an index, which is a folder for each package."""
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    (index / name).mkdir(exist_ok=True)
    with ZipFile(index / name / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, content in files.items():
            entry = ZipInfo(path)
            entry.external_attr = 0o100755 << 16
            wheel.writestr(entry, content)


def fill_index(index):
    pip, program = distribution("pip"), Path(uv.find_uv_bin())
    sources = [file for file in pip.files if file.parts[0] == "pip" and file.suffix != ".pyc"]
    publish(index, "pip", pip.version, {file.as_posix(): file.read_binary() for file in sources})
    publish(index, "uv", 1, {f"uv-1.data/scripts/{program.name}": program.read_bytes()})
    publish(index, "uv", 2, {f"uv-2.data/scripts/{program.name}": "This one cannot be run."})
    publish(index, "builder", 1, {"builder.py": BUILDER})
    publish(index, "compat", 1, {"compat.py": ""})
    publish(index, "pytest", 1, {"pytest.py": "import sys; print('pytest', *sys.argv[1:]); sys.exit(5)"})
    check = distribution("polars").locate_file("polars/_cpu_check.py").read_bytes()
    for version in (1, 2, 3):
        files = {"polars/__init__.py": f"{POLARS}VERSION = {version}", "polars/_cpu_check.py": check}
        extra = "Provides-Extra: rtcompat\nRequires-Dist: compat; extra == 'rtcompat'\n"
        publish(index, "polars", version, files, extra)


class Checkout:
    def __init__(self, folder, index_url):
        self.folder, self.environment = folder, folder / ".venv"
        shutil.copytree(ROOT / "starter", folder / "starter")
        shutil.copy(ROOT / "start.py", folder)
        self.write("pyproject.toml", PYPROJECT)
        self.write("lock.txt", "polars==1\nuv==1")
        self.write("prevlib/__init__.py", "")
        self.write("prevlib/__main__.py", MAIN)
        self.write(FAILURES, (ROOT / FAILURES).read_text(encoding="utf-8"))
        self.write("notebooks/00.ipynb", "a lesson")
        self.variables = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        self.variables |= {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": index_url, "PYTHONUTF8": "1"}

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def start(self, *arguments, **variables):
        """The lines printed. The exit status is left in `status`."""
        done = subprocess.run(
            [sys.executable, self.folder / "start.py", *arguments],
            env=self.variables | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.status = done.returncode
        return done.stdout.splitlines()

    def installer_of(self, package):
        (path,) = self.environment.glob(f"**/site-packages/{package}-*.dist-info/INSTALLER")
        return path.read_text(encoding="utf-8").strip()
