"""What a released version gave its users, it still gives.

Each folder of released/ holds what that version itself wrote. Its commands.json has, for each command, the
JSON that it printed, a digest of the log or sheet that it wrote to "out", and the 1986 screen that it showed.
All other wording may change: the lab's pages, the JSON's verdict, the extras and the bottom line. The errors
that 1.2.0 corrected to null are left out of earlier versions' JSON. So are the figures that the changelog
lists as corrected since: `house_edge`, and who went broke in one showdown, whose sheet's digest is today's.
"""

import inspect
import json
import re
import shlex
import shutil
from copy import deepcopy
from dataclasses import astuple, replace
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest
from helpers import run
from tabs import SITE, Page

from baccarat_dos import analysis, core
from baccarat_dos.core import (
    SYSTEMS,
    Bets,
    HouseRules,
    InputError,
    Side,
    System,
    SystemBet,
    Table,
)
from baccarat_dos.frontends.browser.links import game_at
from baccarat_dos.frontends.browser.storage import GAME, SCORES

RELEASED = Path(__file__).with_name("released")


def read(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


COMMANDS = {
    f"{version}: {command}": (command, gave)
    for version in ("1.0.0", "1.1.0", "1.2.0")
    for command, gave in read(f"{version}/commands.json").items()
}
GAMES = read("1.2.0/games.json")
NEVER_DOCUMENTED = {"System": {"progression"}}  # members that have since gone


@pytest.fixture
def stored(tmp_path):
    """A folder with what the users of every version have kept."""
    for path in RELEASED.glob("*/*.*"):
        shutil.copy(path, tmp_path)
    return tmp_path


def only_as_in(released, value):
    """Leaves out the fields that the JSON has gained since."""
    if isinstance(released, dict):
        return {name: only_as_in(released[name], value[name]) for name in released}
    if isinstance(released, list):
        return [only_as_in(*pair) for pair in zip(released, value, strict=True)]
    return pytest.approx(value, rel=1e-12) if isinstance(value, float) else value  # sum() changed in 3.12


@pytest.mark.parametrize("name", COMMANDS, ids=lambda name: name[:70])
def test_a_command_gives_the_same_json_log_and_screen(name, stored, monkeypatch):
    monkeypatch.setattr("baccarat_dos.analysis.luck.MOST_SETS", 1_000)  # as users have it
    command, gave = COMMANDS[name]
    done = run(*shlex.split(command), cwd=stored)
    gives = {}
    if "--json" in command:
        gives["json"] = only_as_in(gave["json"], json.loads(done.stdout))
    if (stored / "out").exists():
        gives["out"] = sha256((stored / "out").read_bytes()).hexdigest()[:16]
    if "screen" in gave:
        gives["screen"] = done.stdout.replace(" Has won", "Its wins").splitlines()[
            :24
        ]  # one heading is reworded
    assert (done.returncode, gave) == (0, gives)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_the_site_saved_resumes_and_plays_on(name):
    game = GAMES[name]
    saved = (RELEASED / "1.2.0" / "games" / f"{name}.json").read_text()
    kept = {GAME + game_at(SITE + game["query"]): saved, SCORES: game.get("scores", "")}
    resumed, kept_open = Page(game["query"], kept, seed=99), Page(game["query"]).play(game["keys"])
    for keys, figures in (("", game["resumed"]), (game["then"], game["played_on"])):
        assert resumed.play(keys).picture() == kept_open.play(keys).picture()
        assert dict(resumed.words["figures"]) == figures


def test_a_saved_game_is_held_for_every_system():
    assert set(SYSTEMS) <= set(GAMES)


def test_a_log_folder_is_carried_on(stored):
    run("replay", "x P5<Enter><Enter> <Wait 3> Q", "--kiosk", "--seed=7", "--log-dir=.", cwd=stored)
    assert (stored / "visits.csv").read_text() == (RELEASED / "1.1.0" / "visits.csv").read_text()
    assert (stored / "visits-2.csv").read_text().startswith((RELEASED / "1.2.0" / "visits-2.csv").read_text())
    days = json.loads(run("report", ".", "--json", cwd=stored).stdout)["days"]
    assert [sum(day[figure] for day in days) for figure in ("visits", "hands")] == [5, 65]


def flags_of(command):
    return sorted(set(re.findall(r"(?<![\w-])--[a-z-]+", run(*command.split(), "--help").stdout)))


def members_of(thing):
    """What can be passed to it, in order, and what can be read from it."""
    takes = list(inspect.signature(thing).parameters) if inspect.isfunction(thing) else []
    if inspect.isclass(thing) and inspect.isfunction(thing.__init__) and not hasattr(thing, "__members__"):
        takes = list(inspect.signature(thing.__init__).parameters)
    if isinstance(thing, dict):
        names = list(thing)
    else:
        names = [name for each in getattr(thing, "__mro__", [thing]) for name in vars(each)]
    return {"takes": takes, "has": sorted({name for name in names if not name.startswith("_")})}


@pytest.mark.parametrize("version", ["1.1.0", "1.2.0"])
def test_every_flag_and_exported_name_is_still_there(version):
    released = read(f"{version}/interface.json")
    for command, flags in released["flags"].items():
        assert set(flags) <= set(flags_of(command)), command
    for module in (core, analysis):
        for name, old in released[module.__name__].items():
            new = members_of(getattr(module, name))
            assert new["takes"][: len(old["takes"])] == old["takes"], name
            assert set(old["has"]) - set(new["has"]) <= NEVER_DOCUMENTED.get(name, set()), name


def test_bets_are_still_three_amounts_within_the_1986_limits():
    assert astuple(replace(Bets(25_00), tie=5_00)) == (25_00, 0, 5_00)
    assert repr(Bets(25_00)) == "Bets(banker=2500, player=0, tie=0)"
    assert [system.value for system in System] == ["best-bet", "dalembert", "martingale", "thirty-one"]
    with pytest.raises(InputError, match=r"from \$1 to \$200"):
        Bets(banker=201_00)
    with pytest.raises(InputError, match=r"from \$1 to \$200"):
        SystemBet(System.MARTINGALE, unit=201_00)


def test_bets_keep_their_rules():
    big = HouseRules(5_00, 500_00)
    bets = Bets(500_00, rules=big)
    assert bets.rules == big
    assert astuple(replace(bets, player=400_00).with_bet(Side.TIE, 5_00)) == (500_00, 400_00, 5_00)
    with pytest.raises(InputError, match=r"from \$5 to \$500"):
        bets.with_bet(Side.PLAYER, 1_00)
    with pytest.raises(InputError, match=r"from \$1 to \$200"):
        bets.with_bet(Side.PLAYER, 5_00, HouseRules())
    table = Table(Random(1), rules=big)
    table.place(Bets(25_00))
    assert (table.next_bets.rules, table.play().bets.rules) == (big, big)


def test_the_four_of_1986_are_the_same_by_name_and_by_member():
    assert (
        [SYSTEMS[system.value] for system in System] == [System(each.value) for each in System] == [*System]
    )
    assert (repr(System.DALEMBERT), System.DALEMBERT.label) == (
        "<System.DALEMBERT: 'dalembert'>",
        "D'Alembert",
    )


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_system_bet_is_a_value_and_a_strategy_whose_states_never_change(name):
    bet = SystemBet(SYSTEMS[name], Side.BANKER, 5_00)
    assert {deepcopy(bet): name}[bet] == name
    state = bet.after(bet.start(), Side.PLAYER)
    before = deepcopy(state)
    won, lost = bet.after(state, Side.BANKER), bet.after(state, Side.PLAYER)
    assert {before: (won, lost)}[state] == (bet.after(state, Side.BANKER), bet.after(state, Side.PLAYER))
