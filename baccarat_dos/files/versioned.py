"""The JSON that scores and settings are stored in."""

import json
from typing import Any


class UnreadableError(Exception):
    """Stored text cannot be used. The message finishes a sentence such as "The file is ..."."""


DAMAGED = "damaged"


def parse_versioned(text: str, version: int) -> dict[str, Any]:
    """Reads a JSON object of that version or an earlier one, or raises UnreadableError."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise UnreadableError(DAMAGED) from None
    found = document.get("version") if isinstance(document, dict) else None
    if type(found) is not int or found < 1:
        raise UnreadableError(DAMAGED)
    if found > version:
        raise UnreadableError("from a newer version")
    return dict(document)


def format_versioned(version: int, **fields: object) -> str:
    return json.dumps({"version": version, **fields}, indent=2) + "\n"
