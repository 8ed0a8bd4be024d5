"""Checks that today's code keeps the promises of each earlier release.

Each folder of released/ holds files that the release itself wrote:

    commands.json    For each command, the JSON that it printed, and a digest of the file it wrote to "out".
    interface.json   Its flags, and the names that its Python API exported.
    games/           Games that the site saved. games.json has their keys, and the figures that were shown.
    anything else    What its users have kept, such as scores, settings, logs and systems.

1.3.0's commands are those of its manual, with a seed, and with fewer hands or sittings so that they are quick.

Wording and layout may change, so screens are pinned in screens/ instead, and the JSON's `verdict` and `findings`
are left out. So are the figures that the changelog lists as corrected: the errors that became null in 1.2.0,
`house_edge`, one `hands_to_finish`, and who went broke in one comparison, whose CSV digest is today's.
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
from unattended import run_unattended

from baccarat_dos import analysis, core
from baccarat_dos.cli.user_folders import finished_path, settings_path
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
from baccarat_dos.frontends.browser.kiosk import KIOSK
from baccarat_dos.frontends.browser.links import game_at
from baccarat_dos.frontends.browser.storage import GAME, SCORES

RELEASED = Path(__file__).with_name("released")
STORED_BY_1_3 = RELEASED / "1.3.0" / "stored"
ALL_HANDS = "<Enter>" * 20


def read(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


COMMANDS = {
    f"{version}: {command}": (version, command, gave)
    for version in ("1.0.0", "1.1.0", "1.2.0", "1.3.0")
    for command, gave in read(f"{version}/commands.json").items()
}
GAMES = {
    f"{version}/games/{name}.json": game
    for version in ("1.2.0", "1.3.0")
    for name, game in read(f"{version}/games.json").items()
}
NEVER_DOCUMENTED = {"System": {"progression"}}  # members that have since gone
NO_LONGER_TAKEN = {"Standing": {"exact_edge"}}  # it can still be read, and always equals `house_edge`


def copy_users_files(version, folder):
    """Fills the folder with what a user of that version has kept. Up to 1.2.0, the versions share one set."""
    if version == "1.3.0":
        shutil.copytree(STORED_BY_1_3, folder, dirs_exist_ok=True)
    else:
        for path in RELEASED.glob("1.[012].0/*.*"):
            shutil.copy(path, folder)


def only_as_in(released, value):
    """Leaves out the fields that the JSON has gained since."""
    if isinstance(released, dict):
        return {name: only_as_in(released[name], value[name]) for name in released}
    if isinstance(released, list):
        return [only_as_in(*pair) for pair in zip(released, value, strict=True)]
    return pytest.approx(value, rel=1e-12) if isinstance(value, float) else value  # sum() changed in 3.12


@pytest.mark.parametrize("name", COMMANDS, ids=lambda name: name[:70])
def test_a_command_gives_the_same_json_and_log(name, tmp_path, monkeypatch):
    monkeypatch.setattr("baccarat_dos.analysis.luck.MOST_SETS", 1_000)  # as users have it
    version, command, gave = COMMANDS[name]
    copy_users_files(version, tmp_path)
    done = run(*shlex.split(command), cwd=tmp_path)
    gives = {}
    if "--json" in command:
        gives["json"] = only_as_in(gave["json"], json.loads(done.stdout))
    if (tmp_path / "out").exists():
        gives["out"] = sha256((tmp_path / "out").read_bytes()).hexdigest()[:16]
    assert (done.returncode, gave) == (0, gives)


def resume(name, query, scores=""):
    """Opens the site with that saved game in the browser's storage."""
    kept = {GAME + game_at(SITE + query): (RELEASED / name).read_text(), SCORES: scores}
    return Page(query, kept, seed=99)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_the_site_saved_resumes_and_plays_on(name):
    game = GAMES[name]
    resumed = resume(name, game["query"], game.get("scores", ""))
    kept_open = Page(game["query"]).play(game["keys"])
    for keys, figures in (("", game["resumed"]), (game["then"], game["played_on"])):
        assert resumed.play(keys).picture() == kept_open.play(keys).picture()
        assert list(resumed.figures.values()) == list(figures.values())  # their labels may be reworded


def test_a_saved_tournament_keeps_the_bets_that_the_shark_made_in_1_3_0():
    """Today's Shark would have bet differently, so there is no live game to compare it with."""
    page = resume("1.3.0/games/tournament-with-the-shark.json", "?tournament")
    assert page.figures == {
        "To bet": "Seat 1",
        "Seat 1": "$300.00",
        "Shark": "$354.75",
        "Martingale": "$0.00",
        "Thirty-One $50 P": "$300.00",
        "Hands left": "3",
    }
    assert page.play("<Enter>").figures["Hands left"] == "2"


def test_a_saved_game_is_held_for_every_system():
    assert set(SYSTEMS) <= {Path(name).stem for name in GAMES}


def test_a_log_folder_is_carried_on(tmp_path):
    copy_users_files("1.2.0", tmp_path)
    run("replay", "x P5<Enter><Enter> <Wait 3> Q", "--kiosk", "--seed=7", "--log-dir=.", cwd=tmp_path)
    assert (tmp_path / "visits.csv").read_text() == (RELEASED / "1.1.0" / "visits.csv").read_text()
    assert (
        (tmp_path / "visits-2.csv").read_text().startswith((RELEASED / "1.2.0" / "visits-2.csv").read_text())
    )
    days = json.loads(run("report", ".", "--json", cwd=tmp_path).stdout)["days"]
    assert [sum(day[figure] for day in days) for figure in ("visits", "hands")] == [5, 65]


def test_a_show_carries_on_with_the_scores_and_visits_of_1_3_0(tmp_path):
    copy_users_files("1.3.0", tmp_path)
    kiosk = ["--kiosk", "--challenge", "--prize=A mug", "--scores=scores.json", "--log-dir=logs", "--seed=3"]
    run("replay", f"x P{ALL_HANDS}NEW<Enter> Q", *kiosk, cwd=tmp_path)

    before, after = (json.loads((each / "scores.json").read_text()) for each in (STORED_BY_1_3, tmp_path))
    kept = after["scores"] + after["reserve"]
    assert [score for score in before["scores"] + before["reserve"] if score not in kept] == []
    assert "NEW" in [score["initials"] for score in after["scores"]]

    *earlier_visits, new_visit = (tmp_path / "logs" / "visits.csv").read_text().splitlines()
    assert earlier_visits == (STORED_BY_1_3 / "logs" / "visits.csv").read_text().splitlines()
    assert ",challenge,20," in new_visit


def install(path):
    """Puts 1.3.0's file of that name where the game looks for it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(STORED_BY_1_3 / path.name, path)


def test_every_setting_that_1_3_0_saved_is_used():
    install(settings_path())
    shown = " ".join(run_unattended(keys="/").stdout.split())
    for setting in ("MDA, green", "Tube effect off", "Sound off", "Pace brisk", "Hints off"):
        assert setting in shown


def test_a_challenge_finished_in_1_3_0_is_compared_with_a_friends_reply():
    install(finished_path())
    assert "You beat AB by $158.75." in run_unattended("--rival=12D30-FT1RZ-GXASD-5C0FK-WKX6").stdout


def test_the_sites_kiosk_keeps_the_mute_and_the_visits_of_1_3_0():
    before = read("1.3.0/stored/kiosk.json")
    page = Page("?kiosk", {KIOSK: (STORED_BY_1_3 / "kiosk.json").read_text()}, seed=99)
    organisers_page = " ".join(" ".join(page.press("Ctrl+Shift+O").words["lines"]).split())
    for figure in ("Visits 2", "Hands dealt 21", "Best score $495.00", "Turn the sound on"):
        assert figure in organisers_page

    after = json.loads(page.play("<Esc> x B5<Enter><Enter>").stored[KIOSK])
    assert (after["muted"], len(after["visits"])) == (True, 3)
    assert {name: after["visits"][name] for name in before["visits"]} == before["visits"]


def test_the_sittings_csv_is_the_one_that_1_3_0_wrote(tmp_path):
    terms = "--player 5 --bankroll 100 --stop-win 30 --sittings 12 --hands 40 --seed 7"
    systems = f"flat,martingale,{STORED_BY_1_3 / 'slow.toml'}"
    run("compare", "--systems", systems, *terms.split(), "--csv", tmp_path / "sittings.csv")
    assert (tmp_path / "sittings.csv").read_text() == (STORED_BY_1_3 / "sittings.csv").read_text()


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
        names += getattr(thing, "__dataclass_fields__", [])
    return {"takes": takes, "has": sorted({name for name in names if not name.startswith("_")})}


@pytest.mark.parametrize("version", ["1.1.0", "1.2.0", "1.3.0"])
def test_every_flag_and_exported_name_is_still_there(version):
    released = read(f"{version}/interface.json")
    for command, flags in released["flags"].items():
        assert set(flags) <= set(flags_of(command)), command
    for module in (core, analysis):
        for name, old in released[module.__name__].items():
            new = members_of(getattr(module, name))
            takes = [each for each in old["takes"] if each not in NO_LONGER_TAKEN.get(name, set())]
            assert new["takes"][: len(takes)] == takes, name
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
