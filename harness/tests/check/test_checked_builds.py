"""Overflow beyond the oracle, in every language, beside a hash that wraps on purpose."""

import pytest
from conftest import report, run, without, write

NATIVE = """#include "few.h"
int main() { int n; scanf("%%d", &n); std::vector<long> a(n); for (long& x : a) scanf("%%ld", &x);
  volatile %s hash = 1; for (long x : a) hash = hash * 1000003 + 1;
  %s printf("%%ld", (long)total); }"""
JAVA = """public class Main { public static void main(String[] words) {
  var in = new java.util.Scanner(System.in); int hash = 1; %s total = 0;
  for (int n = in.nextInt(); n > 0; n--) { hash = hash * 1000003 + 1;
  total += in.nextInt(); } System.out.println(%s); } }"""
NODE = """const all = require("fs").readFileSync(0, "utf8").match(/\\d+/g).slice(1).map(Number);
let total = 0, hash = 1, cell = new Int32Array(1);
for (const x of all) { hash = hash * 1000003 | 0;
%s } console.log(%s);"""
PYTHON = """input()
far = int(1e18)
a = list(map(int, input().split()))
print(%s)"""
# Each is at fault on line 4.
FAULTY = {
    "signed.cpp": NATIVE % ("int", "int total = 0; for (int x : a) total += x;"),
    "narrows.cpp": NATIVE % ("unsigned", "int total = 0; for (long x : a) total += x;"),
    "unsigned.cpp": NATIVE % ("unsigned", "unsigned total = 0; for (unsigned x : a) total += x;"),
    "int.java": JAVA % ("int", "total"),
    "cast.java": JAVA % ("long", "(int) total"),
    "rounds.js": NODE % ("total += x * 2 ** 23;", "total / 2 ** 23"),
    "bits.js": NODE % ("total = (total + x) | 0;", "total"),
    "typed.js": NODE % ("cell[0] += x;", "cell[0]"),
    "float.py": PYTHON % "int(sum(a) * 2**24 / 2) >> 23",
}
RIGHT = {
    "right.cpp": NATIVE % ("int", "long total = std::accumulate(a.begin(), a.end(), 0L);"),
    "right.java": JAVA % ("long", "total"),
    "right.js": NODE % ("total += x; cell[0]++;", "total"),
    "right.py": PYTHON % "sum(a)",
}


def check(name, source, *arguments, status, reach=30, shrink=1):
    write("few.h", "#include <cstdio>\n#include <numeric>\n#include <vector>\n")
    write("t/sum.py", "input()\nprint(sum(map(int, input().split())))")
    keys = 'input = "n\\na[n]"\nconstraints = ["1 <= n <= 5000", "1 <= a <= 10^6"]\n'
    write("t/problem.toml", keys + f'oracle = "sum.py"\noracle_where = ["n <= {reach}"]')
    call = "check", "t", write(name, source), "--seed", 1, "--cases", 300, "--shrink-time", shrink
    # One solver goes through the whole search. The checked builds need none of its earlier cases.
    skipped = [] if name == "bits.js" else without("instrument", "guided")
    return report(*call, *skipped, *arguments, status=status)["results"][0]


@pytest.mark.parametrize("name", FAULTY)
def test_it_fails_with_its_line_and_the_saved_case_blames_no_right_solver(name):
    [failure] = check(name, FAULTY[name], status=1)["failures"]
    assert "integer overflow" in failure["detail"]
    assert f"{name}:4" in failure["detail"] and f"{name}:3" not in failure["detail"].split("\n")[0]
    assert f"{name}:4" in run(*failure["reproduce"].split()[1:], status=1).stdout
    if name in ("unsigned.cpp", "cast.java", "rounds.js", "typed.js"):
        return  # Another solver shows how this kind of checked build replays a case.
    run("corpus", "add", "t", "-", stdin="1\n1\n")
    # A replay would spend its ten seconds on shrinking.
    again = "replay" if name == "float.py" else "check --cases 1 --shrink-time 0"
    [replayed] = report(*again.split(), "t", name, status=1)["results"][0]["failures"]
    assert f"{name}:4" in replayed["detail"] and replayed["found_by"] is None
    right = "right." + name.split(".")[1]
    run("replay", "t", write(right, RIGHT[right]))


@pytest.mark.parametrize("name", RIGHT)
def test_a_hash_that_wraps_is_no_failure(name):
    warnings = check(name, RIGHT[name], status=0, shrink=0)["warnings"]
    assert [text.split(" on ")[0] for text in warnings] == ["undefined behaviour"] * ("cpp" in name)


def test_a_total_that_accumulate_narrows_is_named():
    source = NATIVE % ("unsigned", "long total = std::accumulate(a.begin(), a.end(), 0);")
    assert "std::accumulate" in check("a.cpp", source, status=1)["failures"][0]["detail"]


def test_a_pass_says_when_the_check_could_not_be_built():
    languages = write("l.toml", '[cpp.overflow]\ntool = "no-such-clang"')
    notes = check("a.cpp", FAULTY["narrows.cpp"], "--languages", languages, status=0)["notes"]
    assert "not checked for the overflow" in notes[-1] and "no-such-clang" in notes[-1]


@pytest.mark.parametrize("name", ["signed.cpp", "narrows.cpp"])
def test_a_report_outlives_debug_output_and_a_reopened_standard_error(name):
    noise = 'for (int k = 0; k < 30; k++) fprintf(stderr, "%9000d", k);'
    source = FAULTY[name].replace("int n;", f'{noise} freopen("log.txt", "w", stderr); int n;')
    source = source.replace('printf("%ld"', f'{noise} printf("%ld"')
    [failure] = check(name, source, status=1)["failures"]
    assert f"{name}:4" in failure["detail"]
    run(*failure["reproduce"].split()[1:], status=1)


def test_sanitizing_does_not_turn_off_the_overflow_check():
    check("narrows.cpp", FAULTY["narrows.cpp"], "--sanitize", "--overflow", status=1)


def test_a_hash_is_a_warning_even_with_no_time_to_shrink():
    source = NATIVE % ("unsigned long", "long total = 0; for (long x : a) total += x;")
    result = check("hash.cpp", source, status=0, reach=2, shrink=0)
    assert result["warnings"][0].startswith("an integer overflows")


LATE_HASH = """const text = require("fs").readFileSync(0, "utf8");
const all = text.match(/\\d+/g).slice(1).map(Number);
let total = 0, hash = %s;
if (all.length > 100) for (const x of all) %s;
for (const x of all) total += x;
console.log(total);"""


def test_the_width_of_a_type_tells_a_hash_and_no_name_does():
    wide = LATE_HASH % ("1", "hash = hash * 1000003 | 0")
    assert "an integer overflows" in check("shortest-char.js", wide, status=0)["warnings"][0]
    check("mine.js", LATE_HASH % ("new Int8Array(1)", "hash[0] += x"), status=1)


@pytest.mark.parametrize("options", [["--sanitize"], ["--overflow"]])
def test_a_programs_own_words_are_no_report(options):
    lines = "a.cpp:4:1: runtime error: no\\n==1==ERROR: AddressSanitizer: SEGV on nothing\\n"
    body = f'long total = 0; for (long x : a) total += x; fputs("{lines}", stderr);'
    check("a.cpp", (NATIVE % ("int", body)).replace("* 1000003", ""), *options, status=0)


def test_sanitizers_of_ones_own_choice_are_heard_too():
    table = write("l.toml", '[cpp]\nsanitize = ["-fsanitize=undefined"]')
    options = "--sanitize", "--languages", table
    [failure] = check("right.cpp", RIGHT["right.cpp"], *options, status=1)["failures"]
    assert "signed integer overflow" in failure["detail"]
