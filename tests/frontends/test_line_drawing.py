"""DEC line drawing, read back as a VT220 would show it."""

from random import Random

import pyte
import pytest
from helpers import Player
from unattended import run_unattended

from baccarat_dos.frontends.terminal.picture import TerminalPicture
from baccarat_dos.frontends.terminal.terminfo import terminal_type
from baccarat_dos.textmode.ansi import Encoder
from baccarat_dos.textmode.changes import ChangeFinder
from baccarat_dos.textmode.monitors import Phase
from baccarat_dos.textmode.screen import NORMAL, REVERSE, Screen

SHOWN_AS = {
    "═": "─",
    "╔": "┌",
    "▒": "▒",
    "▀": "⎺",
    "▄": "⎽",
    "█": " ",
    "▐": " ",
    " ": " ",
    "q": "q",
    "0": "0",
}


class Vt220(pyte.Screen):
    """As it is when it has just been switched on, with no line drawing loaded."""

    def __init__(self, sent=b""):
        super().__init__(80, 25)
        self.g1_charset = self.g0_charset
        self._stream = pyte.Stream(self)
        self._stream.use_utf8 = False
        self.receive(sent)

    def receive(self, sent):
        self._stream.feed(sent.decode("ascii"))
        return self


def everything_from(picture):
    return b"".join(iter(lambda: picture.take(50, 0.0, urgent=True), b""))


def picture_for_a_vt220():
    picture = TerminalPicture(Player(challenge=True).driver, "ascii", terminal_type("vt220"))
    picture.lay_out((80, 24))
    return picture


@pytest.mark.parametrize(
    ("options", "corner"),
    [
        *((f"--term={name}", "┌───") for name in ("vt100", "vt220", "vt420")),
        ("--term=vt220 --charset=ascii", "+==="),
        ("--term=vt52", "+==="),
    ],
)
def test_frames_are_lines_unless_ascii_was_asked_for_or_is_all_there_is(options, corner):
    sent = run_unattended("terminal", *options.split()).sent
    before_the_end = sent.partition(b"Options")[0]
    assert corner in "".join(Vt220(before_the_end).display)
    assert (b"\x0e" in sent) == (corner == "┌───")


@pytest.mark.parametrize(
    ("name", "has_it"), [("xterm", True), ("linux", True), ("ansi", False), ("sun", False)]
)
def test_only_decs_own_set_counts(name, has_it):
    assert terminal_type(name).line_drawing == has_it


@pytest.mark.parametrize("monochrome", [True, False])
def test_any_changes_leave_the_right_shapes_and_solid_blocks_reverse_their_cell(monochrome):
    random, screen, finder, terminal = Random(1), Screen(), ChangeFinder(), Vt220()
    encoder = Encoder("ascii", 25, terminal_type("xterm"), monochrome=monochrome)
    for _ in range(20):
        for _ in range(30):
            text = "".join(random.choices(list(SHOWN_AS), k=random.randint(1, 4)))
            column = random.randrange(81 - len(text))
            screen.put(random.choice((0, 24)), column, text, random.choice((NORMAL, REVERSE)))
        encoder.update(finder.update(screen, Phase(cursor=False)), None)
        terminal.receive(encoder.take(10**6))
        for row in (0, 24):
            for column, character in enumerate(screen.lines()[row]):
                cell = terminal.buffer[row][column]
                on_light_paper = screen.memory[160 * row + 2 * column + 1] == REVERSE
                is_light = on_light_paper != (character == "█")
                paper = cell.fg if cell.reverse else cell.bg
                looks_light = cell.reverse if monochrome else paper == "white"
                assert (cell.data, looks_light) == (SHOWN_AS[character], is_light)


def test_a_terminal_that_was_switched_off_and_on_recovers():
    picture = picture_for_a_vt220()
    before = Vt220(everything_from(picture)).display
    picture.refresh()
    assert (Vt220(everything_from(picture)).display, before[0][0]) == (before, "┌")


@pytest.mark.parametrize("too_small", [False, True])
def test_words_are_letters_again_after_a_picture_is_cut_off(too_small):
    picture, terminal = picture_for_a_vt220(), Vt220()
    for _ in range(100):
        if not terminal.charset:
            terminal.receive(picture.take(1, 0.0, urgent=True))
    assert terminal.charset == 1
    if too_small:
        picture.lay_out((40, 10))
    terminal.receive(everything_from(picture) if too_small else picture.closing + b"Too small")
    assert terminal.display[0].startswith("Too small")


def test_large_money_is_drawn_in_lines_since_half_blocks_would_be_unreadable():
    sent = run_unattended("terminal", "--term=vt220", "--challenge").sent
    display = Vt220(sent.partition(b"Bankers Hand")[0]).display
    assert [line[4:30] for line in display[2:4]] == [
        "┌─┼──  ┌────  ┌───┐  ┌───┐",
        "└─┼─┐  └───┐  │   │  │   │",
    ]
