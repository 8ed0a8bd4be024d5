"""The table of tests that the ordinary run only samples."""

import pytest
from helpers import ROOT
from sampling import QUICK_CASES, evenly_spread


@pytest.mark.parametrize("file", QUICK_CASES)
def test_every_test_in_the_table_exists(file):
    source = (ROOT / "tests" / file).read_text(encoding="utf-8")
    assert [test for test in QUICK_CASES[file] if f"def {test}(" not in source] == []


@pytest.mark.parametrize(
    ("wanted", "total", "places"),
    [(0, 5, []), (1, 5, [0]), (3, 9, [0, 4, 8]), (4, 4, [0, 1, 2, 3]), (4, 1, [0])],
)
def test_the_quick_cases_are_spread_over_all_of_them(wanted, total, places):
    assert sorted(evenly_spread(wanted, total)) == places
