"""Lays out every screen at a range of phone sizes, in Chromium. It runs only with `--site FOLDER`.

The game runs in this process, and the page's own panel shows its words, so no size waits for Pyodide.
"""

from itertools import product
from pathlib import Path

import pytest
from phone_screens import hands, other_screens

pytestmark = [pytest.mark.in_chromium, pytest.mark.usefixtures("short_showdowns")]

SOME_SIZES = [
    *[(320, 568), (360, 568), (390, 664), (430, 932)],
    *[(568, 300), (667, 339), (750, 292), (750, 342), (800, 360), (844, 340), (932, 300), (932, 430)],
]
MANY_SIZES = [
    *product([320, 340, 359, 360, 375, 390, 412, 430], [*range(568, 932, 52), 932]),
    *product([*range(568, 932, 52), 932], [*range(300, 431, 10), 339]),
]

START_THE_PANEL = """async () => {
    const main = document.querySelector('script[type=module]').src;
    const { Panel } = await import(main.replace('main.js', 'panel.js'));
    window.panel = new Panel(() => {});
}"""

FIND_FAULTS = """({ hands, others }) => {
    const FINGER = 40, THREE_LINES = 45, SMALLEST_TYPE = 8, SMALLEST_PICTURE = 150;
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const box = (each) => each.getBoundingClientRect();
    const spills = (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight;
    const overlap = (a, b) => Math.min(a.right, b.right) > Math.max(a.left, b.left) + 0.5
        && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 0.5;
    const prose = document.getElementById('prose');
    const faults = new Set();

    function check(screen, words) {
        panel.show({ ...words, address: location.href });
        const report = (fault, each) => faults.add(`${screen}: ${each.id || each.textContent} ${fault}`);
        const parts = all('#panel button, #link, #picture, #line, #fault, #figures, #prose');
        parts.forEach((each, place) => {
            const { left, top, right, bottom, width, height } = box(each);
            if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) report('is off the page', each);
            if (parts.slice(0, place).some((other) => overlap(box(each), box(other)))) report('overlaps', each);
            if (each !== prose && spills(each)) report('is clipped', each);
            if (each.matches('button, a') && Math.min(width, height) < FINGER) report('is too small', each);
            if (parseFloat(getComputedStyle(each).fontSize) < SMALLEST_TYPE) report('is illegible', each);
            if (each.id === 'picture' && height < SMALLEST_PICTURE) report('is too small', each);
        });
        if (words.prose.length && prose.clientHeight < THREE_LINES) report('has no room', prose);
    }

    for (const [screen, moments] of Object.entries(others)) moments.forEach((words) => check(screen, words));
    for (const [screen, moments] of Object.entries(hands)) {
        const layouts = new Set();
        for (const words of moments) {
            check(screen, words);
            if (spills(prose)) faults.add(`${screen}: the explanation is cut off`);
            if (!all('#figures').length) faults.add(`${screen}: the figures are hidden`);
            layouts.add(JSON.stringify(all('#keys button, #picture').map(box)));
        }
        if (layouts.size > 1) faults.add(`${screen}: the buttons or the picture move`);
    }
    return [...faults];
}"""


@pytest.fixture
def page(request):
    site = request.config.getoption("--site")
    if not site:
        pytest.skip("needs --site")
    from tools.web.browser import chromium, served

    with served(Path(site)) as address, chromium() as browser:
        page = browser.new_page(has_touch=True)
        page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
        page.goto(address)
        page.evaluate(START_THE_PANEL)
        yield page


@pytest.mark.parametrize("sizes", [SOME_SIZES, pytest.param(MANY_SIZES, marks=pytest.mark.slow)], ids=len)
def test_nothing_is_clipped_or_out_of_reach_and_no_button_moves_during_a_hand(page, sizes):
    screens = page.evaluate_handle("screens => screens", {"hands": hands(), "others": other_screens()})
    sizes_by_fault = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for fault in page.evaluate(FIND_FAULTS, screens):
            sizes_by_fault.setdefault(fault, []).append(f"{width}x{height}")
    assert not sizes_by_fault, "\n".join(f"{fault} at {' '.join(at)}" for fault, at in sizes_by_fault.items())
