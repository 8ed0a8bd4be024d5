"""The site in a real Chromium, for the tests and the benchmark. It needs the web-test extra."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from .serve import server_for


@contextmanager
def served(folder: Path) -> Iterator[str]:
    with server_for(folder) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one that CHROMIUM names, or else the one on the PATH."""
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program,
            args=["--disable-quic"],
            ignore_default_args=["--disable-back-forward-cache"],  # players have that cache
        )
