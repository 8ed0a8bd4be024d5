"""The site in headless Chromium: its size, its start, a million hands, Esc, and its cost at rest."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Page

from baccarat_dos.core import Table

from ..web.browser import chromium, served
from ..web.site import build
from .engine import FLAT_BETS, HANDS
from .figure import Figure

# Notes when each text first shows, and the longest that the page goes without running a timer.
_WATCH = """
window.shownAt = text => new Promise(done => {
  const look = () => document.getElementById("screen")?.textContent.includes(text) && done(performance.now());
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
});
window.booted = shownAt("A>BACCARAT");
window.playable = shownAt("Score Card");
window.watchStalls = () => {
  let last = performance.now();
  window.stall = 0;
  return setInterval(() => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }, 5);
};
"""


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        build(site := Path(scratch))
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in site.rglob("*.*")) / 1e6
        yield Figure("Site, gzipped", f"{size:.2f} MB (target 7)", size <= 7)
        with served(site) as address, chromium() as browser:
            starts = []
            for _ in range(5):
                page = _first_visit(browser, address)
                starts.append([page.evaluate(moment) / 1000 for moment in ("booted", "playable")])
                page.context.close()
            boot, play = (median(moments) for moments in zip(*starts, strict=True))
            yield Figure("Boot screen, median of 5 first visits", f"{boot:.2f} s (target 1)", boot <= 1)
            yield Figure("Playable", f"{play:.2f} s (target 4)", play <= 4)
            page = _first_visit(browser, address)
            page.evaluate("playable.then(() => navigator.serviceWorker.ready).then(() => 0)")
            yield _at_rest(page)
            yield from _runs(page)
            yield _resuming(page, play)


def _first_visit(browser: Browser, address: str) -> Page:
    page = browser.new_context(viewport={"width": 1280, "height": 960}).new_page()
    page.add_init_script(_WATCH)
    page.goto(f"{address}?seed=1")
    return page


def _at_rest(page: Page) -> Figure:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    page.wait_for_timeout(5_000)
    metrics = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
    milliseconds = 1000 * metrics["ScriptDuration"]
    return Figure("Script time in 5 s at rest", f"{milliseconds:.1f} ms (target 0)", milliseconds == 0)


def _resuming(page: Page, first_visit: float) -> Figure:
    """After the runs, which have dealt more than five million hands."""
    page.reload()
    seconds = page.evaluate("shownAt('Game resumed')") / 1000
    reading = f"{seconds:.2f} s, against {first_visit:.2f} s for a new game (target 4)"
    return Figure("Playable after a reload", reading, seconds <= 4)


def _runs(page: Page) -> Iterator[Figure]:
    page.keyboard.type("B25\nT5\nHC")
    ratios, seconds, stalls, escapes = [], [], [], []
    for _ in range(5):
        table, started = Table(Random(1)), perf_counter()
        table.place(FLAT_BETS)
        table.play(HANDS)
        native = perf_counter() - started
        page.keyboard.type(f"A{HANDS}\n")
        pressed = page.evaluate("window.watcher = watchStalls(), performance.now()")
        page.keyboard.press("Enter")
        seconds.append((page.evaluate("shownAt('Dealt 1,000,000 hands')") - pressed) / 1000)
        ratios.append(seconds[-1] / native)
        stalls.append(page.evaluate("clearInterval(watcher), stall"))
        page.keyboard.type(f"A{10 * HANDS}\n\n")
        page.wait_for_timeout(300)
        started = perf_counter()
        page.keyboard.press("Escape")
        page.evaluate("shownAt('Stopped after')")
        escapes.append(1000 * (perf_counter() - started))
    reading = f"{median(seconds):.2f} s, {median(ratios):.2f}x native (target 2.5x)"
    yield Figure("A million hands, median of 5", reading, median(ratios) <= 2.5)
    yield Figure("Longest stall of the page", f"{max(stalls):.0f} ms (target 200)", max(stalls) <= 200)
    yield Figure("Esc, worst of 5", f"{max(escapes):.0f} ms (target 250)", max(escapes) <= 250)
