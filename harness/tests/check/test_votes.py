"""Solvers with no oracle, which judge each other."""

import shlex
from pathlib import Path

from conftest import ADD, add_problem, report, run, write

QUICK = "--seed", 1, "--cases", 60
WRONG = "a, b = map(int, input().split())\nprint(a + b + (a > 6))"


def solvers(*sources):
    return [write(f"s{i}.py", source) for i, source in enumerate(sources)]


def verdicts(found):
    return [r["failures"][0]["kind"] if r["failures"] else r["status"] for r in found["results"]]


def test_three_solvers_vote_and_no_answer_is_stored():
    call = add_problem(oracle="1 / 0"), *solvers(ADD, WRONG, ADD), "--no-oracle"
    found = report("check", *call, *QUICK, status=1)
    assert verdicts(found) == ["passed", "wrong-answer", "passed"]
    [failure] = found["results"][1]["failures"]
    assert (failure["input"], failure["expected"]) == ("7 1\n", "8\n")
    assert not list(Path("corpus").rglob("*.ans"))
    assert "agreed with the others" in run(*shlex.split(failure["reproduce"])[1:], status=1).stdout


def test_two_solvers_disagree():
    found = report(
        "check", add_problem(), *solvers(ADD, WRONG), "--no-oracle", "--seed", 1, status=1
    )
    assert verdicts(found) == ["disagreement"] * 2 and found["results"][0]["cases"] < 100


def test_one_solver_is_run_for_crashes_and_limits_alone():
    call = "check", add_problem(), "--no-oracle", *QUICK
    text = run(*call, *solvers(WRONG)).stdout
    assert (
        "ran within its limits on" in text and "no answer checked" in text and "passed" not in text
    )
    run(*call, "s0.py", "--min-cases", 1, status=2)
    assert verdicts(report(*call, *solvers(WRONG + "\nassert b < 9"), status=1)) == ["crash"]


def test_a_checker_alone_judges():
    checker = "import sys\ngiven, said = (open(f).read().split() for f in sys.argv[1:3])\n"
    checker += "sys.exit(3 * (sum(map(int, given)) != int(said[0])))"
    call = "check", add_problem(), "--no-oracle", "--checker", write("check.py", checker), *QUICK
    assert report(*call, *solvers(ADD))["results"][0]["checked"] == 60
    [failure] = report(*call, *solvers(WRONG), "--shrink-time", 0, status=1)["results"][0][
        "failures"
    ]
    assert (failure["kind"], failure["expected"]) == ("wrong-answer", None)


def test_feedback_names_no_other_voter():
    run(
        "check",
        add_problem(),
        *solvers(ADD, WRONG, ADD),
        "--no-oracle",
        *QUICK,
        "--feedback",
        "out",
        status=1,
    )
    page = Path("out/s1.py.html").read_text()
    assert "most of the other programs" in page and "s0.py" not in page
