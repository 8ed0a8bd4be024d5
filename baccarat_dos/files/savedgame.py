"""A session as text, so that the site can bring it back.

The game is the session's own snapshot. A check sum covers it all, so no field needs a test of its own.
"""

import json
from typing import Any
from zlib import crc32

from ..ui.session import Session
from .oldgames import upgraded
from .versioned import DAMAGED, UnreadableError, parse_versioned

VERSION = 5


def format_game(session: Session) -> str:
    game = json.dumps(session.snapshot())
    return f'{{"version": {VERSION}, "check": {crc32(game.encode())}, "game": {game}}}'


def resume_game(session: Session, text: str) -> None:
    """Puts the game into a session that has just begun. If it is unreadable, the session is left alone."""
    document = parse_versioned(text, VERSION)
    game: Any = document.get("game")
    if not game or document.get("check") != crc32(json.dumps(game).encode()):
        raise UnreadableError(DAMAGED)
    version = document["version"]
    try:
        snapshot = game if version == VERSION else upgraded(game, version)
    except (KeyError, TypeError, ValueError):  # the check sum does not cover the version
        raise UnreadableError(DAMAGED) from None
    if "turbo" not in snapshot:
        raise UnreadableError(DAMAGED)
    session.restore(snapshot)
