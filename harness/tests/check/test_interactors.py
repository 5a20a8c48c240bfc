"""Problems whose judge talks to the solver."""

from textwrap import dedent

import pytest
from conftest import EXAMPLES, check_one, report, run, write

HIDDEN = EXAMPLES / "hidden-number"


def failure_of(solver, *more, case="5 4", status=1):
    [result] = report("replay", HIDDEN, solver, "--text", case, *more, status=status)["results"]
    return result["failures"][0] if status == 1 else result


def test_a_failure_is_shrunk_saved_and_replayed_with_its_dialogue():
    call = HIDDEN, HIDDEN / "skips_the_last.py"
    [result] = report("check", *call, "--seed", 1, "--cases", 30, status=1)["results"]
    [failure] = result["failures"]
    assert (failure["kind"], failure["input"]) == ("wrong-answer", "2 2\n")
    assert failure["dialogue"].startswith("< 2\n" + 10 * "> ? 1\n< >\n")
    assert "10 guesses were not enough" in failure["detail"]
    assert "> ? 1" in run("replay", *call, status=1).stdout
    assert "> ? 1" in run(*failure["explain"].split()[1:], status=1).stdout
    assert report("replay", HIDDEN, "halving.cpp")["results"][0]["checked"] == 1


@pytest.mark.parametrize(
    ("name", "source", "kind", "words"),
    [
        (
            "m.c",
            '#include <stdio.h>\nint main() { scanf("%*d"); puts("? 1"); scanf(" %*c"); }',
            "timeout",
            "does not flush",
        ),
        ("m.py", "input()\ninput()", "timeout", "it waits to read more"),
        (
            "m.py",
            "input()\nprint('? 1', end='', flush=True)\ninput()",
            "timeout",
            "did not end its line",
        ),
        ("m.py", "input()", "wrong-answer", "it ended before the interactor was done"),
        ("m.py", "input()\nprint('? 4')\ninput()\ninput()", "crash", "the interactor was content"),
        ("m.py", "input()\nprint(1 // 0)", "crash", "ZeroDivisionError"),
        (
            "m.py",
            "input()\nprint('hello', flush=True)\nwhile True: pass",
            "wrong-answer",
            "expected a guess",
        ),
    ],
)
def test_the_ways_to_fail_are_told_apart(name, source, kind, words):
    failure = failure_of(write(name, source), "--time-limit", 20)
    assert failure["kind"] == kind and words in failure["detail"]


def test_an_endless_loop_is_a_timeout_and_a_pause_is_no_deadlock():
    looping = failure_of(write("m.py", "while True: pass"), "--time-limit", 0.3)
    assert "CPU time" in looping["detail"]
    pausing = write("m.py", "import time\ninput()\ntime.sleep(0.6)\nprint('? 4')\ninput()")
    assert failure_of(pausing, status=0)["checked"] == 1


def test_a_solver_that_wakes_while_the_two_are_looked_at_is_in_no_deadlock():
    # To look at all these threads takes a large part of the time, so some pause ends meanwhile.
    interactor = """
        import os, threading
        threading.stack_size(1 << 16)
        never = os.pipe()[0]
        for _ in range(400):
            threading.Thread(target=os.read, args=(never, 1), daemon=True).start()
        for _ in range(10):
            print("go", flush=True)
            input()
        """
    solver = """
        import time
        for turn in range(10):
            input()
            time.sleep(0.3 + 0.003 * turn)
            print("here")
        """
    more = "--interactor", write("i.py", dedent(interactor)), "--time-limit", 20
    assert failure_of(write("m.py", dedent(solver)), *more, status=0)["checked"] == 1


@pytest.mark.parametrize("source", ["print(undefined)", "import os\nos.abort()", "exit(3)"])
def test_the_interactors_own_failure_blames_no_solver(source):
    result = failure_of("halving.cpp", "--interactor", write("i.py", source), status=3)
    assert not result["failures"] and "the interactor i.py failed" in result["error"]


def test_the_kattis_convention_with_no_description():
    write("t/1.in", "3\n")
    write("t/2.in", "9\n")
    write(
        "i.py",
        """import sys
x = int(open(sys.argv[1]).read())
print(x, flush=True)
if int(input()) == x * x: sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("no square")
sys.exit(43)""",
    )
    call = "--interactor", "i.py", "--samples", "t"
    right, wrong = (
        write("r.py", "print(int(input()) ** 2)"),
        write("w.py", "print(int(input()) ** 2 % 50)"),
    )
    assert 'interactor_style = "kattis"' in run("check", right, *call, status=3).stderr
    call += "--interactor-style", "kattis"
    assert check_one(right, *call, cases=5)["checked"] >= 5
    assert "no square" in check_one(wrong, *call, status=1)["failures"][0]["detail"]


def test_a_checker_reads_what_a_testlib_interactor_wrote():
    write("i.py", "import sys\nprint(5, flush=True)\nopen(sys.argv[2], 'w').write(input())")
    write("c.py", "import sys\nsys.exit(open(sys.argv[2]).read() != '6')")
    more = "--interactor", "i.py", "--checker", "c.py"
    assert failure_of(write("m.py", "print(int(input()) + 1)"), *more, status=0)["checked"] == 1
    assert "the checker" in failure_of(write("m.py", "print(input())"), *more)["detail"]
