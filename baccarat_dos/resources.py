"""Internal: finds what the game was installed with: its fonts, its help pages and its pip."""

import shlex
import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(name: str) -> Path:
    """The path of a file in assets/, which a wheel has inside the package, and a checkout beside it."""
    folder = _PACKAGE / "assets"
    if not folder.is_dir():
        folder = _PACKAGE.parent / "assets"
    return folder / name


def pip(arguments: str) -> str:
    """A command to type, for the game's own pip, which is seldom the one on the PATH."""
    python = shlex.quote(sys.executable)
    if sys.platform == "win32":
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip {arguments}"
