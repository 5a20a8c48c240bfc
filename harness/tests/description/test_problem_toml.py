"""Problems that a user writes: problem.toml, oracles, checkers, validators and the examples."""

import re
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, ROOT, report, run, write

HEAD = 'input = "x"\nconstraints = ["0 <= x <= 9"]\n'


def problem(settings="", oracle="print(input())", **programs):
    """Print the digit x."""
    for name, source in {"oracle": oracle, **programs}.items():
        write(f"p/{name}.py", source)
    write("p/problem.toml", HEAD + 'oracle = "oracle.py"\n' + settings)
    return "p"


def replay(folder, source, status, x=3):
    """Runs a Python solver on one input."""
    solver = write("mine.py", source)
    return report("replay", folder, solver, "--case", "-", stdin=f"{x}\n", status=status)


def test_a_new_problem_passes_and_its_suggested_mistake_is_caught():
    run("new", "p")
    assert report("check", "p", "--seed", 1, "--cases", 40)["results"][0]["status"] == "passed"
    source = Path("p/solution.cpp")
    source.write_text(source.read_text().replace("INT_MIN", "0"))
    found = report("check", "p", "--seed", 1, "--cases", 200, "--shrink-time", 300, status=1)
    assert found["results"][0]["failures"][0]["input"] == "1\n-1\n"
    assert "exists" in run("new", "p", status=2).stderr
    assert "INT_MIN" not in source.read_text()


@pytest.mark.parametrize(
    "text, line, complaint",
    [
        (HEAD + 'oracel = "o.py"', 3, "did you mean 'oracle'?"),
        (HEAD + 'oracle = "absent.py"', 3, "relative to problem.toml"),
        (HEAD + 'time_limit = "1s"', 3, "number"),
        (HEAD + "time_limit = 0", 3, "seconds"),
        (HEAD + "solvers = [", 3, ""),
        (HEAD + 'oracle_where = ["y <= 3"]', 3, "unknown name 'y'"),
        (HEAD + '[profiles.big]\nwhere = ["x >= 10"]', 4, "contradicts"),
        ('input = "x y"\nconstraints = ["0 <= x <= 9"]', 1, "bound"),
        ('input = "x"\nconstraints = [\n"0 <= x <= 9",\n"x >",\n]', 4, "expected"),
        ('input = "x"\nconstraints = ["0 <= x <= 9^9^9^9"]', 2, ""),
        ('input = """\nn\na[m]\n"""', 3, "'m'"),
    ],
)
def test_a_mistake_in_problem_toml_gets_its_line_and_a_caret(text, line, complaint):
    write("p/problem.toml", text)
    said = run("check", "p", "--command", "true", "--cases", 5, status=2).stderr
    assert f"p/problem.toml:{line}" in said and complaint in said
    assert re.search(r"^ +\^", said, re.M)


def test_generation_that_starves_names_the_constraint():
    rare = "x * x % 1000003 == 2"
    write("p/problem.toml", f'input = "x"\nconstraints = ["0 <= x <= 10^9", "{rare}"]')
    assert rare in run("generate", "p", "--seed", 1, "--out", "t", status=2).stderr


def test_problem_toml_may_come_from_windows():
    file = Path(problem(), "problem.toml")
    for encoding in ("utf-8-sig", "utf-16"):
        write(file, (HEAD + 'oracle = "oracle.py"\n').replace("\n", "\r\n").encode(encoding))
        assert run("solve", "p", stdin="4").stdout == "4\n"
    assert run("solve", file.rename("p/PROBLEM.TOML"), stdin="4").stdout == "4\n"


def test_without_an_oracle_nothing_passes():
    write("p/problem.toml", HEAD)
    assert "no oracle" in run("check", "p", "--command", "cat", "--cases", 5, status=2).stderr


def test_an_oracle_that_fails_is_not_blamed_on_the_solver():
    found = replay(problem(oracle="raise ValueError('oops')"), "print(3)", status=3)
    assert found["results"][0]["status"] == "error"
    assert "oops" in found["problems"][0]["errors"][0]


def test_beyond_oracle_where_only_crashes_count_and_the_report_says_so():
    problem('oracle_where = ["x <= 4"]', oracle="x = int(input())\nassert x <= 4\nprint(x)")
    options = "--seed", 1, "--cases", 200
    wrong = write("wrong.py", "print(min(4, int(input())))")
    (result,) = report("check", "p", wrong, *options)["results"]
    assert 0 < result["unchecked"] < 200 and "unchecked" in result["notes"][0]
    crashing = write("crashing.py", "x = int(input())\nassert x < 7\nprint(x)")
    (failure,) = report("check", "p", crashing, *options, status=1)["results"][0]["failures"]
    assert (failure["kind"], failure["input"], failure["expected"]) == ("crash", "7\n", None)


def test_beyond_oracle_where_a_stored_answer_is_used():
    problem('oracle_where = ["x <= 4"]')
    write("corpus/p/big.in", "8\n")
    write("corpus/p/big.ans", "8\n")
    run("replay", "p", "--command", "cat")
    run("replay", "p", "--command", "echo 4", status=1)


@pytest.mark.parametrize(
    "expected, actual, status",
    [
        ("0", "0.000001", 0),
        ("0", "-0.0", 0),
        ("0", "0.0000011", 1),
        ("1000000", "1.0000009e6", 0),
        ("1000000", "1000001.1", 1),
        ("1", "nan", 1),
        ("1", "inf", 1),
        ("-1", "+-1", 1),
        ("1", "1x", 1),
        ("1", "", 1),
        ("1", "1 1", 1),
        ("YES 0.5", "YES +.5", 0),
        ("YES 0.5", "NO 0.5", 1),
    ],
)
def test_float_tolerance_is_absolute_or_relative(expected, actual, status):
    problem("float_tolerance = 1e-6", oracle=f"print({expected!r})")
    run("replay", "p", "--command", f"echo {actual}", "--case", "-", stdin="3", status=status)


def test_without_a_tolerance_tokens_must_match_and_exact_counts_spaces():
    call = "replay", problem(), "--case", "-", "--command"
    run(*call, "echo 3.0", stdin="3", status=1)
    run(*call, "echo ' 3 '", stdin="3")
    assert "byte 1" in run(*call, "echo ' 3 '", "--exact", stdin="3", status=1).stdout


# Each accepts the oracle's own answer. Otherwise it checks its arguments, and exits as told.
CHECKERS = {
    "testlib": """import sys
given, output, answer = (open(name).read().strip() for name in sys.argv[1:])
if output == answer: sys.exit(0)
if (given, answer) != ("3", "three"): sys.exit(99)
print("my reason", file=sys.stderr)
sys.exit(int(output))
""",
    "kattis": """import sys
given, answer = (open(name).read().strip() for name in sys.argv[1:3])
output = input()
if output == answer: sys.exit(42)
if (given, answer) != ("3", "three"): sys.exit(99)
with open(sys.argv[3] + "judgemessage.txt", "w") as message: message.write("my reason")
sys.exit(int(output))
""",
}


@pytest.mark.parametrize(
    "style, verdict, status",
    [("testlib", *pair) for pair in ((0, 0), (1, 1), (2, 1), (3, 3), (42, 3))]
    + [("kattis", *pair) for pair in ((42, 0), (43, 1), (0, 3), (1, 3))],
)
def test_checkers_follow_their_conventions(style, verdict, status):
    settings = f'checker = "checker.py"\nchecker_style = "{style}"'
    problem(settings, oracle="print('three')", checker=CHECKERS[style])
    (result,) = replay("p", f"print({verdict})", status)["results"]
    assert result["status"] == {0: "passed", 1: "failed", 3: "error"}[status]
    assert status != 1 or "my reason" in result["failures"][0]["detail"]


def test_a_broken_checker_is_not_blamed_on_the_solver():
    found = replay(problem('checker = "checker.py"', checker="1 / 0"), "print(3)", status=3)
    assert "ZeroDivisionError" in found["problems"][0]["errors"][0]


@pytest.mark.parametrize("accept, reject", [(0, 3), (42, 43)])
def test_a_validator_filters_the_search_the_shrinking_and_files(accept, reject):
    odd_only = (
        f"import sys\nif int(input()) % 2: sys.exit({accept})\nprint('even')\nsys.exit({reject})"
    )
    problem('validator = "validator.py"', validator=odd_only)
    assert "even" in run("validate", "p", "-", stdin="4", status=1).stderr
    solver = write("mine.py", "print(min(3, int(input())))")
    found = report("shrink", "p", solver, write("nine.in", "9"), "--shrink-time", 300, status=1)
    assert found["results"][0]["failures"][0]["input"] == "5\n"
    assert report("verify", "p", "--command", "cat")["results"][0]["cases"] == 5


def test_a_validator_that_rejects_everything_is_no_pass():
    problem('validator = "validator.py"', validator="raise SystemExit(1)")
    done = run("check", "p", "--command", "cat", "--cases", 3, status=2)
    assert "rejected every case" in done.stderr


def test_the_tutorial_does_what_it_says():
    """A code block after `FILE`: is that file. In a console block, $ starts a command."""
    tutorial = (ROOT / "docs/tutorial.md").read_text()
    blocks = re.findall(r"(?:`([\w/.]+)`:\n\n)?```(\w+)\n(.*?)```", tutorial, re.S)
    commands = 0
    for file, language, body in blocks:
        if language != "console":
            write(file, body)
            continue
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$\n].*\n|\n)*)", body, re.M):
            line = f"crosscheck() {{ CROSSCHECK_COMMAND=crosscheck '{BINARY}' \"$@\"; }}; {command}"
            done = subprocess.run(["bash", "-c", line], capture_output=True, text=True, timeout=600)
            assert done.returncode == ("wrong answer" in shown), done.stdout + done.stderr
            pattern = ".*".join(re.escape(part) for part in shown.strip().split("..."))
            assert re.search(pattern, done.stdout, re.S), done.stdout
            commands += 1
    assert commands >= 5
