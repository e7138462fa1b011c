"""Where pip is set to look for packages, put in uv's terms, since uv reads none of pip's settings.

`python -m starter.index` prints uv's options and variables as JSON, for the pip of that Python.
"""

import json
import os
from importlib import import_module
from typing import Any


def _pip_settings() -> Any:
    # Only pip's own parser ranks its files, sections and variables as pip does. It is not a public
    # interface: if it moves, this program fails, and the install falls to pip.
    return import_module("pip._internal.commands").create_command("install").parse_args([])[0]


def for_uv(pip: Any) -> tuple[list[str], dict[str, str]]:
    """Options and environment variables. An index's address may hold a password, so it is no option."""
    # Like pip, look in every index, and not only in the first that knows a name.
    options = ["--index-strategy=unsafe-best-match"]
    options += [f"--find-links={place}" for place in pip.find_links]
    options += [f"--allow-insecure-host={host}" for host in pip.trusted_hosts]
    bundle = pip.cert or os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")
    options.append(f"--cert={bundle}" if bundle else "--system-certs")
    variables = {"SSL_CLIENT_CERT": pip.client_cert, "UV_HTTP_TIMEOUT": str(max(int(pip.timeout), 30))}
    variables |= dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"), pip.proxy)
    if pip.no_index:
        options.append("--no-index")
    else:
        variables |= {"UV_INDEX_URL": pip.index_url, "UV_EXTRA_INDEX_URL": " ".join(pip.extra_index_urls)}
    return options, {name: value for name, value in variables.items() if value}


if __name__ == "__main__":
    print(json.dumps(for_uv(_pip_settings())))
