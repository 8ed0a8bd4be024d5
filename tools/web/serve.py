"""Serves a folder on the loopback address."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from baccarat_dos.core import InputError
from baccarat_dos.core.messages import reason

# Python takes these from the registry on Windows, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".wasm": "application/wasm"}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES

    def log_message(self, *_: Any) -> None:
        """A line for each file would bury the address."""


def server_for(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise InputError(f"Cannot serve on port {port}: {reason(error)}. Give another --port.") from error
