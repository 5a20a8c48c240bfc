"""Solutions that are a bare method, for which crosscheck supplies the driver."""

import pytest
from conftest import PROGRAMS, report, run, write

METHODS = PROGRAMS / "methods"
QUICK = ("--seed", 1, "--cases", 20, "--jobs", 1, "--no-save")

# Each solution describes its arguments, so that one passed wrongly changes the answer.
PROBLEM = """
name = "describe"
input = '''
k n R C
s:string
a[n]
w[n]:string
g[R][C]:char
'''
constraints = [
  "-10^12 <= k <= 10^12", "0 <= n <= 4", "1 <= R, C <= 3", "-9 <= a <= 9",
  "1 <= len(s) <= 5", 's in [a-c",]', "1 <= len(w) <= 3", "w in [x-z]", "g in [.#]",
]
oracle = "oracle.py"

[function]
name = "describe"
arguments = ["s", "k", "a", "w", "g"]
"""
ORACLE = """
k = int(input().split()[0])
s, a, w = input(), input().split(), input().split()
import sys
print(s, k + 1, *[2 * int(x) for x in a], *w, *[row[::-1] for row in sys.stdin.read().split()])
"""
SOLUTIONS = {
    "py": """
class Solution:
    def describe(self, s: str, k: int, a: List[int], w: List[str], g) -> List[str]:
        return [s, k + 1, *[2 * x for x in a], *w, *["".join(reversed(row)) for row in g]]
""",
    "js": """
var describe = (s, k, a, w, g) =>
  [s, k + 1, ...a.map((x) => 2 * x), ...w, ...g.map((row) => row.reverse().join(""))];
""",
    "cpp": """
class Solution {
 public:
  vector<string> describe(string s, long long k, vector<int>& a, const vector<string>& w,
                          vector<vector<char>>& g) {
    vector<string> all{s, to_string(k + 1)};
    for (int x : a) all.push_back(to_string(2 * x));
    all.insert(all.end(), w.begin(), w.end());
    for (auto& row : g) all.emplace_back(row.rbegin(), row.rend());
    return all;
  }
};
""",
    "java": """
class Solution {
  public String[] describe(String s, long k, int[] a, List<String> w, char[][] g) {
    List<String> all = new ArrayList<>(List.of(s, "" + (k + 1)));
    for (int x : a) all.add("" + 2 * x);
    all.addAll(w);
    for (char[] row : g) all.add(new StringBuilder(new String(row)).reverse().toString());
    return all.toArray(new String[0]);
  }
}
""",
}


def check(*arguments, **options):
    [result] = report("check", *arguments, *QUICK, **options)["results"]
    return result


def solve(program, *arguments, **options):
    return run("solve", "lucky", "--solver", program, *arguments, stdin="1 2\n5 6\n", **options)


@pytest.mark.parametrize("program", sorted(METHODS.glob("right_*")), ids=lambda path: path.name)
def test_a_right_method_passes_and_stays_warm(program):
    result = check("lucky", program)
    assert (result["status"], result["notes"]) == ("passed", [])
    assert result["cases"] >= 20


@pytest.mark.parametrize("program", sorted(METHODS.glob("distinct_*")), ids=lambda path: path.name)
def test_a_failure_on_ties_names_the_narrower_profile(program):
    [found] = check("lucky", program, "--shrink-time", 100, status=1)["failures"]
    assert (found["input"], found["expected"], found["actual"]) == ("1 2\n0 0\n", "0 0\n", "0\n")
    [note] = found["notes"]
    assert "distinct(a)" in note
    assert "--profile leetcode" in note
    assert check("lucky", program, "--profile", "leetcode")["status"] == "passed"


def test_a_failure_inside_the_narrower_profile_has_no_such_note():
    program = write("mine.py", "def luckyNumbers(matrix):\n    return []\n")
    result = check("lucky", program, "--where", "R * C == 1", "--where", "1 <= a <= 9", status=1)
    assert [(found["input"], found["notes"]) for found in result["failures"]] == [("1 1\n1\n", [])]


@pytest.mark.parametrize("extension", SOLUTIONS)
def test_a_method_takes_integers_strings_arrays_and_grids(extension):
    write("describe/problem.toml", PROBLEM)
    write("describe/oracle.py", ORACLE)
    program = write(f"mine.{extension}", SOLUTIONS[extension])
    given = '-999999999999 2 2 3\na",b\n-4 9\nxy z\n..#\n##.\n'
    answer = run("solve", "describe", "--solver", program, stdin=given).stdout
    assert answer == 'a",b -999999999998 -8 18 xy z #.. .##\n'
    empty = run("solve", "describe", "--solver", program, stdin="0 0 1 1\na\n\n\n#\n").stdout
    assert empty == "a 1 #\n"
    assert check("describe", program)["cases"] == 20


def test_what_a_method_prints_is_not_its_answer():
    python = "def luckyNumbers(matrix):\n    print(5)\n    return [6]\n"
    javascript = "function luckyNumbers(matrix) { console.log(5); return [6]; }\n"
    assert solve(write("mine.py", python)).stdout == "6\n"
    assert solve(write("mine.js", javascript)).stdout == "6\n"


def test_a_python_method_may_recurse_deeply():
    source = "def luckyNumbers(a, d=5000):\n    return luckyNumbers(a, d - 1) if d else [a[0][0]]\n"
    assert solve(write("mine.py", source)).stdout == "5\n"


def test_an_exception_is_a_crash_at_the_solutions_own_line():
    program = write("mine.py", "class Solution:\n  def luckyNumbers(self, a):\n    return a[99]\n")
    [found] = check("lucky", program, "--shrink-time", 0, status=1)["failures"]
    assert found["kind"] == "crash"
    assert 'mine.py", line 3' in found["detail"]
    assert "IndexError" in found["detail"]
    assert "method(*arguments)" not in found["detail"]


def test_a_source_that_reads_input_is_a_program_unless_style_says_otherwise():
    program = write("mine.py", "# No stdin here.\ndef luckyNumbers(a):\n    return [1]\nprint(2)\n")
    assert solve(program).stdout == "2\n"
    assert solve(program, "--style", "method").stdout == "1\n"


def test_method_style_needs_a_function_table_and_a_driver():
    total = PROGRAMS / "sum"
    done = run("check", total, total / "right.py", "--style", "method", status=2)
    assert "needs a [function] table" in done.stderr
    assert "no driver" in solve(total / "right.go", "--style", "method", status=2).stderr
