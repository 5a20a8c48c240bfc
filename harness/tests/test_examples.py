"""The manual's example problems."""

import pytest
from conftest import EXAMPLES, report, without

FOLDERS = sorted(file.parent.name for file in EXAMPLES.glob("*/problem.toml"))
# The smallest input on which each faulty solver fails, or its sizes, with ; for a line break.
SMALLEST = {
    "big-addition": "1 99;",
    "hidden-number": "2 2;",
    "lru-cache": "2;5;",
    "merge-intervals": "2;0 2;1 1;",
    "move-zeroes": "3;0 1 -1;",
    "pair-sum": "3;",
    "parent-array": "3;1 2;",
    "polygon-diameter": "4;",
    "reverse-list": "2;0 0;",
    "tree-depth": "2;0 0;",
    "word-groups": "2;aab;abb;",
    "zero-triples": "3;0 0 0;",
}


@pytest.mark.parametrize("name", FOLDERS)
def test_an_example_passes_its_right_solver(name):
    # The limit is generous because the machine may be busy.
    found = report("check", EXAMPLES / name, "--seed", 1, "--cases", 60, "--time-limit", 60)
    assert all(r["cases"] == 60 and r["unchecked"] < 40 for r in found["results"])


@pytest.mark.parametrize("name", FOLDERS)
def test_an_example_catches_its_faulty_solver(name):
    # The shrinker is to end by itself, and not by the clock. From seed 1, the cache's takes long.
    options = "--seed", 4 if name == "lru-cache" else 1, "--shrink-time", 120 * (name in SMALLEST)
    small_only = without("large", "worst-steps", "sanitizers")
    found = report("score", EXAMPLES / name, "--cases", 3000, *options, *small_only)
    [result] = found["results"]
    assert result["found"]
    assert result["input"].replace("\n", ";").startswith(SMALLEST.get(name, ""))
