"""The browser's edge cases: limits that cannot be, clicks beside the picture, and idle turns."""

import pytest
from tabs import Page

from baccarat_dos.frontends.browser.game import _cell
from baccarat_dos.frontends.browser.links import read_link


def test_bad_limits_in_a_link_leave_its_other_options():
    options, faults = read_link("?seed=3&challenge&limits=5-50&tie-limit=60", 7)
    assert (options.seed, options.challenge, options.limits, options.tie_limit) == (3, True, None, None)
    assert [fault[:30] for fault in faults] == ["The link's limits are ignored:"]


@pytest.mark.parametrize(
    ("across", "down", "cell"),
    [
        (0, 0, (0, 0)),
        (0.999, 0.999, (24, 79)),
        (1, 0, None),
        (0, 1, None),
        (-0.001, 0, None),
        (0, -0.001, None),
    ],
)
def test_a_click_outside_the_picture_is_on_no_cell(across, down, cell):
    assert _cell(across, down) == cell


def test_a_turn_with_nothing_new_has_no_frame():
    page = Page("?challenge")
    assert len(page.news["frame"]["cells"]) == 2000
    page.turn()
    assert page.news["frame"] is None
