"""Kattis and Polygon packages, read in place."""

import os
import subprocess
from pathlib import Path

import pytest
from conftest import report, run, write

QUICK = "--seed", 1, "--cases", 120, "--jobs", 2, "--shrink-time", 2
READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(max(a))"
NO_LAST = READ + "print(max(a[: max(1, n - 1)]))"
TESTS = {"sample/1": [5, 9, 2], "secret/low/1": [7, 1], "secret/high/1": [30, 80, 4, 61]}


@pytest.fixture(autouse=True)
def cpython(empty_folder):
    """It starts three times as fast as PyPy, which test_package_rules.py keeps."""
    settings = Path(os.environ["XDG_CONFIG_HOME"], "crosscheck/languages.toml")
    write(settings, '[python]\ntool = "/usr/bin/python3"')


def text_of(values):
    return f"{len(values)}\n{' '.join(map(str, values))}\n"


def kattis(settings="name: Greatest\nlimits:\n  time_limit: 3\n", **submissions):
    write("p/problem.yaml", settings)
    for name, values in TESTS.items():
        write(f"p/data/{name}.in", text_of(values))
        write(f"p/data/{name}.ans", f"{max(values)}\n")
    checks = "assert 1 <= n == len(a) <= 9 and 1 <= min(a) <= max(a) <= most\nexit(42)"
    write("p/input_validators/v/main.py", "from limit import most\n" + READ + checks)
    write("p/input_validators/v/limit.py", "import sys\nmost = int([*sys.argv, 99][1])")
    write("p/submissions/accepted/a.py", RIGHT)
    for name, source in submissions.items():
        write(f"p/submissions/{name.replace('__', '/')}.py", source)
    return "p"


def results(*arguments, status=0):
    found = report("check", *arguments, *QUICK, status=status)
    return {Path(one["solver"]).stem: one for one in found["results"]}


def test_submissions_get_a_verdict_for_each_group_and_nothing_is_written(monkeypatch):
    kattis(wrong_answer__first=READ + "print(a[0])", run_time_error__zero="print(1 // 0)")
    write("p/data/secret/low/testdata.yaml", "accept_score: 30\ninput_validator_flags: 9")
    write("p/data/secret/high/test_group.yaml", "max_score: 70")
    before = sorted(Path("p").rglob("*"))
    monkeypatch.chdir("p")
    found = results(".")
    assert [(g["name"], g["verdict"], g["points"]) for g in found["first"]["groups"]] == [
        ("sample", "wrong-answer", None),
        ("secret/high", "wrong-answer", 0),
        ("secret/low", "passed", 30),
    ]
    assert (
        found["zero"]["caught_by"].startswith("crash on") and found["a"]["declared"] == "accepted"
    )
    assert found["a"]["time_limit"] == 3
    monkeypatch.chdir("..")
    assert sorted(Path("p").rglob("*")) == before


def test_a_wrong_submission_that_the_tests_miss_gets_a_test_that_is_ready_to_add():
    [failure] = results(kattis(wrong_answer__w=NO_LAST), status=1)["w"]["failures"]
    assert (failure["input"], failure["legality"]) == ("2\n1 2\n", "validated")
    run(*failure["reproduce"].split()[1:], status=1)
    subprocess.run(failure["notes"][-1].splitlines()[1], shell=True, check=True)
    assert results("p")["w"]["caught_by"].startswith("wrong answer")


def test_a_wrong_submission_that_nothing_fails_is_no_pass():
    assert (
        "it is declared wrong_answer"
        in results(kattis(wrong_answer__w=RIGHT), status=1)["w"]["error"]
    )


def test_another_failure_than_the_declared_one_is_a_warning():
    [warning] = results(kattis(time_limit_exceeded__t="print(0)"))["t"]["warnings"]
    assert "another verdict" in warning


def test_accepted_submissions_that_disagree_are_both_named_and_neither_is_called_wrong():
    [failure] = results(kattis(accepted__b=NO_LAST), status=1)["b"]["failures"]
    assert failure["kind"] == "disagreement" and "a.py" in failure["detail"]


def test_the_reference_itself_can_be_broken_on_an_input_that_the_validator_allows():
    kattis(accepted__a=READ + "print(sorted(a)[-2:][1])")
    [failure] = results("p", status=1)["a"]["failures"]
    assert (failure["kind"], failure["input"]) == ("crash", "1\n1\n")


def test_a_test_that_its_groups_validator_rejects_is_an_error():
    write(kattis() + "/data/secret/high/test_group.yaml", "input_validator_args: ['50']")
    assert "high/1.in: the validator" in run("check", "p", *QUICK, status=2).stderr


def test_a_solver_of_ones_own_has_the_failing_test_shrunk():
    found = results(kattis(), write("mine.py", READ + "print(a[0])"), status=1)
    assert list(found) == ["mine"] and found["mine"]["failures"][0]["input"] == "2\n1 2\n"


@pytest.mark.parametrize(("flags", "status"), [("float_tolerance 1e-3", 0), ("''", 1)])
def test_the_default_validator_takes_its_flags(flags, status):
    mine = write("mine.py", READ + "print(max(a) + 1e-5)")
    results(kattis(f"validator_flags: {flags}"), mine, status=status)


@pytest.mark.parametrize(
    ("settings", "folder"),
    [("validation: custom score", "output_validators/v"), ("type: [scoring]", "output_validator")],
)
def test_a_partial_score_is_no_pass(settings, folder):
    kattis(settings, partially_accepted__half=READ + "print(max(a) // 2)")
    scoring = "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write(str(int(input())))\nexit(42)"
    write(f"p/{folder}/v.py", scoring)
    assert results("p")["half"]["caught_by"].startswith("wrong answer")


def test_an_interactive_package():
    kattis("validation: custom interactive", wrong_answer__w=NO_LAST)
    write(
        "p/output_validators/i.py",
        """import sys
text = open(sys.argv[1]).read()
print(text, end="", flush=True)
exit(42 if int(input()) == max(map(int, text.split()[1:])) else 43)""",
    )
    [failure] = results("p", status=1)["w"]["failures"]
    assert failure["dialogue"] == "< 2\n< 1 2\n> 1\n"


def test_a_validator_that_cannot_be_run_leaves_no_search():
    kattis(wrong_answer__w=NO_LAST)
    Path("p/input_validators").rename("p/unused")
    write("p/input_validators/v.viva", "<n>;")
    result = results("p", status=1)["w"]
    assert not result["failures"] and "there was no search" in "".join(result["warnings"])
    assert "left out: input_validators/v.viva" in "".join(result["warnings"])


def test_a_problem_toml_adds_a_description():
    limits = 'input = "n\\na[n]"\nconstraints = ["1 <= n <= 9", "1 <= a <= 99"]'
    write(kattis(wrong_answer__w=RIGHT + "\nassert n < 9") + "/problem.toml", limits)
    assert results("p", status=1)["w"]["failures"][0]["legality"] == "described"


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("name: [", "problem.yaml:1: "),
        ("limits:\n  memory: lots", "problem.yaml:2: memory must be a number"),
        ("type: multi-pass", "not supported"),
        ("validation: custom", "needs its output validator"),
    ],
)
def test_what_cannot_be_judged_is_refused_with_the_cause(settings, said):
    assert said in run("check", kattis(settings), status=2).stderr


POLYGON = """<problem><judging input-file="" output-file=""><testset name="tests">
<time-limit>3000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" group="1"/><test method="generated" cmd="gen 4" group="2"/></tests>
<groups><group name="1" points="40"/><group name="2" points="60"/></groups></testset></judging>
<files><executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets><checker><source path="files/check.py"/></checker>
<validators><validator><source path="files/v.py"/></validator></validators><solutions>
<solution tag="wrong-answer"><source path="solutions/w.py"/></solution>
<solution tag="main"><source path="solutions/a.py"/></solution>
<solution tag="accepted"><source path="solutions/b.kt"/></solution>
</solutions></assets></problem>"""


def test_a_polygon_package_with_its_generated_tests_left_out():
    write("p/problem.xml", POLYGON)
    write("p/tests/01", "2\r\n7 1\r\n")
    write("p/tests/01.a", "7\r\n")
    write(
        "p/files/gen.py",
        """import random, sys
random.seed(" ".join(sys.argv[1:]))
n = int(sys.argv[1])
a = [random.randint(1, 50) for _ in range(n)]
print(n)
print(*(a if sys.argv[2:] else sorted(a)[::-1]))""",
    )
    write(
        "p/files/check.py",
        "import sys\nexit(len({open(f).read().strip() for f in sys.argv[2:]}) - 1)",
    )
    write("p/files/v.py", "import sys\nassert sys.argv[3] == '--group'\n" + READ + "assert n > 1")
    write("p/solutions/a.py", RIGHT)
    write("p/solutions/w.py", NO_LAST)
    found = results("p", status=1)
    assert [group["points"] for group in found["a"]["groups"]] == [40, 60]
    [failure] = found["w"]["failures"]
    assert (failure["found_by"], failure["input"]) == ("the generator", "2\n1 2\n")
    assert "solutions/b.kt: it is missing" in "".join(found["a"]["warnings"])


def test_polygons_named_files_points_for_each_test_and_python_2():
    xml = POLYGON.replace('input-file="" output-file=""', 'input-file="i.txt" output-file="o.txt"')
    xml = xml.replace('group="1"/>', 'group="1" points="15"/>').replace(
        '"generated" cmd="gen 4" group="2"', '"manual" group="1" points="25"'
    )
    xml = xml.replace('name="1" points="40"', 'name="1" points-policy="each-test"')
    write("p/problem.xml", xml.replace('"solutions/b.kt"', '"solutions/b.py" type="python.2"'))
    for name, values in {"01": [1, 7], "02": [7, 1]}.items():
        write(f"p/tests/{name}", text_of(values))
        write(f"p/tests/{name}.a", "7\n")
    write("p/files/check.py", "import sys\nexit(len({open(f).read() for f in sys.argv[2:]}) - 1)")
    files = "import sys\nsys.stdin, sys.stdout = open('i.txt'), open('o.txt', 'w', 1)\n"
    for name, source in {"a": files + RIGHT, "w": files + NO_LAST, "b": "print 1"}.items():
        write(f"p/solutions/{name}.py", source)
    assert {name: one["groups"][0]["points"] for name, one in results("p").items()} == {
        "a": 40,
        "w": 25,
    }


def test_tools_take_arguments():
    write("o.py", "print(input())")
    write("gen.py", "import sys\nprint(int(sys.argv[1][5:]) % int(sys.argv[2]))")
    write("v.py", "import sys\nassert int(input()) < int(open(sys.argv[1]).read())")
    write("most.txt", "7")
    write(
        "c.py", "import sys\nexit(sys.argv[4] != 'two words' or open(sys.argv[2]).read()[0] == '6')"
    )
    tools = "--generator", "gen.py seed={seed} 7", "--validator", "v.py most.txt"
    found = results("o.py", "--oracle", "o.py", *tools, "--checker", "c.py 'two words'", status=3)
    assert "the oracle's own answer is rejected" in found["o"]["error"]
    found = results(write("m.py", "print(int(input()) % 5)"), "--oracle", "o.py", *tools, status=1)
    assert found["m"]["failures"][0]["source"] == "gen.py seed=5 7"
