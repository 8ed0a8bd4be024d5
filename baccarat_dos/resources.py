"""Internal: finds the fonts and help pages."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(name: str) -> Path:
    # A wheel carries assets/ inside the package; a checkout keeps it alongside.
    installed = _PACKAGE / "assets"
    return (installed if installed.is_dir() else _PACKAGE.parent / "assets") / name
