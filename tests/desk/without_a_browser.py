"""The desk driven from Python, by sending what the extension would for each control in its markup."""

import re
from base64 import b64decode
from html.parser import HTMLParser
from pathlib import Path

from prevlib import panels
from tests.driving import from_the_page, widgets, words


class _Controls(HTMLParser):
    """Each button, box and form, as its attributes and its `text`. A form has its `fields`."""

    def __init__(self, markup):
        super().__init__()
        self.found, self._open = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        control = dict(attributes) | {"tag": tag, "text": "", "fields": {}}
        if "name" in control and self._open:
            self._open[0]["fields"][control["name"]] = control.get("value", "")
        if "data-act" in control:
            self.found.append(control)
            self._open += [control] * (tag != "input")

    def handle_data(self, data):
        for control in self._open[-1:]:
            control["text"] += data

    def handle_endtag(self, tag):
        if self._open and self._open[-1]["tag"] == tag:
            self._open.pop()


class Tutor:
    def __init__(self):
        self.panel = panels.Desk()
        self._canvas, self._link = (each for each in widgets(self.panel) if "pv-canvas" in each._dom_classes)

    @property
    def markup(self):
        return self._canvas.value

    @property
    def shown(self):
        return words(self.markup)

    def _control(self, is_wanted):
        found = [each for each in _Controls(self.markup).found if is_wanted(each) and "disabled" not in each]
        assert found, self.shown
        return found[0]

    def _send(self, control, **fields):
        target = {"target": control["data-for"]} if "data-for" in control else {}
        from_the_page(self._canvas, act=control["data-act"], fields=target | control["fields"] | fields)
        return self

    def press(self, *labels):
        """Each in turn, by how its accessible name ends."""
        for label in labels:
            self._send(
                self._control(
                    lambda each, label=label: (
                        each["tag"] in ("button", "form")
                        and each.get("aria-label", each["text"]).strip().endswith(label)
                    )
                )
            )
        return self

    def keys(self, *keys):
        for key in keys:
            self._send(self._control(lambda each, key=key: key in each.get("data-key", "").split()))
        return self

    def use(self, act, target=None, **fields):
        """Fill in a box or a form."""
        return self._send(
            self._control(lambda each: each["data-act"] == act and target in (None, each.get("data-for"))),
            **fields,
        )

    def text_of(self, act):
        return self._control(lambda each: each["data-act"] == act)["text"].removeprefix("\n")

    def drop(self, *paths, **named):
        files = {Path(path).name: Path(path).read_bytes() for path in paths} | named
        for handler in self._canvas._msg_callbacks.callbacks:
            handler(self._canvas, {"files": list(files)}, [*map(memoryview, files.values())])
        return self

    def tick(self):
        from_the_page(self.panel.widget, ticks=True)
        return self

    def download(self, label, folder=Path()):
        found = re.search(r'download="([^"]*)" href="[^,]*,([^"]*)"', self.press(label)._link.value)
        assert found, self.shown
        folder.mkdir(exist_ok=True)
        (folder / found[1]).write_bytes(b64decode(found[2]))
        return folder / found[1]
