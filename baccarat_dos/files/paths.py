"""Tells when a file has been given for a folder.

It looks at the path, because the error that this causes differs from one system to the next.
"""

import os
from pathlib import Path


def is_not_a_folder(path: Path) -> bool:
    """Whether something is there, and is anything but a folder."""
    return os.path.exists(path) and not os.path.isdir(path)  # noqa: PTH110, PTH112 (Path's own may raise)


def fault_in_folders(path: Path) -> str:
    """Says so if one of the path's folders is a file. It gives no name, since a BBS's caller may see it."""
    if any(is_not_a_folder(folder) for folder in path.parents):
        return "a folder in its path is a file"
    return ""
