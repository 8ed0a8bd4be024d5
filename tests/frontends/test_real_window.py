"""The real window under Xvfb, with keys typed by xdotool. `--game COMMAND` tries an installed copy."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack

import pytest
from helpers import GAME, ROOT, Player, cents, environment, read_log, run, wait_until

from baccarat_dos.core.money import dollars
from baccarat_dos.frontends.window.picture import still
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import CGA

import pygame  # isort: skip (the window layer sets up its environment first)

MISSING = [tool for tool in ("Xvfb", "xdotool", "setxkbmap", "openbox", "wmctrl") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(MISSING and not os.environ.get("CI"), reason=f"needs {', '.join(MISSING)}")
DESKTOP = (1366, 768)


class Desktop:
    def __init__(self, folder, command, cleanup, *more_screens):
        self.folder, self.log = folder, folder / "log.csv"
        self._command, self._cleanup = command, cleanup
        self._env = environment()
        server = self.start(
            "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "{}x{}x24".format(*DESKTOP), *more_screens
        )
        self._env["DISPLAY"] = f":{server.stdout.readline().strip()}"
        if command != GAME:
            del self._env["PYTHONPATH"]

    def start(self, *command):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen(command, env=self._env, cwd=self.folder, text=True, **pipes)
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.terminate)
        return process

    def tool(self, *command):
        return subprocess.run(command, env=self._env, capture_output=True, text=True, timeout=30).stdout

    def start_window_manager(self):
        self.start("openbox")
        wait_until(lambda: "Openbox" in self.tool("wmctrl", "-m"))

    def open_game(self, *options):
        self.game = self.start(*self._command, "--seed=7", "--log=log.csv", *options)
        self.window = wait_until(
            lambda: self.tool("xdotool", "search", "--onlyvisible", "--class", "baccarat")
        ).strip()
        self.tool("xdotool", "windowfocus", "--sync", self.window)
        time.sleep(0.5)

    def keys(self, names):
        self.tool("xdotool", "key", "--delay", "25", *names.split())

    def size(self):
        return tuple(map(int, self.tool("xdotool", "getwindowgeometry", self.window).split()[-1].split("x")))

    def rows(self):
        return self.log.read_bytes().count(b"\n") - 1

    def quits(self):
        """Returns the log, once the game has ended well and reported as many hands as it logged."""
        output, errors = self.game.communicate(timeout=30)
        assert (self.game.returncode, errors) == (0, "")
        rows = read_log(self.log)
        words = " ".join(output.split())
        assert f"Hands dealt {len(rows):,} " in words
        profit = sum(cents(row["result"]) for row in rows)
        assert f"Profit/loss {dollars(profit, signed=True)} " in words
        assert " Seed 7 " in f"{words} "
        return rows


@pytest.fixture
def desktop(tmp_path, request):
    installed = request.config.getoption("--game")
    with ExitStack() as cleanup:
        yield Desktop(tmp_path, [installed] if installed else GAME, cleanup)


def test_it_bets_deals_auto_plays_stops_and_quits(desktop):
    desktop.open_game()
    desktop.keys("b 2 5 Return Return")
    wait_until(lambda: desktop.rows() == 1)
    desktop.keys("h c a 9 9 9 9 9 9 9 9 Return Return")
    wait_until(lambda: desktop.rows() > 5_000)
    # A run ignores T, so the last hand can have a Tie bet only if Esc stopped it.
    desktop.keys("Escape t 5 Return Return q")
    *ran, last = desktop.quits()
    assert last["tie_bet"] == "5"
    simulated = desktop.folder / "simulated.csv"
    run("simulate", f"--hands={len(ran)}", "--banker=25", "--seed=7", "--log", simulated)
    assert ran == read_log(simulated)


def test_it_shows_help_in_the_rom_font(desktop):
    desktop.open_game()
    desktop.keys("F3 F1 F12 Escape q")
    desktop.quits()
    seen = pygame.image.load(desktop.folder / "baccarat-001.png")
    expected = still(Player("<F1>").screen, CGA, lay_out(CGA, (880, 660))).surface
    same = pygame.image.tobytes(seen, "RGB") == pygame.image.tobytes(expected, "RGB")
    assert same


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "keys"),
    [
        ("us", "Caps_Lock 56 11 14 Return Return"),
        ("us", "b 88 84 KP_Enter KP_Enter"),
        ("us", "Num_Lock b 88 84 KP_Enter KP_Enter"),
        ("fr", "56 shift+11 shift+14 Return Return"),
        ("ru", "56 11 14 Return Return"),
    ],
    ids=["caps lock", "keypad", "keypad with num lock", "azerty", "russian"],
)
def test_keyboards(desktop, layout, keys):
    """The numbers are X key codes: places on the keyboard, whatever the layout prints there."""
    desktop.keys("shift")  # the server sets up its virtual keyboard at the first key
    desktop.tool("setxkbmap", layout)
    desktop.open_game()
    desktop.keys(keys)
    wait_until(lambda: desktop.rows() == 1)
    desktop.game.send_signal(signal.SIGINT)
    assert desktop.quits()[0]["banker_bet"] == "25"


@pytest.mark.parametrize("managed", [True, False], ids=["openbox", "bare X"])
def test_a_held_alt_enter_switches_once_and_deals_nothing(desktop, managed):
    if managed:
        desktop.start_window_manager()
    desktop.open_game()
    first = desktop.size()
    desktop.keys("b 5 Return")
    desktop.tool("xdotool", "keydown", "alt", "keydown", "Return")
    wait_until(lambda: desktop.size() == DESKTOP)
    for _ in range(12):
        time.sleep(0.1)
        assert desktop.size() == DESKTOP
    desktop.tool("xdotool", "keyup", "alt", "sleep", "0.3", "keyup", "Return")
    desktop.keys("F11")
    wait_until(lambda: desktop.size() == first)
    desktop.keys("q")
    assert desktop.quits() == []


def test_a_run_survives_a_tiny_and_a_minimised_window_and_closing_keeps_the_log(desktop):
    desktop.start_window_manager()
    desktop.open_game("--crt", "--monitor=amber")
    desktop.keys("b 5 Return h a 9 9 9 9 9 Return Return")
    for change in (["windowsize", desktop.window, "1", "1"], ["windowminimize", desktop.window]):
        desktop.tool("xdotool", *change)
        wait_until(lambda rows=desktop.rows(): desktop.rows() > rows + 30)  # noqa: B008
    desktop.tool("wmctrl", "-i", "-c", desktop.window)
    assert len(desktop.quits()) > 60


@pytest.mark.parametrize(
    "way_out",
    [
        "ctrl+shift+q",
        *(pytest.param(name, marks=pytest.mark.slow) for name in ("SIGTERM", "SIGINT", "SIGHUP")),
    ],
)
def test_only_the_organiser_gets_out_of_a_kiosk(desktop, way_out):
    desktop.start_window_manager()
    desktop.open_game("--kiosk")
    desktop.keys("space q space F11 alt+Return F12 alt+F4")
    desktop.tool("wmctrl", "-i", "-c", desktop.window)
    desktop.keys("p 3 Return Return")
    wait_until(lambda: desktop.rows() == 1)
    assert (desktop.size(), list(desktop.folder.iterdir())) == (DESKTOP, [desktop.log])
    if "+" in way_out:
        desktop.keys(way_out)
    else:
        desktop.game.send_signal(getattr(signal, way_out))
    assert len(desktop.quits()) == 1


def test_a_visitor_types_at_the_prompt_and_the_organiser_strikes_a_score(desktop, tmp_path_factory):
    scores = tmp_path_factory.mktemp("show") / "scores.json"
    scores.write_bytes((ROOT / "tests/released/1.1.0/scores.json").read_bytes())
    desktop.open_game("--kiosk", "--dos", f"--scores={scores}")
    desktop.keys("d i r Return b a c c a r a t Return p 3 Return Return ctrl+shift+o 1 y")
    wait_until(lambda: "RMB" not in scores.read_text())
    desktop.keys("ctrl+shift+q")
    assert [row["player_bet"] for row in desktop.quits()] == ["3"]


@pytest.mark.slow
def test_a_mouse_plays_at_any_size_and_with_a_margin(desktop):
    desktop.open_game("--margin=10")
    desktop.tool("xdotool", "mousemove", "400", "300", "click", "1")  # which ends the opening
    for hands, (width, height) in enumerate([(881, 661), (1300, 400), (333, 700)], 1):
        desktop.tool(
            "xdotool",
            "windowmove",
            desktop.window,
            "0",
            "0",
            "windowsize",
            "--sync",
            desktop.window,
            str(width),
            str(height),
        )
        time.sleep(0.3)
        area = lay_out(CGA, (width, height), 10).text
        for row, column in ((9, 65), (16, 57), (13, 70)):  # Banker, the $25 chip, Deals
            x, y = area.left + area.width * (column + 0.5) / 80, area.top + area.height * (row + 0.5) / 25
            desktop.tool("xdotool", "mousemove", str(int(x)), str(int(y)), "sleep", "0.1", "click", "1")
        wait_until(lambda hands=hands: desktop.rows() == hands)
    desktop.keys("q")
    assert [row["banker_bet"] for row in desktop.quits()] == ["25"] * 3


@pytest.mark.slow
def test_the_window_remembers_its_settings_and_flags_win(desktop, home):
    stored = home / "baccarat-dos" / "settings.json"
    for options, keys, expected in [
        (["--monitor=amber", "--mute"], "F3 slash p Escape q", ["cga", False, True, "brisk"]),
        ([], "F2 F9 slash p Escape q", ["ega", False, False, "relaxed"]),
        (
            ["--crt", "--sound", "--pace=normal"],
            "F3 F9 slash p Escape q",
            ["ega", False, False, "brisk"],
        ),
        (["--kiosk"], "space F2 F3 ctrl+shift+q", ["ega", False, False, "brisk"]),
    ]:
        desktop.open_game(*options)
        desktop.keys(keys)
        desktop.quits()
        desktop.log.unlink()
        assert list(json.loads(stored.read_text()).values()) == [1, *expected, True]


@pytest.mark.parametrize("joined", [[], ["+xinerama"]], ids=["apart", "xinerama"])
def test_a_kiosk_fills_its_display_on_bare_x_with_two(joined, tmp_path):
    with ExitStack() as cleanup:
        desktop = Desktop(tmp_path, GAME, cleanup, "-screen", "1", "1024x768x24", *joined)
        desktop.open_game("--kiosk")
        wait_until(lambda: desktop.size() == DESKTOP)
        assert "Position: 0,0 " in desktop.tool("xdotool", "getwindowgeometry", desktop.window)


def test_enter_pressed_twice_places_one_bet(desktop):
    desktop.open_game("--tournament")
    desktop.keys("2 c Return p Return Return BackSpace t Return p Return ctrl+shift+q")
    assert [(row["player_bet"], row["tie_bet"]) for row in desktop.quits()] == [("0", "25")]
