"""python -m tools.web.screenshot SITE: makes docs/images/phone.png by playing a built site in Chromium."""

from argparse import ArgumentParser
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from .browser import chromium, served

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "phone.png"
UPRIGHT = (390, 664)
SIDEWAYS = (750, 342)
GAP = 30
_DOUBLE_TAP_MS = 500  # the game ignores a quicker second tap


def _after_a_hand(page: Page, address: str, size: tuple[int, int], buttons: list[str]) -> Image.Image:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(address)
    for label in [*buttons, "Deal"]:
        page.wait_for_timeout(_DOUBLE_TAP_MS)
        page.get_by_role("button", name=label).first.tap()
    page.locator("#line", has_text="commission").wait_for()
    page.wait_for_timeout(600)  # for the money to finish counting
    return Image.open(BytesIO(page.screenshot()))


def make_the_picture(site: Path) -> None:
    with served(site) as home, chromium() as browser:
        page = browser.new_page(is_mobile=True, has_touch=True)
        challenge = _after_a_hand(page, f"{home}?challenge&seed=7", UPRIGHT, [])
        table = _after_a_hand(page, f"{home}?seed=7", SIDEWAYS, ["Banker", "$25"])
    both = Image.new("RGB", (challenge.width + GAP + table.width, challenge.height), "white")
    both.paste(challenge)
    both.paste(table, (challenge.width + GAP, (challenge.height - table.height) // 2))
    both.quantize(method=Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    parser = ArgumentParser("python -m tools.web.screenshot")
    parser.add_argument("site", type=Path, help="a folder that `python -m tools.web` wrote")
    make_the_picture(parser.parse_args().site)
