"""A caller's minutes on the board."""

from helpers import Player


def test_a_callers_warnings_and_end_come_on_the_second():
    player, seen = Player(minutes=3), {}
    for second in range(1, 181):
        player.driver.tick(1.0)
        seen.setdefault(player.lines[24].strip("►◄ ") if "board" in player.text else "", []).append(second)
    assert {text[9:-19]: (seconds[0], seconds[-1]) for text, seconds in seen.items() if text} == {
        "2 minutes": (60, 65),
        "1 minute": (120, 125),
        "20 seconds": (160, 165),
    }
    assert player.driver.over


def test_a_warning_that_was_dismissed_does_not_come_again():
    player = Player("<Wait 0>", minutes=2)
    player.driver.press("M")
    player.driver.tick(1.0)
    assert "board" not in player.text
