"""The rules that a verdict keeps, as docs/architecture.md states them."""

import itertools
import os
import random
import re
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import ADD, BINARY, add_problem, check_one, report, run, without, write

QUICK = "--seed", 1, "--jobs", 1, "--no-save", "--shrink-time", 0
READ = '#include <stdio.h>\nint main() { int n; long long x; scanf("%d", &n);\n'
ADD_IN_C = (
    '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'
)


def summing(total="long long", after=""):
    loop = 'for (int i = 0; i < n; ++i) scanf("%lld", &x), s += x;'
    return f'{READ}{total} s = 0; {loop} {after}\nprintf("%lld\\n", (long long)s); }}\n'


def sum_problem(settings=""):
    write("p/brute.c", summing())
    write("p/model.c", summing() + "// model\n")
    head = 'input = "n\\na[n]"\nconstraints = ["1 <= n <= 5000", "1 <= a <= 10^6"]\n'
    write("p/problem.toml", head + 'oracle = "brute.c"\noracle_where = ["n <= 8"]\n' + settings)


def statuses(*arguments):
    found = report("check", *arguments, *QUICK, status=None)["results"]
    return {one["solver"]: one["status"] for one in found}


def said(*arguments, cases=12, status=0, **options):
    done = run("check", *arguments, "--cases", cases, *QUICK, status=status, **options)
    return done.stdout + done.stderr


# A solver's verdict does not depend on who else is in the run.


def test_every_company_gives_a_solver_the_verdict_that_it_gets_alone():
    sum_problem('solvers = ["model.c"]\n')
    write("right.c", summing())
    write("wraps.c", summing("int"))
    write("wraps-too.c", summing("int") + "// a copy\n")
    shutil.copy("p/model.c", "copy.c")
    alone = {"right.c": "passed", "copy.c": "passed", "wraps.c": "failed", "wraps-too.c": "failed"}
    for count in 1, 2, 3:
        for company in itertools.combinations(alone, count):
            found = statuses("p", *company, "--cases", 280, "--blind")
            assert found == {name: alone[name] for name in company}
    # With no cases left for a second opinion, it still decides where solvers have differed.
    assert statuses("p", *alone, "--cases", 200, "--blind") == alone


def test_a_vote_does_not_replace_a_checked_build():
    sum_problem()
    names = [write(f"{name}.c", summing("int") + f"// {name}\n") for name in "ab"]
    found = statuses("p", *names, "--cases", 280, *without("worst-steps", "worst-time"))
    assert set(found.values()) == {"failed"}


@pytest.mark.parametrize("ending", ["for (volatile int k = 1; k;);", "return 1;"])
def test_a_solver_that_fails_on_one_input_keeps_its_vote_on_another(ending):
    sum_problem("time_limit = 0.2\n")
    write("wrong.c", summing(after="if (s > 4e9) s = 0;"))
    write("fails.c", summing(after=f"if (n == 5000 && s == n) {{ {ending} }}"))
    found = report("check", "p", "wrong.c", "fails.c", "--cases", 2000, "--blind", *QUICK, status=1)
    assert [one["kind"] for one in found["results"][0]["failures"]] == ["disagreement"]


def test_a_slow_solver_does_not_take_the_cases_of_a_quick_one():
    write("quick.c", ADD_IN_C)
    spin = "#include <time.h>\n__attribute__((destructor)) void spin() { while (clock() < 4e5); }"
    write("slow.c", ADD_IN_C + spin)
    quick, slow = report(
        "check", add_problem(), "quick.c", "slow.c", "--time", 3, "--blind", *QUICK
    )["results"]
    assert quick["cases"] > slow["cases"] and "spared some cases" in " ".join(slow["notes"])


# What was seen is never dropped.

# It is wrong on its tenth run, whatever the input.
MOODY = {
    "moody.sh": '#!/bin/sh\nread a b; echo >> "$COUNT"\n'
    '[ $(wc -l < "$COUNT") = 10 ] && a=0\necho $((a + b))\n',
    "moody.py": "import os\nwith open(os.environ['COUNT'], 'a') as f: f.write('x')\n"
    "print(sum(map(int, input().split())) + (os.path.getsize(f.name) == 10))\n",
    "dies.py": "import os\nwith open(os.environ['COUNT'], 'a') as f: f.write('x')\n"
    "assert os.path.getsize(f.name) != 10\n" + ADD,
}


@pytest.mark.parametrize("name", MOODY)
def test_a_failure_that_does_not_repeat_is_flaky(name):
    write(name, MOODY[name]).chmod(0o755)
    result = check_one(
        add_problem(), f"./{name}", status=1, env={"COUNT": os.path.abspath("count")}
    )
    assert result["failures"][0]["kind"] == "flaky"


def test_all_of_a_map_is_compared_in_any_language():
    write(
        "brute.py",
        "def counts(nums: list[int]) -> dict:\n    return {x: nums.count(x) for x in nums}",
    )
    write("wrong.py", "def counts(nums):\n    return {x: -1 for x in nums}")
    count = "for (const x of nums) "
    write(
        "map.js",
        "function counts(nums) { const m = new Map(); "
        + count
        + "m.set(x, (m.get(x) ?? 0) + 1); return m; }",
    )
    write(
        "object.js",
        "function counts(nums) { const m = {}; " + count + "m[x] = (m[x] ?? 0) + 1; return m; }",
    )
    found = statuses("wrong.py", "map.js", "object.js", "--oracle", "brute.py", "--cases", 8)
    assert list(found.values()) == ["failed", "passed", "passed"]


def methods(python, javascript, java, cpp):
    return [
        write("a.py", f"def f(a):\n    {python}"),
        write("a.js", f"var f = (a) => {javascript};"),
        write("A.java", f"class Solution {{ Set<Integer> f(int[] a) {{ {java} }} }}"),
        write("a.cpp", f"struct Solution {{ unordered_set<int> f(vector<int> a) {{ {cpp} }} }};"),
    ]


def test_the_order_of_a_hashed_set_does_not_count():
    write("brute.py", "def f(a: list[int]):\n    return set(a)")
    solvers = methods(
        "return frozenset(reversed(a))",
        "new Set(a.sort((x, y) => x - y))",
        "var s = new HashSet<Integer>(); for (int x : a) s.add(x); return s;",
        "return {a.begin(), a.end()};",
    )
    said(*solvers, "--oracle", "brute.py", cases=30)


def test_a_method_that_never_returns_has_no_empty_answer():
    write("brute.py", "def f(a: list[int]):\n    return []")
    solvers = methods("exit(0)", "process.exit(0)", "System.exit(0); return null;", "exit(0);")
    write("later.js", "async function f(a) { return [1]; }")
    found = statuses(*solvers, "later.js", "--oracle", "brute.py", "--cases", 2)
    assert list(found.values()) == ["failed"] * 5


def test_the_method_that_was_chosen_is_named_and_is_no_helper():
    source = "class Solution:\n    def square(self, x: int) -> int: return x * x\n"
    source += "    def total(self, nums: list[int]) -> int: return sum({} for x in nums{})\n"
    write("brute.py", source.format("x * x", ""))
    write("wrong.py", source.format("self.square(x)", "[1:]"))
    assert "the method total was tested, with no call of square" in said(
        "wrong.py", "--oracle", "brute.py", status=1
    )


@pytest.mark.parametrize(
    "names",
    [
        "1.txt 1.ans",
        "01 01.a",
        "input1.txt output1.txt",
        "in/1.txt out/1.txt",
        "a.in a.expected",
        "Input.txt Output.txt",
    ],
)
def test_a_samples_answer_is_used_under_any_usual_name(names):
    given, answer = names.split()
    write(f"t/{given}", "1 2\n")
    write(f"t/{answer}", "3\n")
    write("t/notes.md", "")
    zero = write("zero.py", "print(0)")
    printed = said(zero, "--oracle", zero, "--samples", "t", cases=3, status=3)
    assert "the sample's answer is '3'" in printed and re.search(
        r"nor its answer: t/notes.md\n", printed
    )


@pytest.mark.parametrize(
    ("body", "output", "status"),
    [("-> int: return a[0]", "3", 3), ("-> None: a.reverse()", "[2, 1]", 0)],
)
def test_a_pasted_output_is_an_answer(body, output, status):
    write("e.txt", f"Input: a = [1,2], k = 1\nOutput: {output}\nExplanation: none")
    method = write("m.py", f"def f(a: list[int], k: int) {body}")
    said(method, "--oracle", method, "--samples", "e.txt", cases=3, status=status)


def test_a_file_that_is_not_checked_is_named():
    write("[week 1]/ann.py", ADD)
    write("[week 1]/lee.kt", "")
    assert re.search(
        r"warning .*no known language.*lee.kt", said(add_problem(), "[week 1]", cases=2)
    )


def test_a_short_peak_of_memory_is_seen_below_our_own():
    write(
        "count.c", '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n); }'
    )
    write(
        "p/problem.toml",
        'input = "n\\na[n]"\nconstraints = ["1 <= n <= 10^6", "1 <= a <= 10^9"]\n'
        "memory_limit = 64\n",
    )
    peak = "#include <string.h>\nchar big[68 << 20];\n"
    peak += "__attribute__((destructor)) void f() { memset(big, 1, sizeof big); }"
    write("peak.c", Path("count.c").read_text() + "\n" + peak)
    found = statuses("p", "count.c", "peak.c", "--oracle", "count.c", "--cases", 50, "--cold")
    assert list(found.values()) == ["passed", "failed"]


def test_pages_that_processes_share_count_once():
    forks = "import os, time\ntable = b'x' * (60 << 20)\nfor _ in range(5):\n"
    forks += "    if not os.fork(): time.sleep(0.2); os._exit(0)\n"
    write("forks.py", forks + "while True:\n    try: os.wait()\n    except OSError: break\n" + ADD)
    check_one(add_problem("memory_limit = 128\n"), "forks.py", cases=1)
    write(
        "owns.py",
        Path("forks.py").read_text().replace("fork(): ", "fork(): own = b'y' * (60 << 20); "),
    )
    assert check_one("add", "owns.py", cases=1, status=1)["failures"][0]["kind"] == "memory"


def test_a_link_that_points_elsewhere_is_a_change():
    write("ok.h", "#define K 0\n")
    write("no.h", "#define K 1\n")
    write("m.c", '#include "library.h"\n' + ADD_IN_C.replace("a + b", "a + b + K"))
    for status, target in enumerate(["ok.h", "no.h"]):
        Path("library.h").unlink(missing_ok=True)
        Path("library.h").symlink_to(target)
        check_one(add_problem(), "m.c", cases=2, status=status)


# A judge is tested before it is trusted.


@pytest.mark.parametrize(
    ("test", "accepted"), [("0", "junk"), ("a and a != b", "an empty answer"), ("a != b", None)]
)
def test_a_checker_that_accepts_a_non_answer_is_reported(test, accepted):
    write(
        "c.py",
        "import sys\na, b = (open(name).read().split() for name in sys.argv[2:4])\n"
        f"sys.exit(1 if {test} else 0)",
    )
    printed = said(add_problem(), "add/oracle.py", "--checker", "c.py", cases=3)
    assert re.findall(r"checker c.py accepted (junk|an empty answer)", printed) == (
        [accepted] if accepted else []
    )


@pytest.mark.parametrize(
    ("expected", "actual", "options", "status"),
    [
        ("'0.5'", '"0.500"', ["--tolerance", "1e-6"], 1),
        ("['0.5', 0.5]", '["0.5", 0.5000001]', ["--tolerance", "1e-6"], 0),
        ("[1.0, 1e21, float('inf')]", "[1, 1e21, Infinity]", [], 0),
        ("0.1 + 0.2", "0.3", [], 1),
        ("2**60 + 1", "2 ** 60 * 1024", [], 1),
    ],
)
def test_a_returned_number_is_compared_by_value_and_a_string_as_text(
    expected, actual, options, status
):
    write("brute.py", f"def f(a: int):\n    return {expected}")
    write("mine.js", f"var f = (a) => {actual};")
    said("mine.js", "--oracle", "brute.py", *options, cases=1, status=status)


def test_any_order_within_a_tolerance_is_found():
    dice = random.Random(1)
    rows = [[1 + dice.randrange(5) / 1e7, dice.randrange(9)] for _ in range(40)]
    moved = [[1 + dice.randrange(5) / 1e7, second] for _, second in dice.sample(rows, len(rows))]
    add_problem(oracle=f"for row in {rows}: print(*row)")
    write("right.py", f"for row in {moved}: print(*row)")
    write("wrong.py", f"for row in {[*moved[1:], [1, 9]]}: print(*row)")
    found = statuses(
        "add", "right.py", "wrong.py", "--compare", "unordered", "--tolerance", 1e-6, "--cases", 1
    )
    assert list(found.values()) == ["passed", "failed"]


# A program gets the user's own bytes.


def test_a_sample_is_run_saved_and_replayed_as_it_was_written():
    write("t/1.in", "1\t2\n")
    write("spaces.py", "print(sum(map(int, input().split(' '))))")
    found = report("check", add_problem(), "spaces.py", "--samples", "t", "--cases", 3, status=1)
    assert found["results"][0]["failures"][0]["input"] == "1\t2\n"
    run("replay", "add", "spaces.py", status=1)


def test_a_generators_spacing_reaches_the_program():
    write("gen.py", "import sys\nprint('ab' + ' ' * (int(sys.argv[1]) % 3 + 1) + 'c')")
    write("brute.py", "print(len(input().split()))")
    write("wrong.py", "print(len(input().split(' ')))")
    assert "ab  c" in said("wrong.py", "--oracle", "brute.py", "--generator", "gen.py", status=1)


def test_a_pasted_string_loses_its_quotes():
    write("p/size.py", "def size(s):\n    return len(s)")
    head = (
        'input = "s:line"\nconstraints = ["0 <= len(s) <= 50", "s in [ -~]"]\noracle = "size.py"\n'
    )
    write("p/problem.toml", head + 'function = { name = "size", arguments = ["s"] }\n')
    assert run("solve", "p", stdin='Input: s = "abc"').stdout == "3\n"
    assert run("solve", "p", stdin="x = y").stdout == "5\n"


# Our failure is never the solver's.


def test_a_runtime_that_cannot_start_is_exit_2():
    write(
        "python", '#!/bin/sh\ncase "$*" in *launch.py*) echo "too old" >&2; exit 1;; esac\n'
    ).chmod(0o755)
    write(
        "old.toml",
        '[snake]\nextensions = [".snake"]\nempty_program = "pass"\n'
        f'run = ["{os.path.abspath("python")}", "launch.py"]\n',
    )
    write("right.snake", ADD)
    printed = said(add_problem(), "right.snake", "--languages", "old.toml", status=2)
    assert "even an empty program fails" in printed and "too old" in printed


def test_a_driver_that_an_old_runtime_rejects_is_no_compile_error():
    write("node", '#!/bin/sh\ncase "$*" in *.js*.js) exit 0;; esac\necho "too old" >&2; exit 1\n')
    os.chmod("node", 0o755)
    write("old.toml", f'[javascript]\ntool = "{os.path.abspath("node")}"\n')
    write("brute.py", "def f(a: int) -> int:\n    return a")
    write("mine.js", "var f = (a) => a;")
    printed = said("mine.js", "--oracle", "brute.py", "--languages", "old.toml", status=2)
    assert "even an empty program fails" in printed and "does not compile" not in printed


def test_sanitizers_that_cannot_start_are_named():
    def limited(*options):
        words = [BINARY, "check", "add", "right.c", *map(str, QUICK), *options]
        room = 8 << 30, 8 << 30
        return subprocess.run(
            words,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, room),
        )

    add_problem()
    write("right.c", ADD_IN_C)
    assert limited("--cases=1", "--sanitize").returncode == 2
    assert "its check with sanitizers was given up" in limited("--cases=260").stdout


def test_a_damaged_cache_is_built_again():
    env = {"XDG_CACHE_HOME": os.path.abspath("cache")}
    write("right.c", ADD_IN_C)
    check_one(add_problem(), "right.c", cases=1, env=env)
    for damage in Path.unlink, lambda file: file.write_text("damaged"):
        for file in [*Path("cache").rglob("program"), *Path("cache").rglob("launch.py")]:
            damage(file)
        check_one("add", "right.c", cases=1, env=env)


def test_what_the_driver_cannot_do_is_exit_2():
    write("brute.py", "def total(nums: list[int]) -> int:\n    return sum(nums)")
    write("other.py", "def total(nums, more):\n    return 0")
    assert "cannot be called as the problem says" in said(
        "other.py", "--oracle", "brute.py", status=2
    )


def test_a_guess_at_the_style_is_told():
    write("brute.py", "def total(s: str) -> int:\n    return len(s)")
    write("reads.py", "import sys\nfast = sys.stdin\ndef total(s):\n    return len(s)")
    assert "as it has 'stdin'; if it is a method, add --style method" in said(
        "reads.py", "--oracle", "brute.py", status=1
    )


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("libc.c", "int getenv, fork, syscall, wait4, unsetenv, setpgid;\n" + ADD_IN_C),
        (
            "old.cpp",
            "#include <algorithm>\nusing namespace std;\nint next[1], *p = next;\n" + ADD_IN_C,
        ),
        ("deep.py", "def down(k): return k and down(k - 1)\ndown(998)\n" + ADD),
        (
            "deeper.py",
            "import sys\nsys.setrecursionlimit(5000)\n"
            "def down(k): return k and down(k - 1)\ndown(4998)\n" + ADD,
        ),
        (
            "Main.java",
            "public class Main { public static void main(String[] x) {"
            " var in = new java.util.Scanner(System.in);"
            " int[][] keep = new int[12][];"
            " for (int i = 0; i < 200; i++) keep[i % 12] = new int[1 << 20];"
            " System.out.println(in.nextInt() + in.nextInt() + keep[0][0]); } }",
        ),
    ],
)
def test_what_runs_by_itself_runs_here(name, source):
    check_one(add_problem("memory_limit = 128\n"), write(name, source), cases=6)


def test_python_gets_no_deeper_stack_than_by_itself():
    write("deep.py", "def down(k): return k and down(k - 1)\ndown(999)\n" + ADD)
    assert "RecursionError" in said(add_problem(), "deep.py", cases=1, status=1)


def test_a_linked_script_finds_its_neighbours():
    write("lib/adding.py", "add = sum")
    write("lib/right.py", "from adding import add\nprint(add(map(int, input().split())))")
    Path("mine.py").symlink_to("lib/right.py")
    check_one(add_problem(), "mine.py", cases=2)


def test_an_oracle_may_use_the_files_too():
    files = 'freopen("add.in", "r", stdin); freopen("add.out", "w", stdout); scanf'
    write("files.c", ADD_IN_C.replace("scanf", files).replace("a, b;", "a = 0, b = 0;"))
    options = "--input-file", "add.in", "--output-file", "add.out"
    check_one(add_problem(), "files.c", "--oracle", "files.c", *options, cases=3)
    assert "files.c opens add.in" in said("add", "add/oracle.py", "--oracle", "files.c", status=2)


def test_a_hash_that_is_kept_for_longer_inputs_is_no_crash():
    sum_problem()
    write("hash.c", summing(after="volatile unsigned h = x + 1; if (n > 100) h *= 2654435761u;"))
    assert "warning" in said("p", "hash.c", *without("worst-steps", "worst-time"), cases=280)


# Limits hold, and nothing is lost.


def test_an_illegal_sample_is_named():
    write("tests/too-large-and-long-of-name.in", "1 200")
    assert "b = 200" in said(
        add_problem(), "add/oracle.py", "--samples", "tests", cases=2, status=2
    )


def test_a_checked_build_that_hangs_is_given_up():
    write("right.c", "int mmap[2];\n" + ADD_IN_C)
    assert "was given up: that build ran out of time" in said(
        add_problem("time_limit = 0.1\n"), "right.c", cases=260
    )


def test_an_answer_is_not_lost_to_an_input_that_is_saved_already():
    sum_problem()
    write("t/big.in", "9\n" + "1 " * 9)
    run("corpus", "add", "p", "t/big.in")
    write("t/big.ans", "9")
    run("corpus", "import", "p", "t")
    run("replay", "p", write("wrong.py", "print(0)"), status=1)
    write("t/big.ans", "10")
    assert "the same input is saved as" in run("corpus", "import", "p", "t", status=1).stderr


@pytest.mark.parametrize(
    "edit", [(b"saved\r", b"saved,mark\r"), (b'"add"', b"add"), (b",\r\n", b",,7\r\n")]
)
def test_an_edited_csv_is_not_replaced(edit):
    for _ in range(2):
        said(add_problem(), "add/oracle.py", "--csv", "v.csv", cases=1)
    edited = write("v.csv", Path("v.csv").read_bytes().replace(*edit)).read_bytes()
    assert "has been edited" in said("add", "add/oracle.py", "--csv", "v.csv", status=2)
    assert Path("v.csv").read_bytes() == edited


def test_a_step_summary_stays_within_a_mebibyte():
    summary = write("s.md", "x" * ((1 << 20) - 300))
    env = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(summary)}
    said(add_problem(), write("wrong.py", "print(0)"), status=1, env=env)
    assert summary.stat().st_size <= 1 << 20 and "| wrong.py | failed" in summary.read_text()
    assert "no room here" in summary.read_text()
