"""A plain file server on loopback, for looking at a site before it is published."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from prevlib.core.errors import InputError


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where .js is often text/plain, which a browser will not run.
    extensions_map = {".js": "text/javascript", ".css": "text/css"}  # noqa: RUF012

    def log_message(self, format: str, *arguments: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    # A page asks for a hundred scripts at once.
    request_queue_size = 128

    def handle_error(self, request: object, address: object) -> None:
        """A browser that has moved on breaks its connections, which is no fault."""


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=folder))
    except (OSError, OverflowError) as error:
        reason = getattr(error, "strerror", "a port is from 0 to 65535")
        raise InputError(f"port {port} cannot be used ({reason}): choose another with --port.") from None
