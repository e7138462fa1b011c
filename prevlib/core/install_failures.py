"""Why pip, uv or Deno failed, in plain words. Both start.py and the site's build use this."""

import re

# The first match wins, because pip also reports an index that it cannot reach as a missing package.
_CAUSES = {
    r"No space left|not enough space|quota exceeded": "the disk is full. Free 1 GB",
    r"DO NOT MATCH THE HASHES|checksum did not match|Integrity check failed": (
        "what the index sent does not match the pinned hash. Check which index is in use"
    ),
    r"CERTIFICATE_VERIFY_FAILED|CA certificate bundle|invalid peer certificate": (
        "the package index's certificate is not trusted. At work, ask which certificate to use"
    ),
    r"ProxyError": "the proxy refused the connection. Check pip's `proxy` setting",
    r"connection broken|ConnectionError|timed out|error sending request": (
        "the package index could not be reached. Check your connection"
    ),
    r"Permission denied|Access is denied|used by another process": (
        "a file is in use or read-only. Stop JupyterLab if it is running"
    ),
    r"No matching distribution|ResolutionImpossible|Could not find npm package": (
        "the index lacks a package for {system}. Check the index and the system against docs/installing.md"
    ),
}


def explain_failure(task: str, output: str, system: str) -> str:
    """A message for a `task`, such as "The install", that printed `output` while fetching for `system`."""
    for pattern, cause in _CAUSES.items():
        if re.search(pattern, output):
            return f"{task} failed, because {cause.format(system=system)}, and run this again."
    return "\n  ".join([f"{task} failed. It ended with:", *output.strip().splitlines()[-5:]])
