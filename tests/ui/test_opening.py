"""Switching on: what the window shows before the table or the prompt."""

import pytest
from helpers import Player, new_host, run
from unattended import run_unattended

from baccarat_dos.ui.sounds import DiskJob, Sound

BANNER = "The IBM Personal Computer DOS"


def switched_on(keys="", **options):
    return Player(keys, host=new_host(switches_on=True), **options)


def story(player, last_words):
    """Each thing that is seen or heard until those words show, with the second at which it first is."""
    seen, now = {}, 0.0
    while last_words not in player.text:
        top = "title" if "After the 1986 game" in player.text else " ".join(player.text.split())
        seeks = player.driver.seeks()
        for each in (top, player.heard(), seeks and DiskJob(seeks)):
            seen.setdefault(each, now)
        now += player.driver.scene.wait
        player.driver.tick(player.driver.scene.wait)
    return seen, now


def test_a_plain_start_lights_types_loads_and_shows_the_title_in_about_three_seconds():
    player = switched_on()
    assert player.screen.warmth == 0
    seen, seconds = story(player, "Score Card")
    order = ["A>", "A>B", "A>BACCARAT", DiskJob.LOAD, "title"]
    assert (sorted(order, key=seen.get), seconds) == (order, pytest.approx(3, abs=0.25))
    assert (player.lines, player.screen.warmth) == (Player().lines, 1)


def test_dos_counts_its_memory_beeps_and_boots_in_about_six_seconds():
    player = switched_on(dos=True)
    seen, seconds = story(player, "A>")
    order = ["016 KB OK", "640 KB OK", Sound.SELF_TEST, DiskJob.BOOT, f"{BANNER} Version 3.20"]
    assert (sorted(order, key=seen.get), seconds) == (order, pytest.approx(6, abs=0.25))
    assert player.lines[:5] == switched_on("<F1>", dos=True).lines[:5]


@pytest.mark.parametrize("seconds", [0, 0.7, 1.5, 2.5])
def test_the_first_key_ends_it_and_also_acts(seconds):
    keys = "B25<Enter><Enter>"
    assert switched_on(f"<Wait {seconds}> {keys}").lines == Player(keys).lines
    at_the_prompt = switched_on(f"<Wait {2 * seconds}> di", dos=True)
    assert (at_the_prompt.lines[1].strip(), at_the_prompt.lines[4].strip()) == (BANNER, "A>di")


def test_a_click_ends_it_and_presses_nothing_unseen():
    assert switched_on("<Click 14 70>").lines == Player().lines


def test_quit_and_exit_work_from_the_first_instant():
    assert (switched_on("Q").driver.over, switched_on("exit<Enter>", dos=True).driver.over) == (True, True)


@pytest.mark.parametrize(
    ("options", "first"),
    [
        ("", "A>"),
        ("--dos", ""),
        ("--challenge", "Your Bet"),
        ("--tournament", "How many"),
        ("--rival=12D30FT1RZGXASD5C0FKWKX6", "Your Bet"),
        ("terminal", "Score Card"),
        ("terminal --dos", "DIR lists"),
    ],
)
def test_only_the_window_opens_so_and_only_on_the_table_or_the_prompt(options, first):
    screen = " ".join(run_unattended(*options.split()).stdout.splitlines()[:25]).strip()
    assert screen == first if len(first) < 3 else first in screen


def test_nor_does_replay_or_a_kiosks_visitor_wait():
    assert "Score Card" in run("replay", "").stdout
    assert switched_on("d", kiosk=True, dos=True).lines == Player("d", kiosk=True, dos=True).lines
