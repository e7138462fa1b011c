"""How Moodle names the files of a download, and wants the feedback files named."""

import re
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from prevlib.classroom.platforms.roster import Sender, Student

PLATFORM = "Moodle"

_NAME = re.compile(r"(?:^|/)(?P<prefix>(?P<name>[^/]*)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_?/|_))")


def sender_of(file: str) -> Sender | None:
    """For a group's work, the name and the number are the group's."""
    found = _NAME.search(file)
    return Sender(PLATFORM, found["name"], found["id"], prefix=found["prefix"]) if found else None


def feedback_prefix(sender: Sender, student: Student | None) -> str:
    """That of the student's own files. A member of a group has none, so one is made in the same way."""
    if not student or student.platform_id in ("", sender.id):
        return sender.prefix
    return f"{re.sub(r'[/_]', ' ', student.name)}_{student.platform_id}_assignsubmission_file_"


def feedback_zip(pages: Iterable[tuple[str, bytes]]) -> bytes:
    """Each page under the prefix that Moodle gave that student's own files."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for prefix, contents in pages:
            archive.writestr(ZipInfo(f"{prefix}feedback.html"), contents, ZIP_DEFLATED, compresslevel=1)
    return file.getvalue()
