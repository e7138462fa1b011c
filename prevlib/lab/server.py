"""The Jupyter server's answer to the extension's one question: what may wake in this folder?"""

from pathlib import Path

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import authenticated

from prevlib.lab.trust import is_ours, shipped_code
from prevlib.lab.workfolder import lessons_folder

ADDRESS = "prevlib/shipped.json"


class _Shipped(APIHandler):
    auth_resource = "contents"

    @authenticated
    @authorized
    def get(self) -> None:
        folder = Path(self.settings["server_root_dir"]).expanduser() / self.get_argument("folder", "")
        self.finish({"code": shipped_code(lessons_folder()), "ours": is_ours(folder)})


def _load_jupyter_server_extension(server: ServerApp) -> None:
    handler = url_path_join(server.base_url, ADDRESS), _Shipped
    server.web_app.add_handlers(".*$", [handler])  # type: ignore[no-untyped-call]
