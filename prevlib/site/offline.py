"""What lets a site work without its host, and be installed as an app."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from prevlib.lab.workfolder import FIRST_LESSON
from prevlib.site.bundles import Files, folder_files
from prevlib.site.cover import TITLE
from prevlib.site.wheels import digest

_APP = Path(__file__).with_name("app")
_MANIFEST = {
    "name": TITLE,
    "short_name": "Prevalence",
    "start_url": f"lab/index.html?path={FIRST_LESSON}",
    "scope": "./",
    "display": "minimal-ui",
    "background_color": "#ffffff",
    "theme_color": "#ffffff",
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)
    ],
}


def app_part() -> Files:
    """The service worker, the icons and the manifest. All belong at the site's root."""
    return folder_files(_APP) | {"app.webmanifest": json.dumps(_MANIFEST).encode()}


def _hashes(files: Files) -> dict[str, str]:
    """As a browser's `integrity` option takes them."""
    return {name: f"sha256-{b64encode(sha256(files[name]).digest()).decode()}" for name in sorted(files)}


def build_id(files: Files) -> str:
    """A name that changes whenever any of the files does."""
    return digest(json.dumps(_hashes(files)).encode())[:16]


def offline_list(files: Files, build: str) -> Files:
    """The list from which frontend/src/site/offline.ts saves the site in the browser."""
    return {"offline.json": json.dumps({"build": build, "files": _hashes(files)}).encode()}
