"""A session as text, so that the site can bring it back.

The game is the session's own snapshot. A check sum covers it all, so no field needs a test of its own.
"""

import json
from typing import Any
from zlib import crc32

from ..ui.session import Session
from .oldgames import STEPS, check_sum_start, upgraded
from .versioned import DAMAGED, UnreadableError, parse_versioned

VERSION = len(STEPS) + 1


def format_game(session: Session) -> str:
    game = json.dumps(session.snapshot())
    return f'{{"version": {VERSION}, "check": {_check_sum(game, VERSION)}, "game": {game}}}'


def resume_game(session: Session, text: str) -> None:
    """Puts the game into a session that has just begun. If it is unreadable, the session is left alone."""
    document = parse_versioned(text, VERSION)
    game: Any = document.get("game")
    version = document["version"]
    if not game or document.get("check") != _check_sum(json.dumps(game), version):
        raise UnreadableError(DAMAGED)
    try:
        snapshot = upgraded(game, version)
    except (KeyError, TypeError, ValueError):  # an old game that claims the wrong version
        raise UnreadableError(DAMAGED) from None
    session.restore(snapshot)


def _check_sum(game: str, version: int) -> int:
    return crc32(game.encode(), check_sum_start(version))
