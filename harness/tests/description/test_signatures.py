"""Problems drafted from a method's signature, the types that methods take, and pasted inputs."""

from pathlib import Path

import pytest
from conftest import EXAMPLES, report, run, write

QUICK = "--seed", 1, "--cases", 60
# Each returns its tree below a new root, whose value depends on every other argument.
MIRRORS = {
    "py": """
# class ListNode: ...
class Solution:
    def helper(self, x: int) -> int:
        return x
    def mirror(self, root: Optional[TreeNode], lists: List[Optional[ListNode]], on: bool,
               x: float, s: str, rows: List[List[int]], pairs: List[List[int]]) -> TreeNode:
        heads = sum(one.val for one in lists if one)
        total = self.helper(heads + (on is True) + int(x * 8) + len(s) + sum(map(len, rows)))
        return TreeNode(total + pairs[0][1], None, root)
""",
    "cpp": """
/** struct TreeNode { int val; }; */
class Solution {
  int helper(int x) { return x; }
public:
  TreeNode* mirror(TreeNode* root, vector<ListNode*>& lists, bool on, double x, string s,
                   const vector<vector<int>>& rows, vector<pair<int, int>> pairs) {
    int total = helper(on + int(x * 8) + s.size() + pairs[0].second);
    for (ListNode* one : lists) total += one ? one->val : 0;
    for (auto& row : rows) total += row.size();
    return new TreeNode(total, nullptr, root);
  }
};""",
    "java": """
class ListNode { int val; ListNode next; ListNode(int val) { this.val = val; } }
class Solution {
  private int helper(int x) { return x; }
  public TreeNode mirror(TreeNode root, ListNode[] lists, boolean on, double x, String s,
                         List<List<Integer>> rows, int[][] pairs) {
    int total = helper((on ? 1 : 0) + (int) (x * 8) + s.length() + pairs[0][1]);
    for (ListNode one : lists) total += one == null ? 0 : one.val;
    for (List<Integer> row : rows) total += row.size();
    return new TreeNode(total, null, root);
  }
}""",
    "js": """
/**
 * @param {TreeNode} root
 * @param {ListNode[]} lists
 * @param {boolean} on
 * @param {double} x
 * @param {string} s
 * @param {number[][]} rows
 * @param {number[][]} pairs
 * @return {TreeNode}
 */
var mirror = function(root, lists, on, x, s, rows, pairs) {
  const heads = lists.reduce((sum, one) => sum + (one?.val ?? 0), 0);
  const total = heads + (on === true) + Math.trunc(x * 8) + s.length + rows.flat().length;
  return new TreeNode(total + pairs[0][1], null, root);
};""",
}
PASTED = (
    'root = [3,9,20,null,null,15,7], lists = [[1,2],[],[4]], on = true, x = 0.5, s = "", '
    "rows = [[1],[2,3]], pairs = [[0,10]]"
)
# Each keeps the total of what has been added, but forgets it on a third `add`.
COUNTERS = {
    "py": """
class Counter:
    def __init__(self, size: int):
        self.sum, self.adds = size, 0
    def add(self, word: str, times: int) -> None:
        self.adds += 1
        self.sum = 0 if self.adds == 3 else self.sum + len(word) * times
    def isAbove(self) -> bool:
        return self.sum > 0
""",
    "cpp": """
class Counter {
  int sum, adds = 0;
public:
  Counter(int size) : sum(size) {}
  void add(const string& word, int times) {
    sum = ++adds == 3 ? 0 : sum + (int) word.size() * times;
  }
  bool isAbove() const { return sum > 0; }
};""",
    "java": """
class Counter {
  private int sum, adds;
  public Counter(int size) { sum = size; }
  public void add(String word, int times) { sum = ++adds == 3 ? 0 : sum + word.length() * times; }
  public boolean isAbove() { return sum > 0; }
}""",
    "js": """
/** @param {number} size */
var Counter = function(size) { this.sum = size; this.adds = 0; };
/**
 * @param {string} word
 * @param {number} times
 * @return {void}
 */
Counter.prototype.add = function(word, times) {
  this.sum = ++this.adds == 3 ? 0 : this.sum + word.length * times;
};
/** @return {boolean} */
Counter.prototype.isAbove = function() { return this.sum > 0; };""",
}


def draft(source):
    run("new", "p", "--from", source)
    return "./p"


@pytest.mark.parametrize("ending", MIRRORS)
def test_every_type_is_drafted_and_passed(ending):
    mine = write(f"mine.{ending}", MIRRORS[ending])
    problem = draft(mine)
    answer = run("solve", problem, "--solver", mine, stdin=PASTED).stdout
    assert answer == "23 null 3 9 20 null null 15 7\n"
    found = report("check", problem, "--oracle", write("oracle.py", MIRRORS["py"]), *QUICK)
    assert found["results"][0]["checked"] == 60


@pytest.mark.parametrize("ending", COUNTERS)
def test_a_class_is_drafted_and_its_failure_is_a_few_calls(ending):
    mine = write(f"mine.{ending}", COUNTERS[ending])
    oracle = write("oracle.py", COUNTERS["py"].replace("== 3", "< 0"))
    call = draft(mine), "--oracle", oracle
    [failure] = report("check", *call, *QUICK, status=1)["results"][0]["failures"]
    names, arguments = failure["pasted"].splitlines()
    assert names == '["Counter","add","add","add","isAbove"]'
    assert arguments == '[[1],["a",0],["a",0],["a",0],[]]'
    assert run("solve", *call, stdin=failure["pasted"]).stdout == "null null null null true\n"


def test_an_oracle_is_all_that_check_needs():
    head = "class Solution:\n    def best(self, nums: List[int], k: int) -> int:\n        return "
    oracle = write("brute.py", head + "sorted(nums)[-k]")
    call = write("mine.py", head + "sorted(nums, key=abs)[-k]"), "--oracle", oracle
    text = run("check", *call, *QUICK, status=1).stdout
    assert "as a call  nums = [0,-1], k = 1\n" in text and "rules were inferred" in text
    assert report("check", oracle, "--oracle", oracle, *QUICK)["results"][0]["discarded"] > 0


def test_an_oracle_that_finds_no_answer_discards_the_input():
    head = "class Solution:\n    def first(self, nums: List[int]) -> int:\n"
    oracle = write("brute.py", head + "        for x in nums:\n            if x > 0: return x")
    mine = write("mine.py", head + "        return [x for x in nums if x > 0][0]")
    assert report("check", mine, "--oracle", oracle, *QUICK)["results"][0]["discarded"] > 0


def test_the_answer_may_be_the_front_of_an_argument():
    source = "def drop(nums: list[int]) -> int:\n    nums.sort()\n    return len(nums) - 1"
    manifest = Path(draft(write("mine.py", source)), "problem.toml")
    manifest.write_text(manifest.read_text().replace("# answer", "answer"))
    assert run("solve", "./p", "--solver", "mine.py", stdin="[3,1,2]").stdout == "1 2\n"


def test_a_parameter_that_cannot_be_generated_is_named():
    source = write("mine.py", "def f(root: TreeNode, p: TreeNode): ...")
    assert "'p' seems to be a node" in run("new", "p", "--from", source, status=2).stderr
    source = write("mine.py", "class Solution:\n    def f(self, nums: List[int], node: Node): ...")
    assert "parameter 'node'" in run("new", "p", "--from", source, status=2).stderr
    assert not Path("p").exists()


@pytest.mark.parametrize(
    ("compare", "given", "status"),
    [
        ("unordered", "[[3], [1, 2]]", 0),
        ("unordered", "[[3], [2, 1]]", 1),
        ("unordered", "[[3], [1, 2], [3]]", 1),
        ("unordered-deep", "[[3], [2, 1]]", 0),
        ("unordered-deep", "[[1], [2, 3]]", 1),
        ("unordered-deep", "[1, 2, 3]", 1),
    ],
)
@pytest.mark.parametrize("oracle", ["def f(x): return [[1, 2], [3]]", "input(); print('1 2\\n3')"])
def test_an_answer_in_any_order(compare, given, status, oracle):
    write("p/oracle.py", oracle)
    keys = f'input = "x"\nconstraints = ["x == 1"]\noracle = "oracle.py"\ncompare = "{compare}"\n'
    write("p/problem.toml", keys + 'function = { name = "f", arguments = ["x"] }')
    mine = write("mine.py", f"def f(x): return {given}")
    run("replay", "./p", mine, "--case", "-", stdin="1", status=status)


@pytest.mark.parametrize(
    ("ending", "source"),
    [
        ("py", "def moveZeroes(a):\n    a.reverse()\n    return 7"),
        ("js", "function moveZeroes(a) { a.reverse(); return 7; }"),
        (
            "cpp",
            "struct Solution { int moveZeroes(vector<int>& a) { a = {5, 0}; return 7; } };",
        ),
        ("java", "class Solution { int moveZeroes(int[] a) { a[0] = a[1]; a[1] = 0; return 7; } }"),
    ],
)
def test_the_answer_may_be_an_argument(ending, source):
    call = "solve", EXAMPLES / "move-zeroes", "--solver", write(f"mine.{ending}", source)
    assert run(*call, stdin="[0,5]").stdout == "5 0\n"


@pytest.mark.parametrize(
    "text",
    [
        "nums = [2,7,11,15], target = 9",
        "Input: target = 9,\r\n  nums = [2, 7, 11, 15]\r\n",
        "[2,7,11,15]\n9\n",
        "numbers =\n[2,7,11,15]\ngoal =\n9",
        "4\n2 7 11 15\n9",
        "Input: nums = [2,7,11,15], target = 9\nOutput: [0,1]",
    ],
)
def test_every_command_reads_a_pasted_input(text):
    problem, file = EXAMPLES / "pair-sum", write("a.txt", text)
    assert run("solve", problem, file).stdout == "0 1\n"
    [added] = report("corpus", "add", problem, file)["cases"]
    assert Path(f"corpus/pair-sum/{added['id']}.in").read_text() == "4\n2 7 11 15\n9\n"


@pytest.mark.parametrize(
    ("example", "text", "said"),
    [
        ("pair-sum", "nums = [2,7 11], target = 9", "1:13: expected ',' or ']'"),
        ("pair-sum", "[2,7]\n9000000000", "2:1: target = 9000000000 breaks"),
        ("pair-sum", 'nums = [2,"7"], target = 9', "1:11: expected a number for nums"),
        ("pair-sum", "nums = [2,7]", "1:13: expected a value for target"),
        ("pair-sum", "[2,7]\n9\n5", "3:1: expected the end of the input"),
        ("merge-intervals", "[[1,2],\n [3]]", "2:2: expected 2 items"),
        ("merge-intervals", "[[1,2],[4,3]]", "1:11: start = 4, end = 3 breaks"),
        ("tree-depth", "root = [1,null,null,2]", "1:21: a node comes after too many nulls"),
        ("word-groups", '["ab","c]', "1:7: this string is never closed"),
        (
            "lru-cache",
            '["LRUCache","pot"]\n[[2],[1,1]]',
            "1:13: unknown method 'pot'",
        ),
    ],
)
def test_a_mistake_in_a_pasted_input_has_its_line_and_column(example, text, said):
    assert (
        f"a.txt:{said}"
        in run("validate", EXAMPLES / example, write("a.txt", text), status=1).stderr
    )
