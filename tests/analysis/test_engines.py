"""The compiled engine against the plain one, and what happens without it."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest
from helpers import GAME, ROOT, environment, needs_numba, run, run_process, shoe_for
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_dos.core import SYSTEMS

LONG_JOB = ["simulate", "--hands=20000000", "--player=1", "--stop-loss=5", "--seed=1"]


def output_of(words, folder):
    sheet = folder / "sheet.csv"
    sheet.unlink(missing_ok=True)
    done = run(*words, *([f"--csv={sheet}"] if words[0] == "compare" else []))
    assert done.returncode == 0
    return done.stdout, sheet.read_bytes() if sheet.exists() else None


def both(words, folder):
    return [output_of([*words, f"--engine={engine}"], folder) for engine in ("plain", "fast")]


@st.composite
def jobs(draw):
    def maybe(flag, values):
        return [f"{flag}={draw(values)}"] if draw(st.booleans()) else []

    least, most = draw(st.sampled_from([(1, 200), (1, 200), (5, 500), (25, 1000), (3, 1_000_000)]))
    stake, money, moves = (
        st.integers(least, min(most, 60 * least)),
        st.integers(1, 3000),
        st.sampled_from(['"first"', -2, -1, 0, 1, 3]),
    )
    own = f"""name = "Mine"\nunits = {draw(st.lists(st.integers(1, 30), min_size=1, max_size=6))}
        on_loss = {draw(moves)}\non_win = {draw(moves)}\nat_end = "{draw(st.sampled_from(["first", "stay"]))}"\n"""
    if draw(st.booleans()):
        strike = draw(st.sampled_from(['"ends"', 1, 2, 5]))
        own = f'name = "Mine"\nlist = {draw(st.lists(st.integers(1, 9), min_size=1, max_size=6))}\nstrike = {strike}\n'
    own += "".join(maybe("\nmaximum", st.integers(1, 60)) + maybe("\nwait_for", st.integers(0, 2)))
    sides = st.sampled_from(["", "", "", "@banker", "@before-last", "@count", "@BBP"])
    words = [
        f"--seed={draw(st.integers(0, 2**64 - 1))}",
        f"--threads={draw(st.integers(1, 3))}",
        f"--limits={least}-{most}",
    ]
    words += (
        ["--json"] * draw(st.booleans())
        + maybe("--bankroll", money)
        + maybe("--stop-win", money)
        + maybe("--stop-loss", money)
    )
    kind, names = (
        draw(st.sampled_from(["bets", "system", "compare"])),
        st.builds(str.__add__, st.sampled_from([*SYSTEMS, *["OWN"] * 5]), sides),
    )
    hands = f"--hands={draw(st.integers(1, 20_000))}"
    if kind == "bets":
        return [
            "simulate",
            hands,
            f"--banker={draw(stake)}",
            *maybe("--player", stake),
            *maybe("--tie", st.integers(least, 25)),
            *words,
        ], own
    words += [
        f"--{draw(st.sampled_from(['banker', 'player']))}={draw(stake)}",
        *maybe("--at-limit", st.just("hold")),
    ]
    words += maybe("--side-rule", st.sampled_from(["follow", "oppose"])) + maybe(
        "--wait-for", st.integers(1, 4)
    )
    if kind == "system":
        return ["simulate", hands, f"--system={draw(names)}", *words], own
    systems = ",".join(draw(st.lists(names, min_size=1, max_size=4, unique=True)))
    return [
        "compare",
        f"--sittings={draw(st.integers(1, 40))}",
        f"--hands={draw(st.integers(1, 300))}",
        f"--systems={systems}",
        *words,
    ], own


@needs_numba
@settings(max_examples=150)
@given(jobs())
def test_the_engines_agree_to_the_byte(tmp_path_factory, job):
    (words, own), folder = job, tmp_path_factory.getbasetemp()
    (folder / "own.toml").write_text(own)
    plain, compiled = both([word.replace("OWN", str(folder / "own.toml")) for word in words], folder)
    assert compiled == plain


@needs_numba
@pytest.mark.parametrize(
    "command",
    [
        "simulate --hands=900000 --system=dalembert --banker=2",
        "compare --sittings=700 --hands=999 --bankroll=300 --systems=flat,martingale",
        "simulate --hands=220000 --system=labouchere@count --banker=5 --at-limit=hold",
        "compare --sittings=270 --hands=777 --bankroll=300 --stop-win=40 --systems=oscar,card-count",
        "streaks --hands=700001",
        "streaks --hands=1",
    ],
)
def test_they_agree_across_many_tasks_and_threads(command, tmp_path):
    words = [*command.split(), "--seed=7", "--json"]
    plain = output_of([*words, "--engine=plain"], tmp_path)
    for threads in (1, 3):
        assert output_of([*words, "--engine=fast", f"--threads={threads}"], tmp_path) == plain


@needs_numba
def test_they_agree_after_a_stacked_shoe(tmp_path):
    (tmp_path / "shoe").write_text(shoe_for("LLLWT"))
    plain, compiled = both(
        [
            "simulate",
            "--hands=500",
            "--system=martingale",
            "--player=1",
            "--seed=7",
            "--shoe",
            tmp_path / "shoe",
        ],
        tmp_path,
    )
    assert compiled == plain


@needs_numba
def test_auto_starts_numba_only_for_a_long_job_that_it_can_do(tmp_path):
    jobs = (LONG_JOB, [*LONG_JOB, "--hands=9999"], [*LONG_JOB, "--log", tmp_path / "log"])
    assert ["numba" in run_process(*job, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr for job in jobs] == [
        True,
        False,
        False,
    ]


@needs_numba
@pytest.mark.slow
def test_it_works_with_nowhere_to_keep_its_cache(tmp_path):
    """Files stand where the folders would be, which stops even root."""
    shutil.copytree(
        ROOT / "baccarat_dos", tmp_path / "baccarat_dos", ignore=shutil.ignore_patterns("__pycache__")
    )
    blocked = tmp_path / "baccarat_dos" / "analysis" / "fast" / "__pycache__"
    blocked.touch()
    done = run_process(
        *LONG_JOB, "--engine=fast", cwd=tmp_path, env={"HOME": str(blocked), "XDG_CACHE_HOME": str(blocked)}
    )
    assert (done.returncode, done.stderr, done.stdout) == (
        0,
        "",
        run_process(*LONG_JOB, "--engine=plain").stdout,
    )


def test_a_broken_numba_stops_only_a_job_that_asked_for_it(tmp_path):
    (tmp_path / "numba.py").write_text("raise OSError('libllvmlite is gone')")
    broken = {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}
    auto, asked = (run_process(*LONG_JOB, *more, env=broken) for more in ([], ["--engine=fast"]))
    assert (auto.returncode, auto.stdout, asked.returncode) == (
        0,
        run_process(*LONG_JOB, "--engine=plain").stdout,
        2,
    )
    assert all(
        "Numba does not work here" in done.stderr and done.stderr.count("\n") == 1 for done in (auto, asked)
    )


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
def test_without_the_extra_fast_says_so_and_a_terminal_is_told_once(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    without = {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}
    assert (
        run_process(*LONG_JOB, env=without).stderr,
        run_process(*LONG_JOB, "--engine=fast", env=without).returncode,
    ) == (
        "",
        2,
    )
    reader, terminal = os.openpty()
    subprocess.run(
        [*GAME, *LONG_JOB], env=environment(**without), stdout=subprocess.DEVNULL, stderr=terminal, check=True
    )
    assert os.read(reader, 999).count(f'{shlex.quote(sys.executable)} -m pip install ".[fast]"'.encode()) == 1


@pytest.mark.parametrize(("sittings", "starts"), [(19, False), (20, True)])
def test_a_showdowns_size_counts_its_systems(sittings, starts, monkeypatch):
    asked = []
    monkeypatch.setattr("baccarat_dos.cli.engines._WORTH_STARTING", 250)
    monkeypatch.setattr("baccarat_dos.cli.engines._is_installed", lambda: asked.append(True))
    run("compare", f"--sittings={sittings}", "--hands=10", "--systems=flat,oscar")
    assert asked == [True] * starts


@needs_numba
@pytest.mark.parametrize("system", ["long.toml", "card-count"])
def test_they_agree_after_a_stacked_shoe_and_on_a_list_that_keeps_growing(system, tmp_path, monkeypatch):
    monkeypatch.setattr("baccarat_dos.analysis.fast.engine._HANDS_A_STEP", 777)
    (tmp_path / "long.toml").write_text('name = "Long"\nlist = [1, 2]\nstrike = 1')
    (tmp_path / "shoe").write_text(shoe_for("L" * 30))
    named = tmp_path / system if "." in system else system
    words = ["simulate", "--seed=7", "--hands=30000", "--player=1", "--at-limit=hold", f"--system={named}"]
    plain, compiled = both([*words, f"--shoe={tmp_path / 'shoe'}"], tmp_path)
    assert compiled == plain


OWN_SYSTEMS = {
    "slow.toml": 'name = "Slow"\nunits = [2, 1, 3, 5]\non_loss = 2\non_win = -1',
    "stay.toml": 'name = "Stay"\nunits = [1, 4, 9]\non_loss = "first"\non_win = 2\nat_end = "stay"\nmaximum = 8',
    "front.toml": 'name = "Front"\nlist = [3, 1]\nstrike = 2',
}


@needs_numba
@pytest.mark.parametrize(
    "terms",
    [
        "--banker=1",
        "--player=20 --side-rule=before-last --bankroll=900 --stop-win=300 --stop-loss=800",
        "--banker=25 --limits=25-190 --at-limit=hold --side-rule=follow",
        "--player=7 --at-limit=hold --side-rule=oppose --wait-for=2",
        "--player=50 --side-rule=count --wait-for=1",
    ],
)
def test_the_fast_engines_own_rules_agree_for_every_system(terms, tmp_path, monkeypatch):
    """Most systems fit a table on most terms, so here none is given one."""
    monkeypatch.setattr("baccarat_dos.analysis.fast.wagers.step_table", lambda wager, rules: None)
    monkeypatch.setattr("baccarat_dos.analysis.fast.engine._HANDS_A_STEP", 333)
    for name, text in OWN_SYSTEMS.items():
        (tmp_path / name).write_text(text)
    others = ["martingale@BBPBP", "oscar@before-last", *(str(tmp_path / name) for name in OWN_SYSTEMS)]
    jobs = [
        ["compare", "--sittings=12", "--hands=150", f"--systems={','.join(each)}"]
        for each in (SYSTEMS, others)
    ]
    jobs += [
        ["simulate", "--hands=1500", f"--system={each}"]
        for each in ("thirty-one", "cancellation", *others[:2])
    ]
    for job in jobs:
        plain, compiled = both([*job, *terms.split(), "--seed=7", "--json", "--threads=1"], tmp_path)
        assert compiled == plain, job


A_COMPILED_MODULE = """
from typing import NamedTuple
from baccarat_dos.analysis.fast import compiled

class {name}(NamedTuple):
    odds: int

@compiled
def pays(terms):
    return terms.odds

print(pays({name}(8)))
"""


@needs_numba
def test_the_cache_of_an_older_release_is_no_obstacle(tmp_path):
    for name in ("Terms", "HandTerms"):
        (tmp_path / "money.py").write_text(A_COMPILED_MODULE.format(name=name))
        command = [sys.executable, "-c", "import money"]
        done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
        assert (done.stdout, done.stderr) == ("8\n", "")


@needs_numba
@pytest.mark.parametrize("stops", ["", "--bankroll=900", "--bankroll=5000 --stop-win=900 --stop-loss=7000"])
def test_the_engines_agree_on_sittings_that_are_played_in_parts(stops, tmp_path):
    words = "compare --sittings=2 --hands=70001 --seed=3 --json --systems=flat,martingale,labouchere"
    plain, fast = both([*words.split(), *stops.split()], tmp_path)
    assert plain == fast
