"""Any keys, at any timing, cannot break the game. `--keys 1000000` makes this a long run."""

import re
from random import Random
from string import printable

import pytest
from helpers import Player, shoe_for
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_dos.core import Bets, Side
from baccarat_dos.core.betting.ledger import Span
from baccarat_dos.core.betting.odds import ALL_WAYS
from baccarat_dos.core.betting.tally import Tally
from baccarat_dos.frontends.script import parse_script
from baccarat_dos.ui import keys
from baccarat_dos.ui.table.game import State
from baccarat_dos.ui.timing import NEVER

KEYS_A_GAME = 100
# Random characters alone would seldom get as far as a bet, so whole phrases are mixed in.
PHRASES = [
    *(f"{key}{amount}<Enter>" for key in "BPT" for amount in ("", 1, 25, 200, 201)),
    *(f"{key}{count}<Enter>" for key in "AH" for count in (2, 90, 5000, 99999999)),
    *(f"S{system}" for system in "BDMT"),
    *["<Enter>"] * 12,
    *["<Esc>"] * 5,
    *"HCMRLO?/",
    "/NY",
    "B" + "9" * 30,
]
ANY_KEYS = [*printable, *"é²ßı♣\0\ud800😀", *(set(keys.NAMED_KEYS) - {keys.ORGANISER_EXIT})]
ANY_KEYS.sort()
PAUSES = [0, 0, 0, 0.001, 0.02, 0.13, 0.5, 2, 61, 3600]

TABLE_BOXES = [
    (0, 0, 23, 32),
    (0, 34, 2, 79),
    (3, 34, 14, 59),
    (3, 61, 14, 79),
    (15, 34, 23, 56),
    (15, 57, 23, 79),
]


def assert_frames_whole(lines):
    boxes = TABLE_BOXES if lines[0][32:35] == "╗ ╔" else [(0, 0, 23, 79)]
    for top, left, bottom, right in boxes:
        assert re.fullmatch(r"╔═*\[ .+ \]═*╗", lines[top][left : right + 1])
        assert re.fullmatch(r"╚[═╧╩]*(\[ .+ \]═*)?╝", lines[bottom][left : right + 1])
        assert {line[left] + line[right] for line in lines[top + 1 : bottom]} <= {"║║", "╟╢"}


class Audit:
    """Follows the log, which starts again at hand 1 for each visitor."""

    def __init__(self, player):
        self.player = player
        self.hands = self.profit = 0

    def check(self):
        player = self.player
        for record in player.hands:
            if record.number == 1:
                self.hands = self.profit = 0
            self.hands, self.profit = self.hands + 1, self.profit + record.result
            assert (record.number, record.profit) == (self.hands, self.profit)
        for bets in {record.bets for record in player.hands}:
            assert bets.total > 0
            for side, limit in zip(Side, (200, 200, 25), strict=True):
                assert bets.on(side) in range(0, limit * 100 + 1, 100)
        player.hands.clear()
        lines = player.lines
        if player.session and not player.session.menu:
            assert_frames_whole(lines)
            totals = player.game.table.totals
            assert (totals.hands, totals.profit) in ((0, 0), (self.hands, self.profit))
            assert not player.machine.busy or player.machine.wait != NEVER


def assert_way_out(player, kiosk):
    if kiosk:
        for _ in range(12):
            player.driver.tick(61)
        assert player.session is None
        return
    for key in [keys.ESC] * 5:
        player.driver.press(key)
    assert (player.machine.page, player.game.state) in ((None, State.OPTIONS), (None, State.SYSTEM_PLAY))
    player.driver.press("Q")
    assert player.machine.over


@pytest.mark.parametrize("kiosk", [False, True], ids=["normal", "kiosk"])
def test_any_keys_at_any_timing(kiosk, request):
    wanted = request.config.getoption("--keys") // 2
    sent = []

    @settings(max_examples=wanted // KEYS_A_GAME)
    @given(st.integers(0, 2**64), st.lists(st.text(min_size=1, max_size=1), max_size=5), st.booleans())
    def play(seed, odd_keys, long_shoe):
        # Hypothesis chooses the seed of the typing: drawing each key from it would take most of the time.
        random = Random(seed)
        player = Player(kiosk=kiosk, seed=seed, shoe=shoe_for("WLLT" * 26) if long_shoe else "")
        audit, count = Audit(player), 0
        while count < KEYS_A_GAME:
            phrase = parse_script(random.choice(PHRASES))
            for key in phrase if random.random() < 0.6 else [random.choice(ANY_KEYS + odd_keys)]:
                player.driver.press(key)
                count += 1
                audit.check()
                if player.machine.over:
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


@pytest.mark.parametrize("hands", [99_999_999, 9_999_999_999])
def test_the_widest_figures_are_whole(hands):
    """As if every hand of one full run, or of a hundred, had lost the largest bets."""
    player = Player("B200<Enter> P200<Enter> T25<Enter> <Enter> A99999999<Enter>")
    table, loss = player.game.table, hands * Bets(200_00, 200_00, 25_00).total
    table.shoe_number = hands // 80
    vars(table.ledger).update(
        tally=Tally(hands, -loss, loss, hands * 10_00, -loss * ALL_WAYS, deepest_fall=loss),
        spans=[Span(-loss, 0, -loss, -loss * ALL_WAYS)],
        span_hands=2 ** hands.bit_length(),
        _wins=[hands] * 3,
    )
    assert_frames_whole(player.lines)
    for figure in (f" -{loss // 100}.00 ║", f" {hands * 10}.00 ║", f"# {hands // 80} ]", " 99999999 ║"):
        assert figure in player.text
    assert re.search(rf"Banker  200 +{hands} ║", player.text)
    assert_frames_whole(player.type("<F5>").lines)
    assert player.text.count(f"${loss // 100:,}") == 5
