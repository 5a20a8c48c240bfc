"""JUnit, GitHub's annotations and step summary, and text that must stay text in all of them."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import PROGRAMS, add_problem, report, run, write

GITHUB = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "summary.md"}
CHECK = "check", "lucky", "minimax", "faulty/reports-once", "--seed", 1, "--cases", 100
CHECK += "--where", "R <= C"
AWKWARD = (
    b"</script>]]>&<b>\n::error::a\n  ::warning::b\r::notice::c\n\xc2\xa0::debug::d\n##[error]e\n"
    b"```\n# title|%0A\x00\xff\xfe\x1b[2J\xef\xbf\xbf"
)


def junit(*arguments, **options):
    run(*arguments, "--junit", "out/junit.xml", **options)
    return ElementTree.parse("out/junit.xml").getroot()


def workflow_commands(text):
    """The lines that GitHub's runner would act on."""
    return [
        line for line in re.split("[\r\n]", text) if line.strip().startswith("::") or "##[" in line
    ]


def test_junit_has_counts_and_each_failures_input_and_command():
    (suite,) = junit(*CHECK, status=1)
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["2", "1", "0"]
    assert suite.find("properties/property").attrib == {"name": "seed", "value": "1"}
    right, wrong = suite.findall("testcase")
    assert (right.get("name"), right.find("failure")) == ("minimax", None)
    failure = wrong.find("failure")
    assert failure.get("type") == "wrong-answer" and re.search(r"input +1 2\n +0 0\n", failure.text)
    command = re.search("reproduce +(.*)", failure.text)[1]
    assert subprocess.run(["bash", "-c", command], capture_output=True).returncode == 1


def test_junit_names_are_unique():
    for call in (["replay"], ["replay", "lucky", "minimax", "minimax"]):
        names = [
            (test.get("classname"), test.get("name")) for test in junit(*call).iter("testcase")
        ]
        assert len(set(names)) == len(names) > 1


def test_junit_has_an_error_for_an_oracles_failure():
    write("p/oracle.py", "raise ValueError('oops')")
    write("p/problem.toml", 'input = "x"\nconstraints = ["0 <= x <= 9"]\noracle = "oracle.py"')
    (suite,) = junit("check", "p", "--command", "cat", status=3)
    assert (suite.get("errors"), suite.get("failures")) == ("1", "0")
    assert "oops" in suite.find("testcase/error").text


def test_junit_is_not_green_after_a_compile_error_or_a_damaged_case():
    (suite,) = junit("check", "lucky", write("bad.py", "def ("), status=2)
    assert suite.find("testcase[@name='bad.py']/error") is not None
    write("corpus/lucky/torn.in", "2 2\n1\n")
    (suite,) = junit("replay", "lucky", "minimax", status=2)
    assert suite.get("errors") == "1" and "torn.in" in suite.find("testcase/error").text


def test_a_report_that_cannot_be_written_fails_the_run():
    write("file", "")
    for option in ("--junit", "--html"):
        assert "cannot write" in run("replay", "lucky", option, "file/report", status=2).stderr


def test_github_gets_an_annotation_and_an_appended_summary():
    write("summary.md", "earlier\n")
    (annotation,) = workflow_commands(run(*CHECK, env=GITHUB, status=1).stdout)
    assert annotation.startswith("::error title=lucky faulty/reports-once%3A wrong answer")
    assert "1 2%0A" in annotation and "reproduce" in annotation
    summary = Path("summary.md").read_text()
    assert summary.startswith("earlier\n## crosscheck check, seed 1")
    assert "| lucky | minimax | passed |" in summary
    assert "| lucky | faulty/reports-once | failed |" in summary


def test_an_annotation_points_at_the_solvers_file_and_leaves_json_alone():
    solver = write("a,b.py", "print(0)")
    done = run("replay", "fireball", solver, "--case", "sample-1", "--json", env=GITHUB, status=1)
    assert json.loads(done.stdout)["results"][0]["status"] == "failed"
    assert done.stderr.startswith("::error file=a%2Cb.py,title=")


def test_under_github_colons_within_a_line_are_left_alone():
    call = "replay", "fireball", "--command", "echo std::vector", "--case", "sample-1"
    assert (
        "--command 'echo std::vector'"
        in run(*call, env=GITHUB, status=1).stdout.split("::error")[0]
    )


def test_elsewhere_there_are_no_annotations_and_no_colour():
    done = run(*CHECK, status=1)
    assert "::" not in done.stdout and "\x1b" not in done.stdout and done.stderr == ""


@pytest.mark.parametrize("command", ["replay", "explain"])
@pytest.mark.parametrize("ending", ["", "sys.exit(1)"])
def test_whatever_a_program_prints_or_is_called_stays_text(command, ending):
    name = os.fsdecode(b"a\n::error::<b>]]>|`\xff\x1b##[group].py")
    write(name, f"import os, sys\nfor fd in 1, 2: os.write(fd, {AWKWARD!r})\n{ending}")
    call = command, PROGRAMS / "sum", name, "--case", write("one.in", "1\n1\n")

    done = run(*call, "--junit", "junit.xml", "--html", "p.html", env=GITHUB, status=1)
    (annotation,) = workflow_commands(done.stdout + done.stderr)
    assert annotation.startswith("::error file=a%0A%3A%3Aerror") and "##[" not in annotation
    assert not re.search("[\0\x1b]", done.stdout + done.stderr)
    assert "</script>]]>&<b>" in ElementTree.parse("junit.xml").find(".//failure").text
    page = Path("p.html").read_text(encoding="utf-8")
    assert page.count("</script>") == 1 and "<b>" not in page and "\0" not in page
    for line in Path("summary.md").read_text(encoding="utf-8").splitlines():
        assert line.startswith("    ") or not re.search("[<`]|^# ", line)
        assert not line.startswith("|") or line.count("|") == 5

    done = run(*call, "--json", env=GITHUB, status=1)
    assert workflow_commands(done.stdout) == []
    (failure,) = json.loads(done.stdout)["results"][0]["failures"]
    assert failure["actual"] == AWKWARD.decode(errors="replace")


def test_a_command_with_an_unprintable_file_name_can_still_be_pasted():
    solver = write(os.fsdecode(b"a\n'\xff.py"), "print(-1)")
    found = report("replay", "fireball", solver, "--case", "sample-1", status=1)
    line = found["results"][0]["failures"][0]["reproduce"]
    assert subprocess.run(["bash", "-c", line], capture_output=True).returncode == 1


@pytest.mark.parametrize("where", [GITHUB, {"CI": "true"}])
def test_a_command_from_ci_works_in_a_fresh_clone(where):
    add_problem(folder="first/add")
    write("first/src/mine.py", "print(0)")
    shutil.copytree("first", "clone")
    os.chdir("first")
    call = "check", Path("add").resolve(), Path("src/mine.py").resolve(), "--seed", 1
    [failure] = report(*call, env=where, status=1)["results"][0]["failures"]
    os.chdir("../clone")
    shutil.rmtree("../first")
    for command in failure["reproduce"], failure["explain"]:
        done = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
        assert done.returncode == 1 and "expected   2" in done.stdout, done.stderr


def test_an_annotation_fits_and_has_a_path_from_the_workspace():
    solver = write("sub/mine.py", "print(('%' * 150 + '\\n') * 50)").resolve()
    case = write("sub/big.in", "50 50\n" + ("-1000000000 " * 50 + "\n") * 50).resolve()
    env = {**GITHUB, "GITHUB_WORKSPACE": str(Path.cwd())}
    os.chdir("sub")
    [line] = workflow_commands(
        run("replay", "lucky", solver, "--case", case, env=env, status=1).stdout
    )
    assert line.startswith("::error file=sub/mine.py,") and "reproduce" in line
    assert len(line.split("::", 2)[2]) <= 4096


def test_junit_cases_have_their_time():
    burner = write("burn.py", "import time\nwhile time.process_time() < 0.2: pass\nprint(8)")
    [suite] = junit("replay", "fireball", burner, "--case", "sample-1")
    assert float(suite.find("testcase").get("time")) >= 0.2
