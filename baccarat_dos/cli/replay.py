"""The `replay` command, which types a script of keys at the game and prints its last screen."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ..files import pictures
from ..frontends.build import Host, build
from ..frontends.replay import parse_script, play_script
from ..textmode.glass import GlassLayout
from ..ui.context import Capabilities
from ..ui.options import GameOptions
from . import console
from .game import add_game_options
from .options import Parser, file_name


@dataclass(frozen=True, kw_only=True)
class ReplayOptions(GameOptions):
    keys: str
    png: Path | None = None


def add_options(parser: Parser) -> None:
    named = "<Enter>, <Esc>, <Backspace>, <F1> to <F12>, <Click ROW COLUMN> and <Wait SECONDS>"
    parser.add("keys", str, "KEYS", f"the keys to type: characters, {named}; spaces are ignored")
    add_game_options(parser)
    parser.add(
        "--png",
        file_name,
        "FILE",
        "also save the last screen as a picture, at the video adapter's resolution",
    )


def run(options: ReplayOptions, interruption: console.Interruption) -> int:
    steps = parse_script(options.keys)
    if options.png:  # pygame is loaded only now, but before anything is dealt, in case it is broken
        from ..frontends.window.picture import still
    host = Host(now=datetime.now, warn=console.warn, capabilities=Capabilities(scripted=True))
    with build(options, host) as app:
        if options.png:
            pictures.check_target(options.png)
        play_script(app.driver, steps, interruption)
        screen = app.driver.screen
        monitor = app.driver.context.settings.monitor
    if options.png:
        pictures.save_as(
            still(screen, monitor, GlassLayout.without_a_border(monitor.size)).png(), options.png
        )
    console.show("\n".join(screen.lines()), "utf-8")
    return app.status or interruption.status
