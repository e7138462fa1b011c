"""Files to and from the learner's own computer, wherever the kernel runs."""

from collections.abc import Callable

import ipywidgets
from markupsafe import Markup

from prevlib.panels.kit.page import name_for_page
from prevlib.panels.kit.panel import canvas, row, styled
from prevlib.pictures.markup import data_uri
from prevlib.record.browser import IN_BROWSER

# Jupyter's server drops a message of more than 10 MiB, unless it has been told otherwise.
# The browser edition has no server, and is held back by its memory.
LARGEST_UPLOAD = 50_000_000 if IN_BROWSER else 10_000_000


def download_link(label: str, name: str, contents: bytes, media_type: str) -> Markup:
    """A link that holds the file itself, and so outlives the kernel and the server."""
    link = Markup('<a class="pv-save" download="{}" href="{}">{}</a>')
    return link.format(name, data_uri(contents, media_type), label)


def upload_button(label: str, receive: Callable[[bytes, str], None], if_too_large: str) -> ipywidgets.Box:
    """A button that passes a file's contents and name to `receive`."""
    upload = styled(ipywidgets.FileUpload(description=label, tooltip=label), "pv-button")

    def arrived(_: object) -> None:
        if upload.value:
            # Emptied, so that choosing the same file again counts as a change.
            (file,), upload.value = upload.value, ()
            receive(bytes(file["content"]), file["name"])

    upload.observe(arrived, "value")
    # The extension checks a file's size before it is sent, against the limit in the notice.
    name_for_page(upload, "chooser")
    advice = f"was not sent, because an upload can be {LARGEST_UPLOAD // 10**6} MB at most. {if_too_large}"
    notice = Markup('<div class="pv-too-large" role="alert" data-limit="{}" data-advice="{}"></div>')
    return styled(row(upload, canvas(notice.format(LARGEST_UPLOAD, advice))), "pv-upload")
