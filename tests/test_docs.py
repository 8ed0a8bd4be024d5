"""The commands in the README and the docs work as they are typed, after the README's set-up."""

import re
import shlex
import shutil
from importlib.util import find_spec

import pytest
from helpers import ROOT
from unattended import run_unattended

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md")))
}
LONG_JOBS = ("README.md", "docs/questions.md")
GAME = ".venv/bin/baccarat-dos"
# These need a serial port and a BBS. All else about them is right if that is the only complaint.
NEEDS = {"--device": "Cannot open /dev/ttyUSB0", "--door": "Cannot read /bbs/node1/DOOR32.SYS"}


def commands_in(page):
    """Each command of each shell block, as its words."""
    lines = "".join(re.findall(r"```sh\n(.*?)```", PAGES[page], re.DOTALL)).splitlines()
    return [shlex.split(command, comments=True) for line in lines for command in line.split(" && ")]


@pytest.mark.parametrize("page", PAGES)
def test_nothing_from_the_virtual_environment_is_expected_on_the_path(page):
    in_the_text = re.findall(r"`([^`\n]+ [^`\n]+)`", PAGES[page])
    for words in (*commands_in(page), *map(str.split, in_the_text)):
        assert not {"baccarat-dos", "python", "pip", "pytest", "ruff", "mypy"} & set(
            words if words[0] == "xvfb-run" else words[:1]
        ), words


@pytest.mark.parametrize("page", PAGES)
def test_the_tools_and_tests_that_are_named_exist(page):
    for name in re.findall(r"-m (tools[.\w]*)", PAGES[page]):
        assert find_spec(name), name
    for name in re.findall(r"\b(?:tests|docs|assets)/[\w/.-]+\.\w+", PAGES[page]):
        assert (ROOT / name).exists(), name
    for name in re.findall(r"`((?:\w+/)+\w+\.py)`", PAGES[page]):
        assert (ROOT / name).exists() or (ROOT / "baccarat_dos" / name).exists(), name


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=[pytest.mark.slow] * (page in LONG_JOBS))
        for page in PAGES
        if any(words[0] == GAME for words in commands_in(page))
    ],
)
def test_the_games_commands_run_in_the_order_given(page, tmp_path, monkeypatch):
    def no_port(name, *_, **__):
        raise FileNotFoundError(2, name)

    monkeypatch.setattr("serial.Serial", no_port)  # in case the developer has one
    for folder in ("docs", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for words in (words[1:] for words in commands_in(page) if words[0] == GAME):
        done = run_unattended(*words, cwd=tmp_path)
        if complaint := next((NEEDS[flag] for flag in NEEDS if flag in words), None):
            assert done.stderr.replace("\\", "/").startswith(f"baccarat-dos: {complaint}: ")
        else:
            assert (done.returncode, bool(done.stdout)) == (0, True), (words, done.stderr)


def test_the_example_system_is_the_one_that_is_shown():
    assert f"```toml\n{(ROOT / 'docs' / 'slow.toml').read_text()}```" in PAGES["docs/lab.md"]


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_to_a_file_and_its_heading(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^#)"]*)#?([^)"]*)', PAGES[page]):
        target = ((ROOT / page).parent / name).resolve() if name else ROOT / page
        assert target.exists(), name
        headings = re.findall(r"(?m)^#+ (.*)", PAGES.get(target.relative_to(ROOT).as_posix(), ""))
        assert anchor in {"", *(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)}
