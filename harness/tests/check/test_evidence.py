"""A guess is no verdict, and nothing passes or earns points without evidence."""

import csv
import re
from pathlib import Path

import pytest
from conftest import ADD, add_problem, report, run, write

QUICK = "--seed", 1, "--cases", 60, "--shrink-time", 1, "--blind"


def fails_only_on_a_guess():
    for number, pair in enumerate(["2 9", "9 3", "4 7", "5 2"]):
        write(f"samples/{number}.in", pair + "\n")
    write("o.py", ADD)
    write("m.py", "a, b = map(int, input().split())\nprint(a + b + (a == b))")
    return "m.py", "--oracle", "o.py", "--samples", "samples"


def test_a_guess_is_undecided_and_fails_no_replay_until_it_is_confirmed():
    call = fails_only_on_a_guess()
    said = run("check", *call, *QUICK, "--csv", "v.csv", status=4).stdout
    assert "Does the statement allow this input?" in said
    assert ",undecided,undecided," in Path("v.csv").read_text()
    assert report("replay", *call)["results"][0]["status"] == "undecided"
    assert report("replay", *call, "--no-guess")["results"][0]["status"] == "passed"
    case = re.search(r"--confirm (\w+)", said)[1]
    run("replay", *call, "--case", case, status=4)
    run("replay", *call, "--confirm", case, status=1)
    [failure] = report("replay", *call, status=1)["results"][0]["failures"]
    assert failure["legality"] == "confirmed"


def test_a_real_failure_outranks_an_undecided_one():
    found = report("check", write("w.py", "print(0)"), *fails_only_on_a_guess(), *QUICK, status=1)
    assert [one["status"] for one in found["results"]] == ["failed", "undecided"]


def test_a_guess_keeps_the_examples_tabs():
    write("samples/1.in", "1\t9\n")
    write("samples/2.in", "8\t2\n")
    write("o.py", ADD)
    write("m.py", "a, b = input().split('\\t')\nprint(int(a) + int(b))")
    assert (
        report("check", "m.py", "--oracle", "o.py", "--samples", "samples", *QUICK)["results"][0][
            "checked"
        ]
        > 9
    )


def test_two_silent_programs_do_not_pass():
    said = run("check", add_problem(oracle="print()"), write("m.py", ""), *QUICK, status=2).stderr
    assert "neither it nor the oracle printed anything" in said


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "m.py",
            (
                "from types import SimpleNamespace as N\n"
                "class Solution:\n"
                "  def f(self, a: int):\n"
                "    return N(val=a, next=None, more=MORE)"
            ),
        ),
        (
            "m.js",
            (
                "/** @param {number} a */\n"
                "var f = function (a) { return { val: a, next: null, more: MORE }; };"
            ),
        ),
    ],
)
def test_all_of_a_returned_node_is_compared(name, source):
    oracle = write("o" + name, source.replace("MORE", "1"))
    run("check", write(name, source.replace("MORE", "2")), "--oracle", oracle, *QUICK, status=1)


SUBTASKS = '[profiles.small]\nwhere = ["a <= 50"]\npoints = 30\n[profiles.full]\npoints = 70\n'


def marks_of(source, settings="", *more, status):
    run(
        "check",
        add_problem(settings + SUBTASKS),
        write("m.py", source),
        *QUICK,
        "--csv",
        "v.csv",
        *more,
        status=status,
    )
    return next(csv.DictReader(Path("v.csv").open(encoding="utf-8-sig")))


def test_a_counterexample_counts_against_each_subtask_that_it_lies_in():
    # The small subtask runs first, and by then the program has not gone wrong.
    marker = Path("seen").resolve()
    source = (
        "import os\n"
        "a, b = map(int, input().split())\n"
        f"if a > 50: open('{marker}', 'w')\n"
        f"print(a + b + os.path.exists('{marker}'))"
    )
    assert marks_of(source, status=1)["small"] == "0"


def test_a_subtask_whose_own_answers_are_unchecked_gives_no_points():
    row = marks_of(ADD, 'oracle_where = ["a <= 50"]\n', status=0)
    assert (row["verdict"], row["small"], row["full"]) == ("unchecked", "30", "unchecked")


def test_students_who_break_the_interactor_do_not_end_the_marking():
    write(
        "talk.py", "import sys\nprint(1, flush=True)\nexit(sys.stdin.readline().split()[1] != 'b')"
    )
    for name, says in {
        "none": "",
        "short": "print('a', flush=True)\ninput()",
        "right": "print('a b')",
    }.items():
        write(f"class/{name}.py", "input()\n" + says)
    found = report(
        "check", add_problem(), "class", "--interactor", "talk.py", "--cases", 2, status=2
    )
    assert [one["status"] for one in found["results"]] == ["failed", "passed", "error"]


@pytest.mark.parametrize(
    "sleep", ["time.sleep(0.6)", "threading.Event().wait(0.6)", "select.epoll().poll(0.6)"]
)
def test_a_sleep_in_another_thread_is_no_deadlock(sleep):
    write("talk.py", "print(1, flush=True)\ninput()")
    write(
        "m.py",
        (
            "import select, threading, time\n"
            "input()\n"
            f"threading.Thread(target=lambda: ({sleep}, print(1, flush=True))).start()"
        ),
    )
    run("replay", add_problem(), "m.py", "--interactor", "talk.py", "--text", "1 2")


def test_a_minus_sign_after_a_range_is_a_letter():
    write("p/problem.toml", 'input = "s:string"\nconstraints = ["s in [a-c-x]", "len(s) == 1"]')
    assert [run("validate", "p", write("a.in", c), status=None).returncode for c in "-xm"] == [
        0,
        0,
        1,
    ]
