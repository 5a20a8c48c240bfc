"""Programs that misbehave, runs that are cut short, and what is left behind."""

import contextlib
import json
import os
import pty
import re
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from conftest import BINARY, PROGRAMS, report, run, write

SUM = PROGRAMS / "sum"
RIGHT = (SUM / "right.py").read_text()
SEVEN = ("--where", "n == 1", "--where", "a == 7", "--cases", 1, "--seed", 1, "--shrink-time", 0)
FAULTY = ("check", "lucky", "faulty/maxima-from-zero", "--seed", 1, "--cases", 500, "--no-replay")
SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGKILL]


def here(name):
    """A literal by which a Python program can reach a file in the test's folder."""
    return repr(str(Path(name).resolve()))


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextlib.contextmanager
def started(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", **options}
    with subprocess.Popen([BINARY, *map(str, arguments)], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] not in "ZX"
    except OSError:
        return False


def family(then):
    """A program that starts a child and a daemon, and lists all three in the file `pids`."""
    source = f"""
import os, subprocess, time
pids = [subprocess.Popen(["sleep", "300"], start_new_session=own).pid for own in (False, True)]
with open({here("pids")}, "a") as log:
    print(os.getpid(), *pids, file=log)
{then}
"""
    write("pids", "")
    return write("mine.py", source)


def assert_family_ends():
    pids = Path("pids").read_text().split()
    assert len(pids) >= 3
    wait_until(lambda: not any(map(is_alive, pids)))


def only_failure(text):
    [result] = text["results"]
    [found] = result["failures"]
    return found


@pytest.fixture
def scratch(monkeypatch):
    folder = Path("scratch").resolve()
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def test_children_do_not_outlive_a_timeout():
    text = report("check", SUM, family("while True: pass"), *SEVEN, "--time-limit", 0.4, status=1)
    assert only_failure(text)["kind"] == "timeout"
    assert_family_ends()


def test_children_that_hold_the_output_open_do_not_delay_the_verdict():
    run("check", SUM, family(RIGHT), "--seed", 1, "--cases", 5)
    assert_family_ends()


@pytest.mark.parametrize("sent", SIGNALS, ids=lambda sent: sent.name)
def test_a_signal_leaves_no_process_and_no_folder(sent, scratch):
    with started("check", SUM, family("time.sleep(300)"), *SEVEN, "--time-limit", 300) as process:
        wait_until(Path("pids").read_text)
        assert list(scratch.iterdir())
        process.send_signal(sent)
        assert process.wait(120) == (-sent if sent == signal.SIGKILL else 130)
    assert_family_ends()
    wait_until(lambda: not list(scratch.iterdir()))


def echo_problem():
    write("echo/oracle.py", "import sys\nsys.stdout.write(sys.stdin.read())\n")
    limits = '["n == 30000", "100000 <= a <= 999999"]'
    write(
        "echo/problem.toml", f'input = "n\\na[n]"\nconstraints = {limits}\noracle = "oracle.py"\n'
    )
    return "echo"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "mine.py",
            "import os\nwhile data := os.read(0, 999): os.write(1, data), os.write(2, data)",
        ),
        ("mine.py", "print(' ' * 300000, flush=True)\nprint(input())\nprint(input())"),
        ("mine.js", 'console.log(require("fs").readFileSync(0, "utf8"));\nprocess.exit(0);'),
    ],
    ids=["interleaved", "writes-first", "node-exits-at-once"],
)
def test_more_than_a_pipe_holds_goes_both_ways(name, source):
    search = ("--seed", 1, "--cases", 4, "--jobs", 1, "--shrink-time", 0)
    [result] = report("check", echo_problem(), write(name, source), *search)["results"]
    assert (result["status"], result["cases"], result["notes"]) == ("passed", 4, [])


def test_a_program_that_never_reads_is_judged_on_its_answer():
    search = ("--seed", 1, "--cases", 2, "--shrink-time", 0)
    found = only_failure(report("check", echo_problem(), "--command=echo 1", *search, status=1))
    assert (found["kind"], found["actual"]) == ("wrong-answer", "1\n")


def test_endless_allocation_is_stopped():
    program = write("mine.py", "held = []\nwhile len(held) < 2000: held.append(b'x' * (1 << 20))\n")
    found = only_failure(report("check", SUM, program, *SEVEN, "--memory-limit", 64, status=1))
    assert (found["kind"], found["detail"]) == ("memory", "more than 64 MB of memory")


def test_endless_errors_are_stopped():
    limit = ("--time-limit", 0.1)
    found = only_failure(
        report("check", SUM, "--command=sh -c 'yes >&2'", *SEVEN, *limit, status=1)
    )
    assert found["kind"] == "timeout"


@pytest.mark.parametrize("size", ["40M", "1G"])
def test_a_huge_output_file_is_an_output_limit(size):
    solver = (f"--command=truncate -s {size} answer", "--output-file", "answer")
    assert only_failure(report("check", SUM, *solver, *SEVEN, status=1))["kind"] == "output-limit"


@pytest.mark.parametrize("sent", SIGNALS, ids=lambda sent: sent.name)
def test_a_failure_survives_a_signal_during_shrinking(sent):
    # Wrong on the first input of several values that it sees, and then stuck on the smallest.
    source = f"""
import os, sys, time
text = sys.stdin.read()
if not os.path.exists({here("first")}):
    if text.startswith("1\\n"):
        sys.exit(print(text.split()[1]))
    open({here("first")}, "w").write(text)
if open({here("first")}).read() != text:
    if text.split()[0] > "1" or text.split()[1] != "6":
        sys.exit(print(sum(map(int, text.split()[1:]))))
    open({here("stuck")}, "w")
    time.sleep(300)
print("wrong")
"""
    search = ("--seed", 1, "--cases", 40, "--where", "a > 5", "--time-limit", 300, "--json")
    with started("check", SUM, write("mine.py", source), *search) as process:
        wait_until(Path("stuck").exists)
        process.send_signal(sent)
        printed, _ = process.communicate(timeout=120)
    [saved] = Path("corpus/sum").glob("*.in")
    assert saved.read_text() == Path("first").read_text()
    if sent != signal.SIGKILL:
        assert process.returncode == 130
        assert only_failure(json.loads(printed))["input"] == saved.read_text()
    run("replay", SUM, "mine.py", status=1)


@pytest.mark.parametrize("fatal_run", [1, 2, 3, 6])
def test_a_killed_worker_loses_no_finding(fatal_run):
    # A cold program's parent is its worker. The runs cover the search, confirming and shrinking.
    source = f"""#!/bin/sh
echo >> {here("runs")}
if [ "$(wc -l < {here("runs")})" -eq {fatal_run} ]; then kill -9 $PPID; fi
echo 24
"""
    write("mine", source).chmod(0o755)
    search = ("--seed", 1, "--cases", 3, "--jobs", 1, "--where", "a > 5", "--where", "n > 3")
    text = report("check", SUM, "./mine", *search, "--shrink-time", 100, status=1)
    assert len(Path("runs").read_text()) > fatal_run
    found = only_failure(text)
    assert (found["kind"], found["input"]) == ("wrong-answer", "4\n6 6 6 7\n")
    assert text["results"][0]["cases"] == 3


def test_two_runs_share_a_corpus_and_a_cache(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").resolve()))
    program = write("mine.c", (SUM / "right.c").read_text().replace("total = 0", "total = 1"))
    search = ("check", SUM, program, "--cases", 5, "--jobs", 1, "--shrink-time", 100, "--json")
    with started(*search, "--seed", 1) as one, started(*search, "--seed", 2) as other:
        for process in (one, other):
            printed, said = process.communicate(timeout=300)
            assert (process.returncode, said) == (1, "")
            found = only_failure(json.loads(printed))
            assert found["input"] == "1\n0\n"
    names = sorted(path.name for path in Path("corpus/sum").iterdir())
    # A larger case that both runs saved on their way stays, as each was told that it is saved.
    ids = sorted({found["id"], *(Path(name).stem for name in names)})
    assert names == [id_ + ending for id_ in ids for ending in (".ans", ".in", ".toml")]
    assert not list(Path("cache").glob("crosscheck/*draft*"))


@pytest.mark.parametrize("room", [0, 4, 30])
def test_a_full_disk_leaves_no_half_written_case(room):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    with started(*FAULTY, preexec_fn=fill_disk) as process:
        printed, said = process.communicate(timeout=120)
    assert process.returncode == 1, said
    assert re.search(r"input +1 1\n +-1\n", printed)
    assert "not saved" in printed
    assert [path for path in Path("corpus").rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("mine.py", "print(8)"),
        ("mine.go", 'package main\nimport "fmt"\nfunc main() { fmt.Println(8) }'),
    ],
    ids=["py", "go"],
)
def test_with_nowhere_to_write_the_counterexample_is_still_printed(name, source):
    # Not even root can make a folder in /proc.
    nowhere = {"XDG_CACHE_HOME": "/proc/cache", "TMPDIR": "/proc"}
    program = write(name, source)
    done = run("check", SUM, program, *SEVEN, "--corpus", "/proc/corpus", env=nowhere, status=1)
    assert re.search(r"input +1\n +7\n +expected +7\n +got +8\n", done.stdout)
    assert "not saved" in done.stdout


@pytest.mark.parametrize("extension", ["c", "py"])
def test_no_file_name_passes_through_a_shell(extension):
    name = f"-a '$(exit 1)' `b` \"c\"; {{source}} #%s *.{extension}"
    source = (SUM / f"right.{extension}").read_text().replace("total = 0", "total = 1")
    write(name, source)
    found = only_failure(report("check", SUM, f"./{name}", *SEVEN, status=1))
    assert found["actual"] == "8\n"
    again = subprocess.run(found["reproduce"], shell=True, capture_output=True, encoding="utf-8")
    assert again.returncode == 1
    assert re.search(r"got +8\n", again.stdout)


def test_control_bytes_are_escaped_and_long_output_is_cut():
    source = r"""
import os
for fd in (1, 2):
    os.write(fd, b"\x1b[2J\x07\x00\xff\r" + b"x" * 100000 + b"\n" + b"line\n" * 5000 + b"\x1b[1A")
"""
    for ending in ("", "exit(1)"):
        printed = run("check", SUM, write("mine.py", source + ending), *SEVEN, status=1).stdout
        assert "\\x1b[" in printed
        assert not re.search("[\x00-\x09\x0b-\x1f]", printed)
        assert len(printed) < 5000


@pytest.mark.parametrize("start", [(), ("--cold",)], ids=["warm", "cold"])
def test_each_run_has_an_empty_scratch_folder_that_is_removed(start, scratch):
    source = f"""
import os
assert os.getcwd().startswith({here(scratch)}) and os.listdir() == []
os.makedirs("locked/inner")
open("locked/inner/litter", "w")
os.chmod("locked", 0)
"""
    text = report("check", SUM, write("mine.py", source + RIGHT), "--seed", 1, "--cases", 6, *start)
    assert text["results"][0]["notes"] == []
    assert list(scratch.iterdir()) == []
    assert sorted(os.listdir()) == ["mine.py", "scratch"]


def on_a_terminal(*arguments, **variables):
    screen, terminal = pty.openpty()
    env = {**os.environ, "TERM": "xterm", **variables}
    shown = b""
    with started(*arguments, stdout=terminal, stderr=terminal, env=env) as process:
        os.close(terminal)
        with contextlib.suppress(OSError):
            while data := os.read(screen, 4096):
                shown += data
        assert process.wait(120) == 1
    os.close(screen)
    return shown.decode()


WRONG_ABOVE_30 = "input()\nprint(min(30, sum(map(int, input().split()))))\n"


def slow_and_wrong():
    program = write("mine.py", "import time\ntime.sleep(0.03)\n" + WRONG_ABOVE_30)
    search = ("--seed", 1, "--cases", 20, "--jobs", 1, "--where", "a > 5", "--where", "2 < n < 6")
    return ("check", SUM, program, *search, "--no-save", "--shrink-time", 100)


def test_a_terminal_shows_progress_and_colour():
    shown = on_a_terminal(*slow_and_wrong())
    assert re.search(r"searching sum: \d+ cases?, \d+/s, \d+ s left", shown)
    assert re.search(r"shrinking mine.py: \d+ tokens after \d+ runs?", shown)
    # The counterexample is shown when it is found, and again as it shrinks, before the report.
    live = shown[: shown.rindex("\x1b[J")]
    assert len(set(re.findall(r"input +(\d+\s+[\d ]+)", live))) > 1 and "reproduce" not in live
    assert "\x1b[31m" in shown


def test_no_color_is_honoured():
    shown = on_a_terminal(*FAULTY, NO_COLOR="1")
    assert "wrong answer" in shown
    assert not re.search(r"\x1b\[\d*m", shown)


def test_a_pipe_gets_no_progress_and_no_colour():
    done = run(*slow_and_wrong(), status=1)
    assert done.stderr == ""
    assert "\x1b" not in done.stdout
    assert "searching" not in done.stdout
