"""Write lock.txt from pyproject.toml, or check it.

python -m tools.lock             keeps each locked version that still fits
python -m tools.lock --upgrade   takes the newest that fit
python -m tools.lock --check     resolves the lock, from wheels alone, for every supported machine

lock.txt pins every package, for every system and extra. To allow a new Python, add it to starter/machines.py
first. A command that needs a new extra also goes in `COMMANDS`, in start.py.
"""

import argparse
import subprocess
import sys
import tempfile
import tomllib
from itertools import product
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

from starter.machines import OLDEST_ON_WINDOWS_ARM, PYTHONS, dotted
from starter.project import LOCK, ROOT, requirements

HEADER = (
    "# Written by `python -m tools.lock`: a version for all that pyproject.toml can bring, on every system.\n"
)
# uv's name for each system, and its sys_platform and platform_machine.
SYSTEMS = {
    "x86_64-pc-windows-msvc": ("win32", "AMD64"),
    "aarch64-pc-windows-msvc": ("win32", "ARM64"),
    "x86_64-apple-darwin": ("darwin", "x86_64"),
    "aarch64-apple-darwin": ("darwin", "arm64"),
    "x86_64-manylinux_2_28": ("linux", "x86_64"),
    "aarch64-manylinux_2_28": ("linux", "aarch64"),
}


class Machine(NamedTuple):
    system: str
    python: str

    def values(self) -> dict[str, str]:
        platform, processor = SYSTEMS[self.system]
        return {"sys_platform": platform, "platform_machine": processor, "python_version": self.python}

    def needs(self, requirement: Requirement) -> bool:
        family = "nt" if "windows" in self.system else "posix"
        values = self.values() | {"python_full_version": f"{self.python}.0", "os_name": family}
        return not requirement.marker or requirement.marker.evaluate(values)

    def marker(self) -> str:
        return " and ".join(f"{name} == '{value}'" for name, value in self.values().items())


MACHINES = [
    Machine(system, dotted(python))
    for system, python in product(SYSTEMS, PYTHONS)
    if SYSTEMS[system] != ("win32", "ARM64") or python >= OLDEST_ON_WINDOWS_ARM
]


def everything() -> list[str]:
    """Every requirement in pyproject.toml."""
    described = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = described["project"]["optional-dependencies"]
    return [*requirements(extras), *described["dependency-groups"]["start"]]


def _compile(*options: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--only-binary=:all:", "--no-header"]
    return subprocess.run(
        # Unless it is given a Python, uv tries to download the one that it resolves for.
        [*command, "--no-annotate", "--python", sys.executable, *options],
        input="\n".join(everything()),
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
    )


def write(upgrade: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "pyproject.toml")
        required = [machine.marker() for machine in MACHINES]
        settings.write_text(f"[tool.uv]\nrequired-environments = {required}", encoding="utf-8")
        done = _compile(
            *("--universal", "--python-version", dotted(PYTHONS[0]), "--project", folder),
            *("--output-file", LOCK, *["--upgrade"] * upgrade),
        )
    if done.returncode:
        sys.exit(done.stderr)
    (ROOT / LOCK).write_text(HEADER + done.stdout, encoding="utf-8", newline="\n")


def pins(text: str) -> list[Requirement]:
    return [Requirement(line) for line in text.splitlines() if not line.startswith("#")]


def versions_on(machine: Machine, locked: list[Requirement]) -> dict[str, str]:
    return {pin.name: next(iter(pin.specifier)).version for pin in locked if machine.needs(pin)}


def browser_versions() -> dict[str, str]:
    """The version of each of the browser's packages."""
    group = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["browser"]
    locked = versions_on(Machine("x86_64-manylinux_2_28", "3.14"), pins((ROOT / LOCK).read_text("utf-8")))
    return {
        each.name: next(iter(each.specifier)).version if each.specifier else locked[each.name]
        for each in map(Requirement, group)
    }


def faults(machine: Machine, locked: list[Requirement]) -> str:
    """Why the lock does not serve this machine: no wheel, a version that does not fit, or none locked."""
    target = ("--python-platform", machine.system, "--python-version", machine.python)
    done = _compile("--constraint", LOCK, *target)
    if done.returncode:
        return done.stderr
    loose = sorted(versions_on(machine, pins(done.stdout)).keys() - versions_on(machine, locked).keys())
    return f"Not locked: {', '.join(loose)}. Run python -m tools.lock." if loose else ""


def check() -> None:
    locked = pins((ROOT / LOCK).read_text(encoding="utf-8"))
    for machine in MACHINES:
        if found := faults(machine, locked):
            sys.exit(f"Python {machine.python} on {machine.system}:\n{found}")
    print(f"The lock agrees with pyproject.toml, and resolves from wheels on {len(MACHINES)} machines.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--upgrade", action="store_true")
    choice.add_argument("--check", action="store_true")
    options = parser.parse_args()
    check() if options.check else write(options.upgrade)
