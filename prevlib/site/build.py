"""Every file of a site, from its parts."""

import json
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from prevlib.lab.trust import shipped_code
from prevlib.lab.workfolder import lesson_names
from prevlib.record.backup import FORMAT
from prevlib.record.events import VERSION
from prevlib.site.bundles import Files, unzipped
from prevlib.site.contents import contents_part
from prevlib.site.cover import TITLE, pages
from prevlib.site.lite import APPLICATION, KERNEL, WIDGETS, kernel_packages, lite_part
from prevlib.site.python import python_part
from prevlib.site.wheels import fetch_wheels


def site_files(source: Path, assignments: Files) -> Files:
    """The site for the lessons in `source`, with these assignment files built in."""
    cache = user_cache_path("prevlib", appauthor=False, ensure_exists=True)
    packages = {name: unzipped(wheel.read_bytes()) for name, wheel in fetch_wheels(cache).items()}
    for_the_page = {name: packages.pop(name) for name in (APPLICATION, KERNEL, WIDGETS)}
    packages |= kernel_packages(for_the_page[KERNEL])
    lessons = {name: (source / name).read_bytes() for name in lesson_names(source)}
    beside = {name: each for name, each in lessons.items() if not name.endswith((".ipynb", ".html"))}
    with tempfile.TemporaryDirectory(dir=cache, ignore_cleanup_errors=True) as scratch:
        python, kernel = python_part(packages, beside | assignments, Path(scratch), cache)
    lite, settings = lite_part(for_the_page)
    contents, listing = contents_part(lessons)
    settings |= listing | {
        "appName": TITLE,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        # For frontend/src/site/settings.ts.
        "prevlibSite": {
            "lessons": list(lessons),
            "code": shipped_code(source),
            "backup": {"format": FORMAT, "version": VERSION},
        },
    }
    # Without .nojekyll, GitHub Pages would leave out some files of a site that is published from a branch.
    own = {"lab/settings.json": json.dumps(settings).encode(), ".nojekyll": b""}
    return lite | python | contents | pages(lessons) | own
