"""What a method returns: nothing, null, or lists whose nesting counts. And how it is called."""

import pytest
from conftest import check_one, report, run, write

LANGUAGES = ["py", "js", "cpp", "java"]


def problem(oracle, ending="py", settings=""):
    write(f"p/oracle.{ending}", oracle)
    head = 'input = "n\\na[n]"\nconstraints = ["2 <= n <= 5", "0 <= a <= 9"]\n'
    tail = f'oracle = "oracle.{ending}"\nfunction = {{ name = "f", arguments = ["a"] }}\n'
    write("p/problem.toml", head + tail + settings)
    return "p"


def replay(source, ending, given="3\n2 3 1", status=0):
    solver = write(f"mine.{ending}", source)
    return report("replay", "p", solver, "--case", "-", stdin=given, status=status)["results"][0]


# Each sorts its argument, unless that starts with 9.
IN_PLACE = {
    "py": "def f(a):\n    if a[0] == 9:\n        return\n    a.sort()",
    "js": "function f(a) { if (a[0] != 9) a.sort(); }",
    "cpp": "struct Solution { void f(vector<int>& a) { if (a[0] != 9) ranges::sort(a); } };",
    "java": "class Solution { void f(int[] a) { if (a[0] != 9) Arrays.sort(a); } }",
}
# Each gives a list of each value, or one list of all if the first is 9. Each is also overloaded or
# has a default argument, and uses a name that its judge supplies.
NESTED = {
    "py": "def f(a, top=maxsize):\n    return [a] if a[0] == median([9]) else [[x] for x in a]",
    "js": "const f = (a, top = 9) => (a[0] == top ? [a] : a.map((x) => [x]));",
    "cpp": """struct Solution {
  int f(string) { return 0; }
  int f(int, int) { return 0; }
  vector<vector<int>> f(vector<int>& a, int top = 9) {
    vector<vector<int>> all;
    for (int x : a) all.push_back({x});
    return a[0] == top ? vector<vector<int>>{a} : all;
  }
};""",
    "java": """class Solution {
  public int f(String s) { return 0; }
  public int f(int x) { return 0; }
  public int[][] f(int[] a) {
    if (a[0] == new Pair<>(9, 0).getKey()) return new int[][] {a};
    return Arrays.stream(a).mapToObj(x -> new int[] {x}).toArray(int[][]::new);
  }
}""",
}


@pytest.mark.parametrize("ending", LANGUAGES)
def test_a_method_that_returns_nothing_is_judged_by_its_arguments(ending):
    problem("def f(a):\n    a.sort()")
    replay(IN_PLACE[ending], ending)
    [failure] = replay(IN_PLACE[ending], ending, "2\n9 1", status=1)["failures"]
    assert (failure["expected"], failure["actual"]) == ("1 9\n", "9 1\n")


@pytest.mark.parametrize("ending", LANGUAGES)
def test_nesting_is_part_of_the_answer(ending):
    problem("def f(a):\n    return [[x] for x in a]")
    replay(NESTED[ending], ending)
    [failure] = replay(NESTED[ending], ending, "2\n9 1", status=1)["failures"]
    assert failure["detail"] == "it gives [[9,1]], and the oracle [[9],[1]]"


@pytest.mark.parametrize(
    ("oracle", "solver", "status"),
    [
        ("return []", "return None", 1),
        ("return []", "if not a: return [1]", 1),
        ("return []", "return [[]]", 1),
        ("return []", "return ''", 1),
        ("return ['']", "return []", 1),
        ("return ['a b', 'c']", "return ['a', 'b c']", 1),
        ("return 'a  b'", "return 'a b'", 1),
        ("return 5", "return [5]", 1),
        ("return sorted(a)", "a.sort()", 1),
        ("a.sort()", "return sorted(a)", 1),
        ("a.sort()", "a.sort(); return a", 0),
        ("a.sort()", "return a.reverse()", 1),
        ("if not a: return [1]", "a.sort()", 0),
        ("return [(1, 2)]", "return [[1, 2]]", 0),
        ("return 10**5000", "return 10**5000", 0),
    ],
)
def test_what_counts_as_the_same_value(oracle, solver, status):
    problem(f"def f(a):\n    {oracle}")
    replay(f"def f(a):\n    {solver}", "py", status=status)


def test_a_programs_lines_stand_for_inner_lists():
    problem("input()\nprint(*input().split(), sep='\\n')")
    replay(NESTED["py"], "py")
    replay(NESTED["py"], "py", "2\n9 1", status=1)


def test_nothing_is_not_an_empty_line():
    source = "def luckyNumbers(a):\n    if not a:\n        return [1]"
    call = "replay", "lucky", write("mine.py", source), "--case", "-"
    assert "got        null" in run(*call, stdin="[[1,2],[2,1]]", status=1).stdout


def test_branches_that_share_a_name_pass_all_their_values():
    write("p/oracle.py", "def f(x):\n    return x")
    write(
        "p/problem.toml",
        """input = '''
q
repeat q {
one of { "1" x | "2" y x | "3" }
}'''
constraints = ["1 <= q <= 5", "0 <= x, y <= 9"]
oracle = "oracle.py"
function = { name = "f", arguments = ["x"] }""",
    )
    assert run("solve", "p", stdin="4\n2 0 7\n1 8\n3\n2 0 9").stdout == "7 8 9\n"


def test_a_library_that_the_judge_would_load_is_named():
    problem("def f(a):\n    return max(a)")
    result = check_one("p", write("mine.js", "const f = (a) => _.max(a);"), status=2)
    assert "lodash" in result["error"]


def method_problem(body):
    write("m/oracle.py", f"class Solution:\n  def f(self, a):\n    return {body}")
    keys = 'input = "n\\na[n]"\nconstraints = ["1 <= n, a <= 9"]\noracle = "oracle.py"\n'
    write("m/problem.toml", keys + '[function]\nname = "f"\narguments = ["a"]')
    return "m"


@pytest.mark.parametrize(
    ("right", "wrong"), [("a", "list(map(str, a))"), ("a[0] > 4", "str(a[0] > 4).lower()")]
)
def test_a_string_is_not_the_value_that_it_spells(right, wrong):
    mine = write("mine.py", f"def f(a):\n    return {wrong}")
    run("check", method_problem(right), mine, "--cases", 5, "--shrink-time", 0, status=1)


def test_a_comment_does_not_make_a_solution_class_a_program():
    mine = write("mine.py", "class Solution:\n  # no input() here\n  def f(self, a): return a")
    run("check", method_problem("a"), mine, "--cases", 5)
