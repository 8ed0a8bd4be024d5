"""Makes sure that `pygame` is pygame-ce. Classic pygame installs into the same folder, and pip allows it."""

import os
import shlex
import sys
import warnings

from ...core import InputError


def require_pygame_ce() -> None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a broken one warns of every module that it cannot load
            import pygame
    except Exception as error:  # the mixed files of two packages can fail in any way
        raise _repair(f"pygame-ce is missing or damaged ({type(error).__name__}: {error})") from error
    if not hasattr(pygame, "init"):
        raise _repair("pygame-ce is damaged, as happens when classic pygame is uninstalled from over it")
    if not getattr(pygame, "IS_CE", False):
        raise _repair("Classic pygame is installed in the place of pygame-ce, which this game needs")


def _repair(fault: str) -> InputError:
    python = shlex.quote(sys.executable)
    if os.name == "nt":
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return InputError(
        f"{fault}. To repair it, run: {python} -m pip uninstall -y pygame pygame-ce && "
        f"{python} -m pip install pygame-ce"
    )
