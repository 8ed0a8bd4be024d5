"""What version 1.0.0 gave its users, it still gives. released/ holds files that it wrote."""

import json
from dataclasses import astuple, replace
from hashlib import sha256
from pathlib import Path

import pytest
from helpers import run

from baccarat_dos.core import Bets, InputError, System, SystemBet

RELEASED = Path(__file__).with_name("released")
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


@pytest.mark.parametrize("command", DIGESTS)
def test_summaries_and_logs_are_the_same_to_the_byte(command, tmp_path):
    log = tmp_path / "log.csv"
    printed = run(*command.split(), *(["--log", log] if "simulate" in command else [])).stdout
    data = (b"" if "--json" in command else printed.encode()) + (log.read_bytes() if log.exists() else b"")
    assert sha256(data).hexdigest()[:16] == DIGESTS[command]


def only_as_in(released, value):
    if isinstance(released, dict):
        return {name: only_as_in(released[name], value[name]) for name in released}
    if isinstance(released, list):
        return [only_as_in(*pair) for pair in zip(released, value, strict=True)]
    return pytest.approx(value, rel=1e-12) if isinstance(value, float) else value  # sum() changed in 3.12


@pytest.mark.parametrize(
    "command",
    [
        "simulate --hands 20000 --system martingale --banker 1 --at-limit hold --seed 10",
        "compare --seed 8 --banker 3 --at-limit hold --sittings 300 --hands 250",
    ],
)
def test_json_keeps_every_field(command):
    released = json.loads((RELEASED / f"{command.split()[0]}.json").read_text())
    assert released == only_as_in(released, json.loads(run(*command.split(), "--json").stdout))


def test_bets_are_still_three_amounts_within_the_1986_limits():
    assert astuple(replace(Bets(25_00), tie=5_00)) == (25_00, 0, 5_00)
    assert repr(Bets(25_00)) == "Bets(banker=2500, player=0, tie=0)"
    assert [system.value for system in System] == ["best-bet", "dalembert", "martingale", "thirty-one"]
    with pytest.raises(InputError, match=r"from \$1 to \$200"):
        Bets(banker=201_00)
    with pytest.raises(InputError, match=r"from \$1 to \$200"):
        SystemBet(System.MARTINGALE, unit=201_00)
