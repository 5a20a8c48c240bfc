"""Solvers with no oracle, a folder of submissions, and several problems at once."""

import csv
import shlex
from contextlib import chdir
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


def test_a_folder_ends_in_a_table_with_a_csv_and_feedback():
    write("class/ann/main.py", ADD)
    write("class/=1+1.py", "print('@SUM(A1), \"x\"')")
    write("class/민수.py", WRONG)
    write("class/broken.py", "def (")
    write("class/notes.txt", "")
    write("class/.hidden.py", "")
    call = (
        "check",
        Path("..", add_problem()),
        ".",
        *QUICK,
        "--csv",
        "../all.csv",
        "--feedback",
        "../out",
    )
    with chdir("class"):
        table = run(*call, status=2).stdout.split("\n\n")[-2].splitlines()
    assert [line.split()[:2] for line in table[1:-1]] == [
        ["=1+1.py", "wrong-answer"],
        ["ann/main.py", "passed"],
        ["broken.py", "does-not-compile"],
        ["민수.py", "wrong-answer"],
    ]
    rows = list(csv.DictReader(Path("all.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[0]["solver"], rows[0]["actual"]) == ("'=1+1.py", '\'@SUM(A1), "x"')
    assert (rows[3]["input"], rows[3]["status"]) == ("7 1", "failed")
    pages = {page.name: page.read_text() for page in Path("out").iterdir()}
    assert sorted(pages) == ["1-1.py.html", "broken.py.html", "민수.py.html"]
    assert "SyntaxError" in pages["broken.py.html"]
    assert not any(name in pages["민수.py.html"] for name in ("ann/", "broken", "1+1"))
    write("class/민수.py", ADD)
    with chdir("class"):
        run(*call, status=2)
    assert not Path("out/민수.py.html").exists()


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


def test_a_csv_replaces_no_other_file():
    call = "check", add_problem(), *solvers(ADD), *QUICK, "--csv"
    assert "would replace" in run(*call, write("marks.csv", "name,mark"), status=2).stderr
    assert Path("marks.csv").read_text() == "name,mark"


def test_several_problems_are_checked_though_one_is_damaged():
    for name, source in (("a", ADD), ("c", WRONG)):
        write(add_problem('solvers = ["s.py"]', f"set/{name}") + "/s.py", source)
    write("set/b/problem.toml", "input = 5")
    write("set/README.md", "")
    done = run("check", *sorted(Path("set").iterdir()), *QUICK, status=2)
    assert "passed over 'set/README.md'" in done.stderr and "set/b/problem.toml:1" in done.stderr
    table = done.stdout.split("\n\n")[-2].splitlines()
    assert [line.split()[2] for line in table[1:-1]] == ["passed", "no-verdict", "wrong-answer"]


def test_a_bare_check_points_to_the_problem_here():
    add_problem(folder=".")
    assert "check .`" in run("check", "--cases", 1, "--no-replay", status=None).stderr
