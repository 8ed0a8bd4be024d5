"""python -m tools.screenshots: makes the pictures in docs/images by playing the real game."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from baccarat_dos.core import Table
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui.cabinet import Cabinet, Settings
from baccarat_dos.ui.script import parse_script, play_script
from baccarat_dos.ui.session import Session
from baccarat_dos.ui.views import draw
from baccarat_dos.window.picture import Picture, still

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SIZE = (960, 720)
SEED = 1986
MID_GAME = "B25<Enter> T5<Enter> A47<Enter><Enter>"
STILLS = {
    "chart": ("cga", "SM H3000<Enter><Enter><F5>"),
    "showdown": ("ega", "<F6>"),
    "amber": ("amber", MID_GAME),
}


def _session(monitor: str, keys: str) -> Session:
    session = Session(Table(Random(SEED)), Cabinet(Settings(MONITORS[monitor])), SEED)
    play_script(session, parse_script(keys))
    return session


def _picture(session: Session) -> Picture:
    return still(draw(session), session.cabinet.settings.monitor, SIZE)


def _five_hands() -> Iterator[tuple[Picture, float]]:
    session = _session("cga", MID_GAME)
    for _ in range(5):
        yield _picture(session), 1.5
        session.press("Enter")
        while session.busy:
            yield _picture(session), session.wait
            session.tick(session.wait)
    yield _picture(session), 1.5


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (monitor, keys) in STILLS.items():
        (FOLDER / f"{name}.png").write_bytes(_picture(_session(monitor, keys)).png())
    moments = list(_five_hands())
    first, *rest = (Image.open(BytesIO(picture.png())) for picture, _ in moments)
    durations = [round(1000 * seconds) for _, seconds in moments]
    first.save(FOLDER / "table.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
