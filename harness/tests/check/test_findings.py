"""What a report adds to a counterexample, so that it is enough to fix the bug."""

import pytest
from conftest import add_problem, check_one, report, run, write


def failure_of(solver, *more, case="1 2", problem=None):
    found = report("replay", problem or add_problem(), solver, "--text", case, *more, status=1)
    return found["results"][0]["failures"][0]


def test_a_report_has_the_end_of_standard_error_and_explain_has_all():
    write("m.py", "import sys\nfor i in range(30): print(f'step {i}.', file=sys.stderr)\nprint(0)")
    call = add_problem(), "m.py", "--text", "1 2"
    shown = run("replay", *call, status=1).stdout
    assert "step 29." in shown and "step 0." not in shown
    assert "step 0." in run("explain", *call, status=1).stdout
    assert failure_of("m.py")["stderr"].endswith("step 29.\n")


def test_explain_builds_with_the_users_own_macros():
    debug = '#if defined LOCAL && !defined ONLINE_JUDGE\nfputs("peek", stderr);\n#endif\n'
    call = "explain", add_problem(), write("m.c", f"#include <stdio.h>\nint main() {{\n{debug}}}")
    call += "--text", "1 2", "--define", "LOCAL"
    assert "peek" not in run(*call, status=1).stdout
    assert "peek" in run(*call, "--undefine", "ONLINE_JUDGE", status=1).stdout


@pytest.mark.parametrize(
    ("name", "source", "place"),
    [
        ("m.c", "int* volatile p;\nvoid put() {\n  *p = 1; }\nint main() { put(); }", "m.c:3"),
        ("m.cpp", "int main() {\n\n  throw 1; }", "m.cpp:3"),
        ("m.py", "def f():\n\n    1 // 0\nf()", 'm.py", line 3'),
        ("m.js", "function f() {\n\n  null.x; }\nf();", "m.js:3"),
        (
            "M.java",
            "class M {\n  public static void main(String[] a) {\n    a[0] = null; } }",
            ".java:3",
        ),
        ("m.rs", "fn main() {\n\n    panic!(); }", "m.rs:3"),
        ("m.go", "package main\nfunc main() {\n\tpanic(1) }", ".go:3"),
    ],
)
def test_a_crash_names_its_line(name, source, place):
    assert place in "".join(failure_of(write(name, source))["backtrace"])


def test_the_nearest_input_that_passes_is_shown():
    write("m.py", "a, b = map(int, input().split())\nprint(min(a, 36) + b)")
    [result] = report("check", add_problem(), "m.py", "--seed", 1, "--cases", 40, status=1)[
        "results"
    ]
    [failure] = result["failures"]
    assert (failure["input"], failure["near_pass"]["input"]) == ("37 1\n", "36 1\n")


@pytest.mark.parametrize(
    ("right", "given", "option"),
    [
        ("1\\n2", "2\\n1", "--compare unordered"),
        ("1 2", "2 1", "--compare unordered-deep"),
        ("Yes", "YES", "--ignore-case"),
        ("0.3333333", "0.333333", "--tolerance 1e-6"),
    ],
)
def test_the_option_that_would_accept_an_answer_is_named(right, given, option):
    problem = add_problem(oracle=f"print('{right}')")
    [note] = failure_of(write("m.py", f"print('{given}')"), problem=problem)["notes"]
    assert note.endswith(option)
    run("replay", problem, "m.py", "--text", "1 2", *option.split())


def test_a_plainly_wrong_answer_gets_no_such_hint():
    assert failure_of(write("m.py", "print(4)"))["notes"] == []


def test_the_test_that_differs_is_marked():
    limits = 'constraints = ["1 <= t, x <= 9"]\noracle = "o.py"'
    write("p/problem.toml", f'input = "t\\nrepeat t {{\\nx\\n}}"\n{limits}')
    write("p/o.py", "for _ in range(int(input())): print(input())")
    write("m.py", "for _ in range(int(input())): print(int(input()) % 7)")
    assert failure_of("m.py", case="3\\n1\\n8\\n2", problem="p")["notes"] == [
        "the answers first differ on test 2 of 3"
    ]


def test_lines_after_a_trace_was_cut_are_not_called_unrun():
    write("m.py", "for i in range(50000): i += 1\nprint(sum(map(int, input().split())))")
    result = check_one(add_problem(), "m.py", "--without=small", "--without=worst-steps", cases=270)
    assert result["lines_not_run"] is None
