"""Drive a panel from Python as a learner would, and read what it shows."""

import html
import re
from itertools import count

import ipywidgets

from prevlib.record import events

_keys = count()


def widgets(root, kind=ipywidgets.Widget):
    """Every widget of that kind in a panel, in page order."""
    widget = getattr(root, "widget", root)
    found = [widget] if isinstance(widget, kind) else []
    return found + [inner for child in getattr(widget, "children", ()) for inner in widgets(child, kind)]


def control(panel, label):
    """The one control with that label."""
    (found,) = [widget for widget in widgets(panel) if getattr(widget, "description", None) == label]
    return found


def press(panel, label):
    """Press a button. Unlike `Button.click`, this lets an exception in its handler fail the test."""
    button = control(panel, label)
    assert not button.disabled
    for handler in button._click_handlers.callbacks:
        handler(button)


def enter(panel, label, text):
    """Type into the box with that label, or into the box of the dial with that label."""
    (box,) = [
        box
        for box in widgets(panel, (ipywidgets.Text, ipywidgets.Textarea))
        if box.description in (label, f"{label}, typed")
    ]
    box.value = text


def typing(text, minutes=0):
    """What the page sends for a text that was typed so many minutes from now."""
    return {"value": text, "typed_at": int(1000 * (events.now().timestamp() + 60 * minutes)) + next(_keys)}


def from_the_page(widget, **content):
    """Send a widget what the extension would. An exception in its handler fails the test."""
    for handler in widget._msg_callbacks.callbacks:
        handler(widget, content, [])


def words(markup):
    """The text that markup shows, with each picture's text alternative."""
    spoken = re.sub(r'<[^>]*aria-label="([^"]*)"[^>]*>', r" \1 ", str(markup))
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", spoken)).split())


def shown(panel):
    """Everything that a panel has on view, as text."""
    visible = [each for each in widgets(panel, ipywidgets.HTML) if each.layout.visibility != "hidden"]
    visible = [each for each in visible if each.layout.display != "none"]
    return words(" ".join(each.value for each in visible))


def write(panel, text, place=0):
    """Type into one of the boxes for sentences."""
    widgets(panel, ipywidgets.Textarea)[place].value = text


def claims(panel):
    """The lists from which a sentence is chosen for each point of a rubric."""
    return [each for each in widgets(panel, ipywidgets.Dropdown) if "pv-claim" in each._dom_classes]
