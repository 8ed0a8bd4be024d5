"""How cells become looks, bytes and scan lines."""

from baccarat_dos.textmode.changes import ChangeFinder
from baccarat_dos.textmode.cp437 import glyph_bytes
from baccarat_dos.textmode.monitors import Phase
from baccarat_dos.textmode.screen import BLINK, Screen


def test_black_on_black_blinks_too():
    screen = Screen()
    screen.put(0, 0, "AB", BLINK)
    screen.put(0, 1, "B", BLINK - 1)
    looks = ChangeFinder().update(screen, Phase(text=False))
    assert [looks[0, column][2] for column in (0, 1)] == [True, False]


def test_a_cp437_terminal_is_never_sent_delete():
    assert glyph_bytes("cp437")[0x7F:0x81] == [b"?", b"\x80"]
