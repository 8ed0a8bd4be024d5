import compileall
import gc
import signal
from functools import partial
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from types import SimpleNamespace

import pytest
import sampling
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("helpers")

TESTS = Path(__file__).parent

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-screens", action="store_true", help="rewrite tests/screens from the game")
    parser.addoption("--keys", type=int, default=8_000, help="how many keys the slow keyboard test sends")
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")
    parser.addoption(
        "--every-case", action="store_true", help="also run the cases that sampling.py leaves out"
    )
    parser.addoption("--site", help="a built site, for the browser tests to drive in Chromium")
    parser.addoption("--game", help="an installed command for the real-window tests to run")


@pytest.fixture(scope="session")
def new_folder(tmp_path_factory):
    """Makes an empty folder. pytest's own way lists all the earlier ones first, which is slow with thousands."""
    parent = tmp_path_factory.mktemp("folders")
    return lambda: Path(mkdtemp(dir=parent))


@pytest.fixture(autouse=True)
def home(new_folder, monkeypatch):
    """A home of its own for every test and all that it starts, so that none can touch the user's files."""
    folder = new_folder()
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder))
    return folder


@pytest.fixture(autouse=True)
def _helpers_start_afresh(new_folder):
    import helpers

    helpers.SCRATCH[:] = [new_folder()]
    with helpers.CLEANUP:
        yield


@pytest.fixture(autouse=True)
def _the_same_chance_every_time(monkeypatch):
    """Commands with no --seed get seeds that differ from each other, but not from one test run to the next."""
    monkeypatch.setattr("baccarat_dos.cli.options.secrets", SimpleNamespace(randbelow=Random(0).randrange))


@pytest.fixture(autouse=True)
def _text_must_fit_its_place(monkeypatch):
    def fail(text, width):
        raise AssertionError(f"{text!r} does not fit in {width} columns")

    monkeypatch.setattr("baccarat_dos.textmode.screen.cut_short", fail)


@pytest.fixture(autouse=True)
def _few_fair_sets(request, monkeypatch):
    """A thousand take seconds, which only the tests of luck itself need to spend."""
    if request.path.name != "test_luck.py":
        monkeypatch.setattr("baccarat_dos.analysis.luck.MOST_SETS", 3)


@pytest.fixture
def short_showdowns(monkeypatch):
    """For tests that open F6 but do not read its figures, which take half a second each time."""
    from baccarat_dos.analysis.showdown import Terms

    monkeypatch.setattr("baccarat_dos.ui.session_extras.Terms", partial(Terms, sittings=100))


@pytest.fixture
def short_races(monkeypatch):
    """For tests that run the attract loop but do not read its race, which takes a third of a second."""
    monkeypatch.setattr("baccarat_dos.ui.kiosk.attract._RACE_HANDS", 1_000)


@pytest.hookimpl(tryfirst=True)  # before -m selects by mark
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--every-case"):
        for item in sampling.left_out(items, TESTS):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    gc.freeze()  # or every full garbage collection would scan the thousands of collected tests


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.getoption("--slow"):
        pytest.skip("needs --slow")


def pytest_configure():
    # With PYTHONDONTWRITEBYTECODE set, each game that a test starts would otherwise compile the package again.
    compileall.compile_dir(TESTS.parent / "baccarat_dos", quiet=2)

    # Under nohup or in a background job, the games that the tests start would rightly ignore these.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        signal.signal(signal.SIGQUIT, signal.SIG_DFL)


@pytest.fixture
def terminal():
    from terminals import Terminal

    opened = []

    def start(*options, **more):
        opened.append(Terminal(*options, **more))
        return opened[-1]

    yield start
    for each in opened:
        each.game.kill()
        each.game.wait()
