"""The built site in Chromium, against `replay`. It runs only with `--site FOLDER`."""

import base64
import json
import re
import shutil
from io import BytesIO
from operator import sub
from pathlib import Path

import pytest
from helpers import Player, new_host, run

from baccarat_dos.frontends.window.picture import still
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui.contests.challenge.codes import parse_code_or_link
from baccarat_dos.ui.context import Capabilities

import pygame  # isort: skip (the window layer sets up its environment first)

pytestmark = pytest.mark.in_chromium

DESKTOP = {"viewport": {"width": 1280, "height": 960}}
PHONE = {"is_mobile": True, "has_touch": True, "device_scale_factor": 2.625}
TEXT = "document.getElementById('screen').textContent"


@pytest.fixture(scope="module")
def chrome(request):
    if not request.config.getoption("--site"):
        pytest.skip("needs --site")
    from tools.web.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def folder(chrome, request, tmp_path):
    return Path(shutil.copytree(request.config.getoption("--site"), tmp_path / "some" / "folder"))


@pytest.fixture
def visit(chrome, folder):
    from tools.web.browser import served

    contexts, errors, asked = [], [], []
    with served(folder.parent.parent) as host:
        home = f"{host}some/folder/"

        def open_page(query="?seed=7", before="", until="Shoe #", **device):
            contexts.append(chrome.new_context(**device or DESKTOP))
            contexts[-1].on("request", lambda request: asked.append(request.url))
            page = contexts[-1].new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.add_init_script(before)
            page.goto(home + query)
            return shows(page, until)

        yield open_page
        for context in contexts:
            context.close()
    assert errors == []
    assert [url for url in asked if not url.startswith((home, "data:"))] == []


def shows(page, text):
    page.wait_for_function(f"text => {TEXT}.includes(text)", arg=text, timeout=90_000)
    return page


def is_like(page, player):
    shows(page, player.text)
    return page


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)
    return page


def rgb(page, canvas):
    address = page.evaluate(f"document.getElementById('{canvas}').toDataURL()")
    return pygame.image.tobytes(
        pygame.image.load(BytesIO(base64.b64decode(address.partition(",")[2]))), "RGB"
    )


def test_the_desktop_plays_as_replay_does_to_the_pixel(visit, tmp_path):
    page, keys = visit(), "B25<Enter> HC A5000<Enter><Enter> HC <Enter>"
    shows(press(page, "b 2 5 Enter h c a 5 0 0 0 Enter Enter"), "Dealt 5,000")
    is_like(press(page, "h c NumpadEnter"), Player(keys))
    assert page.text_content("#announcer") == Player(keys).message
    for monitor in MONITORS:
        printed = run(
            "replay", f"{keys} MM", "--seed=7", f"--monitor={monitor}", "--png", tmp_path / "a.png"
        ).stdout
        shows(press(page, "m m"), printed.rstrip("\n"))
        same = rgb(page, "dots") == pygame.image.tobytes(pygame.image.load(tmp_path / "a.png"), "RGB")
        assert same, monitor
        press(page, "F2")


def test_at_a_whole_scale_no_pixel_is_mixed_and_a_saved_picture_is_what_is_seen(visit):
    size = (3556, 2667)  # whose text is five pixels to a dot, and twelve to a line
    page = visit(viewport={"width": size[0], "height": size[1]})
    plain = rgb(press(page, "F3 m m"), "picture")
    exact = still(Player("MM").screen, MONITORS["cga"], lay_out(MONITORS["cga"], size)).surface
    same = plain == pygame.image.tobytes(exact, "RGB")
    assert same
    with page.expect_download() as saving:
        press(page, "/ v")
    saved = pygame.image.tobytes(pygame.image.load(BytesIO(saving.value.path().read_bytes())), "RGB")
    assert (plain == saved, saving.value.suggested_filename) == (True, "baccarat.png")


@pytest.mark.parametrize("monitor", MONITORS)
def test_the_pages_tube_is_the_windows(visit, monitor):
    size, keys = (1600, 1200), "B25<Enter> H<Enter>"
    page = visit(f"?seed=7&monitor={monitor}", viewport={"width": size[0], "height": size[1]})
    is_like(press(page, "b 2 5 Enter h Enter"), Player(keys))
    seen = pygame.image.frombytes(rgb(page, "picture"), size, "RGB")
    monitor = MONITORS[monitor]
    wanted = still(Player(keys, monitor=monitor).screen, monitor, lay_out(monitor, size), tube=True).surface
    # The window starts each cell on a whole pixel, so only a blurred picture can be the same across.
    blurred = (pygame.transform.smoothscale(each, (200, size[1])) for each in (seen, wanted))
    one, other = (pygame.image.tobytes(each, "RGB") for each in blurred)
    assert sum(map(abs, map(sub, one, other))) / len(one) < 3


def test_keys_the_mouse_sound_and_full_screen(visit):
    spy = """window.kept = []; window.notes = [];
        addEventListener('keydown', event => event.defaultPrevented || kept.push(event.key));
        const set = AudioParam.prototype.setValueAtTime;
        AudioParam.prototype.setValueAtTime = function (value, time) { notes.push(value); return set.call(this, value, time) }"""
    page = visit(before=spy)
    shows(press(page, "F5"), "Profit and Loss")
    is_like(press(page, "Escape Control+b Alt+p"), Player())
    assert page.evaluate("kept") == ["Control", "b", "Alt", "p"]
    assert round(press(page, "z").evaluate("notes[0]")) == 800
    text = lay_out(MONITORS["cga"], (1280, 960)).text
    page.mouse.click(text.left + 64.5 * text.width / 80, text.top + 9.5 * text.height / 25)
    is_like(page, Player("<Click 10 65>"))
    press(page, "Escape F11").wait_for_function("document.fullscreenElement")
    press(page, "Alt+Enter").wait_for_function("!document.fullscreenElement")


class Thumb:
    """Taps a phone's buttons, and looks over the whole panel before each."""

    LAYOUT = """[...document.querySelectorAll('#panel button, #link, #picture, #line, #fault, #figures')]
        .filter(each => each.offsetParent)
        .map(each => ({
            ...each.getBoundingClientRect().toJSON(),
            text: each.innerText ?? '',
            button: each.tagName === 'BUTTON',
            spills: each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight,
        }))"""

    def __init__(self, page):
        self.page, self.last = page, None

    def look(self):
        found, size = self.page.evaluate(self.LAYOUT), self.page.viewport_size
        for place, box in enumerate(found):
            assert not box["spills"], box
            assert not box["button"] or (
                box["height"] >= 44 and box["width"] >= min(44, size["width"] / 8)
            ), box
            assert 0 <= box["left"] < box["right"] <= size["width"], box
            assert 0 <= box["top"] < box["bottom"] <= size["height"], box
            assert not any(overlap(box, other) for other in found[:place]), box
            if (
                box["button"]
                and box["text"].startswith(("Quit", "Yes", "Again", "Rematch", "New seats"))
                and self.last
            ):
                assert not overlap(box, self.last) or self.last["text"] == box["text"], box
        return found

    def tap(self, *labels):
        for label in labels:
            self.page.get_by_role("button", name=label).first.wait_for()
            box = next(
                box for box in self.look() if box["button"] and box["text"].split("\n")[0].strip() == label
            )
            if self.last and (abs(box["top"] - self.last["top"]) < 60 or label == "Bet"):
                self.page.wait_for_timeout(450)  # or it would be a double tap
            self.last = box
            self.page.touchscreen.tap(self.last["left"] + self.last["width"] / 2, self.last["top"] + 20)
        self.look()


def overlap(box, other):
    return all(
        min(box[high], other[high]) > max(box[low], other[low]) + 0.1
        for low, high in (("left", "right"), ("top", "bottom"))
    )


def tapper(keys, **options):
    return Player(keys, host=new_host(capabilities=Capabilities(keyboard=False)), **options)


@pytest.mark.parametrize("size", [(390, 664), (320, 568), (844, 340), (750, 292)], ids=str)
def test_a_thumb_plays_a_whole_challenge_and_the_1986_table(visit, size):
    sheet = (
        "navigator.share = async ({ url }) => { window.sent = url; throw new DOMException('', 'AbortError') }"
    )
    page = visit(
        "?challenge&seed=7&pace=brisk&limits=9",
        before=sheet,
        until="Your Bet",
        viewport={"width": size[0], "height": size[1]},
        **PHONE,
    )
    assert page.inner_text("#top").count("limits is ignored") == 1
    thumb = Thumb(page)
    thumb.tap("Player", "$5")
    for left in range(19, -1, -1):
        thumb.tap("Deal")
        page.wait_for_function(f"/Hands left +{left} /.test({TEXT})")
        if left == 19:
            scores = re.findall(r"Score (\d)", Player("<Enter>", challenge=True).text)
            figures = (
                "Money $495.00 To beat $500.00 Hands left 19 Bet $5 Player Player score {} Banker score {}"
            )
            assert page.inner_text("#figures").split() == figures.format(*scores).split()
            thumb.tap("Quit", "No, keep this game", "Help", "Back", "1986 table", "Back to your challenge")
            thumb.tap("Extras", "New game", "No, keep this game")
    shows(page, "Your initials")
    thumb.tap("Z", "Q", "Save")
    is_like(page, tapper("P1" + "<Enter>" * 20 + "ZQ<Enter>", challenge=True))
    assert (
        json.loads(page.evaluate("localStorage['baccarat-dos/scores.json']"))["scores"][0]["initials"] == "ZQ"
    )
    thumb.tap("Share")
    link = page.get_by_role("link")
    assert (link.inner_text(), link.get_attribute("href")) == ("Send the link", page.evaluate("sent"))
    assert parse_code_or_link(page.evaluate("sent")).initials == "ZQ"
    thumb.tap("Back", "1986 table", "Banker", "2", "5", "OK", "Extras", "Back", "Deal")
    shows(page, Player("B25<Enter><Enter>").message)
    assert page.inner_text("#line") == Player("B25<Enter><Enter>").message
    thumb.tap(
        "Systems", "Martingale", "Extras", "Chart", "Back", "Extras", "Showdown", "Terms", "Choose systems"
    )
    canvas = page.evaluate(
        "(c => [c.width, c.getBoundingClientRect().width * devicePixelRatio])(document.querySelector('canvas'))"
    )
    assert canvas[0] == pytest.approx(canvas[1], abs=1)


def test_a_double_tap_presses_no_button_that_its_first_half_brought(visit):
    page = visit("?kiosk&challenge&seed=7", until="", viewport={"width": 390, "height": 664}, **PHONE)
    page.get_by_role("button", name="Play").wait_for(timeout=90_000)
    assert page.inner_text("#line") == "Tap the screen to play"
    box = page.get_by_role("button", name="Play").bounding_box()
    spot = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] - 9}
    twice = """async spot => {
        const taps = [1, 2].map(detail => new MouseEvent('click', { ...spot, detail, bubbles: true }));
        for (const tap of taps) document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(tap) }"""
    page.evaluate(twice, spot)
    assert page.inner_text("#line").startswith("$500 and 20 hands.")
    page.wait_for_timeout(450)
    page.evaluate(twice, spot)  # on Deal, the second half only finishes the hand
    assert "Hands left 19" in " ".join(page.inner_text("#figures").split())


def test_the_challenges_cards_slide_while_the_buttons_stay_still(visit):
    page = visit("?challenge&seed=7", until="Your Bet", viewport={"width": 844, "height": 340}, **PHONE)
    watch = """() => {
        Object.assign(window, { pictures: new Set(), layouts: new Set() });
        (function look() {
            pictures.add(document.getElementById('dots').toDataURL());
            const buttons = [...document.querySelectorAll('#keys button')];
            layouts.add(JSON.stringify(buttons.map(each => each.getBoundingClientRect())));
            if (!document.getElementById('line').textContent.includes('wins')) requestAnimationFrame(look);
        })() }"""
    page.evaluate(watch)
    Thumb(page).tap("Deal")
    shows(page, "Banker wins")
    cards = 6
    assert page.evaluate("pictures.size") > 3 * cards
    assert page.evaluate("layouts.size") == 1


def hands_left(page, number):
    page.wait_for_function(f"/Hands left +{number} /.test({TEXT})", timeout=90_000)
    return page


def test_the_game_outlives_a_reload_a_second_tab_and_a_closed_one(visit):
    page = press(visit("?challenge&pace=relaxed", until="Your Bet"), "5 Enter Enter t Enter")
    address = page.url
    page.reload()
    table = shows(hands_left(page, 18), "Game resumed.").evaluate(TEXT)
    second = page.context.new_page()
    second.goto(address)
    hands_left(press(shows(second, table), "Enter Enter"), 17)
    hands_left(shows(page, "played on in another tab"), 17)
    hands_left(press(page, "Enter Enter"), 16)
    hands_left(second, 16).close()
    third = page.context.new_page()
    page.close()
    third.goto(address)
    hands_left(third, 16)


def test_a_page_that_back_brings_out_of_the_cache_takes_no_hand_back(visit):
    # Chromium drops a cached page in which any script runs, as Pyodide's finalizers do sooner or later.
    stay_cached = "window.FinalizationRegistry = class { register() {} unregister() {} };"
    spy = "addEventListener('pageshow', event => { window.cached = event.persisted })"
    page = visit(before=stay_cached + spy)
    # A worker that takes over also empties the cache, so it must be in place first.
    page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
    address = page.url
    shows(press(page, "b 5 Enter a 9 9 Enter Enter"), "98 to go")
    page.goto(address.replace("?seed=7", "?dos"))
    other = page.context.new_page()
    other.goto(address)
    shows(press(shows(other, "Game resumed."), "h Enter"), "Dealt 9").close()
    page.go_back(wait_until="commit")  # a page from the cache has no load event
    shows(page, "played on in another tab")
    assert (page.evaluate("cached"), re.search(r"Hands Dealt +(\d+)", page.evaluate(TEXT))[1]) == (True, "99")
    page.reload()
    page.wait_for_function(f"/Hands Dealt +99 /.test({TEXT})", timeout=90_000)


@pytest.mark.parametrize(
    "wake", [lambda page: page.keyboard.press("Tab"), lambda page: page.mouse.click(5, 300)]
)
def test_tab_or_a_click_in_the_margin_wakes_a_kiosk(visit, wake):
    page = visit("?kiosk&challenge", until="", viewport={"width": 1280, "height": 600})
    page.wait_for_selector("#keys button", state="attached", timeout=90_000)
    wake(page)
    shows(page, "Your Bet")


def test_a_rival_is_played_and_then_left(visit):
    page = visit("?rival=12D30FT1RZGXASD5C0FKWKX6", until="AB's Challenge")
    shows(press(page, "1" + " Enter" * 41), "You beat AB by $67.00.")
    assert shows(press(page, "a"), "[ Challenge ]").evaluate("location.search") == "?challenge"


def test_in_full_screen_esc_is_asked_for_and_the_right_button_is_esc(visit):
    spy = """navigator.keyboard.lock = async keys => { window.locked = keys };
        const request = Element.prototype.requestFullscreen;
        Element.prototype.requestFullscreen = function (options) { window.asked = options; return request.call(this) }"""
    page = visit(before=spy)
    press(page, "F11").wait_for_function("window.locked")
    assert page.evaluate("[locked, asked]") == [["Escape"], {"keyboardLock": "browser"}]
    shows(press(page, "F5"), "Profit and Loss").mouse.click(600, 400, button="right")
    shows(page, "Score Card")


def test_it_plays_where_storage_is_refused(visit):
    refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError') } })"
    page = visit("?challenge", before=refuse, until="Your Bet")
    shows(press(page, "F3 1" + " Enter" * 41), "Not saved: the browser refuses storage")


def test_it_rests_while_hidden(visit):
    page = press(visit(), "b 5 Enter h a 9 9 9 9 9 Enter Enter")
    hide = "hidden => { Object.defineProperty(document, 'hidden', { value: hidden, configurable: true }); document.dispatchEvent(new Event('visibilitychange')) }"
    page.evaluate(hide, True)
    before = page.evaluate(TEXT)
    page.wait_for_timeout(500)
    assert page.evaluate(TEXT) == before
    page.evaluate(hide, False)
    page.wait_for_function(f"before => {TEXT} !== before", arg=before)


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("pyodide.asm.wasm", None, "The server answered 404 for pyodide.asm.wasm."),
        ("game.zip", lambda data: data[:-9], "game.zip arrived damaged."),
        ("pyodide.asm.wasm", lambda data: bytes(len(data)), "WebAssembly"),
        ("js/loop.js", None, "Its scripts did not load."),
    ],
    ids=["missing", "cut short", "corrupt", "no script"],
)
def test_a_failed_load_says_why_and_can_be_tried_again(visit, folder, name, spoil, cause):
    path = next(folder.glob(f"release-*/{name}"))
    whole = path.read_bytes()
    path.write_bytes(spoil(whole)) if spoil else path.unlink()
    page = visit(until="")
    page.wait_for_selector("#retry")
    assert cause in page.inner_text("#fault")
    path.write_bytes(whole)
    # A file that is mended within the second would look unchanged to the cache.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.click("#retry")
    is_like(page, Player())


def test_opened_as_a_file_it_says_what_it_needs(chrome, folder):
    page = chrome.new_page()
    page.goto((folder / "index.html").as_uri())
    page.wait_for_selector("#retry")
    assert "web server" in page.inner_text("#fault")
    page.close()


def test_it_works_offline_and_takes_an_update_whole(visit, folder):
    from tools.web.site import write_site

    def kept(release):
        for _ in range(300):
            if page.evaluate(
                "async () => navigator.serviceWorker.controller && (await caches.keys()).map(name => name.split(' ').pop())"
            ) == [release.name]:
                return True
            page.wait_for_timeout(100)
        return False

    def loads():
        page.reload()
        shows(page, "Shoe #")
        return {
            url.split("/")[5]
            for url in page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
            if "release-" in url
        }

    page, old = press(visit(), "F2"), next(folder.glob("release-*"))
    assert kept(old)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    files = {path.relative_to(old).as_posix(): path.read_bytes() for path in old.rglob("*.*")}
    folder.rename(gone := folder.with_name("gone"))
    page.context.set_offline(True)
    assert (loads(), page.evaluate("document.getElementById('dots').height")) == ({old.name}, 350)
    gone.rename(folder)
    page.context.set_offline(False)
    write_site(folder, files | {"style.css": files["style.css"] + b"\n"})
    (new,) = folder.glob("release-*")
    assert loads() == {new.name} != {old.name}
    assert kept(new)
    shutil.rmtree(folder)
    assert loads() == {new.name}


@pytest.mark.parametrize("size", [(320, 568), (750, 292)], ids=str)
def test_a_phone_is_passed_round_a_tournament(visit, size):
    page = visit(
        "?tournament&seed=7&pace=brisk",
        until="How many",
        viewport={"width": size[0], "height": size[1]},
        **PHONE,
    )
    thumb = Thumb(page)
    thumb.tap("2", "Names", "A", "Save", "B", "Save", "Start", "Player", "Bet")
    assert " ".join(page.inner_text("#figures").split()).startswith("To bet B A $25 P $500.00 B $500.00")
    thumb.tap("Bet")
    shows(page, "Hand 2 of 10")
    thumb.tap("Help")
    assert "Ahead? Copy." in page.inner_text("#prose")
    assert page.evaluate("document.getElementById('prose').clientHeight") > 100


@pytest.mark.parametrize("size", [(390, 664), (750, 292)], ids=str)
def test_whichever_button_brings_the_ending_none_that_discards_comes_under_it(visit, size):
    viewport = {"width": size[0], "height": size[1]}
    page = visit("?tournament&seed=7&pace=brisk", until="How many", viewport=viewport, **PHONE)
    thumb = Thumb(page)
    thumb.tap("Start")
    for last_tap in ("Bet", "$5", "Tie", "Help"):
        press(page, "1 Enter " * 10 + "x")
        thumb.tap(last_tap)
        shows(page, "Tournament Over")
        thumb.tap("Rematch", "Undo", "Extras", "Back", "Rematch")


def test_a_kiosks_old_table_is_downloaded(visit):
    page = visit("?kiosk&challenge", until="")
    page.wait_for_selector("#keys button", state="attached", timeout=90_000)
    shows(press(page, "x 1" + " Enter" * 41 + " Z Enter Control+Shift+O f"), "start a fresh top ten")
    with page.expect_download() as saving:
        press(page, "y")
    assert json.loads(saving.value.path().read_text())["scores"][0]["initials"] == "Z"


def test_a_phone_shows_where_the_words_scroll_on(visit):
    sign = "getComputedStyle(document.getElementById('prose'), '::after').content"
    page = visit(viewport={"width": 320, "height": 568}, **PHONE)
    assert page.evaluate(sign) == "none"
    press(page, "F1").wait_for_function(f"{sign}.includes('▼')")
    page.locator("#prose p").last.evaluate("last => last.scrollIntoView()")
    page.wait_for_function(f"{sign} === 'none'")
