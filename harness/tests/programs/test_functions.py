"""C++ solvers that misbehave, and what the GoogleTest suites do when they fail."""

import re
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, repeatable, report, run

UNRULY = BINARY.parent / "crosscheck_unruly"


def suite(name, **options):
    return run(f"--gtest_filter=unruly/{name}", binary=UNRULY, **options).stdout


@pytest.mark.parametrize(
    ("solver", "kind", "limit"),
    [
        ("crashes", "crash", 30),
        ("throws", "crash", 30),
        ("exits", "crash", 30),
        ("hangs", "timeout", 0.2),
        ("hoards", "memory", 30),
    ],
)
def test_it_gets_a_verdict_and_a_shrunk_input_and_the_run_goes_on(solver, kind, limit):
    arguments = ["--seed", 1, "--cases", 300, "--time-limit", limit, "--shrink-time", 120]
    bad, good = report("check", "unruly", solver, "chatty", *arguments, binary=UNRULY, status=1)[
        "results"
    ]
    assert [(f["kind"], f["input"]) for f in bad["failures"]] == [(kind, "1\n100\n")]
    assert (good["status"], good["cases"]) == ("passed", 300)


def test_a_function_that_keeps_state_is_flaky():
    found = report(
        "check", "unruly", "remembers", "--seed", 1, "--jobs", 1, binary=UNRULY, status=1
    )
    assert [f["kind"] for f in found["results"][0]["failures"]] == ["flaky"]


@pytest.mark.parametrize(
    ("name", "smallest"),
    [("agrees_with_the_oracle.wrong/default", "1\n100\n"), ("short.chatty", "3\n0 0 0\n")],
)
def test_a_failing_suite_shrinks_saves_and_says_how_to_reproduce(name, smallest):
    output = suite(name, status=1)
    assert [path.read_text() for path in Path("corpus/unruly").glob("*.in")] == [smallest]
    command = re.search(r"reproduce +(.*)", output)[1]
    again = subprocess.run(["bash", "-c", command], capture_output=True, text=True)
    assert again.returncode == 1 and "wrong answer" in again.stdout


def test_a_suite_takes_the_times_of_a_campaign_and_of_shrinking():
    name = "agrees_with_the_oracle.chatty/default"
    assert "passed 200 cases" in suite(name)
    for variable in "CROSSCHECK_TIME", "CROSSCHECK_TOTAL_TIME":
        assert f"{variable} takes a number" in suite(name, status=1, env={variable: "1h"})
    said = suite(name, env={"CROSSCHECK_TOTAL_TIME": "2"})
    assert "passed" in said and "passed 200 cases" not in said
    suite("short.chatty", status=1, env={"CROSSCHECK_SHRINK_TIME": "0"})
    assert next(Path("corpus/unruly").glob("*.in")).read_text() != "3\n0 0 0\n"


def test_a_saved_case_becomes_a_test_for_each_solver():
    run("corpus", "add", "unruly", "-", "--name", "big", stdin="1\n500\n", binary=UNRULY)
    assert "PASSED  ] 1 test" in suite("corpus.big/chatty")
    assert "wrong answer" in suite("corpus.big/wrong", status=1)


def test_rc_params_shorten_and_reseed_a_suite():
    assert "PASSED  ] 1 test" in suite("short.chatty", env={"RC_PARAMS": "max_success=1"})
    suite("short.chatty", env={"RC_PARAMS": "seed=987"}, status=1)
    assert "987" in next(Path("corpus/unruly").glob("*.toml")).read_text()


def test_an_uncaught_faulty_solver_and_a_missing_class_fail():
    assert "was not caught" in suite("catches.faulty/is_right", status=1)
    assert "in the class 'empty'" in suite("generators.reach_every_class", status=1)


def test_a_faulty_solver_must_get_the_verdict_that_it_declares():
    assert "PASSED  ] 1 test" in suite("catches.faulty/declares_a_crash")
    said = suite("catches.faulty/misdeclared", status=1)
    assert "it got wrong-answer, not crash" in said


def test_a_search_that_learns_gives_one_result_for_any_number_of_jobs():
    call = "check", "unruly", "chatty", "--property", "rarely", "--seed", 1, "--cases", 3000
    one, three = (report(*call, "--jobs", jobs, binary=UNRULY) for jobs in (1, 3))
    assert repeatable(one) == repeatable(three)
    assert one["problems"][0]["distinct"] == three["problems"][0]["distinct"]


@pytest.mark.parametrize(
    ("solver", "cause"),
    [("crashes-late", "signal 6"), ("throws-late", "worn out"), ("exits-late", "exit()")],
)
def test_a_function_that_fails_only_after_other_calls_is_reported(solver, cause):
    call = "check", "unruly", solver, "chatty", "--seed", 1, "--cases", 300, "--jobs", 1
    bad, good = report(*call, binary=UNRULY, status=1)["results"]
    [failure] = bad["failures"]
    assert (failure["kind"], failure["found_after"], good["status"]) == ("flaky", 100, "passed")
    assert cause in failure["detail"]


def test_discards_are_counted_and_do_not_use_up_the_budget():
    call = "check", "unruly", "chatty", "--seed", 1, "--cases", 200, "--property"
    [result] = report(*call, "rarely", binary=UNRULY)["results"]
    assert result["cases"] == result["checked"] == 200 and result["discarded"] > 100
    for name in ("never", "seldom"):
        [result] = report(*call, name, binary=UNRULY, status=2)["results"]
        assert result["status"] == "error" and result["error"].startswith("gave up")
        assert "gave up" in suite(f"{name}.chatty", status=1)
    suite("seldom.chatty", env={"RC_PARAMS": "max_discard_ratio=100"})
