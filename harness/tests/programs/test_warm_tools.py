"""Tools and executables run warm, and give what they would give cold."""

import subprocess
from pathlib import Path

import pytest
from conftest import ADD, add_problem, check_one, report, run, write

# Each accepts odd first numbers only, and notes the process that it descends from or runs in.
VALIDATORS = {
    "valid.py": """import os
print(os.getppid(), file=open("LOG", "a"))
assert int(input().split()[0]) % 2, "it is even"
""",
    "valid.c": """#include <stdio.h>
#include <unistd.h>
int main() { int a; scanf("%d", &a); fprintf(fopen("LOG", "a"), "%d\\n", getppid());
  if (a % 2 == 0) { fputs("it is even", stderr); return 3; } }
""",
    "valid.js": """const fs = require("fs");
fs.appendFileSync("LOG", Math.round(performance.timeOrigin * 1000) + "\\n");
if (parseInt(fs.readFileSync(0, "utf8")) % 2 === 0) throw new Error("it is even");
""",
    "Valid.java": """import java.io.*;
public class Valid { public static void main(String[] none) throws Exception {
  try (Writer log = new FileWriter("LOG", true)) {
    log.write(ProcessHandle.current().pid() + "\\n"); }
  assert new java.util.Scanner(System.in).nextInt() % 2 == 1 : "it is even"; } }
""",
}
GENERATORS = {
    "gen.py": "import sys\nprint(int(sys.argv[1]) % 97 + 1, 1)",
    "gen.c": """#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) { printf("%d 1\\n", atoi(words[1]) % 97 + 1); }""",
    "gen.js": "console.log((process.argv[2] % 97) + 1, 1);",
    "Gen.java": """public class Gen { public static void main(String[] words) {
  System.out.println(Integer.parseInt(words[0]) % 97 + 1 + " 1"); } }""",
}
SUM_IN_C = """#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main() { int a, b; scanf("%d %d", &a, &b); fprintf(fopen("LOG", "a"), "%d\\n", getppid());
  printf("%d\\n", a + b + (a == BAD) + (getenv("LD_PRELOAD") != 0)); }
"""


@pytest.fixture
def log(tmp_path):
    """It has a name that stays the same, as builds are cached by their text."""
    path = Path(f"/dev/shm/crosscheck-test-{tmp_path.name}")
    path.unlink(missing_ok=True)
    yield path
    path.unlink(missing_ok=True)


@pytest.mark.parametrize("name", VALIDATORS)
def test_a_warm_validator_rejects_what_a_cold_one_does(name, log):
    write(name, VALIDATORS[name].replace("LOG", str(log)))
    write("mine.py", ADD)
    call = "check", add_problem(), "mine.py", "--validator", name, "--seed", 1, "--jobs", 1
    warm = report(*call, "--cases", 30)["problems"][0]
    runs = log.read_text().split()
    # A runner's runs share a mark, and the first run and a few samples are cold.
    assert max(map(runs.count, runs)) > len(runs) / 2 and len(set(runs)) > 1
    assert "it is even" in "".join(warm["notes"])
    if name == "valid.c":
        assert report(*call, "--cases", 30, "--cold")["problems"][0]["notes"] == warm["notes"]


@pytest.mark.parametrize("name", GENERATORS)
def test_a_warm_generator_gets_each_seed_as_its_argument(name):
    write(name, GENERATORS[name])
    write("mine.py", "a, b = map(int, input().split())\nprint(a + b + (a == 31))")
    result = check_one(add_problem(), "mine.py", "--generator", name, cases=160, status=1)
    assert result["failures"][0]["source"] == f"{name} 30"


def test_a_warm_checker_reads_each_new_answer():
    write("judge.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
    write("mine.py", "a, b = map(int, input().split())\nprint(a + b + (a > 50))")
    result = check_one(add_problem(), "mine.py", "--checker", "judge.py", status=1)
    assert result["cases"] > 4 and int(result["failures"][0]["input"].split()[0]) > 50


def test_a_validators_mistake_on_a_later_input_is_still_its_own():
    write("valid.js", 'if (parseInt(require("fs").readFileSync(0, "utf8")) > 50) null.length;')
    write("mine.py", ADD)
    call = "check", add_problem(), "mine.py", "--validator", "valid.js", "--seed", 1
    assert "TypeError" in run(*call, "--cases", 60, "--jobs", 1, status=3).stderr


@pytest.mark.parametrize(
    ("flags", "parents"), [([], 2), (["-static"], 1), (["-fsanitize=address"], 1)]
)
def test_an_executable_is_forked_if_our_runner_can_be_loaded_into_it(flags, parents, log):
    write("sum.c", SUM_IN_C.replace("LOG", str(log)))
    for bad, name in (0, "right"), (100, "wrong"):
        subprocess.run(["gcc", "-w", *flags, f"-DBAD={bad}", "sum.c", "-o", name], check=True)
    result = check_one(
        add_problem(), "./right", "--without=large", env={"ASAN_OPTIONS": "detect_leaks=0"}
    )
    assert len(set(log.read_text().split())) == parents and result["notes"] == []
    check_one("add", "./wrong", status=1, env={"ASAN_OPTIONS": "detect_leaks=0"})
