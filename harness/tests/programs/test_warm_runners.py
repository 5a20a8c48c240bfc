"""A warm runner saves start-up time, and never changes a verdict."""

from collections import Counter
from pathlib import Path

import pytest
from conftest import PROGRAMS, add_problem, report, run, write

SUM = PROGRAMS / "sum"
SEARCH = ("--seed", 1, "--jobs", 1, "--no-save", "--shrink-time", 0)
COLD = "so it fell back to cold starts: a new process for each case"
UNSUITABLE = f"it cannot run faithfully in a reused process, {COLD}"
DIFFERED = f"a reused process and a new one gave different results, {COLD}"
RUN_COLD = {"exit_handler.java", "raw_descriptors.java", "system_property.java"}

# Each logs the process that did its start-up: the runner that forked it, or itself.
LOG_LINES = {
    "c": """FILE* log = fopen("LOG", "a");
fprintf(log, "%d ", getsid(0) == getppid() ? getppid() : getpid());
fclose(log);""",
    "py": """import os
with open("LOG", "a") as log:
    print(os.getppid() if os.getsid(0) == os.getppid() else os.getpid(), file=log)""",
    "js": """const fs = require("fs");
fs.appendFileSync("LOG", fs.readlinkSync("/proc/self") + " ");""",
    "java": """try (Writer log = new FileWriter("LOG", true)) {
  log.write(ProcessHandle.current().pid() + " ");
}""",
}


def check(*arguments, cases=20, problem=SUM, status=0):
    [result] = report("check", problem, *arguments, *SEARCH, "--cases", cases, status=status)[
        "results"
    ]
    return result


def right(extension):
    return (SUM / f"right.{extension}").read_text()


def logging_program(extension):
    line = LOG_LINES[extension].replace("LOG", str(Path("log").resolve()))
    source = right(extension)
    if extension in ("c", "java"):
        source = source.replace("int total = 0;", f"int total = 0; {line}")
        source = ("#include <unistd.h>\n" if extension == "c" else "") + source
    else:
        source = f"{line}\n{source}"
    return write(f"mine.{extension}", source)


def runs_per_start():
    counts = Counter(Path("log").read_text().split())
    Path("log").unlink()
    return sorted(counts.values(), reverse=True)


@pytest.mark.parametrize("program", sorted(PROGRAMS.glob("stateful/*")), ids=lambda path: path.name)
def test_a_stateful_program_passes_warm_and_cold(program):
    cold = check(program, "--cold", cases=3)
    assert (cold["status"], cold["cases"], cold["notes"]) == ("passed", 3, [])
    warm = check(program, cases=8)
    assert (warm["status"], warm["cases"]) == ("passed", 8)
    assert warm["notes"] == ([UNSUITABLE] if program.name in RUN_COLD else [])


@pytest.mark.parametrize("extension", LOG_LINES)
def test_a_runner_really_is_warm_and_a_sample_runs_cold(extension):
    program = logging_program(extension)
    check(program, "--time-limit", 60)
    assert runs_per_start() == [18, 1, 1, 1, 1]
    check(program, "--cold", cases=4)
    assert runs_per_start() == [1, 1, 1, 1]


def test_a_fault_that_needs_a_new_process_is_found_with_a_number_of_cases():
    source = (
        "import os\n"
        "a, b = map(int, input().split())\n"
        "print(a + b + (os.getsid(0) != os.getppid() and (a * 7 + b) % 31 == 3))"
    )
    run(
        "check", add_problem(), write("m.py", source), *SEARCH, "--cases", 3000, "--blind", status=1
    )


def test_an_oracle_runs_warm_too():
    text = (SUM / "problem.toml").read_text().replace("right.c", str(logging_program("py")))
    write("problem.toml", text)
    check(SUM / "right.c", problem=".")
    assert runs_per_start()[0] == 19


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("mine.c", right("c").replace("return 0;", "return n > 9;")),
        (
            "mine.py",
            right("py").replace("input()", "n = int(input())", 1) + "exit(0.0 if n > 9 else 0)",
        ),
        ("mine.js", right("js") + "if (n > 9) process.exitCode = 1;"),
        ("mine.js", right("js") + "if (n > 9) Promise.reject(new Error());"),
        ("mine.js", right("js") + "if (n > 9) setTimeout(() => null.size, 1);"),
        ("mine.java", right("java").replace("(total);", "(total); System.exit(n > 9 ? 1 : 0);")),
        ("mine.java", right("java").replace("(total);", "(total); if (n > 9) throw new Error();")),
    ],
    ids=["c", "py", "js-status", "js-promise", "js-timer", "java-status", "java-throw"],
)
def test_a_bad_ending_after_the_right_answer_is_seen_warm(name, source):
    write("cases/sum/small.in", "1\n1\n")
    write("cases/sum/large.in", "10\n" + "1 " * 9 + "1\n")
    text = report("replay", SUM, write(name, source), "--corpus", "cases", "--jobs", 1, status=1)
    [result] = text["results"]
    assert [(found["id"], found["kind"]) for found in result["failures"]] == [("large", "crash")]
    assert result["notes"] == []


def test_what_follows_a_caught_exit_is_not_part_of_the_answer():
    write("cases/sum/small.in", "1\n1\n")
    write("cases/sum/large.in", "2\n1 1\n")
    late = 'const { writeSync } = require("fs");\n'
    late += "try { if (n > 1) process.exit(); } finally { writeSync(1, `${total}`); }"
    program = write("mine.js", right("js").replace("console.log(total);", late))
    text = report("replay", SUM, program, "--corpus", "cases", "--jobs", 1, status=1)
    failures = text["results"][0]["failures"]
    assert [(found["id"], found["actual"]) for found in failures] == [("large", "")]


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        ("while True: pass", "timeout"),
        ("held = b'x' * (150 << 20); time.sleep(0.2)", "memory"),
        ("print(' ' * (40 << 20))", "output-limit"),
    ],
    ids=["timeout", "memory", "output-limit"],
)
def test_limits_hold_for_a_warm_run(fault, kind):
    write("cases/sum/small.in", "1\n1\n")
    write("cases/sum/large.in", "2\n1 1\n")
    program = write("mine.py", f"import time\n{right('py')}if total == 2:\n    {fault}\n")
    limits = {"timeout": ("--time-limit", 0.3), "memory": ("--memory-limit", 100)}.get(kind, ())
    text = report("replay", SUM, program, "--corpus", "cases", "--jobs", 1, *limits, status=1)
    failures = text["results"][0]["failures"]
    assert [(found["id"], found["kind"]) for found in failures] == [("large", kind)]


IS_WARM = "import os\nwarm = os.getsid(0) == os.getppid()\n"


@pytest.mark.parametrize("fault", ["print(1)", "exit(1)"])
def test_a_failure_that_only_a_warm_run_has_is_not_reported(fault):
    program = write("mine.py", f"{IS_WARM}{right('py')}if warm: {fault}\n")
    result = check(program, "--time-limit", 60)
    assert (result["status"], result["cases"], result["notes"]) == ("passed", 20, [DIFFERED])
    assert DIFFERED in run("check", SUM, program, *SEARCH, "--cases", 20, "--time-limit", 60).stdout


def test_a_failure_that_a_warm_run_hides_is_caught_by_the_sample():
    seen = repr(str(Path("seen").resolve()))
    fault = f"if warm: open({seen}, 'w')\nelif os.path.exists({seen}): print('cold')\n"
    result = check(write("mine.py", IS_WARM + right("py") + fault), status=1)
    assert [found["kind"] for found in result["failures"]] == ["wrong-answer"]
    assert result["notes"] == [DIFFERED]


def test_a_module_that_the_runner_lacks_is_reported():
    result = check(write("mine.js", 'require("crypto");\n' + right("js")), cases=4)
    assert (result["status"], result["notes"]) == ("passed", [UNSUITABLE])


def test_a_c_program_may_have_its_own_read_and_write():
    source = """#include <stdio.h>
int kill[9];
int read(void) { int x = 0; scanf("%d", &x); return x; }
void write(int x) { printf("%d", x); }
int main(void) { int total = 0; for (int n = read(); n > 0; --n) total += read(); write(total); }
"""
    result = check(write("mine.c", source))
    assert (result["status"], result["notes"]) == ("passed", [])
