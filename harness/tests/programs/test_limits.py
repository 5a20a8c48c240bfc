"""Each kind of verdict, and the limits behind them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import PROGRAMS, report, run, write

SUM = PROGRAMS / "sum"
RIGHT = (SUM / "right.py").read_text()
SEVEN = ("--where", "n == 1", "--where", "a == 7", "--cases", 1, "--seed", 1, "--shrink-time", 0)
BURN = "import time\nwhile time.process_time() < {}: pass\n"


def check(program, *arguments, problem=SUM, status=0):
    [result] = report("check", problem, program, *SEVEN, *arguments, status=status)["results"]
    assert result["cases"] == 1
    return result


def failure(program, *arguments, problem=SUM):
    [found] = check(program, *arguments, "--no-save", problem=problem, status=1)["failures"]
    return found


def problem_with(settings="", oracle=RIGHT):
    text = (SUM / "problem.toml").read_text().replace("right.c", "oracle.py")
    write("own/oracle.py", oracle)
    return write("own/problem.toml", text + settings).parent


def test_answers_compare_by_tokens_unless_exact():
    program = write("mine.py", 'print("\\n  7 \\r\\n")')
    assert check(program)["status"] == "passed"
    assert failure(program, "--exact")["kind"] == "wrong-answer"
    assert check(SUM / "right.py", "--exact")["status"] == "passed"


@pytest.mark.parametrize("output", ["", "7 7", "77", "7.0", "7\0"])
def test_nearly_right_is_wrong(output):
    found = failure(write("mine.py", f"print({output!r}, end='')"))
    assert (found["kind"], found["actual"]) == ("wrong-answer", output)


def test_a_signal_is_a_crash():
    found = failure(write("mine.c", "int main(void) { return *(volatile int*)0; }"))
    assert (found["kind"], found["detail"]) == ("crash", "signal 11 (Segmentation fault)")


def test_a_bad_status_is_a_crash_even_after_the_right_answer():
    source = "import sys\nprint(7)\nfor i in range(50000): print(i, file=sys.stderr)\nexit(3)\n"
    found = failure(write("mine.py", source))
    lines = found["detail"].splitlines()
    assert (found["kind"], lines[0], lines[-1]) == ("crash", "exit status 3", "49999")
    assert len(lines) <= 11


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("mine.py", "print(1 // 0)", "ZeroDivisionError"),
        ("mine.js", "null.size;", "TypeError"),
        (
            "mine.java",
            "class A { public static void main(String[] a) { a[0] = null; } }",
            "ArrayIndexOutOfBoundsException",
        ),
        ("mine.rs", 'fn main() { panic!("no such cell"); }', "no such cell"),
        (
            "mine.go",
            "package main\nfunc f(n int) { if n == 0 { panic(`no such cell`) }; f(n - 1) }\n"
            "func main() { f(30) }",
            "panic: no such cell",
        ),
    ],
    ids=["py", "js", "java", "rs", "go"],
)
def test_a_crash_shows_its_cause(name, source, cause):
    found = failure(write(name, source))
    assert found["kind"] == "crash"
    assert cause in found["detail"]
    assert os.environ["XDG_CACHE_HOME"] not in found["detail"]


def test_an_endless_loop_is_a_timeout():
    found = failure(write("mine.c", "int main(void) { for (;;); }"), "--time-limit", 0.1)
    assert (found["kind"], found["detail"]) == ("timeout", "more than 0.1 s of CPU time")


def test_sleeping_is_not_cpu_time():
    program = write(
        "mine.c",
        '#include <stdio.h>\n#include <unistd.h>\nint main(void) { usleep(500000); puts("7"); }',
    )
    assert check(program, "--time-limit", 0.2)["status"] == "passed"


def test_sleeping_for_ever_meets_the_wall_clock():
    found = failure("--command=sleep 1000", "--time-limit", 0.1)
    assert found["kind"] == "timeout"
    assert "still waiting" in found["detail"]


def test_a_thread_that_waits_for_a_core_is_not_asleep():
    core = min(os.sched_getaffinity(0))
    # The thread gives way to the rival, and gets its core back when the rival has had enough.
    rival = f"""
import os, time
os.sched_setaffinity(0, [{core}])
end = time.time() + 3
while time.time() < end: pass
"""
    source = f"""
import os, threading, time
def work():
    os.sched_setaffinity(0, [{core}])
    os.nice(10)
    while time.thread_time() < 0.3: pass
    print(7)
threading.Thread(target=work).start()
"""
    program = write("mine.py", source)
    with subprocess.Popen([sys.executable, "-c", rival]) as busy:
        try:
            assert check(program, "--time-limit", 1)["status"] == "passed"
        finally:
            busy.kill()


def test_the_time_of_a_programs_children_counts():
    found = failure("--command=sh -c '(while :; do :; done) & wait'", "--time-limit", 0.1)
    assert found["detail"] == "more than 0.1 s of CPU time"


def test_a_language_gets_an_allowance_but_the_option_is_taken_as_given():
    problem = problem_with("time_limit = 0.1\n")
    program = write("mine.py", BURN.format(0.3) + RIGHT)
    assert check(program, problem=problem)["status"] == "passed"
    found = failure(program, "--time-limit", 0.1, problem=problem)
    assert found["detail"] == "more than 0.1 s of CPU time"
    table = write("more.toml", "[python]\ntime_factor = 1.5\nextra_seconds = 0.1\n")
    found = failure(program, "--languages", table, problem=problem)
    assert found["detail"] == "more than 0.25 s of CPU time"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("mine.py", "import time\nheld = b'x' * (200 << 20)\ntime.sleep(0.2)\nprint(7)"),
        ("mine.js", "const held = [];\nfor (;;) held.push(new Array(1e5).fill(1));"),
        (
            "mine.java",
            "class A { public static void main(String[] a) { var b = new long[1 << 26]; } }",
        ),
    ],
    ids=["py", "js", "java"],
)
def test_too_much_memory_is_a_verdict_of_its_own(name, source):
    assert failure(write(name, source), "--memory-limit", 100)["kind"] == "memory"


def test_memory_that_is_never_touched_does_not_count():
    source = """
#include <stdio.h>
volatile char spare[1 << 30];
int main(void) { printf("%d", 7 + spare[9]); }
"""
    assert check(write("mine.c", source), "--memory-limit", 64)["status"] == "passed"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "mine.c",
            "#include <stdio.h>\n"
            "int f(int n) { volatile int a[32] = {0}; return n ? f(n - 1) + a[n % 32] : 7; }\n"
            'int main(void) { printf("%d", f(500000)); }',
        ),
        ("mine.js", "const f = (n) => (n ? f(n - 1) + 0 : 7);\nconsole.log(f(500000));"),
        (
            "mine.java",
            "class A { static int f(int n) { return n > 0 ? f(n - 1) + 0 : 7; }\n"
            "public static void main(String[] a) { System.out.println(f(500000)); } }",
        ),
    ],
    ids=["c", "js", "java"],
)
def test_the_stack_may_grow_to_the_memory_limit(name, source):
    assert check(write(name, source), "--time-limit", 20)["status"] == "passed"


def test_endless_output_is_an_output_limit():
    found = failure("--command=yes", "--time-limit", 20)
    assert (found["kind"], found["detail"]) == ("output-limit", "more than 32 MB of output")
    assert len(found["actual"]) <= 4096


def test_a_failure_that_does_not_repeat_is_flaky_and_is_not_shrunk():
    once = f"""
import os
if not os.path.exists(p := {str(Path("seen").resolve())!r}):
    open(p, 'w')
    exit(1)
"""
    given = write("given.in", "3\n5 6 7\n")
    [result] = report("shrink", SUM, write("mine.py", once + RIGHT), given, status=1)["results"]
    [found] = result["failures"]
    assert (found["kind"], found["input"]) == ("flaky", "3\n5 6 7\n")
    assert found["detail"].startswith("crash once, and then passed")


def test_different_kinds_are_reported_and_shrunk_separately():
    source = (SUM / "right.c").read_text().replace("+= value", "+= value < 0 ? -value : value")
    program = write("mine.c", source.replace("return 0;", "return n >= 3;"))
    search = ("--seed", 1, "--cases", 200, "--where", "n <= 4", "--shrink-time", 100)
    [result] = report("check", SUM, program, *search, status=1)["results"]
    assert sorted((found["kind"], found["input"]) for found in result["failures"]) == [
        ("crash", "3\n0 0 0\n"),
        ("wrong-answer", "1\n-1\n"),
    ]


@pytest.mark.parametrize(
    "oracle",
    [
        "raise ValueError('lost')",
        "if int(input()) > 5: raise ValueError('lost')\nprint(sum(map(int, input().split())))",
    ],
    ids=["always", "sometimes"],
)
def test_an_oracles_failure_is_not_the_solvers(oracle):
    arguments = ("check", problem_with(oracle=oracle), SUM / "right.c", "--seed", 1, "--cases", 200)
    said = run(*arguments, status=3).stderr
    assert "the oracle own/oracle.py failed" in said
    assert "ValueError: lost" in said
    assert "on this input" in said
    [result] = report(*arguments, status=3)["results"]
    assert (result["status"], result["failures"]) == ("error", [])
