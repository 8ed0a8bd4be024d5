"""What a released version gave its users, it still gives. Each folder of released/ holds what one wrote."""

import inspect
import json
import re
import shlex
import shutil
from dataclasses import asdict, astuple, replace
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest
from helpers import run

from baccarat_dos import analysis, core
from baccarat_dos.core import AtLimit, Bets, HouseRules, InputError, Side, SideRule, System, SystemBet, Table

RELEASED = Path(__file__).with_name("released")
LATEST = RELEASED / "1.1.0"
# Each digest is of 1.0.0's text summary and log. Its JSON may gain fields, so that is compared below.
DIGESTS = {
    "simulate --hands 20000 --banker 25 --player 3 --tie 5 --seed 7": "1e0717ef8a3da6cf",
    "simulate --hands 20000 --system best-bet --banker 30 --at-limit hold --seed 8 --json": "148a9485112a9782",
    "simulate --hands 20000 --system dalembert --player 7 --seed 9 --json": "a4feeab6106c68bc",
    "simulate --hands 20000 --system martingale --banker 1 --at-limit hold --seed 10 --json": "7c4b5ed3757bec38",
    "simulate --hands 20000 --system thirty-one --player 20 --seed 18446744073709551615 --json": "464dc1bda1505185",
    "compare --seed 7": "a38753a81f2e575c",
    "compare --seed 8 --banker 3 --at-limit hold --sittings 300 --hands 250": "0218f9c3dd60c570",
}
# The same for 1.1.0: all that each command printed, and the file called "out" if it wrote one. A page
# may be reworded, but not what is written beside it.
OUTPUTS = json.loads((LATEST / "digests.json").read_text())
JSON_OF = {
    "1.0.0/simulate.json": "simulate --hands 20000 --system martingale --banker 1 --at-limit hold --seed 10",
    "1.0.0/compare.json": "compare --seed 8 --banker 3 --at-limit hold --sittings 300 --hands 250",
    "1.1.0/simulate.json": "simulate --hands 9000 --system slow.toml --banker 5 --wait-for 1 --stop-loss 400 --seed 3",
    "1.1.0/compare.json": "compare --systems oscar,slow.toml --player 9 --side-rule oppose --bankroll 150 --stop-win 80 --stop-loss 120 --sittings 300 --seed 3",
    "1.1.0/streaks.json": "streaks --hands 300 --seed 3",
}


@pytest.fixture
def stored(tmp_path):
    """A folder with what users of both versions have kept."""
    for path in (RELEASED / "1.0.0" / "log.csv", *LATEST.iterdir()):
        shutil.copy(path, tmp_path)
    return tmp_path


def digest_of(command, folder):
    done, out = run(*shlex.split(command), cwd=folder), folder / "out"
    printed = "" if command.startswith(("replay", "compare", "simulate --recorded")) else done.stdout
    said = "" if "--recorded" in command else done.stderr
    data = f"{done.returncode}{printed}{said}".encode() + (out.read_bytes() if out.exists() else b"")
    return sha256(data).hexdigest()[:16]


@pytest.mark.parametrize("command", DIGESTS)
def test_summaries_and_logs_are_the_same_to_the_byte(command, tmp_path):
    log = tmp_path / "log.csv"
    printed = run(*command.split(), *(["--log", log] if "simulate" in command else [])).stdout
    data = (b"" if "--json" in command else printed.encode()) + (log.read_bytes() if log.exists() else b"")
    assert sha256(data).hexdigest()[:16] == DIGESTS[command]


@pytest.mark.parametrize("command", OUTPUTS)
def test_so_is_all_that_1_1_0_added(command, stored):
    assert digest_of(command, stored) == OUTPUTS[command]


def only_as_in(released, value):
    if isinstance(released, dict):
        return {name: only_as_in(released[name], value[name]) for name in released}
    if isinstance(released, list):
        return [only_as_in(*pair) for pair in zip(released, value, strict=True)]
    return pytest.approx(value, rel=1e-12) if isinstance(value, float) else value  # sum() changed in 3.12


@pytest.mark.parametrize("name", JSON_OF)
def test_json_keeps_every_field(name, stored):
    released = json.loads((RELEASED / name).read_text())
    printed = run(*JSON_OF[name].split(), "--json", cwd=stored).stdout
    assert released == only_as_in(released, json.loads(printed))


def test_a_log_folder_is_carried_on(stored):
    run("replay", "x P5<Enter><Enter> <Wait 3> Q", "--kiosk", "--seed=7", "--log-dir=.", cwd=stored)
    assert (stored / "visits.csv").read_text() == (LATEST / "visits.csv").read_text()
    days = json.loads(run("report", ".", "--json", cwd=stored).stdout)["days"]
    assert [sum(day[figure] for day in days) for figure in ("visits", "hands")] == [3, 42]


def flags_of(command):
    return sorted(set(re.findall(r"(?<![\w-])--[a-z-]+", run(*command.split(), "--help").stdout)))


def members_of(thing):
    """What can be passed to it, in order, and what can be read from it."""
    takes = list(inspect.signature(thing).parameters) if inspect.isfunction(thing) else []
    if inspect.isclass(thing) and inspect.isfunction(thing.__init__) and not hasattr(thing, "__members__"):
        takes = list(inspect.signature(thing.__init__).parameters)
    names = thing if isinstance(thing, dict) else [*getattr(thing, "__members__", ()), *vars(thing)]
    return {"takes": takes, "has": sorted({name for name in names if not name.startswith("_")})}


def test_every_flag_and_exported_name_is_still_there():
    released = json.loads((LATEST / "interface.json").read_text())
    for command, flags in released["flags"].items():
        assert set(flags) <= set(flags_of(command)), command
    for module in (core, analysis):
        for name, old in released[module.__name__].items():
            new = members_of(getattr(module, name))
            assert (new["takes"][: len(old["takes"])], set(old["has"]) - set(new["has"])) == (
                old["takes"],
                set(),
            )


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


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize(
    "more",
    [{}, {"unit": 300_00, "rules": HouseRules(5_00, 500_00), "side_rule": SideRule.FOLLOW, "wait_for": 2}],
)
def test_a_system_bet_can_be_made_from_its_own_tuple_or_dict(system, more):
    bet = SystemBet(system, Side.BANKER, at_limit=AtLimit.HOLD, **more)
    assert SystemBet(*astuple(bet)) == SystemBet(**asdict(bet)) == bet
