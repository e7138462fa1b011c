"""Every file of a site, from its parts."""

import json
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from prevlib.lab.trust import shipped_code
from prevlib.lab.workfolder import lesson_names
from prevlib.record.edition import Edition
from prevlib.site.bundles import Files, unzipped
from prevlib.site.contents import contents_part
from prevlib.site.cover import TITLE, pages
from prevlib.site.lite import KERNEL, LITE_WHEELS, kernel_packages, lite_part
from prevlib.site.offline import app_part, build_id, offline_list
from prevlib.site.python import python_part
from prevlib.site.wheels import fetch_wheels

_SETTINGS = "lab/settings.json"


def site_files(source: Path, assignments: Files) -> Files:
    """The site for the lessons in `source`, with these assignment files built in."""
    cache = user_cache_path("prevlib", appauthor=False, ensure_exists=True)
    wheels = fetch_wheels(cache)
    packages = {name: unzipped(path.read_bytes()) for name, path in wheels.items() if name not in LITE_WHEELS}
    packages |= kernel_packages(unzipped(wheels[KERNEL].read_bytes()))
    lessons = {name: (source / name).read_bytes() for name in lesson_names(source)}
    beside = {name: each for name, each in lessons.items() if not name.endswith((".ipynb", ".html"))}
    with tempfile.TemporaryDirectory(dir=cache, ignore_cleanup_errors=True) as scratch:
        python, kernel = python_part(packages, beside | assignments, Path(scratch), cache)
        lite, settings = lite_part(wheels, Path(scratch))
    contents, listing = contents_part(lessons)
    settings |= listing | {
        "appName": TITLE,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "prevlibEdition": Edition.SITE.for_the_page(),
    }
    files = lite | python | contents | pages(lessons) | app_part()
    build = build_id(files | {_SETTINGS: json.dumps(settings).encode()})
    # For frontend/src/site/settings.ts.
    settings["prevlibSite"] = {
        "build": build,
        "lessons": list(lessons),
        "code": shipped_code(source),
        "packages": sorted(set(kernel["loadPyodideOptions"]["bundles"].values())),
    }
    files[_SETTINGS] = json.dumps(settings).encode()
    # Without .nojekyll, GitHub Pages would leave out some files of a site that is published from a branch.
    return files | offline_list(files, build) | {".nojekyll": b""}
