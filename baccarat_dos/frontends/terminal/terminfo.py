"""What a terminal understands, from the name that TERM gives it."""

import re
from contextlib import suppress

import jinxed

from ...textmode import dec
from ...textmode.ansi import TerminalType

DOS_TERMINALS = ("ansi", "pcansi", "syncterm", "scoansi", "cterm")
# Names that jinxed's database lacks, under the nearest that it has.
_RELATIVES = {
    "vt100": r"vt1\d\d",
    "vt220": r"vt[2-5]\d\d",
    "ansi": "|".join(DOS_TERMINALS),
    "xterm": r"gnome|konsole|vte|e?term$|cygwin|nsterm|iterm|.*\dcolor",
}


def terminal_type(name: str) -> TerminalType:
    """Looks a terminal up. With no name it is an xterm, as Windows' console is. One unknown has no ANSI."""
    name = name.lower() or "xterm"
    candidates = []
    if whole_name := re.match(r"[a-z].*", name):  # the database takes some other names for its own files
        candidates.append(whole_name[0])
    if family := re.match(r"[a-z0-9]+", name):
        candidates.append(family[0])
    candidates += [known for known, pattern in _RELATIVES.items() if re.match(pattern, name)]
    for known in candidates:
        with suppress(jinxed.error):
            return _described(name, jinxed.Terminal(known))
    return TerminalType(ansi=False)


def _described(name: str, entry: jinxed.Terminal) -> TerminalType:
    def string(capability: str) -> bytes:
        return entry.tigetstr(capability) or b""

    if re.search(r"-(m|mono)\b", name):
        colours = 0
    elif "256color" in name:
        colours = 256
    else:
        colours = max(0, entry.tigetnum("colors"))  # it is negative if the entry has none
    return TerminalType(
        ansi=string("cup").startswith(b"\x1b["),
        colours=colours,
        pc_palette=name.startswith((*DOS_TERMINALS, "linux")),
        hides_cursor=bool(string("civis")),
        inserts=bool(string("ich")),
        mouse=bool(string("kmous")) or name.startswith("syncterm"),
        spare_screen=bool(re.search(rb"\?(47|1049)h", string("smcup"))),
        line_drawing=dec.is_described_by(string("acsc")),  # jinxed's smacs, rmacs and enacs are all empty
    )
