"""Runs inside Pyodide. Compiling in the browser would take longer than all the rest of starting up.

What the game loads as it starts is stored as byte code. Whole packages that it does not touch, such as
email, are left out. The rest stays as source, since the library imports some of its modules late.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Large single modules that nothing in a game could ask for.
_NEVER_NEEDED = {"doctest.py", "imaplib.py", "mailbox.py", "optparse.py", "pdb.py", "pickletools.py"}


def _repack(source: str, target: str, loaded: set[str]) -> None:
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in sorted(old.namelist()):
            package, within, _ = name.partition("/")
            if within and not any(f".zip/{package}/" in path for path in loaded):
                continue
            if name in _NEVER_NEEDED:
                continue
            data = old.read(name)
            if any(path.endswith(f"/{name}") for path in loaded):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            new.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)  # undated, so that a build can be repeated


def main() -> None:
    sys.path.insert(0, "source.zip")
    import_module("baccarat_dos.frontends.browser.game")
    loaded = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    _repack("source.zip", "game.zip", {path for path in loaded if "source.zip" in path})
    _repack("python_stdlib.zip", "library.zip", {path for path in loaded if "source.zip" not in path})


if __name__ == "__main__":
    main()
