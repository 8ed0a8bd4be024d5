"""The terminal's keys, pacing and time limit, on a fake clock and line."""

from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest
from helpers import Player
from hypothesis import given
from hypothesis import strategies as st

from baccarat_dos.frontends.driver import Driver
from baccarat_dos.frontends.replay import Click
from baccarat_dos.frontends.terminal.keyboard import Keyboard
from baccarat_dos.frontends.terminal.loop import LineOptions, Loop
from baccarat_dos.frontends.terminal.picture import Picture
from baccarat_dos.textmode.cp437 import glyph_bytes
from baccarat_dos.ui.challenge.scores import initials_of
from tools.benchmark.terminal import byte_counts

F6_TO_F12 = "[17~ [18~ [19~ [20~ [21~ [23~ [24~"
SPELLINGS = {
    "xterm": f"OP OQ OR OS [15~ {F6_TO_F12}",
    "linux": f"[[A [[B [[C [[D [[E {F6_TO_F12}",
    "putty and syncterm": f"[11~ [12~ [13~ [14~ [15~ {F6_TO_F12}",
    "older syncterm": f"OP OQ OR OS Ot {F6_TO_F12}",
    "putty vt100+": "OP OQ OR OS OT OU OV OW OX OY OZ O[",
}
UNKNOWN = [
    b"[1;5P",
    b"[99B",
    b"[?62;22c",
    b"[200~",
    b"[98;5u",
    b"[11$",
    b"[[Z",
    b"O5P",
    b"[<35;5;7M",
    b"[M#BP",
    b"[12;40R",
]
UNKNOWN_IN_ONE_PIECE = [b"b", b"\r", b"(B", b"]11;rgb:BB/00\x07", b"P1$rB\x1b\\", b"_B\x1b\\"]


def typed(*pieces, gap=0.0, charset="utf-8"):
    keyboard, found = Keyboard(charset), []
    for number, piece in enumerate(pieces):
        found += keyboard.keys_from(piece, number * gap) + keyboard.keys_from(b"", (number + 0.99) * gap)
    return found


@pytest.mark.parametrize("terminal", SPELLINGS)
def test_function_keys(terminal):
    assert typed(*(b"\x1b" + each.encode() for each in SPELLINGS[terminal].split())) == [
        f"F{n}" for n in range(1, 13)
    ]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\r\r\n\r\0\n\n", ["Enter"] * 5),
        (b"\x7f\x08", ["Backspace"] * 2),
        (
            b"\x1b[A\x1bOB\x1b[C\x1b[D\x1b[5~\x1b[6~\x1b[V\x1b[U",
            ["Up", "Down", "Right", "Left", *["PgUp", "PgDn"] * 2],
        ),
        (b"\x1b[28~\x1b[29~\x9b17~\x8fP", ["F1", "F10", "F6", "F1"]),
        (b"\x1b\x1b[Bb", ["Esc", "Down", "b"]),
        (b"\x1b[<0;65;10M\x1b[<0;65;10m\x1b[M a*\x1b[<64;1;1M", [Click(9, 64)] * 2),
        ("ěé２".encode(), ["ě", "é", "2"]),
        (b"\xff\xfb\x42\xff\xfa\x1f\x00P\x00\x18\xff\xf0q", ["q"]),
        (b"\x1b[1\x03", ["Ctrl+C"]),
    ],
)
def test_bytes_become_keys(data, keys):
    assert typed(data) == typed(*(bytes([byte]) for byte in data), gap=0.01) == keys


@pytest.mark.parametrize("sequence", UNKNOWN + UNKNOWN_IN_ONE_PIECE)
def test_an_unknown_sequence_is_dropped_whole(sequence):
    assert typed(b"\x1b" + sequence + b"m") == ["m"]


@pytest.mark.parametrize("sequence", [*UNKNOWN, b"[[B", b"OP", b"[B", b"[15~"])
def test_a_sequence_that_crawls_in_never_becomes_a_letter(sequence):
    assert typed(b"\x1b", *(bytes([byte]) for byte in sequence), gap=0.5) == [
        "Esc",
        *typed(b"\x1b" + sequence),
    ]


def test_a_lone_esc_acts_promptly_and_the_next_key_is_itself():
    keyboard = Keyboard("utf-8")
    steps = [(b"\x1b", 0), (b"", 0.04), (b"", 0.06), (b"b", 0.2)]
    assert [keyboard.keys_from(*step) for step in steps] == [[], [], ["Esc"], ["b"]]


@given(st.binary(max_size=40), st.sampled_from(["utf-8", "cp437"]))
def test_after_any_noise_and_a_pause_keys_work(noise, charset):
    keyboard = Keyboard(charset)
    for data, now in ((noise, 0), (b"", 1), (b"", 9)):
        keyboard.keys_from(data, now)
    assert keyboard.keys_from(b"q", 10) == ["q"]


def test_suits_are_letters_where_their_codes_are_controls():
    assert [b"".join(glyph_bytes(charset)[3:7]) for charset in ("utf-8", "cp437", "ascii")] == [
        "♥♦♣♠".encode(),
        b"HDCS",
        b"HDCS",
    ]
    assert all(glyph.isascii() and glyph.decode().isprintable() for glyph in glyph_bytes("ascii"))


def test_the_byte_budget():
    table, hand = byte_counts("cp437", hands=60)
    assert table <= 5_000
    assert hand <= 1_440


class SlowLine:
    ended, ready, port = False, True, SimpleNamespace(size=lambda: None)

    def __init__(self, player, **options):
        self.now, self.typed, self.sent = 0.0, b"", []
        driver = Driver(player.scene, player.context, blinks=False)
        picture = Picture(driver, "cp437", ansi=True, spare_screen=False)
        self.loop = Loop(driver, self, picture, LineOptions("cp437", **options), lambda: self.now)

    def receive(self, seconds):
        data, self.typed = self.typed, b""
        self.now += 0 if data else max(seconds, 0.02)
        return data

    def send(self, data):
        self.sent.append((self.now, data))

    def run(self, seconds, typed=b""):
        self.typed, self.sent, end = typed, [], self.now + seconds
        while self.now < end:
            self.loop.turn()
        return b"".join(data for _, data in self.sent)


@pytest.mark.parametrize("seconds", [1, 23])
def test_at_2400_baud_nothing_queues_and_esc_shows_within_a_second(seconds, monkeypatch):
    monkeypatch.setattr("baccarat_dos.ui.table.dealer.HANDS_AT_A_TIME", 37)
    line = SlowLine(Player("B5<Enter> HC A99999999<Enter>"), baud=2400)
    assert 0.9 * 240 * seconds < len(line.run(seconds, b"\r")) < 240 * seconds + 60
    assert all(later - time >= len(data) / 240 - 0.051 for (time, data), (later, _) in pairwise(line.sent))
    assert b"Stopped after" in line.run(1, b"\x1b")


@pytest.mark.parametrize(
    ("device", "silence", "whole"), [(True, 5, False), (True, 31, True), (False, 31, False)]
)
def test_after_a_silence_a_serial_terminal_gets_the_whole_picture(device, silence, whole):
    line = SlowLine(Player(), device=device)
    line.run(1)
    assert line.run(silence) == b""
    assert (b"Score Card" in line.run(1, b"c")) == whole


def test_a_wrong_key_rings_the_bell():
    assert SlowLine(Player()).run(1, b"z").count(b"\a") == 1


def test_a_caller_is_warned_and_then_the_game_ends_with_its_hand_settled():
    player, seen = Player("B5<Enter> A9999<Enter> <Enter><Wait 0>", minutes=3), {}
    for second in range(1, 180):
        seen.setdefault(player.type("<Wait 1.0001>").lines[24].strip("►◄ "), second)
    assert {text: at for text, at in seen.items() if "board" in text} == {
        "You have 2 minutes left on the board.": 60,
        "You have 1 minute left on the board.": 120,
        "You have 20 seconds left on the board.": 160,
    }
    assert (player.driver.over, player.type("<Wait 1.01>").driver.over, player.game.dealer) == (
        False,
        True,
        None,
    )


@pytest.mark.parametrize(
    ("alias", "initials"), [("Zero Day", "ZD"), ("édith", "EDI"), ("x-y z 9 w", "XYZ"), ("404", "")]
)
def test_initials_come_from_the_alias(alias, initials):
    assert initials_of(alias) == initials


def test_the_row_that_24_rows_leave_out_never_holds_anything_to_read():
    random, player = Random(1), Player()
    for _ in range(400):
        player.driver.press(random.choice(["Enter", "Enter", "Esc", "F1", "F5", "F7", "/", *"BP5SMC"]))
        whole = "".join(player.lines)
        player.driver.fit(24)
        assert sum(map(str.isalnum, "".join(player.lines))) == sum(map(str.isalnum, whole))
        player.driver.fit(25)


@pytest.mark.parametrize(
    ("minutes", "warning"), [(1, "You have 1 minute left"), (2, "You have 2 minutes left"), (3, "Press B")]
)
def test_a_caller_who_arrives_with_little_time_is_told_at_once(minutes, warning):
    assert warning in Player(minutes=minutes).lines[24]
