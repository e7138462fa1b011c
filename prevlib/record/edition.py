"""The four ways to run the workbook. Each keeps the record in a place of its own."""

import os
from enum import Enum

from prevlib.record.backup import FORMAT
from prevlib.record.browser import IN_BROWSER
from prevlib.record.events import VERSION


class Edition(Enum):
    """Each value tells a learner where their work is, and what could lose it."""

    DESKTOP = (
        "Your work is saved on this computer as you type. You need a backup only to move to another computer."
    )
    HUB = "Your work is saved in your account as you type. Download a backup before that account is closed."
    BINDER = (
        "Binder erases its server after about ten idle minutes, so this browser keeps a copy of your work, "
        "and brings it back at your next launch. Download a backup now and then: a private window forgets "
        "the copy, and Binder may send you to another address, where the copy cannot be reached."
    )
    SITE = (
        "Your work is saved in this browser as you type. Download a backup now and then: a private window "
        "forgets it on closing, and a browser may clear it after a week without a visit."
    )

    @property
    def is_kept_in_browser(self) -> bool:
        return self in (Edition.BINDER, Edition.SITE)

    def for_the_page(self) -> dict[str, object]:
        """For frontend/src/record/edition.ts."""
        backup = {"format": FORMAT, "version": VERSION}
        return {"name": self.name.lower(), "advice": self.value, "backup": backup}


def current_edition() -> Edition:
    if IN_BROWSER:
        return Edition.SITE
    # Binder is a JupyterHub too, so it is looked for first.
    if os.environ.get("BINDER_REQUEST") or os.environ.get("BINDER_LAUNCH_HOST"):
        return Edition.BINDER
    return Edition.HUB if os.environ.get("JUPYTERHUB_USER") else Edition.DESKTOP
