"""One kernel serves lesson after lesson. frontend/src/lesson/kernel.ts calls these between them."""

from collections.abc import Iterator
from importlib import import_module
from time import monotonic

from IPython import get_ipython
from ipywidgets.widgets.widget import _instances

from prevlib import panels
from prevlib.panels.kit.page import Page
from prevlib.pictures.markup import compile_templates
from prevlib.practice.journey import note_visit

# Controls do not respond while the kernel is warming up, so each call works for only this long.
WARMING_SECONDS = 0.05


def wake(lesson: str) -> None:
    """Get ready to run the cells of the notebook with that stem. Widgets from before a reload are closed."""
    for widget in list(_instances.values()):
        widget.close()
    Page.lesson = lesson
    note_visit(lesson)


def leave() -> None:
    """Forget the lesson's widgets and names. Its page is closing, so it is not told of each widget."""
    for widget in list(_instances.values()):
        widget.comm.publish_msg = lambda *_, **__: None
        widget.close()
    shell = get_ipython()
    # IPython's own reset would also collect garbage, which takes half a second in a browser.
    for name in shell.user_ns.keys() - shell.user_ns_hidden.keys():
        del shell.user_ns[name]
    shell.user_ns["Out"].clear()
    # The history is keyed by session and count, and prints an error if a pair is used twice.
    shell.history_manager.reset()
    shell.execution_count = 1


def _warming_steps() -> Iterator[object]:
    """Compile the templates, import the panels and derive the formulas, with a pause after each."""
    yield from compile_templates()
    yield from (getattr(panels, name) for name in panels.__all__ if name != "Desk")
    derivations = import_module("prevlib.derivations")
    for name in derivations.__all__:
        yield getattr(derivations, name)()


_steps_left = _warming_steps()


def warm_up() -> bool:
    """Do a little of what later lessons would otherwise wait for. Says whether there may be more."""
    until = monotonic() + WARMING_SECONDS
    return any(monotonic() > until for _ in _steps_left)
