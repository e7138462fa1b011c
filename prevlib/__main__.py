"""Lets `python -m prevlib` stand in for the `prevlib` command."""

import sys

from prevlib.cli import main

sys.exit(main())
