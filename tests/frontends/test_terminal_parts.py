"""The terminal's keys, pacing and time limit, on a fake clock and line."""

import os
import re
import signal
import threading
from contextlib import closing, contextmanager
from functools import partial
from itertools import pairwise
from random import Random
from threading import Event
from types import SimpleNamespace

import pyte
import pytest
from helpers import CLEANUP, Player, new_host, wait_until
from hypothesis import given
from hypothesis import strategies as st
from terminals import DosScreen, cells_for, cells_of

from baccarat_dos.frontends.driver import Driver
from baccarat_dos.frontends.replay import Click
from baccarat_dos.frontends.terminal import stdio
from baccarat_dos.frontends.terminal.device import Device
from baccarat_dos.frontends.terminal.keyboard import TerminalKeyboard
from baccarat_dos.frontends.terminal.line import Line
from baccarat_dos.frontends.terminal.loop import LineOptions, TerminalLoop
from baccarat_dos.frontends.terminal.picture import TerminalPicture
from baccarat_dos.frontends.terminal.rawmode import RawMode
from baccarat_dos.frontends.terminal.terminfo import terminal_type
from baccarat_dos.textmode.ansi import Encoder, TerminalType
from baccarat_dos.textmode.changes import ChangeFinder
from baccarat_dos.textmode.cp437 import CHARSETS, glyph_bytes
from baccarat_dos.textmode.monitors import Phase
from baccarat_dos.textmode.screen import Screen
from baccarat_dos.ui.contests.challenge.scores import initials_of
from baccarat_dos.ui.context import Capabilities, Feature
from baccarat_dos.ui.timelimit import IdleLimit
from tools.benchmark.terminal import byte_counts

pytestmark = pytest.mark.usefixtures("short_showdowns")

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
    """The keys that those bytes give, when the pieces come `gap` seconds apart."""
    keyboard = TerminalKeyboard(charset)
    found = []
    for number, piece in enumerate(pieces):
        found += keyboard.keys_from(piece, number * gap)
        found += keyboard.keys_from(b"", (number + 0.99) * gap)  # just before the next
    return found


def one_by_one(data):
    return [bytes([byte]) for byte in data]


@pytest.mark.parametrize("terminal", SPELLINGS)
def test_function_keys(terminal):
    sequences = [b"\x1b" + each.encode() for each in SPELLINGS[terminal].split()]
    assert typed(*sequences) == [f"F{number}" for number in range(1, 13)]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\r\r\n\r\0\n\n", ["Enter"] * 5),
        (b"\x7f\x08", ["Backspace"] * 2),
        (
            b"\x1b[A\x1bOB\x1b[C\x1b[D\x1b[5~\x1b[6~\x1b[V\x1b[U",
            ["Up", "Down", "Right", "Left", "PgUp", "PgDn", "PgUp", "PgDn"],
        ),
        (b"\x1b[28~\x1b[29~\x9b17~\x8fP", ["F1", "F10", "F6", "F1"]),
        (b"\x1b\x1b[Bb", ["Esc", "Down", "b"]),
        (b"\x1b[<0;65;10M\x1b[<0;65;10m\x1b[M a*\x1b[<64;1;1M", [Click(9, 64)] * 2),
        ("ěé２".encode(), ["ě", "é", "2"]),
        (b"\xff\xfb\x42\xff\xfa\x1f\x00P\x00\x18\xff\xf0q", ["q"]),
        (b"\x1b[1\x03", ["Ctrl+C"]),
        (b"\x1b[<2;5;5M\x1b[<1;5;5M", ["Esc"]),
        (b"\x1b]never ended\x1b[Bb", ["Down", "b"]),
        (b"\x01\t", ["Other"]),
        (b"\x01@\r\x01B\r\x01O\r\x01b", ["F1", "F3", "b"]),
        (b"\x1bOA\x1bOM\x1b[P\x1b[S", ["Up", "Enter", "F1", "F4"]),
    ],
)
def test_bytes_become_keys(data, keys):
    assert typed(data) == keys
    assert typed(*one_by_one(data), gap=0.01) == keys


@pytest.mark.parametrize("sequence", UNKNOWN + UNKNOWN_IN_ONE_PIECE)
def test_an_unknown_sequence_is_dropped_whole(sequence):
    assert typed(b"\x1b" + sequence + b"m") == ["m"]


@pytest.mark.parametrize("sequence", [*UNKNOWN, b"[[B", b"OP", b"[B", b"[15~"])
def test_a_sequence_that_crawls_in_never_becomes_a_letter(sequence):
    whole = b"\x1b" + sequence
    assert typed(*one_by_one(whole), gap=0.5) == ["Esc", *typed(whole)]


def test_a_lone_esc_acts_promptly_and_the_next_key_is_itself():
    keyboard = TerminalKeyboard("utf-8")
    steps = [(b"\x1b", 0), (b"", 0.04), (b"", 0.06), (b"b", 0.2)]
    assert [keyboard.keys_from(*step) for step in steps] == [[], [], ["Esc"], ["b"]]


@given(st.binary(max_size=40), st.sampled_from(["utf-8", "cp437"]))
def test_after_any_noise_and_a_pause_keys_work(noise, charset):
    keyboard = TerminalKeyboard(charset)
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
    assert (table, hand) == (4_674, 1_167.5)  # the targets are 5,000 and 1,440


class SlowLine:
    """A line with a loop on it, and a clock that moves only while the loop waits."""

    ended = False
    ready = True
    is_a_script = False

    def __init__(self, player, size=None, ansi=True, **options):
        self.port = SimpleNamespace(size=lambda: size)
        self.now = 0.0
        self.typed = b""
        self.sent = []  # each piece, after its time
        self.pauses = []
        driver = Driver(player.scene, player.context, blinks=False)
        picture = TerminalPicture(driver, "cp437", TerminalType(ansi=ansi))
        self.loop = TerminalLoop(driver, self, picture, LineOptions("cp437", **options), lambda: self.now)

    def receive(self, seconds):
        data = self.typed
        self.typed = b""
        self.pauses.append(seconds)
        if not data:
            self.now += max(seconds, 0.02)
        return data

    def send(self, data):
        self.sent.append((self.now, data))

    def run(self, seconds, typed=b""):
        """Types, lets that long pass, and returns what was sent meanwhile."""
        self.typed = typed
        self.sent = []
        end = self.now + seconds
        while self.now < end:
            self.loop.turn()
        return b"".join(data for _, data in self.sent)


@pytest.mark.parametrize("seconds", [1, 23])
def test_at_2400_baud_nothing_queues_and_esc_shows_within_a_second(seconds, monkeypatch):
    monkeypatch.setattr("baccarat_dos.ui.table.deal.HANDS_AT_A_TIME", 37)
    line = SlowLine(Player("B5<Enter> HC A99999999<Enter>"), baud=2400)
    bytes_a_second = 240
    carried = bytes_a_second * seconds
    assert 0.9 * carried < len(line.run(seconds, b"\r")) < carried + 60
    head_start = 0.051  # which a late turn is allowed
    for (time, data), (next_time, _) in pairwise(line.sent):
        assert next_time - time >= len(data) / bytes_a_second - head_start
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
    player = Player("B5<Enter> A9999<Enter> <Enter><Wait 0>", minutes=3)
    seen = {}
    for second in range(1, 180):
        seen.setdefault(player.type("<Wait 1.0001>").lines[24].strip("►◄ "), second)
    assert {text: at for text, at in seen.items() if "board" in text} == {
        "You have 2 minutes left on the board.": 60,
        "You have 1 minute left on the board.": 120,
        "You have 20 seconds left on the board.": 160,
    }
    assert not player.driver.over
    player.type("<Wait 1.01>")
    assert (player.driver.over, player.game.busy) == (True, False)


@pytest.mark.parametrize(
    ("alias", "initials"), [("Zero Day", "ZD"), ("édith", "EDI"), ("x-y z 9 w", "XYZ"), ("404", "")]
)
def test_initials_come_from_the_alias(alias, initials):
    assert initials_of(alias) == initials


def test_the_row_that_24_rows_leave_out_never_holds_anything_to_read():
    random = Random(1)
    player = Player(host=new_host(capabilities=Capabilities(switched_off=dict.fromkeys(Feature, "No."))))
    for _ in range(400):
        player.driver.press(random.choice(["Enter", "Enter", "Esc", "F1", "F5", "F7", "F8", "/", *"BP5SMCL"]))
        whole = "".join(player.lines)
        player.driver.fit(24)
        assert sum(map(str.isalnum, "".join(player.lines))) == sum(map(str.isalnum, whole))
        player.driver.fit(25)


@pytest.mark.parametrize(
    ("minutes", "warning"), [(1, "You have 1 minute left"), (2, "You have 2 minutes left"), (3, "Press B")]
)
def test_a_caller_who_arrives_with_little_time_is_told_at_once(minutes, warning):
    assert warning in Player(minutes=minutes).lines[24]


@pytest.mark.parametrize(
    ("minutes", "seconds", "shown"), [(3, 65.9, True), (3, 66.1, False), (1, 39.9, False), (1, 40.1, True)]
)
def test_a_warning_stays_for_six_seconds_or_until_a_key(minutes, seconds, shown):
    player = Player(f"<Wait {seconds}>", minutes=minutes)
    assert ("on the board" in player.lines[24]) == shown
    assert "on the board" not in player.type("C").lines[24]


def test_a_capital_o_after_esc_waits_and_then_is_itself():
    assert typed(b"\x1b", b"O", b"", b"", b"", gap=0.9) == ["Esc", "O"]
    assert typed(b"\x1bO", b"", b"", b"", gap=0.9) == []


def test_a_slow_line_gives_a_sequence_longer_to_arrive():
    keyboard = TerminalKeyboard("ascii", baud=300)
    assert (keyboard.keys_from(b"\x1b", 1), keyboard.wait(1.05)) == ([], pytest.approx(0.1))


@pytest.mark.parametrize("monochrome", [False, True])
@pytest.mark.parametrize("charset", CHARSETS)
def test_any_changes_leave_a_dos_terminal_showing_the_very_cells(charset, monochrome):
    random = Random(1)
    screen = Screen()
    finder = ChangeFinder()
    encoder = Encoder(charset, 25, TerminalType(), monochrome=monochrome)
    terminal = DosScreen(80, 25)
    attributes = [0x07, 0x0F, 0x09, 0x70] if monochrome else [0x07, 0x1E, 0x1E, 0x74, 0x9F, 0x2B]
    for _ in range(8):
        for _ in range(40):
            text = "".join(random.choices("ab ═♠", k=random.randint(1, 6)))
            screen.put(
                random.choice((0, 1, 24)),
                random.choice((0, 80 - len(text), random.randrange(74))),
                text,
                random.choice(attributes),
            )
        cursor = random.choice([None, (24, random.randrange(80))])
        encoder.update(finder.update(screen, Phase(cursor=False)), cursor)
        sent = b""
        while piece := encoder.take(50):
            sent += piece
        pyte.Stream(terminal).feed(sent.decode(charset))
        assert cells_of(terminal, 25, monochrome) == cells_for(screen, range(25), charset, monochrome)
        assert (None if terminal.cursor.hidden else (terminal.cursor.y, terminal.cursor.x)) == cursor


@pytest.mark.parametrize(("charset", "yellow"), [("utf-8", b"\x1b[0;93;44m"), ("cp437", b"\x1b[0;1;33;44m")])
def test_bright_is_bold_only_where_there_is_no_other_way(charset, yellow):
    encoder = Encoder(charset, 25, TerminalType(), monochrome=False)
    encoder.update({(0, 0): (65, 0x1E, False, False)}, None)
    assert encoder.take(99) == b"\x1b[1H" + yellow + b"A\x1b[?25l"


@pytest.mark.parametrize(
    ("term", "pen"),
    [
        ("xterm", b"0;34;46"),
        ("tmux-256color", b"0;38;5;19;46"),
        ("linux", b"0;97;46"),
        ("syncterm", b"0;97;46"),
    ],
)
def test_white_on_cyan_is_blue_where_the_palette_is_not_the_pcs(term, pen):
    encoder = Encoder("utf-8", 25, terminal_type(term), monochrome=False)
    encoder.update({(0, 0): (65, 0x3F)}, None)
    assert encoder.take(99) == b"\x1b[1H\x1b[%bmA\x1b[?25l" % pen


def test_without_ansi_a_prompt_is_retyped_in_place_and_a_hand_is_printed_once():
    line = SlowLine(Player("B"), ansi=False)
    assert line.run(1).count(b"\r\n") == 24
    prompt = b"\r Bet on Banker ($1-$200, 0 clears): $"
    assert line.run(1, b"25").startswith(prompt + b"25 ")
    assert line.run(1, b"\x08").startswith(prompt + b"2 ")
    assert line.run(1) == b""
    assert line.run(1, b"\r").count(b"\r\n") == 24
    assert line.run(5, b"\r").count(b"\r\n") == 24


@pytest.mark.parametrize("size", [(79, 24), (80, 23)])
def test_in_a_small_terminal_the_game_waits_and_only_q_works(size):
    player = Player("B5<Enter> <Enter><Wait 0>")
    line = SlowLine(player, size)
    assert line.run(5, b"c\x1b[<0;65;5M").endswith(
        f"Too small: {size[0]}x{size[1]}.\r\nEnlarge to 80x24,\r\nor press Q.".encode()
    )
    assert (player.hands, player.game.display.card, player.scene.over) == ([], True, False)
    line.run(1, b"q")
    assert (len(player.hands), player.scene.over) == (1, True)


@pytest.mark.parametrize(
    ("device", "data", "whole"),
    [(False, b"\x0c", True), (False, b"\x11", False), (True, b"\x11", True), (False, b"bq", False)],
)
def test_what_asks_for_the_whole_picture(device, data, whole):
    player = Player()
    line = SlowLine(player, device=device)
    line.run(1)
    assert (b"Score Card" in line.run(1, data), player.scene.over) == (whole, False)


def test_a_serial_terminal_that_is_in_use_is_not_sent_everything_again():
    line = SlowLine(Player(), device=True)
    line.run(1)
    assert b"Score Card" not in b"".join(line.run(20, b"\x01") for _ in range(3))


def test_a_run_on_a_serial_terminal_sends_everything_every_half_minute():
    line = SlowLine(Player("B5<Enter> A999<Enter> <Enter><Wait 0>"), device=True)
    assert line.run(70).count(b"Raymond") == 3


def test_at_24_rows_the_bottom_line_keeps_its_cursor_and_its_clicks():
    player = Player("B")
    player.driver.fit(24)
    assert player.screen.cursor == (23, 37)
    assert [box.top for box, key, _ in player.screen.hotspots if key == "F1"] == [23]
    assert player.type("<Esc><Click 5 65>").lines[23].startswith(" Marker is #")


def line_over(*, script=False, close=lambda: None, **methods):
    """A line over a port that has only those methods. It is closed when the test ends."""
    port = SimpleNamespace(close=close, **methods)
    return CLEANUP.enter_context(closing(Line(port, script=script)))


def test_the_end_of_input_finishes_the_hand_and_sends_the_last_screen():
    player = Player("B5<Enter>")
    sent = []
    line = line_over(read=partial(next, iter([b"\r", b""])), write=sent.append, size=lambda: None)
    driver = Driver(player.scene, player.context, blinks=False)
    picture = TerminalPicture(driver, "ascii", TerminalType(ansi=False))
    TerminalLoop(driver, line, picture, LineOptions("ascii")).run(lambda: False)
    assert len(player.hands) == 1
    assert b"You win $4.75" in b"".join(sent)


def test_a_line_that_cannot_be_written_to_has_ended():
    def hung_up(data):
        raise OSError

    closed = Event()
    line = line_over(read=closed.wait, write=hung_up, close=closed.set)
    line.send(b"x")
    assert (line.receive(30), line.ended) == (b"", True)


def test_closing_does_not_wait_for_a_port_that_cannot_be_freed():
    freed = Event()
    before = set(threading.enumerate())
    line = line_over(read=lambda: freed.wait() and b"", write=lambda data: freed.wait())
    line.receive(0)
    line.send(b"x")
    line.close()
    stuck = {thread.name: thread.daemon for thread in set(threading.enumerate()) - before}
    freed.set()
    assert stuck == {"line reader": True, "line writer": True}


def test_a_port_that_comes_back_or_whose_terminal_is_switched_on_asks_for_the_picture(monkeypatch):
    def read(count):
        data = reads.pop(0)
        if data is None:
            raise OSError("unplugged")
        return data

    reads = [b"a", None, b"", b"b", b"c"]
    port = SimpleNamespace(is_open=True, dsr=False, cd=False, in_waiting=0, read=read)
    port.open = partial(setattr, port, "is_open", True)
    port.close = partial(setattr, port, "is_open", False)
    monkeypatch.setattr("serial.Serial", lambda *_, **__: port)
    device = Device("port", 9600, "none")
    assert ([device.read() for _ in range(3)], port.is_open) == ([b"a", b"\x11", b"b"], True)
    port.cd = True
    assert [device.read() for _ in range(2)] == [b"\x11", b"c"]


def test_a_click_reaches_the_game_and_ctrl_z_whatever_can_suspend_it():
    player = Player()
    suspended = []
    SlowLine(player, suspend=lambda: suspended.append(True)).run(1, b"\x1b[<0;65;5M\x1a")
    assert (player.game.display.numbered, suspended) == (True, [True])


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_a_suspended_game_gives_the_terminal_back_and_takes_it_again(monkeypatch):
    @contextmanager
    def raw():
        events.append("raw")
        yield
        events.append("cooked")

    events = []
    really_raise = signal.raise_signal
    picture = SimpleNamespace(opening="in", closing="out", redraw=lambda: events.append("redraw"))
    port = SimpleNamespace(raw=raw, in_background=lambda: False)
    line = SimpleNamespace(send_and_wait=events.append, port=port)
    mode = RawMode(line, picture, interrupted=lambda: False)
    monkeypatch.setattr(signal, "raise_signal", lambda number: events.append(signal.getsignal(number)))
    before = signal.getsignal(signal.SIGTSTP)
    suspension = ["out", "cooked", signal.SIG_DFL, "raw", "in", "redraw", "redraw"]
    for may_suspend, meanwhile in ((False, []), (True, suspension)):
        events.clear()
        with mode.taken_over(may_suspend):
            really_raise(signal.SIGTSTP)
            assert not mode.attend_to_signals()
            assert signal.getsignal(signal.SIGTSTP) != before
        assert events == ["raw", "in", "redraw", *meanwhile, "out", "cooked"]
    assert signal.getsignal(signal.SIGTSTP) == before


def test_a_stalled_line_is_unblocked_once_and_keeps_its_bytes_in_order():
    def write(data):
        freed.wait()
        sent.append(data)

    freed = Event()
    sent, unblocked = [], []
    line = line_over(write=write, unblock=lambda: unblocked.append(True), close=freed.set)
    assert line.ready
    line.send(b"a")
    line.send_and_wait(b"b")
    line.send_and_wait(b"c")
    assert (line.ready, unblocked) == (False, [True])
    freed.set()
    wait_until(lambda: line.ready)
    assert sent == [b"a", b"b", b"c"]


def flooded(monkeypatch, *arrivals, script=False):
    """All that a line gives, when it is slow to be asked."""

    def read():
        begin.wait()
        return waiting.pop(0) if waiting else b""

    monkeypatch.setattr("baccarat_dos.frontends.terminal.line._CATCH_UP_SECONDS", -1)
    waiting = list(arrivals)
    begin = Event()
    line = line_over(read=read, script=script)
    line.receive(0)
    begin.set()
    line._reader.join()
    pieces = list(iter(lambda: line.receive(0), b""))
    assert line.ended
    return pieces


def test_a_flood_comes_a_little_at_a_time_and_only_its_first_megabyte(monkeypatch):
    pieces = flooded(monkeypatch, b"a" * 999_999, b"bc", b"d", script=True)
    assert (set(map(len, pieces)), b"".join(pieces)) == ({64}, b"a" * 999_999 + b"b")


@pytest.mark.parametrize(
    ("last", "script", "given"),
    [
        (b"\x03x", True, b"\x03"),
        (b"\x1c", False, b"\x1c"),
        (b"x", False, b""),
        (b"\xff\xfd\x03", True, b"aaa\xff\xfd\x03"),
    ],
    ids=["ctrl-c", "ctrl-backslash", "hang-up", "telnet option"],
)
def test_an_ending_overtakes_the_keys_that_are_still_waiting(monkeypatch, last, script, given):
    assert b"".join(flooded(monkeypatch, b"aaa", last, script=script)) == given


@pytest.mark.parametrize(("waiting", "steps"), [(0, ["close"]), (9, ["drop", "close"])])
def test_a_port_that_is_closed_drops_what_its_terminal_will_not_take(waiting, steps, monkeypatch):
    done = []
    port = SimpleNamespace(
        dsr=True,
        out_waiting=waiting,
        reset_output_buffer=partial(done.append, "drop"),
        close=partial(done.append, "close"),
    )
    monkeypatch.setattr("serial.Serial", lambda *_, **__: port)
    Device("port", 9600, "xonxoff").close()
    assert done == steps


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
def test_an_idle_limit_ends_the_game_even_in_a_small_terminal(size):
    player = Player()
    idle = IdleLimit(player.scene, 30, player.context.sounds)
    line = SlowLine(SimpleNamespace(scene=idle, context=player.context), size, idle=30)
    line.run(20)
    line.run(38, b"c")
    assert not idle.over
    line.run(4)
    assert (idle.over, idle.ran_out) == (True, True)


@pytest.mark.parametrize(
    ("keys", "options", "typed", "pauses"),
    [
        ("", {}, b"", [0.005, 0.005, 0.005, 0.1]),
        ("", {"baud": 3000}, b"", [0.005, 0.09, 0.1, 0.1]),
        ("B5<Enter>", {}, b"\r", [0.005, 0.005, 0.005, 0.08]),
        ("B5<Enter> HC A99999<Enter>", {}, b"\r", [0.005, 0, 0, 0]),
        ("B5<Enter> HC A99999<Enter><Enter><Wait 0>", {"size": (9, 9)}, b"", [0, 0.005, 0.1, 0.1]),
    ],
    ids=["at rest", "slow line", "dealing", "flat out", "too small"],
)
def test_how_long_the_loop_waits_for_a_key(keys, options, typed, pauses):
    line = SlowLine(Player(keys), **options)
    line.typed = typed
    for _ in pauses:
        line.loop.turn()
    assert [round(pause, 3) for pause in line.pauses] == pauses


def test_a_prompt_at_rest_wakes_nothing():
    line = SlowLine(Player("B"))
    line.run(1)
    line.pauses.clear()
    assert (line.run(1), set(line.pauses)) == (b"", {0.1})


@pytest.mark.parametrize(
    ("size", "rows", "bottom"), [((80, 25), None, 25), ((80, 25), 24, 24), (None, 25, 25), (None, None, 24)]
)
def test_the_bottom_line_goes_first_and_on_the_last_row(size, rows, bottom):
    sent = SlowLine(Player(), size, rows=rows).run(1)
    assert re.search(rb"\[([0-9]+)H", sent)[1] == b"%d" % bottom


def test_without_ansi_a_slow_line_gets_a_little_at_a_time_and_no_last_column():
    line = SlowLine(Player(), ansi=False, baud=9600)
    lines = line.run(3).split(b"\r\n")
    assert max(len(data) for _, data in line.sent) == 96
    assert (max(map(len, lines)), len(lines)) == (79, 25)


def test_with_no_colour_a_cell_that_is_unlit_is_blank():
    encoder = Encoder("ascii", 25, TerminalType(), monochrome=True)
    encoder.update({(0, at): (65, attribute) for at, attribute in enumerate((0x07, 0x00, 0x08))}, None)
    assert encoder.take(99) == b"\x1b[1H\x1b[0mA \x1b[1m \x1b[?25l"
    encoder = Encoder("ascii", 25, TerminalType(), monochrome=False)
    encoder.update({(0, 0): (65, 0x08)}, None)
    assert encoder.take(99) == b"\x1b[1H\x1b[0;1;30;40mA\x1b[?25l"


def test_cells_that_are_sent_again_follow_changes_and_start_at_the_bottom():
    encoder = Encoder("ascii", 25, TerminalType(), monochrome=True)
    encoder.update({(0, 0): (65, 7), (5, 0): (66, 7), (24, 0): (67, 7)}, None)
    encoder.take(99)
    encoder.resend()
    encoder.update({(5, 0): (68, 7)}, None)
    assert encoder.take(99) == b"\x1b[6H\x1b[0mD\x1b[25HC\x1b[1HA\x1b[?25l"


def test_the_cursor_waits_until_every_cell_has_gone():
    encoder = Encoder("ascii", 25, TerminalType(), monochrome=True)
    encoder.update({(0, 0): (65, 7), (0, 1): (66, 7)}, (3, 0))
    assert [encoder.take(9), encoder.take(9)] == [b"\x1b[1H\x1b[0mA", b"B\x1b[4H\x1b[?25h"]


@pytest.mark.skipif(os.name != "posix", reason="Windows hands over no socket as a file")
def test_a_socket_that_does_not_block_is_tried_again(monkeypatch):
    def read(*_):
        if data := arrivals.pop(0):
            return data
        raise BlockingIOError

    def write(data):
        sent.append(data)
        return next(taken)

    arrivals = [None, b"q"]
    taken = iter([2, None, 3])
    rests, sent = [], []
    port = stdio.Stdio()
    port._output = SimpleNamespace(write=write)
    monkeypatch.setattr(stdio, "time", SimpleNamespace(sleep=rests.append))
    monkeypatch.setattr(stdio, "os", SimpleNamespace(read=read, tcgetpgrp=lambda _: 0, getpgrp=lambda: 0))
    monkeypatch.setattr(stdio, "select", SimpleNamespace(select=lambda *_: ([], [], []), PIPE_BUF=512))
    assert port.read() == b"q"
    port.write(b"hello")
    assert (sent, rests) == ([b"hello", b"llo", b"llo"], [0.01, 0.01])


@pytest.mark.parametrize(("size", "known"), [((80, 25), (80, 25)), ((80, 0), None), ((0, 0), None)])
def test_a_size_of_nothing_is_no_size(size, known, monkeypatch):
    port = stdio.Stdio()
    monkeypatch.setattr(stdio, "os", SimpleNamespace(get_terminal_size=lambda number: size))
    assert port.size() == known


def test_a_dos_terminal_types_in_its_own_code_page():
    assert typed(b"\x82", charset="cp437") == ["é"]


def test_a_sequence_that_has_begun_is_given_two_seconds():
    keyboard = TerminalKeyboard("utf-8")
    assert (keyboard.keys_from(b"\x1b[", 1), keyboard.wait(1.5)) == ([], 1.5)


def test_the_slowest_line_is_cleared_in_one_piece():
    line = SlowLine(Player(), baud=110)
    line.run(0.01)
    assert line.sent[0][1] == b"\x1b[0m\x1b[2J\x1b[H\x1b[?25l\x1b[?1000h\x1b[?1006h"


def test_without_ansi_a_key_that_changes_nothing_prints_nothing():
    line = SlowLine(Player("B"), ansi=False)
    line.run(1)
    assert line.run(1, b"\x08") == b""


def test_after_the_last_column_the_cursor_is_placed_afresh():
    encoder = Encoder("ascii", 24, TerminalType(), monochrome=True)
    encoder.update({(0, 79): (65, 7), (24, 0): (66, 7)}, (0, 78))
    assert encoder.take(99) == b"\x1b[1;80H\x1b[0mA\x1b[1;79H\x1b[?25h"


def test_a_key_that_changes_nothing_still_wakes_a_serial_terminal():
    line = SlowLine(Player(), device=True)
    line.run(32)
    assert b"Score Card" in line.run(1, b"\x01")


def test_a_silent_port_is_looked_at_four_times_a_second(monkeypatch):
    def open_port(*_, **how):
        opened.update(how)
        return SimpleNamespace(dsr=True)

    opened = {}
    monkeypatch.setattr("serial.Serial", open_port)
    Device("port", 9600, "none")
    assert opened["timeout"] == 0.25
