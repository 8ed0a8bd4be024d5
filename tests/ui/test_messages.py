"""What the bottom line says, word for word, and what is heard with it."""

import re

import pytest
from helpers import Player, new_host

from baccarat_dos.ui.context import Capabilities
from baccarat_dos.ui.sounds import Sound

pytestmark = pytest.mark.usefixtures("short_showdowns")

ENDING = "<F7>" + "<Enter>" * 20
BOTTOM_LINES = [
    ("B25<Enter>", "$25 on Banker. Enter deals 1 hand.  F1 Help  / Extras"),
    ("B25<Enter> B<Enter>", "No bet on Banker. Press B, P or T to place a bet.  F1 Help  / Extras"),
    ("B25<Enter> A7<Enter>", "$25 on Banker. Enter deals 7 hands.  F1 Help  / Extras"),
    ("A7<Enter>", "Press B, P or T to place a bet.  F1 Help  / Extras"),
    ("B25<Enter> B<Esc>", "Nothing changed.  F1 Help  / Extras"),
    ("B$2", "Bet on Banker ($1-$200, 0 clears): $2  F1 Help"),
    ("B<Left>", "Type a number and press Enter. Backspace edits, Esc cancels.  F1 Help"),
    ("B<Left>", "Type a number and press Enter. Backspace edits, Esc cancels.  F1 Help"),
    ("A", "Auto Play hands (1-99,999,999, 0 is off):  F1 Help"),
    (
        "B111111111111111111111111111",
        "Bet on Banker ($1-$200, 0 clears): $111111111111111111111111111  F1 Help",
    ),
    ("B1111111111111111111111111111", "That is too long. Backspace edits, Esc cancels.  F1 Help"),
    ("H", "Hands On is N: only the scores are shown.  F1 Help  / Extras"),
    ("HH", "Hands On is Y: the cards are shown.  F1 Help  / Extras"),
    ("C", "Card is N: the score card is not filled in.  F1 Help  / Extras"),
    ("CC", "Card is Y: winners go on the score card.  F1 Help  / Extras"),
    ("M", "Marker is #: the score card numbers each win.  F1 Help  / Extras"),
    ("MM", "Marker is X: the score card marks each win with an X.  F1 Help  / Extras"),
    ("S", "Press a system's first letter, or O for Options.  F1 Help  / Extras"),
    ("SO", "Press B, P or T to place a bet.  F1 Help  / Extras"),
    ("S<Esc>", "Press B, P or T to place a bet.  F1 Help  / Extras"),
    ("SB", "Best Bet bets a $1 unit on Player. B or P sets the unit, H the number of hands."),
    ("SM B5<Enter>", "The unit is $5 on Banker. Enter deals 1 hand.  F1 Help  / Extras"),
    ("SM B5<Enter> P0<Enter>", "The unit is $5 on Banker. Enter deals 1 hand.  F1 Help  / Extras"),
    ("SM H", "Hands to play (1-99,999,999, 0 is off):  F1 Help"),
    (
        "SM H9<Enter> <Enter><Wait 0> H<Wait 0>",
        "Hands On is N: only the scores are shown.  / Extras  Esc Stops",
    ),
    (
        "B5<Enter><Enter> P9<Enter> R",
        "Redo repeated your last bet. Your new bet was not used.  F1 Help  / Extras",
    ),
    ("B5<Enter><Enter> B<Enter> R", "Player wins with 9. You lose $5.00.  F1 Help  / Extras"),
    ("SM B", "Unit on Banker ($1-$200, 0 changes nothing): $  F1 Help"),
    ("SM L", "When a bet would pass $200: Hold.  F1 Help  / Extras"),
    ("SM LL", "When a bet would pass $200: Restart.  F1 Help  / Extras"),
    ("SM H9<Enter>", "Enter deals 9 hands.  F1 Help  / Extras"),
    ("<Enter>", "There is no bet on the table. Press B, P or T to place a bet.  / Extras"),
    ("Z", "The keys here are B P T A S H C M R Q Enter.  F1 Help  / Extras"),
    ("<F2>", "Monitor: EGA.  F1 Help  / Extras"),
    ("<F3>", "Tube effect off.  F1 Help  / Extras"),
    ("<F3><F3>", "Tube effect on.  F1 Help  / Extras"),
    ("<F4>", "Turbo off: with Hands On at N, 100 hands take 23 seconds.  F1 Help  / Extras"),
    ("<F4><F4>", "Turbo on.  F1 Help  / Extras"),
    ("<F9>", "Sound off.  F1 Help  / Extras"),
    ("<F9><F9>", "Sound on.  F1 Help  / Extras"),
    ("<F11>", "Full screen. F11 or Alt+Enter goes back.  F1 Help  / Extras"),
    ("<F11><F11>", "Press B to bet on Banker (P for Player), then Enter to deal. F1 Help  / Extras"),
    ("<F12>", "F12 needs the window. In a replay, use --png.  F1 Help  / Extras"),
    ("/", "Press a letter from the menu.  Esc Goes back"),
    ("/P", "Cards are dealt at a brisk pace.  Esc Goes back"),
    ("/I", "Hints off. To get them back, press / and then I.  Esc Goes back"),
    ("/Z", "The keys here are G A Y N H C R S E V M T U D F P I O Esc.  Esc Goes back"),
    ("/N", "Start again?"),
    ("/NZ", "The keys here are N Y."),
    ("?", "Enter Next page  ← Previous page  Esc Goes back"),
    ("?Z", "The keys here are Enter ← 1 2 3 4 5 6 7 8 9 Esc.  Esc Goes back"),
    ("<F5>", "Profit and loss so far.  R Redo  Esc Goes back"),
    ("<F5>Z", "The keys here are B P T A S H C M R Q Enter.  F1 Help  / Extras"),
    ("B5<Enter><F5><Enter>", "Banker wins with 5. You win $4.75 after $0.25 commission.  Esc Goes back"),
    ("B5<Enter><F5>R", "Banker wins with 5. You win $4.75 after $0.25 commission.  Esc Goes back"),
    ("B<F5>7", "Bet on Banker ($1-$200, 0 clears): $7"),
    ("B5<Enter> A9<Enter> <F5><Enter><Wait 0>", "Dealing  Esc Stops"),
    (
        "B5<Enter> A9<Enter> <Enter><Wait 0> Z<Wait 0>",
        "In a run: Esc stops, Q quits, and H, C and M change the display.  Esc Stops",
    ),
    (
        "B5<Enter> H A200<Enter> <Enter><Wait 0.1>",
        "░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░  3%  194 to go  / Extras  Esc Stops",
    ),
    (
        "B5<Enter> H A200<Enter> <Enter><Wait 1.5>",
        "█████████████░░░░░░░░░░░░░░░░░  45%  110 to go  New shoe  / Extras  Esc Stops",
    ),
    (
        "B5<Enter> H A200<Enter> <Enter><Wait 1.9>",
        "█████████████████░░░░░░░░░░░░░  57%  86 to go  / Extras  Esc Stops",
    ),
    (
        "B5<Enter> HC A9000<Enter> <Enter><Wait 0.1>",
        "██████░░░░░░░░░░░░░░░░░░░░░░░░  22%  7,000 to go  / Extras  Esc Stops",
    ),
    (
        "B5<Enter> H <Enter>",
        "Banker wins with 5. You win $4.75 after $0.25 commission.  F1 Help  / Extras",
    ),
    (
        "B5<Enter> P5<Enter> <Enter>",
        "Banker wins with 5. Banker +$4.75, Player -$5. You lose $0.25.  / Extras",
    ),
    (
        "B5<Enter> <Enter><Wait 0> <Esc>",
        "Banker wins with 5. You win $4.75 after $0.25 commission.  F1 Help  / Extras",
    ),
    ("<F6><Wait 0>F<Wait 0>", "F Numbers  Ruin  Streaks  Terms  Enter New shoes  Esc Cancels"),
    ("<F6><Wait 0>F<Wait 0>F<Wait 0>", "F Summary  Ruin  Streaks  Terms  Enter New shoes  Esc Cancels"),
    (
        "<F6><Wait 0>F<Wait 0>F<Wait 0>F<Wait 0>",
        "Figures  Ruin  Streaks  Terms  Enter New shoes  Esc Cancels",
    ),
    ("<F6><Wait 0>S<Wait 0>", "Figures  Ruin  S Numbers  Terms  Enter New shoes  Esc Cancels"),
    ("<F6><Wait 0>R<Wait 0>", "Figures  R Numbers  Streaks  Terms  Enter New shoes  Esc Cancels"),
    ("<F6><Wait 0>T<Wait 0>", "Press a letter from the menu.  Esc Goes back"),
    ("<F6><Wait 0>T<Wait 0><Esc><Wait 0>", "Figures  Ruin  Streaks  Terms  Enter New shoes  Esc Cancels"),
    ("<F6><Wait 0>T<Wait 0><Enter><Wait 0>", "Figures  Ruin  Streaks  Terms  Enter New shoes  Esc Cancels"),
    ("<F6><Wait 0>C<Wait 0>", "Press a letter from the menu.  Esc Goes back"),
    ("<F6><Wait 0>C<Wait 0><Esc><Wait 0>", "Press a letter from the menu.  Esc Goes back"),
    (
        "<F6><Wait 0>C<Wait 0>A<Wait 0>B<Wait 0>C<Wait 0>D<Wait 0>E<Wait 0>",
        "A showdown needs at least one system.  Esc Goes back",
    ),
    ("<F6><Wait 0>B<Wait 0>", "Unit on Banker ($1-$200, 0 changes nothing): $"),
    ("<F6><Wait 0>K<Wait 0>", "Bankroll (0 is none): $"),
    ("<F6><Wait 0>W<Wait 0>", "Stop-win (0 is none): $"),
    ("<F6><Wait 0>O<Wait 0>", "Stop-loss (0 is none): $"),
    ("<F6><Wait 0>K<Wait 0>x<Wait 0><Enter><Wait 0>", '"x" is not a number. Nothing changed.  Esc Cancels'),
    ("<F6><Wait 0>K<Wait 0><Esc><Wait 0>", "Nothing changed.  Esc Cancels"),
    ("<F6><Wait 0>Z<Wait 0>", "The keys here are F R S T Enter B P D A L H K W O C Esc.  Esc Cancels"),
    ("<F7>", "$500 and 20 hands. Pick a side and a stake, then Enter.  F1 Help  / Extras"),
    ("<F7>P", "$25 on Player. Enter deals.  F1 Help  / Extras"),
    ("<F7>5", "$200 on Banker. Enter deals.  F1 Help  / Extras"),
    ("<F7>5T", "$25 on Tie, its limit. Enter deals.  F1 Help  / Extras"),
    ("<F7>1", "$5 on Banker. Enter deals.  F1 Help  / Extras"),
    ("<F7>Z", "The keys here are B P T 1 2 3 4 5 Enter Esc Q.  F1 Help  / Extras"),
    ("<F7><Enter><Wait 0>", "Dealing  F1 Help  / Extras"),
    ("<F7><Enter><Wait 0>P<Wait 0>", "$25 on Player. Enter deals.  F1 Help  / Extras"),
    ("<F7>25", "Bet on Banker ($1-$200, 0 changes nothing): $25  F1 Help"),
    ("<F7><Esc>", "This is the 1986 table. Your challenge is waiting.  F1 Help  / Extras"),
    (f"{ENDING}<Esc>S", "Your initials, for your friend to see:  Esc Skips"),
    (f"{ENDING}A<Enter>S", "Your friend gets the same cards, and tries to beat you.  Esc Goes back"),
    (f"{ENDING}", "$512.50 is in the top ten! Your initials:  Esc Skips"),
    (f"{ENDING}AB", "$512.50 is in the top ten! Your initials: AB  Esc Clears"),
    (f"{ENDING}1", "Type up to three letters, A to Z, and press Enter.  Esc Skips"),
    (f"{ENDING}<Enter>", "Type up to three letters, A to Z, and press Enter.  Esc Skips"),
    (f"{ENDING}ABCD", "Three letters at most. Enter saves, and Backspace erases.  Esc Clears"),
    (f"{ENDING}A<Esc>", "$512.50 is in the top ten! Your initials:  Esc Skips"),
    (f"{ENDING}<Esc>", "Share  Initials  Again  Esc 1986 table  Quit"),
    (f"{ENDING}<Esc>Z", "Share  Initials  Again  Esc 1986 table  Quit"),
    (f"{ENDING}A<Enter>", "Share  Initials  Again  Esc 1986 table  Quit"),
]


@pytest.mark.parametrize(("keys", "line"), BOTTOM_LINES, ids=range(len(BOTTOM_LINES)))
def test_the_bottom_line(keys, line):
    assert re.sub("  +", "  ", Player(keys).lines[24].strip()) == line


@pytest.mark.parametrize(
    ("keys", "beeps"),
    [
        ("Z", True),
        ("?Z", True),
        ("Bx<Enter>", True),
        ("B" + "1" * 28, True),
        (f"{ENDING}ABCD", True),
        ("B<Esc>", False),
        ("B<Left>", False),
        ("<F2>", False),
    ],
    ids=range(8),
)
def test_a_refusal_beeps_and_a_hint_does_not(keys, beeps):
    assert (Player(keys).heard() is Sound.BEEP) == beeps


@pytest.mark.parametrize(
    ("keys", "with_a_key", "on_a_button"),
    [
        ("B5<Enter> A99<Enter><Enter><Wait 0>", "Esc Stops", "Stop"),
        ("<F6><Wait 0>", "Esc Cancels", "Cancel"),
        ("/", "Esc Goes back", "Back"),
        ("<F7>1" + "<Enter>" * 20, "Esc Skips", "Skip"),
        ("<F7>1" + "<Enter>" * 20 + "A", "Esc Clears", "Clear"),
    ],
    ids=range(5),
)
def test_the_way_out_is_worded_for_a_key_or_for_a_button(keys, with_a_key, on_a_button):
    phone = new_host(capabilities=Capabilities(keyboard=False))
    assert Player(keys).lines[24].endswith(f" {with_a_key} ")
    assert Player(keys, host=phone).lines[24].endswith(f" {on_a_button} ")


def test_a_users_own_words_are_not_reworded_for_a_touch_screen():
    phone = new_host(capabilities=Capabilities(keyboard=False))
    assert Player(greeting="Welcome, Press any key!", host=phone).message == "Welcome, Press any key!"
