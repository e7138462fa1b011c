"""Speed and size, each beside a peer from the same run. docs/measurements.md has the figures."""

import os

# start.py installs no bytecode. If none may be written either, every timed process compiles its libraries.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
