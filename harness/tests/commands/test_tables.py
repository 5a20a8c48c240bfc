"""The table that ends a run of a folder of solvers or of several problems, and its CSV file."""

import csv
from contextlib import chdir
from pathlib import Path

from conftest import ADD, add_problem, run, write

QUICK = "--seed", 1, "--cases", 60
WRONG = "a, b = map(int, input().split())\nprint(a + b + (a > 6))"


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


def test_a_csv_replaces_no_other_file():
    call = "check", add_problem(), "add/oracle.py", *QUICK, "--csv"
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


def test_an_oracle_that_does_not_compile_is_not_held_against_a_solver():
    run("check", add_problem(oracle="def ("), write("s.py", ADD), "--csv", "v.csv", status=2)
    assert ",no-verdict," in Path("v.csv").read_text("utf-8-sig")
