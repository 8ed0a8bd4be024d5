"""Writes the site: the page, its service worker, and one folder that is named after all that it holds."""

import base64
import hashlib
import json
import shutil
from io import BytesIO
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from baccarat_dos.core import InputError
from baccarat_dos.textmode.monitors import CGA
from baccarat_dos.textmode.screen import GREY, RED, on

from . import pyodide

ROOT = Path(__file__).parent.parent.parent
WEB = ROOT / "web"
_NOT_FOR_BROWSERS = {"cli", "window", "terminal", "fast", "recorded"}
_ICON_SIZES = (192, 512)
_DOWNLOADS = {
    "wasm": "pyodide.asm.wasm",
    "library": "python_stdlib.zip",
    "lock": "pyodide-lock.json",
    "game": "game.zip",
}


def build(out: Path) -> None:
    if out.exists() and not (
        out.is_dir() and (not any(out.iterdir()) or any(out.glob("release-*/game.zip")))
    ):
        raise InputError(
            f"{out} is neither empty nor an earlier build, so nothing in it will be overwritten."
        )
    write_site(out, release_files())


def release_files() -> dict[str, bytes]:
    icons = {f"icon-{size}.png": _icon(size) for size in _ICON_SIZES}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        pyodide.fetch(folder)
        _pack_source(folder / "source.zip")
        pyodide.compile_game(folder)
        # Some hosts know no type for .mjs, and a browser then refuses to run it.
        renamed = {
            "pyodide.js": "pyodide.mjs",
            "pyodide.asm.js": "pyodide.asm.mjs",
            "python_stdlib.zip": "library.zip",
        }
        files = {
            name: (folder / renamed.get(name, name)).read_bytes() for name in (*renamed, *_DOWNLOADS.values())
        }
    for path in (WEB / "style.css", *WEB.glob("js/*.js")):
        files[path.relative_to(WEB).as_posix()] = path.read_bytes()
    return files | icons


def write_site(out: Path, files: dict[str, bytes]) -> None:
    """The page goes in after what it needs, and older releases go last."""
    page, worker = ((WEB / name).read_text(encoding="utf-8") for name in ("index.html", "sw.js"))
    contents = b"".join(
        [page.encode(), worker.encode(), *(name.encode() + files[name] for name in sorted(files))]
    )
    folder = f"release-{hashlib.sha256(contents).hexdigest()[:12]}"
    release = {
        "font": base64.b64encode((ROOT / "assets/fonts/cga-8x8.bin").read_bytes()).decode(),
        "loader": f"{folder}/pyodide.js",
        "runtime": f"{folder}/pyodide.asm.js",
        "downloads": {
            key: {"path": f"{folder}/{name}", "bytes": len(files[name])} for key, name in _DOWNLOADS.items()
        },
    }
    site = {f"{folder}/{name}": data for name, data in sorted(files.items())}
    site["manifest.json"] = _manifest(folder).encode()
    names = {"folder": folder, "release": json.dumps(release), "files": " ".join(site)}
    licences = {path.name: path for path in WEB.glob("licences/*")}
    licences |= {"game.txt": ROOT / "LICENSE", "fonts.txt": ROOT / "assets/fonts/NOTICE.md"}
    site |= {f"licences/{name}": path.read_bytes() for name, path in licences.items()}
    site["index.html"] = Template(page).substitute(names).encode()
    site["sw.js"] = Template(worker).safe_substitute(names).encode()
    for name, data in site.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    for game in list(out.glob("release-*/game.zip")):
        if game.parent.name != folder:
            shutil.rmtree(game.parent)


def _pack_source(target: Path) -> None:
    with ZipFile(target, "w") as archive:
        for path in (ROOT / "baccarat_dos").rglob("*.py"):
            if not _NOT_FOR_BROWSERS & set(path.relative_to(ROOT).parts):
                archive.write(path, path.relative_to(ROOT).as_posix())
        for path in (ROOT / "assets").rglob("*.*"):
            archive.write(path, f"baccarat_dos/{path.relative_to(ROOT).as_posix()}")


def _icon(size: int) -> bytes:
    from baccarat_dos.frontends.window.raster import tile

    import pygame  # isort: skip (the window layer sets up its environment first)

    heart = CGA.dots(3, on(RED, GREY), blinked_off=False, cursor=False)
    icon, file = pygame.Surface((size, size)), BytesIO()
    icon.fill(heart.paper)
    icon.blit(tile(heart, CGA.cell_width, (size // 2, size // 2)), (size * 9 // 32, size * 9 // 32))
    pygame.image.save(icon, file, "png")
    return file.getvalue()


def _manifest(folder: str) -> str:
    icons = [
        {"src": f"{folder}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in _ICON_SIZES
    ]
    names = {"name": "Baccarat 1986", "short_name": "Baccarat"}
    looks = {"display": "standalone", "background_color": "#000000", "theme_color": "#cfc6ae"}
    return json.dumps({**names, "start_url": "./", "scope": "./", **looks, "icons": icons}, indent=2)
