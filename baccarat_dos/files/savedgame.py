"""A session as text, so that the site can bring it back.

The game is the session's own snapshot. A check sum covers it all, so no field needs a test of its own.
"""

import json
from typing import Any
from zlib import crc32

from ..ui.session import Session
from .oldgames import upgraded
from .versioned import DAMAGED, UnreadableError, parse_versioned

VERSION = 4
_RESUMED = "Game resumed. For a new one, choose Extras, then New game."
_RESUMED_AT_THE_END = "Game resumed: this challenge is over. Again starts a new one."
_RESUMED_AT_THE_INITIALS = "Game resumed. Finish your initials, then Save."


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
    if "challenges" not in snapshot:
        raise UnreadableError(DAMAGED)
    session.restore(snapshot)

    view = session.view
    if view is session.challenges.ending:
        view.line.flash(_RESUMED_AT_THE_INITIALS if view.typing else _RESUMED_AT_THE_END)
    else:
        view.line.say(_RESUMED)
