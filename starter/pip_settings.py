"""Where pip is set to look for packages, put in uv's terms, since uv reads none of pip's settings."""

import os
import subprocess
from ast import literal_eval
from pathlib import Path
from typing import NamedTuple

# As in pip, a later section outranks an earlier one.
_SECTIONS = ("global", "install", ":env:")
_NEEDED = {
    *("index-url", "extra-index-url", "find-links", "no-index", "trusted-host"),
    *("cert", "client-cert", "proxy", "timeout", "default-timeout"),
}
_TRUE = ("y", "yes", "t", "true", "on", "1")
_SHORTEST_TIMEOUT = 30


class UvSettings(NamedTuple):
    """An index's address may hold a password, so it goes in a variable and never on a command line."""

    options: list[str]
    variables: dict[str, str]


def _ranked(listing: str) -> dict[str, str] | None:
    """The values in force. None if two files disagree on one, since the listing does not rank files."""
    sections: dict[str, dict[str, set[str]]] = {section: {} for section in _SECTIONS}
    for line in listing.splitlines():
        key, _, value = line.partition("=")
        section, _, name = key.partition(".")
        if section in sections and name in _NEEDED:
            sections[section].setdefault(name, set()).add(literal_eval(value))
    ranked = {name: values for each in sections.values() for name, values in each.items() if any(values)}
    if any(len(values) > 1 for values in ranked.values()):
        return None
    return {name: value for name, (value,) in ranked.items()}


def _translated(pip: dict[str, str]) -> UvSettings:
    # Like pip, look in every index, and not only in the first that knows a name.
    options = ["--index-strategy=unsafe-best-match"]
    options += [f"--find-links={place}" for place in pip.get("find-links", "").split()]
    options += [f"--allow-insecure-host={host}" for host in pip.get("trusted-host", "").split()]
    bundle = pip.get("cert") or os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")
    options.append(f"--cert={Path(bundle).expanduser()}" if bundle else "--system-certs")
    timeout = max(_SHORTEST_TIMEOUT, *(float(pip.get(name, 0)) for name in ("timeout", "default-timeout")))
    variables = {"SSL_CLIENT_CERT": pip.get("client-cert"), "UV_HTTP_TIMEOUT": str(int(timeout))}
    variables |= dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"), pip.get("proxy"))
    if pip.get("no-index", "").lower() in _TRUE:
        options.append("--no-index")
    else:
        variables["UV_INDEX_URL"] = pip.get("index-url")
        variables["UV_EXTRA_INDEX_URL"] = " ".join(pip.get("extra-index-url", "").split())
    return UvSettings(options, {name: value for name, value in variables.items() if value})


def for_uv(python: Path) -> UvSettings | None:
    """The settings of that Python's pip, or None if they are in doubt. Then only pip should install."""
    listed = subprocess.run(
        [python, "-m", "pip", "config", "list"],
        # A pip that is set to be quiet would list nothing.
        env=os.environ | {"PIP_QUIET": "0", "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    settings = None if listed.returncode else _ranked(listed.stdout)
    return None if settings is None else _translated(settings)
