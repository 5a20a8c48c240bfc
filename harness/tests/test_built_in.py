"""What is promised of the two built-in problems as a whole."""

import json

import pytest
from conftest import BINARY, ROOT, report, run


@pytest.mark.parametrize("seed", range(25))
def test_first_hit_on_ties_ends_at_the_zero_matrix(seed):
    arguments = ["--ignore-domain", "--where", "R == C", "--seed", seed]
    replay = ["--no-replay"] if seed else []
    (result,) = report("check", "lucky", "first-hit", *arguments, *replay, status=1)["results"]
    assert [failure["input"] for failure in result["failures"]] == ["2 2\n0 0\n0 0\n"]


def test_every_fireball_variant_is_verified_on_a_million_inputs():
    scope = ["N == 4", "M == 3", "K == 3", "r <= 2", "c <= 3", "m == 9", "s <= 3"]
    found = report("verify", "fireball", *(f"--where={rule}" for rule in scope))
    count = 6 * 5 * 4 * (3 * 8) ** 3
    assert count > 10**6
    assert [(r["status"], r["cases"]) for r in found["results"]] == [("passed", count)] * 4
    assert found["problems"][0]["classes"]["a second merge"] > 0


@pytest.mark.parametrize("problem", ["fireball", "lucky"])
def test_the_shipped_corpus_catches_every_faulty_variant(problem):
    faulty = report("list", problem)["problems"][0]["faulty"]
    results = report("replay", problem, *faulty, status=1)["results"]
    assert [r["solver"] for r in results if r["status"] == "failed"] == faulty


@pytest.mark.parametrize(
    "name", ["reverse", "coupling", "bound5", "difference-one", "nested-lists"]
)
def test_a_shrinking_challenge_reaches_its_minimum(name):
    folder = ROOT / "harness/benchmarks/challenges" / name
    arguments = ["--seed", 1, "--cases", 20000, "--shrink-time", 300]
    (result,) = report("check", folder, "property.cpp", *arguments, status=1)["results"]
    assert result["failures"][0]["input"] == (folder / "minimum.txt").read_text(), json.dumps(
        result
    )


@pytest.mark.parametrize("test", ["Lucky.VariantsAgree", "Fireball.VariantsAgree"])
def test_the_agree_tests_replay_their_whole_corpus(test):
    env = {"CROSSCHECK_CORPUS": str(ROOT / "corpus"), "RC_PARAMS": "max_success=0"}
    program = BINARY.parent / "crosscheck_properties"
    said = run(f"--gtest_filter={test}", binary=program, env=env).stdout
    assert f"and {len(list((ROOT / 'corpus' / test).iterdir()))} saved cases" in said
