"""The wheels that a site is made from: fetched by pip, and each held to its hash in wheels.txt."""

import hashlib
import re
import sys
import tempfile
from pathlib import Path

from prevlib.site.programs import run

PINS = Path(__file__).with_name("wheels.txt")
# MarkupSafe has no wheel for Pyodide. It works without its C part, so any other will do.
DOWNLOAD = (
    *("-m", "pip", "download", "--no-deps", "--no-input", "--no-cache-dir", "--disable-pip-version-check"),
    *("--only-binary=:all:", "--python-version=3.14", "--implementation=cp"),
    *("--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux_2_28_x86_64"),
)
PIN = re.compile(r"^(?P<name>[\w-]+)==(?P<version>\S+) --hash=sha256:(?P<hash>\w+)$", re.MULTILINE)


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def fetch_wheels(cache: Path) -> dict[str, Path]:
    """Each pinned wheel, by its name. What the cache holds is checked again at every build."""
    pins = list(PIN.finditer(PINS.read_text("utf-8")))
    wheels = {pin["name"]: cache / f"{pin['hash']}.whl" for pin in pins}
    intact = {
        path.stem for path in wheels.values() if path.exists() and digest(path.read_bytes()) == path.stem
    }
    if missing := [pin[0] for pin in pins if pin["hash"] not in intact]:
        print("Downloading JupyterLite and the packages for the browser.", flush=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            wanted = Path(scratch, "wanted.txt")
            wanted.write_text("\n".join(missing), encoding="utf-8")
            options = ("--require-hashes", "--requirement", wanted, "--dest", scratch)
            run("Downloading from pip's index", sys.executable, *DOWNLOAD, *options)
            for wheel in Path(scratch).glob("*.whl"):
                wheel.replace(cache / f"{digest(wheel.read_bytes())}.whl")
    return wheels
