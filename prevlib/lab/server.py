"""The Jupyter server's answers to the extension: what may wake in a folder, and what the record holds."""

from pathlib import Path

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from msgspec import DecodeError, Struct, json
from tornado.web import authenticated

from prevlib.files import lessons_folder
from prevlib.lab.browser_copy import BrowserCopy
from prevlib.lab.trust import is_ours, shipped_code
from prevlib.record.backup import pack
from prevlib.record.edition import Edition, current_edition
from prevlib.record.home import record_path
from prevlib.record.log import current_log
from prevlib.record.store import StoreError


class _Handler(APIHandler):
    auth_resource = "contents"

    def refuse(self, status: int, problem: Exception) -> None:
        self.set_status(status)
        self.finish({"message": str(problem)})


class _Shipped(_Handler):
    @authenticated
    @authorized
    def get(self) -> None:
        folder = Path(self.settings["server_root_dir"]).expanduser() / self.get_argument("folder", "")
        self.finish({"code": shipped_code(lessons_folder()), "ours": is_ours(folder)})


class _Backup(_Handler):
    @authenticated
    @authorized
    def get(self) -> None:
        log = current_log()
        try:
            # While the record cannot be written, new work is in a kernel's memory and would be left out.
            log.store.check()
            self.set_header("Cache-Control", "no-store")
            self.finish(pack(log.read(strict=True)), set_content_type="application/gzip")
        except StoreError as problem:
            self.refuse(409, problem)


class _Exchange(Struct):
    lines: list[str]
    series: str
    count: int


class _Copy(_Handler):
    def initialize(self, copy: BrowserCopy) -> None:
        self._copy = copy

    @authenticated
    @authorized
    def post(self) -> None:
        try:
            sent = json.decode(self.request.body, type=_Exchange)
            self.finish(self._copy.exchange(sent.lines, sent.series, sent.count))
        except DecodeError as problem:
            self.refuse(400, problem)
        except StoreError as problem:
            self.refuse(409, problem)

    @authenticated
    @authorized
    def delete(self) -> None:
        record_path().unlink(missing_ok=True)
        self.finish({})


def _load_jupyter_server_extension(server: ServerApp) -> None:
    edition = current_edition()
    server.web_app.settings.setdefault("page_config_data", {})["prevlibEdition"] = edition.for_the_page()
    handlers: dict[str, tuple[object, ...]] = {"shipped.json": (_Shipped,), "backup": (_Backup,)}
    # Anywhere else the record lasts, so no page needs a copy, and none may erase it.
    if edition is Edition.BINDER:
        handlers["copy"] = _Copy, {"copy": BrowserCopy(current_log())}
    routes = [(url_path_join(server.base_url, "prevlib", name), *rest) for name, rest in handlers.items()]
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
