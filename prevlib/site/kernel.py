"""Imported in the browser as a kernel starts: JupyterLite's own kernel, with two changes."""

from typing import Any

import comm
import pyodide_kernel
from pyodide.ffi import jsnull
from pyodide_kernel.comm import Comm


def _swapped(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {name: _swapped(each, old, new) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(each, old, new) for each in value]
    return new if value is old else value


class _NullSafeComm(Comm):  # type: ignore[misc]
    """Pyodide turns None into undefined, which JSON drops, so a widget that was hidden would stay so."""

    def publish_msg(self, msg_type: str, data: Any = None, *rest: Any, **named: Any) -> None:
        super().publish_msg(msg_type, _swapped(data or {}, None, jsnull), *rest, **named)

    def handle_msg(self, message: Any) -> None:
        super().handle_msg(_swapped(message, jsnull, None))


comm.create_comm = _NullSafeComm
# Jedi would add megabytes, and IPython can complete names without it.
pyodide_kernel.ipython_shell.Completer.use_jedi = False
