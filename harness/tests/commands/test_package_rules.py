"""A package is judged by its own format's rules. The problem is to print the square of a number."""

import os
import re
import shlex
from pathlib import Path

import pytest
from conftest import report, run, write

SQUARE = "print(int(input()) ** 2)"
CURRENT = "problem_format_version: 2025-09\n"


def package(settings="", tests=("secret/3", "secret/20"), most=50, **files):
    """A file's name has __ for a slash, and _ before its ending. A test's is its input."""
    write("p/problem.yaml", f"limits: {{time_limit: 5}}\n{settings}")
    for name in tests:
        number = int(Path(name).name)
        write(f"p/data/{name}.in", f"{number}\n")
        write(f"p/data/{name}.ans", f"{number**2}\n")
    write("p/input_validators/v.py", f"exit(42 if 1 <= int(input()) <= {most} else 43)")
    write("p/submissions/accepted/a.py", SQUARE)
    for name, text in files.items():
        write("p/" + ".".join(name.replace("__", "/").rsplit("_", 1)), text)


def checked(status=0, cases=10):
    found = report(
        "check", "p", "--seed", 1, "--cases", cases, "--shrink-time", 1, "--blind", status=status
    )
    return {Path(one["solver"]).stem: one for one in found["results"]}


def refusal():
    return run("check", "p", "--cases", 1, status=2).stderr


@pytest.mark.parametrize(
    ("flags", "answer", "status"),
    [
        ("float_absolute_tolerance 0.01", "print(int(input()) ** 2 * 1.001)", 1),
        ("float_relative_tolerance 0.01", "print(int(input()) ** 2 * 1.001)", 0),
        ("space_change_sensitive float_tolerance 1e-6", "print(float(input()) ** 2)", 0),
        ("space_change_sensitive", "print(int(input()) ** 2, '')", 1),
    ],
)
def test_each_flag_of_the_default_validator_counts_by_itself(flags, answer, status):
    package(f"validator_flags: {flags}", submissions__accepted__b_py=answer)
    checked(status)


def test_a_validator_sees_the_very_bytes_and_only_42_accepts():
    package(
        input_validators__v_py="import sys\nexit(0 if b'\\r' in sys.stdin.buffer.read() else 42)"
    )
    write("p/data/secret/3.in", "3\r\n")
    assert "3.in: the validator p/input_validators/v.py rejects it, as only status 42" in refusal()


def test_an_invalid_input_that_is_accepted_is_an_error():
    package(data__invalid_input__high_in="51\n", data__invalid_input__edge_in="50\n")
    said = refusal()
    assert "edge.in: it is meant to be invalid" in said and "high.in" not in said


def test_constants_includes_scripts_and_folders_make_the_programs():
    package(
        CURRENT + "constants: {top: {value: 50}}",
        most="{{top}}",
        include__c__main_c=(
            "#include <stdio.h>\n"
            "int f(int);\n"
            'int main() { int n; scanf("%d", &n); printf("%d\\n", f(n)); }'
        ),
        submissions__accepted__b__one_c=(
            "int times(int, int);\nint f(int n) { return n > {{top}} ? 0 : times(n, n); }"
        ),
        submissions__accepted__b__two_c="int times(int a, int b) { return a * b; }",
    )
    script = 'read got; [ "$got" = "$(cat "$2")" ] && exit 42; exit 43'
    write(
        "p/output_validator/build",
        f"#!/bin/sh\ncat > run <<'END'\n#!/bin/sh\n{script}\nEND\nchmod +x run",
    )
    before = sorted(Path("p").rglob("*"))
    assert [one["status"] for one in checked().values()] == ["passed"] * 2
    assert sorted(Path("p").rglob("*")) == before


def test_pypy_runs_python_and_python_2_is_left_out():
    package(
        submissions__accepted__b_py3="import __pypy__\n" + SQUARE,
        submissions__accepted__c_py="#!/usr/bin/python2\nprint 1",
    )
    found = checked()
    assert list(found) == ["a", "b"] and "accepted/c.py" in "".join(found["a"]["warnings"])


def test_a_checktestdata_script_runs_through_pyctd(monkeypatch):
    package(input_validators__small_ctd="10")
    write("bin/pyctd", '#!/bin/sh\nread n; [ "$n" -le "$(cat "$1")" ]').chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path('bin').resolve()}:{os.environ['PATH']}")
    assert "20.in: the validator" in refusal()


def test_nested_groups_are_scored_by_their_flags_and_an_ignored_sample_decides_nothing():
    package(
        "type: scoring",
        [
            "sample/7",
            "secret/a/low/1",
            "secret/a/low/2",
            "secret/a/high/30",
            "secret/b/4",
            "secret/b/40",
            "secret/b/5",
        ],
        data__testdata_yaml="grader_flags: ignore_sample\non_reject: continue",
        data__secret__a__testdata_yaml="grader_flags: max",
        data__secret__a__low__testdata_yaml="grader_flags: min\naccept_score: 20",
        data__secret__a__high__testdata_yaml="accept_score: 35",
        data__secret__b__testdata_yaml="accept_score: 3",
        submissions__partially_accepted__w_py="n = int(input())\nprint(n * n * (n < 7))",
        submissions__accepted__b_py="n = int(input())\nprint(n * n * (n != 7))",
    )
    Path("p/input_validators/v.py").unlink()
    said = run("check", "p", "--csv", "v.csv").stdout
    assert "sample/7.in, which does not count" in said and "no validator can tell" in said
    points = [row.split(",")[-5] for row in Path("v.csv").read_text().splitlines()[1:]]
    assert points == ["44", "44", "26"]


def test_the_current_format_scores_by_max_score_and_required_groups():
    package(
        CURRENT + "type: scoring",
        ["secret/a/1", "secret/a/20", "secret/b/2", "secret/c/3", "secret/c/30"],
        data__secret__a__test_group_yaml="max_score: 30",
        data__secret__b__test_group_yaml="max_score: 20\nrequire_pass: secret/a",
        data__secret__c__test_group_yaml="max_score: 50\nscore_aggregation: sum",
        submissions__rejected__w_py="n = int(input())\nprint(n * n * (n < 9))",
    )
    assert [group["points"] for group in checked()["w"]["groups"]] == [0, 0, 25]


def test_submissions_yaml_and_a_tests_own_settings_are_read():
    package(
        CURRENT,
        submissions__submissions_yaml="'{odd,other}/*.py': {required: [RTE]}",
        submissions__odd__w_py="assert 0",
        data__secret__20_ans="400.5",
        data__secret__20_yaml="output_validator_args: [float_absolute_tolerance, '1']",
    )
    assert checked()["w"]["caught_by"].startswith("crash")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"data__secret__testdata_yaml": "grading: custom"}, "a custom grader is not supported"),
        ({"data__secret__3_yaml": "args: [x]"}, "args is not supported"),
        ({"problem_yaml": "limits:\n\ttime_limit: 1"}, "problem.yaml:2: it is indented with a tab"),
        (
            {"problem_yaml": "limits:\n\u00a0 time_limit: 1"},
            "problem.yaml:2: it has a non-breaking",
        ),
        ({"problem_yaml": "limits: {time_limit: 0}"}, "time_limit must be a number above 0"),
        ({"problem_yaml": "limits: {time_limit: .nan}"}, "time_limit must be a number"),
        ({"problem_yaml": "# " + "x" * 200_000}, "larger than the limit of 128 kB"),
    ],
)
def test_what_could_change_a_verdict_is_refused_by_name(files, said):
    package(**files)
    assert said in refusal()


def test_a_search_that_makes_no_legal_input_fails_no_sound_package():
    package(tests=["secret/31", "secret/88883"], submissions__accepted__b_py=SQUARE)
    write("p/input_validators/v.py", "{31: 0, 88883: 0}[int(input())]\nexit(42)")
    assert checked()["b"]["status"] == "passed"


def test_the_search_reaches_the_limits_of_the_widest_groups_validator():
    package(
        tests=["secret/even/1000", "secret/any/7", "secret/any/10"],
        data__secret__even__testdata_yaml="input_validator_flags: {v: even}",
        input_validators__v_py=(
            "import sys\nn = int(input())\nassert n <= 10**7 and n % len(sys.argv) == 0\nexit(42)"
        ),
        submissions__wrong_answer__w_py=(
            "n = int(input())\nprint(n * n % (2**32 if n % 2 else 10**20))"
        ),
    )
    [failure] = checked(status=1, cases=200)["w"]["failures"]
    assert int(failure["input"]) > 2**16 and failure["notes"][-1].endswith("secret/any/")


def test_limits_are_raised_in_each_group_where_none_holds_the_others():
    limits = "(n <= 1000 and v <= 10) if 'long' in sys.argv else (n <= 10 and v <= 10**6)"
    reading = "n, v = map(int, input().split())\n"
    package(
        tests=[],
        data__secret__long__testdata_yaml="input_validator_flags: long",
        input_validators__v_py=f"import sys\n{reading}assert n > 0 < v and ({limits})\nexit(42)",
        submissions__accepted__a_py=reading + "print(n * v)",
        submissions__wrong_answer__n_py=reading + "print(n % 256 * v)",
        submissions__wrong_answer__v_py=reading + "print(n * (v % 65536))",
    )
    tests = {"long": [(3, 7), (9, 2), (1, 10)], "tall": [(2, 900), (10, 31), (5, 1)]}
    for group, pairs in tests.items():
        for n, v in pairs:
            write(f"p/data/secret/{group}/{n}.in", f"{n} {v}\n")
            write(f"p/data/secret/{group}/{n}.ans", f"{n * v}\n")
    results = checked(status=1, cases=100)
    for name, group in ("n", "long"), ("v", "tall"):
        [failure] = results[name]["failures"]
        assert failure["notes"][-1].endswith(f"secret/{group}/")
    [failure] = results["n"]["failures"]
    assert int(failure["input"].split()[0]) >= 256
    again = run(*shlex.split(failure["reproduce"])[1:], status=1).stdout
    assert failure["input"].strip() in again


def test_a_profile_keeps_the_search_and_its_reproduce_command_to_one_group():
    package(
        tests=["secret/even/4", "secret/even/10", "secret/any/7", "secret/any/12"],
        data__secret__even__testdata_yaml="input_validator_flags: even",
        input_validators__v_py=(
            "import sys\nn = int(input())\nassert 0 < n <= 50 and n % len(sys.argv) == 0\nexit(42)"
        ),
    )
    write("mine.py", "n = int(input())\nprint(n * n + n % 2 + n // 30)")
    arguments = ["--profile", "secret/even", "--seed", 1, "--cases", 60, "--blind"]
    [result] = report("check", "p", "mine.py", *arguments, status=1)["results"]
    [failure] = result["failures"]
    assert int(failure["input"]) in range(30, 51, 2)
    assert "wrong answer" in run(*shlex.split(failure["reproduce"])[1:], status=1).stdout


def test_limits_are_raised_through_relations_and_below_zero():
    checks = "assert 1 <= k <= n <= 1000 and len(a) == n and max(map(abs, a)) <= 10**6"
    reading = "n, k = map(int, input().split())\na = [*map(int, input().split())]\n"
    package(tests=[], input_validators__v_py=f"{reading}{checks}\nexit(42)")
    write("p/submissions/accepted/a.py", reading + "print(k)")
    for n, k in (2, 2), (5, 1), (7, 4), (9, 9), (1, 1):
        write(
            f"p/data/secret/{n}.in",
            f"{n} {k}\n{' '.join(str(i * 17 % 41 - 20) for i in range(n))}\n",
        )
        write(f"p/data/secret/{n}.ans", f"{k}\n")
    [problem] = report("check", "p", "p/submissions/accepted/a.py", "--cases", 2, "--blind")[
        "problems"
    ]
    limits = set(problem["inferred"]["constraints"])
    assert {"1 <= n <= 1000", "-1000000 <= a <= 1000000"} <= limits
    assert not any(re.fullmatch(r"1 <= k <= \d{1,3}", one) for one in limits)


def test_with_one_validator_left_out_nothing_is_guessed_or_called_valid():
    package(input_validators__more_viva="<n>;", data__invalid_input__odd_in="7\n")
    assert "there was no search" in "".join(checked()["a"]["warnings"])


def test_a_solver_of_ones_own_needs_full_points_even_where_tests_have_no_full_marks():
    marking = "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write(input())\nexit(42)"
    files = {"data__secret__3_ans": "", "data__secret__20_ans": ""}
    package(
        "type: scoring\nvalidation: custom score",
        output_validators__s_py=marking,
        data__testdata_yaml="range: 0 409",
        **files,
    )
    assert (
        "it earns 2 of 409 points"
        in run("check", "p", write("m.py", "print(1)"), "--cases", 1, status=1).stderr
    )


def test_a_share_of_the_marks_falls_short_though_the_validator_cannot_mark_the_answer_file():
    marking = (
        "import sys\n"
        "share = {'some': '0.5', 'all': '1'}[input()]\n"
        "open(sys.argv[3] + 'score_multiplier.txt', 'w').write(share)\n"
        "exit(42)"
    )
    package(
        "validation: custom",
        output_validators__s_py=marking,
        submissions__accepted__a_py="print('all')",
    )
    mine = write("m.py", "print('some')")
    said = run("check", "p", mine, "--cases", 1, "--shrink-time", 0.1, "--blind", status=1)
    assert "it scores 0.5, and full marks are 1" in said.stdout + said.stderr


def test_an_interactor_that_reads_the_answer_file_has_no_search():
    talk = (
        "import sys\n"
        "print(open(sys.argv[1]).read(), end='', flush=True)\n"
        "exit(43 - (input() == open(sys.argv[2]).read().strip()))"
    )
    package("validation: custom interactive", output_validators__talk_py=talk)
    assert "needs an answer file" in "".join(checked()["a"]["warnings"])


@pytest.mark.parametrize(("said", "status"), [("points 10", 7), ("partially correct (100)", 100)])
def test_a_solver_may_outlive_an_interactor_that_gave_it_marks(said, status):
    write(
        "p/problem.xml",
        """<problem><judging><testset name="tests"><time-limit>5000</time-limit>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <tests><test method="manual" points="10"/></tests></testset></judging>
        <assets><interactor><source path="talk.py" type="python.3"/></interactor><solutions>
        <solution tag="main"><source path="a.py" type="python.3"/></solution>
        </solutions></assets></problem>""",
    )
    write("p/tests/01", "4\n")
    talk = f"print(4, flush=True)\ninput()\nprint({said!r}, file=sys.stderr)\nexit({status})"
    write("p/talk.py", f"import sys\n{talk}")
    write("p/a.py", "import sys\nprint(int(input()) ** 2, flush=True)\nsys.stdin.read()")
    run("check", "p", "--cases", 1, "--jobs", 1, "--no-save")
