"""What a pass rests on: checked answers, validators, checkers, tolerances and a steady oracle."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import ADD, add_problem, check_one, repeatable, report, run, write


def test_a_run_that_checked_no_answer_is_an_error_in_every_report():
    add_problem('oracle_where = ["a <= 8"]')
    files = "--junit", "j.xml", "--html", "p.html"
    result = check_one("add", "--command", "echo 0", "--where", "a >= 9", *files, status=2)
    assert (result["status"], result["checked"], result["cases"]) == ("error", 0, 40)
    assert "no answer was checked" in ElementTree.parse("j.xml").find(".//error").get("message")
    assert "<title>crosscheck check · error" in Path("p.html").read_text()
    run("replay", "add", "--command", "echo 0", "--case", "-", stdin="9 9", status=2)


def test_thin_evidence_gets_a_warning():
    right = add_problem(), "add/oracle.py"
    assert check_one(*right)["warnings"] == []
    assert "only 5 answers were checked" in check_one(*right, cases=5)["warnings"][0]
    add_problem(oracle="print('NO')")
    assert "same answer to all 40" in check_one(*right)["warnings"][0]
    assert "warning    the oracle gave the same" in run("check", *right, "--cases", 40).stdout


def test_rejected_cases_do_not_use_up_the_budget_and_one_is_shown():
    add_problem('validator = "valid.sh"')
    source = '#!/bin/sh\nread a b\n[ $((a % 7)) = 3 ] || { echo "$a is no good" >&2; exit 1; }\n'
    write("add/valid.sh", source).chmod(0o755)
    call = "check", "add", "add/oracle.py", "--seed", 1, "--cases", 60
    one, three = (report(*call, "--jobs", jobs) for jobs in (1, 3))
    assert repeatable(one) == repeatable(three) and one["results"][0]["checked"] == 60
    assert "rejected most inputs" in one["results"][0]["warnings"][0]
    *_, note = one["problems"][0]["notes"]
    assert one["problems"][0]["notes"] == three["problems"][0]["notes"]
    assert note.endswith(f"rejects it: {note.splitlines()[1].split()[0]} is no good")
    assert [report(*call, "--shard", s)["results"][0]["checked"] for s in ("1/2", "2/2")] == [
        30
    ] * 2


C = "#include <assert.h>\n#include <stdlib.h>\nint main(void) { %s; }"
JAVA = "class V { public static void main(String[] a) { %s; } }"


@pytest.mark.parametrize(
    ("name", "source", "status"),
    [
        ("v.py", "assert False, 'too big'", 1),
        ("v.py", "raise TypeError('too big')", 1),
        ("v.py", "int('too big')", 1),
        ("v.py", "print(misspelt)", 3),
        ("v.py", "[].size", 3),
        ("v.py", "a, b, c = input().split()", 3),
        ("v.py", "import absent_library", 3),
        ("v.js", "throw new Error('too big')", 1),
        ("v.js", "require('assert')(false, 'too big')", 1),
        ("v.js", "misspelt()", 3),
        ("v.js", "null.size", 3),
        ("v.c", C % 'assert(!"too big")', 1),
        ("v.c", C % "return *(volatile int*)0", 3),
        ("v.java", JAVA % 'assert false : "too big"', 1),
        ("v.java", JAVA % "a[3] = null", 3),
        ("v.rs", 'fn main() { assert!(false, "too big"); }', 1),
        ("v.go", "package main\nfunc main() { var a []int; a[1] = 0 }", 3),
    ],
)
def test_a_validator_that_objects_is_told_from_one_that_breaks(name, source, status):
    write(f"add/{name}", source)
    said = run("validate", add_problem(f'validator = "{name}"'), "-", stdin="1 2", status=status)
    assert ("too big" if status == 1 else f"the validator {name} failed") in said.stderr


SCORER = """import sys
output, answer = (open(name).read().split() for name in sys.argv[2:])
words, status = {} if output == answer else {}
print(words, file=sys.stderr)
sys.exit(status)
"""


@pytest.mark.parametrize(
    ("own", "other", "status"),
    [
        (("ok", 0), ("partially correct (0) no", 0), 1),
        (("ok", 0), ("partially correct (50) half", 50), 1),
        (("ok", 0), ("partially correct (3) few", 3), 1),
        (("ok", 0), ("partially correct (100) all", 100), 0),
        (("ok", 0), ("points 1 of 100", 7), 1),
        (("points 1 all", 7), ("points 0.5 half", 7), 1),
        (("points 1 all", 7), ("points 1 as good", 7), 0),
        (("points 100", 7), ("points 1", 7), 1),
        (("points 0", 7), ("points 0", 7), 3),
    ],
)
def test_only_full_marks_pass(own, other, status):
    write("add/checker.py", SCORER.format(own, other))
    call = "replay", add_problem('checker = "checker.py"'), "--case", "-", "--command"
    run(*call, "echo 4", stdin="1 2", status=status)
    run(*call, "echo 3", stdin="1 2", status=3 if status == 3 else 0)


def test_a_doubtful_tolerance_gets_a_warning():
    add_problem("float_tolerance = 1e6")
    assert any("1e-6" in text for text in check_one("add", "--command", "echo 9")["warnings"])
    add_problem("float_tolerance = 1e-6", oracle="print(10**9 + 7, input()[0] + '.5')")
    near = write("near.py", "print(10**9 + 900, input()[0] + '.50')")
    assert "'1000000900' pass for '1000000007'" in check_one("add", near)["warnings"][0]
    same = write("same.py", "print(10**9 + 7, input()[0] + '.5000001')")
    assert check_one("add", same)["warnings"] == []


@pytest.mark.parametrize("saved", [False, True])
def test_an_oracle_that_disagrees_with_itself_is_not_blamed_on_the_solver(saved):
    add_problem(oracle="import time\nprint(time.time_ns())")
    if saved:
        run("corpus", "add", "add", "-", stdin="1 2")
    said = run("check", "add", write("right.py", ADD), "--cases", 9, status=3).stderr
    assert "disagrees with itself" in said and "stored answer" not in said


def test_a_solver_that_cannot_be_built_or_run_does_not_stop_the_others():
    solvers = write("broken.py", "def ("), write("lacks.py", "import absent_library")
    solvers += write("wrong.py", "print(0)"), write("right.py", ADD)
    found = report("check", add_problem(), *solvers, "--seed", 1, "--cases", 40, status=2)
    assert [r["status"] for r in found["results"]] == ["error", "error", "failed", "passed"]
    assert "needs the Python module absent_library" in found["results"][1]["error"]
    assert found["results"][3]["cases"] == 40


def test_a_failed_console_assert_is_a_rejection():
    write("add/valid.js", 'console.assert(false, "bad")')
    done = run("validate", add_problem('validator = "valid.js"'), write("a.in", "1 2"), status=1)
    assert "Assertion failed: bad" in done.stderr


def test_a_validator_may_use_any_words():
    words = "an attempt to use a corrupted edge; fatal error: double free of MemoryError"
    write("add/valid.py", f"import sys\nif int(input().split()[0]) > 50: sys.exit('{words}')")
    problem = add_problem('validator = "valid.py"')
    assert words in run("validate", problem, write("a.in", "70 1\n"), status=1).stderr
