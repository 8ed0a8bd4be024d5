"""Any keys, clicks and buttons, at any timing, cannot break the game. `--slow --keys 1000000` makes this a long run."""

import re
import sys
from collections import Counter
from itertools import product
from random import Random
from string import printable

import pytest
from helpers import Player, new_host, shoe_for
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_dos.core import Bets, Side
from baccarat_dos.core.history import History, Span
from baccarat_dos.core.ledger import Ledger
from baccarat_dos.core.odds import ALL_WAYS
from baccarat_dos.core.systems import FLAT, USUAL_SYSTEMS, NamedSystem
from baccarat_dos.frontends.replay import parse_script
from baccarat_dos.textmode import cp437
from baccarat_dos.textmode.screen import Screen
from baccarat_dos.ui import keys
from baccarat_dos.ui.contests.challenge.rules import Rival
from baccarat_dos.ui.context import Capabilities
from baccarat_dos.ui.kiosk.posters import read_address
from baccarat_dos.ui.table.game import State
from baccarat_dos.ui.timing import NEVER
from baccarat_dos.ui.views import Layer

pytestmark = pytest.mark.usefixtures("short_showdowns", "short_races")

KEYS_A_GAME = 100
KEYS_IN_A_SHORT_TRIAL = 900
A_PHONE = Capabilities(can_close=False, keyboard=False)
A_KEY = re.compile(
    r"\b(?:Enter|Esc|Backspace|Alt|F[0-9]+|[Pp]ress|Type|key|B or P|H is|Deals|Skips|Goes back)\b"
)
# Random characters alone would seldom get as far as a bet, so whole phrases are mixed in.
PHRASES = [
    *(f"{key}{amount}<Enter>" for key in "BPT" for amount in ("", 1, 25, 200, 201)),
    *(f"{key}{count}<Enter>" for key in "AH" for count in (2, 90, 5000, 99999999)),
    *(f"S{system}" for system in "BDMT"),
    *["<Enter>"] * 12,
    *["<Esc>"] * 5,
    *"HCMRLO?/",
    "/NY",
    "<F7>",
    "/A",
    "/A2NWWW<Enter>WWM<Enter><Enter>5",
    "/A<Enter>" + "<Enter>" * 25 + "R",
    "<F8>H300<Enter>L",
    "<F5>L",
    "<F6>K50<Enter>W9<Enter>R",
    "<F6>CFG<Esc><Esc><Right>S",
    "<F7>5" + "<Enter>" * 45,
    "B" + "9" * 30,
    "<F7>1" + "<Enter>" * 45 + "WWW<Enter>S",
    "<F7>123<Enter>",
    "B1000000<Enter> T1000000<Enter>",
    "SM B1000000<Enter> H9000<Enter><Enter>",
    '<F6>B"' + "W" * 25 + "<Enter>",
]
ANY_KEYS = [*printable, *"é²ßı♣\0\ud800😀", *(set(keys.NAMED_KEYS) - {keys.ORGANISER_EXIT})]
ANY_KEYS.sort()
BUTTONS = [keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT, None, None]
PAUSES = [0, 0, 0, 0.001, 0.02, 0.13, 0.5, 2, 61, 3600]

MAY_BE_COVERED = bytes(
    code for code, glyph in enumerate(cp437.decode(bytes(range(256)))) if not glyph.isalnum() and glyph != "║"
)

# Cards slide over the table, and the attract loop draws over the real game's screens.
COVERING = ("draw_card", "_draw_shoe", "draw_shoe_button", "clear", "_invite")

TABLE_BOXES = [
    (0, 0, 23, 32),
    (0, 34, 2, 79),
    (3, 34, 14, 59),
    (3, 61, 14, 79),
    (15, 34, 23, 56),
    (15, 57, 23, 79),
]


def assert_frames_whole(lines):
    boxes = TABLE_BOXES if lines[0][34] == "╔" else [(0, 0, 23, 79)]
    if re.search(r"\[ (Your Bet|.+'s Bet|Bets) \]", lines[3]):
        boxes = [(0, 0, 23, 33), boxes[1], (3, 34, 14, 79), *boxes[4:]]
    if re.search(r"\[ Player(:.+)? \]", lines[0]):  # the shoe and the large cards lie over the other frames
        boxes = [(0, 0, 23, 33)]
    if lines[0][45] == "╔":  # beside a QR code
        boxes = [(0, 45, 23, 79)]
    for top, left, bottom, right in boxes:
        assert re.fullmatch(r"╔(\[.+\])?═*\[ .+ \]═*(\[.+\])?╗", lines[top][left : right + 1]), "\n".join(
            lines
        )
        assert re.fullmatch(r"╚([A-Z][\w →←']+)?[═╧╩]*([\[►] .+ [\]◄]═*)?╝", lines[bottom][left : right + 1])
        assert {line[left] + line[right] for line in lines[top + 1 : bottom]} <= {"║║", "╟╢"}


class Audit:
    """Follows the log, in which each table counts its own hands and profit from the start."""

    def __init__(self, player):
        self.player = player
        self.tables = Counter()  # how many tables have got to each number of hands and profit

    def check(self):
        player = self.player
        for record in player.hands:
            before = (record.number - 1, record.profit - record.result)
            assert before == (0, 0) or self.tables[before] > 0
            self.tables[before] -= 1
            self.tables[record.number, record.profit] += 1
        for bets in {record.bets for record in player.hands}:
            for side, limit in zip(Side, (200, 200, 25), strict=True):
                assert bets.on(side) in range(0, (player.context.options.tie_limit or limit * 100) + 1, 100)
        player.hands.clear()
        lines = player.lines
        if player.session:
            if not player.session.views.at(Layer.MENU) and not re.search(
                r"Choose, or Type|\[ Terms \]|\[ Systems \]══════", player.text
            ):
                assert_frames_whole(lines)
            for totals in player.session.record.totals:
                assert not totals.hands or self.tables[totals.hands, totals.profit] > 0
            for totals in player.session.challenges.totals:
                assert totals.hands <= 20
                assert totals.low >= -500_00
            assert not player.scene.busy or player.scene.wait != NEVER


def press_somehow(player, key, random):
    """Now and then a click or a gamepad takes the key's place."""
    roll, labels = random.random(), player.screen.hotspots
    if roll < 0.08 and labels:
        player.driver.click(random.choice(labels).box[:2])
    elif roll < 0.12:
        player.driver.point(cell := (random.randrange(25), random.randrange(80)))
        player.driver.click(cell)
    elif roll < 0.2:
        for direction in random.choices(BUTTONS, k=3):
            player.driver.move(direction) if direction else player.driver.choose()
    else:
        player.driver.press(key)


def assert_way_out(player, kiosk):
    if kiosk:
        for _ in range(12):
            player.driver.tick(61)
        assert player.session is None
        return
    for key in [keys.ESC] * 9:
        player.driver.press(key)
    assert player.scene.view is player.game
    assert player.game.state in (State.OPTIONS, State.SYSTEM_PLAY)
    assert player.type("QY").scene.over


@pytest.fixture
def _nothing_is_written_over(monkeypatch):
    """Text that is too long for its place, and is not cut short, lands on other text or on a frame."""
    put, boxes = (
        Screen.put,
        ("frame", "rule", "draw_status", "draw_banner", "_draw_score_card", *COVERING),
    )

    def put_on_clear_ground(screen, row, column, text, attribute):
        start = 2 * (80 * row + column)
        under = screen.memory[start : start + 2 * len(text) : 2]
        if under.translate(None, MAY_BE_COVERED) and sys._getframe(1).f_code.co_name not in boxes:
            covered = [old for old, new in zip(under, cp437.encode(text), strict=False) if old != new]
            assert set(covered) <= set(MAY_BE_COVERED), (text, cp437.decode(under))
        put(screen, row, column, text, attribute)

    monkeypatch.setattr(Screen, "put", put_on_clear_ground)


def the_longest(seed):
    """The options with the longest amounts and names."""
    system = NamedSystem("w", "W" * 40, FLAT.series)
    rival = Rival(2**64 - 1, "WWW" * (seed % 2), (200_00,) * 20) if seed % 3 else None
    return {
        "limits": (1_000_000_00 if seed % 2 else 1_00, 1_000_000_00),
        "tie_limit": 1_000_000_00,
        "systems": (system, *USUAL_SYSTEMS),
        "rival": rival,
        "prize": "W " * 36 + "WW",
        "url": read_address("w" * (106 if seed % 5 else 20)),
    }


@pytest.mark.usefixtures("_nothing_is_written_over")
@pytest.mark.parametrize("kind", ["normal", "kiosk", "longest"])
@pytest.mark.parametrize("trial", ["short", pytest.param("long", marks=pytest.mark.slow)])
def test_any_keys_at_any_timing(trial, kind, request):
    in_all = request.config.getoption("--keys") if trial == "long" else KEYS_IN_A_SHORT_TRIAL
    wanted, kiosk = in_all // 3 // KEYS_A_GAME * KEYS_A_GAME, kind == "kiosk"
    sent = []

    @settings(max_examples=wanted // KEYS_A_GAME)
    @given(st.integers(0, 2**64), st.lists(st.text(min_size=1, max_size=1), max_size=5), st.booleans())
    def play(seed, odd_keys, long_shoe):
        # Hypothesis chooses the seed of the typing: drawing each key from it would take most of the time.
        random = Random(seed)
        more = the_longest(seed) if kind == "longest" else {"shoe": shoe_for("WLLT" * 26) * long_shoe}
        player = Player(kiosk=kiosk, seed=seed, challenge=seed % 3 == 0, **more)
        audit, count = Audit(player), 0
        while count < KEYS_A_GAME:
            phrase = parse_script(random.choice(PHRASES))
            for key in phrase if random.random() < 0.6 else [random.choice(ANY_KEYS + odd_keys)]:
                press_somehow(player, key, random)
                count += 1
                audit.check()
                if player.scene.over:
                    player = Player(seed=seed + count)
                    audit = Audit(player)
            for _ in range(random.randrange(4)):
                player.driver.tick(random.choice(PAUSES))
                audit.check()
        assert_way_out(player, kiosk)
        audit.check()
        sent.append(count)

    play()
    assert sum(sent) >= wanted


def tap_about(player, random, taps):
    """Yields each label that is tapped, once it has been. Labels that deal or lead somewhere are likelier."""
    for _ in range(taps):
        labels = [each for each in player.screen.hotspots if each.label not in ("Showdown", "Yes, quit")]
        weights = [12 if each.key == keys.ENTER else 1 for each in labels]
        label = random.choices(labels, weights)[0] if labels else None
        before = list(player.screen.hotspots)
        player.driver.click(label.box[:2] if label else (0, 0))
        yield label, before
        player.driver.tick(random.choice(PAUSES[:-2]))


@pytest.mark.usefixtures("_nothing_is_written_over")
@pytest.mark.parametrize("seed", range(9))
def test_with_only_a_finger_no_key_is_named_and_nothing_risky_appears_under_it(seed):
    host = new_host(capabilities=A_PHONE, save_picture=lambda driver: "a.png")
    player = Player(
        seed=seed, host=host, challenge=seed % 2 == 0, kiosk=seed % 3 == 0, dos=seed > 2, tournament=seed > 5
    )
    for label, before in tap_about(player, Random(seed), 400):
        assert not A_KEY.findall(player.text), player.text
        for each in set(player.screen.hotspots) - set(before):
            if label and each.label.startswith(("Quit", "Yes", "Again", "Rematch", "New seats")):
                cells = product(
                    range(each.box.top, each.box.bottom + 1), range(each.box.left, each.box.right + 1)
                )
                assert not any(label.box.holds(*cell) for cell in cells), (label, each)


@pytest.mark.parametrize(
    "keys", ["?1", "?2", "?3", "?4", "?5", "<F7>?", "<F6><Wait 0>", "<F6>T", "<F11>", "Q"]
)
def test_nor_is_one_named_on_any_page(keys):
    assert not A_KEY.findall(Player(keys, host=new_host(capabilities=A_PHONE)).text)


def test_in_a_real_game_text_that_does_not_fit_is_cut_short(monkeypatch):
    monkeypatch.undo()
    assert Player(greeting="x" * 80).lines[24] == f" {'x' * 76}..."


@pytest.mark.parametrize("hands", [99_999_999, 9_999_999_999])
def test_the_widest_figures_are_whole(hands):
    """As if every hand of one full run, or of a hundred, had lost the largest bets."""
    player = Player("B200<Enter> P200<Enter> T25<Enter> <Enter> A99999999<Enter>")
    table, loss = player.game.table, hands * Bets(200_00, 200_00, 25_00).total
    table.dealer.shoe_number = hands // 80
    span = Span(-loss, 0, -loss, -loss * ALL_WAYS)
    table.seat.ledger = Ledger(hands, -loss, loss, hands * 10_00, -loss * ALL_WAYS)
    table.history = History([hands] * 3, 0, -loss, loss, [span], 2 ** hands.bit_length())
    assert_frames_whole(player.lines)
    for figure in (f" -{loss // 100}.00 ║", f" {hands * 10}.00 ║", f"# {hands // 80} ]", " 99999999 ║"):
        assert figure in player.text
    assert re.search(rf"Banker  200 +{hands} ║", player.text)
    assert_frames_whole(player.type("<F5>").lines)
    assert player.text.count(f"${loss // 100:,}") == 5
