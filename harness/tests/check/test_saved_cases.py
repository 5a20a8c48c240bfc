"""No case is skipped in silence, and nothing that a user has is lost."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import ADD, BINARY, ROOT, add_problem, report, run, write


def failing_ids(status=1):
    found = report("replay", "add", "--command", "echo 3", status=status)
    return sorted(failure["id"] for failure in found["results"][0]["failures"])


def test_any_letter_case_and_linked_folders_are_replayed():
    add_problem('oracle_where = ["a <= 50"]')
    write("corpus/add/HARD.IN", "77 7")
    write("corpus/add/HARD.ANS", "84")
    write("corpus/add/.hidden.in", "5 5")
    write("elsewhere/far.in", "4 4")
    Path("corpus/add/linked").symlink_to("../../elsewhere")
    Path("elsewhere/loop").symlink_to("../corpus/add")
    assert failing_ids() == [".hidden", "HARD", "linked/far"]


def test_what_is_not_read_as_a_case_is_named():
    write("corpus/add/easy.in", "1 2")
    write("corpus/add/hard.in.txt", "7 7")
    write("corpus/Add/hard.in", "7 7")
    said = run("replay", add_problem(), "--command", "echo 3").stdout
    assert "hard.in.txt" in said and "corpus/Add is not replayed" in said


@pytest.mark.parametrize("name", ["bad.in", "easy.ans", "easy.toml"])
@pytest.mark.parametrize("make", [os.mkfifo, lambda path: os.symlink("absent", path)])
def test_a_fifo_or_a_broken_link_is_damage(name, make):
    write("corpus/add/easy.in", "1 2")
    make(f"corpus/add/{name}")
    said = run("check", add_problem(), "add/oracle.py", "--cases", 1, status=2).stderr
    assert f"{name}: not a regular file" in said


@pytest.mark.parametrize("link", ["corpus", "corpus/add"])
@pytest.mark.parametrize("target", ["absent", "add"])
def test_a_corpus_that_cannot_be_entered_is_an_error(link, target):
    Path(link).parent.mkdir(exist_ok=True)
    Path(link).symlink_to("absent" if target == "absent" else Path(link).name)
    said = run("check", add_problem(), "add/oracle.py", "--cases", 1, status=2).stderr
    assert "cannot list corpus/add" in said


@pytest.mark.parametrize("option", ["--html", "--junit"])
def test_a_report_replaces_only_a_report(option):
    call = "replay", "lucky", "minimax", option
    write("mine.py", ADD)
    Path("link").symlink_to("mine.py")
    for name in ("mine.py", "link"):
        assert "not such a report" in run(*call, name, status=2).stderr
    assert Path("mine.py").read_text() == ADD
    for _ in range(2):
        run(*call, "out")
    run("replay", "lucky", "--html", "both", "--junit", "./both", status=2)


@pytest.mark.parametrize("how", ["add", "import", "replay"])
def test_a_case_that_another_run_was_told_of_is_not_replaced(how):
    # The first run of the shrinking says that it has begun, and waits until it is told to go on.
    os.mkfifo("begun")
    os.mkfifo("go")
    source = f"cd '{Path.cwd()}'; read a b; [ $a$b = 7788 ] || [ -e held ] ||"
    source += " { touch held; echo > begun; read line < go; }; echo 0"
    write("data/big.in", "77 88\n")
    call = "shrink", add_problem(), "--command", f"sh {write('s.sh', source)}", "data/big.in"
    with subprocess.Popen([BINARY, *call, "--time-limit=100", "--shrink-time=100"]):
        Path("begun").read_text()
        try:
            if how == "replay":
                assert len(failing_ids()) == 1
            else:
                run("corpus", how, "add", "data/big.in" if how == "add" else "data")
        finally:
            write("go", "\n")
    assert sorted(file.read_text() for file in Path().glob("corpus/add/*.in")) == [
        "1 1\n",
        "77 88\n",
    ]


def test_a_solid_timeout_is_not_shrunk_to_a_borderline_one():
    source = "#include <stdio.h>\n#include <time.h>\nint main(void) { int a, b;"
    source += 'scanf("%d %d", &a, &b); while (a > 9 && clock() < (a > 50 ? 9e6 : 24e4)) continue;'
    program = write("mine.c", source + 'printf("%d", a + b); }')
    call = "shrink", add_problem(), program, write("a.in", "99 9"), "--time-limit", 0.2
    [failure] = report(*call, "--shrink-time", 100, status=1)["results"][0]["failures"]
    assert (failure["input"], failure["detail"]) == ("51 1\n", "more than 0.2 s of CPU time")


def test_two_problems_with_one_folder_name_get_a_message():
    run("corpus", "add", add_problem(folder="one/a"), "-", stdin="2 3")
    other = add_problem(folder="two/a", oracle="print(6)")
    for call in (["replay", other, "two/a/oracle.py"], ["corpus", "add", other, "-"]):
        said = run(*call, stdin="2 3", status=2).stderr
        assert "another problem with the same folder name, one/a" in said
        assert "stored answer" not in said
    Path("one").rename("moved")
    run("replay", "moved/a", "moved/a/oracle.py")


def test_remove_deletes_the_named_cases_or_none():
    for name in ("first", "second"):
        run("corpus", "add", add_problem(), "-", "--name", name, stdin="2 3")
    run("corpus", "remove", "add", "first", "absent", status=2)
    run("corpus", "remove", "add", write("mine.in", "1 1"), status=2)
    assert "built into" in run("corpus", "remove", "lucky", "sample-1", status=2).stderr
    assert len(os.listdir("corpus/add")) == 6 and Path("mine.in").exists()
    run("corpus", "remove", "add", "fir")
    assert {Path(name).stem for name in os.listdir("corpus/add")} == {"second"}


def test_refresh_renews_answers_after_a_change():
    run("corpus", "add", add_problem(), "-", "--name", "x", stdin="2 3")
    add_problem(oracle="print(6)")
    assert "corpus refresh" in run("replay", "add", "add/oracle.py", status=3).stderr
    assert "'5' is now '6'" in run("corpus", "refresh", "add").stdout
    run("replay", "add", "add/oracle.py")
    add_problem('oracle_where = ["a == 1"]')
    assert "may be out of date" in run("corpus", "refresh", "add", status=2).stderr


def test_import_passes_over_a_packages_tests_of_its_validators():
    for name in ("secret/1", "invalid_input/2", "invalid_output/3"):
        write(f"data/{name}.in", f"{name[-1]} 1")
    done = run("corpus", "import", add_problem(), "data")
    assert "passed over 2 inputs" in done.stderr
    assert [file.stem for file in Path().glob("corpus/add/*.in")] == ["secret-1"]


def test_a_corpus_of_format_1_opens_whole():
    shutil.copytree(ROOT / "harness/tests/data/corpora/1", ".", dirs_exist_ok=True)
    for name in ("add", "arrange"):
        count = len(list(Path("corpus", name).glob("*.in")))
        [result] = report("replay", name, f"{name}/oracle.py")["results"]
        assert result["cases"] == len(report("corpus", "list", name)["cases"]) == count > 1
    reverses = write("mine.py", "def arrange(a):\n    a.reverse()")
    run("replay", "arrange", reverses, status=1)


def test_validate_can_be_interrupted():
    rules = ", ".join(f'"a * {k} % 7 < 7 + n"' for k in range(1, 3000))
    bounds = '"1 <= n, a <= 10^7"'
    write("p/problem.toml", f'input = "n\\na[n]"\nconstraints = [{bounds}, {rules}]')
    os.mkfifo("big.in")
    with subprocess.Popen(
        [BINARY, "validate", "p", "big.in"],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        write("big.in", "2000000\n" + "5 " * 2_000_000)
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[0], process.returncode) == (b"", 130)


def test_a_page_that_only_mentions_crosscheck_is_no_report():
    write("mine.html", "<!doctype html><title>crosscheck notes</title>")
    run("replay", "lucky", "minimax", "--html", "mine.html", status=2)
