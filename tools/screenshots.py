"""python -m tools.screenshots: makes the pictures in docs/images by playing the real game.

vt220.png is not among them. It is a screenshot of `terminal --challenge` in `xterm -ti vt220 -tn vt220`.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image

from baccarat_dos.frontends.driver import Driver
from baccarat_dos.frontends.window.picture import Picture, still
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui.options import GameOptions

from .rig import new_game, type_at

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SIZE = (880, 660)
SEED = 1986
_SHORTEST_FRAME = 0.04
MID_GAME = "B25<Enter> T5<Enter> A47<Enter><Enter>"
STILLS = {
    "dos": ("cga", "ver<Enter> dir<Enter> baccarat"),
    "chart": ("cga", "SM H3000<Enter><Enter><F5>"),
    "race": ("ega", "<F8>"),
    "showdown": ("ega", "<F6>"),
    "challenge": ("cga", "<F7> P3<Enter> <Enter> B<Enter> <Enter> <Enter> <Enter> P4<Enter><Wait 3>"),
    "table": ("cga", MID_GAME),
    "tournament": (
        "cga",
        "/A 2N ANN<Enter> BOB<Enter> <Enter> P3<Enter> <Enter> <Enter> <Enter> B4<Enter> P",
    ),
    "ruin": ("cga", "<F6> P25<Enter> K500<Enter> W500<Enter> H3000<Enter> R"),
    "streaks": ("green", "<F6> S"),
    "amber": ("amber", MID_GAME),
    "green": ("green", MID_GAME),
    "title": ("cga", "<Wait 2.5>"),
}


def _played(monitor: str, keys: str, *, dos: bool = False, kiosk: bool = False) -> Driver:
    sign = "Retro Fair" if kiosk else ""
    options = GameOptions(seed=SEED, monitor=MONITORS[monitor], dos=dos, kiosk=kiosk, sign=sign)
    driver = new_game(options).driver
    type_at(driver, keys)
    return driver


def _picture(driver: Driver) -> Picture:
    monitor = driver.context.settings.monitor
    return still(driver.screen, monitor, lay_out(monitor, SIZE), tube=True)


def _as_an_image(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(picture.png())).convert("RGB")


def _film() -> Iterator[tuple[Picture, float]]:
    """Each picture and its seconds: two hands at the 1986 table, and then two of the challenge."""
    driver = _played("cga", MID_GAME)
    for keys in ("", "", "<F7>3", "P"):
        type_at(driver, keys)
        yield _picture(driver), 1.2
        driver.press("Enter")
        while driver.scene.busy:
            seconds = max(driver.scene.wait, _SHORTEST_FRAME)
            yield _picture(driver), seconds
            driver.tick(seconds)
        if not keys:
            yield _picture(driver), 0.6


def _palette_of(frames: list[Image.Image]) -> Image.Image:
    """One palette for all the frames, so that only what moves is stored."""
    samples = frames[:: len(frames) // 8]
    width, height = SIZE
    strip = Image.new("RGB", (width, height * len(samples)))
    for place, frame in enumerate(samples):
        strip.paste(frame, (0, place * height))
    return strip.quantize(colors=128, kmeans=3)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (monitor, keys) in STILLS.items():
        driver = _played(monitor, keys, dos=name == "dos", kiosk=name == "title")
        _as_an_image(_picture(driver)).save(FOLDER / f"{name}.png", optimize=True)
    moments = list(_film())
    frames = [_as_an_image(picture) for picture, _ in moments]
    palette = _palette_of(frames)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [round(1000 * seconds) for _, seconds in moments]
    first.save(FOLDER / "table.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
