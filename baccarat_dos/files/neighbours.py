"""Lets a user's program import the files beside it, and keeps them apart from another program's."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import ClassVar


class Neighbours:
    """Finds the modules in one program's folder, after all those that are installed.

    Python keeps one module for each name. So `use` first takes away those of the program that ran last.
    """

    _in_use: ClassVar["Neighbours | None"] = None

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: set[str] = set()
        self._set_aside: dict[str, ModuleType] = {}

    def use(self) -> None:
        """Makes these the modules that an import finds, until another program's are used."""
        last = Neighbours._in_use
        if last is self:
            return
        if last:
            last._put_away()
        Neighbours._in_use = self
        sys.meta_path.append(self)
        sys.modules.update(self._set_aside)

    def has_imported(self, file: Path) -> bool:
        """Whether that file is one of these modules, or is in one of these packages."""
        if not file.is_relative_to(self._folder):
            return False
        return file.relative_to(self._folder).parts[0].removesuffix(".py") in self._names

    def find_spec(
        self, name: str, package_path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python's import system calls this for a module that it has found nowhere else."""
        if package_path is not None:
            return None
        spec = PathFinder.find_spec(name, [str(self._folder)])
        if spec:
            self._names.add(name)
        return spec

    def _put_away(self) -> None:
        sys.meta_path.remove(self)
        if self._names:
            ours = [name for name in sys.modules if name.partition(".")[0] in self._names]
            self._set_aside = {name: sys.modules.pop(name) for name in ours}
