"""Finding slow inputs, and explaining a timeout."""

from pathlib import Path

import pytest
from conftest import report, run, without, write

LIST = "n\\na[n]", '"1 <= n <= 10^4", "1 <= a <= 10^9"'
EDGES = "n m\\nrepeat m {\\nu v w\\n}"
GRAPH = EDGES, '"2 <= n <= 10^4", "1 <= m <= 10^4", "1 <= u, v <= n", "1 <= w <= 10^9"'
TEXTS = "s:string\\nt:string", '"1 <= len(s), len(t) <= 2e4", "s in [a-z]", "t in [a-z]"'
READ_LIST = 'scanf("%d", &n); for (i = 0; i < n; i++) scanf("%d", a + i);'
READ_GRAPH = 'scanf("%d%d", &n, &m); for (i = 1; i <= m; i++) scanf("%d%d%d", a + i, b + i, c + i);'
SORT = """void sort(int l, int r) { if (l >= r) return; int p = %s, i = l, j = r, t;
while (i <= j) { while (a[i] < p) i++; while (a[j] > p) j--;
if (i <= j) t = a[i], a[i++] = a[j], a[j--] = t; } sort(l, j); sort(i, r); }"""
TREE = """for (i = 1; i < n; i++) { int *next; j = 0;
while (*(next = a[i] < a[j] || (a[i] == a[j] && rand() % 2) ? b + j : c + j)) j = *next;
*next = i; }"""
SETS = """for (i = 1; i <= m; i++) {
while (d[a[i]]) a[i] = d[a[i]]; while (d[b[i]]) b[i] = d[b[i]];
if (a[i] != b[i]) d[a[i]] = b[i]; }"""
QUEUE = """static int first[N], next[N], queued[N]; static long far[N]; long head = 0, tail = 1;
for (i = m; i; i--) next[i] = first[a[i]], first[a[i]] = i;
for (d[0] = far[1] = 1; head < tail; queued[j] = 0)
for (i = first[j = d[head++ % N]]; i; i = next[i])
if (!far[b[i]] || far[j] + c[i] < far[b[i]]) {
far[b[i]] = far[j] + c[i]; if (!queued[b[i]]++) d[tail++ % N] = b[i]; }"""
HEAP = """static int first[N], next[N], top; static long far[N], key[N];
for (i = m; i; i--) next[i] = first[a[i]], first[a[i]] = i;
for (far[1] = key[top = 1] = d[1] = 1; top;) { int u = d[1], k = 1;
for (; (j = 2 * k) < top; key[k] = key[j], d[k] = d[j], k = j)
if (j += j + 1 < top && key[j + 1] < key[j], key[j] >= key[top]) break;
key[k] = key[top], d[k] = d[top--];
for (i = first[u]; i; i = next[i]) if (!far[b[i]] || far[u] + c[i] < far[b[i]]) {
far[b[i]] = far[u] + c[i];
for (k = ++top; k > 1 && key[k / 2] > far[b[i]]; k /= 2) key[k] = key[k / 2], d[k] = d[k / 2];
key[k] = far[b[i]], d[k] = b[i]; } }"""
CLIMBS = """scanf("%d%d", &n, &m); for (i = 1; i < n; i++) scanf("%d%d", &j, a), b[*a] = j;
while (m--) for (scanf("%d%d", &i, &j), *c = n; j && i != j && --*c; j = b[j]) d[j]++;"""
QUERIES = (
    "n q\\nrepeat n - 1 {\\nu v\\n}\\nrepeat q {\\nx y\\n}",
    '"2 <= n, q <= 5000", "1 <= u, v <= n", "1 <= x, y <= n", "tree(n, u, v)"',
)
SWEEPS = """static char g[602][602]; scanf("%d%d", &n, &m);
for (i = 1; i <= n; i++) scanf("%s", g[i] + 1);
for (g[1][1] = *d = 1; *d;) { *d = 0;
for (i = 1; i <= n; i++) for (j = 1; j <= m; j++) if (g[i][j] == '.') {
if (g[i - 1][j] == 1 || g[i + 1][j] == 1 || g[i][j - 1] == 1) g[i][j] = *d = 1; }
for (i = 1; i <= n; i++) for (j = m; j; j--) if (g[i][j] == '.' && g[i][j + 1] == 1)
g[i][j] = *d = 1; }"""
GRID = "n m\\ng[n][m]:char", '"1 <= n, m <= 200", "g in [.#]"'
RESTART = """static char s[N], t[N]; scanf("%s%s", s, t);
for (i = 0; s[i]; i++) { for (j = 0; t[j] && s[i + j] == t[j]; j++); if (!t[j]) break; }
d[0] = i;"""
SLOW = {
    "first pivot": (LIST, SORT % "a[l]", READ_LIST + "sort(0, n - 1);"),
    "middle pivot": (LIST, SORT % "a[(l + r) / 2]", READ_LIST + "sort(0, n - 1);"),
    "search tree": (LIST, "", READ_LIST + TREE),
    "disjoint sets": (GRAPH, "", READ_GRAPH + SETS),
    "shortest paths": (GRAPH, "", READ_GRAPH + QUEUE),
    "restarting search": (TEXTS, "", RESTART),
    "stale heap entries": (GRAPH, "", READ_GRAPH + HEAP),
    "queries along a path": (QUERIES, "", CLIMBS),
    "sweeps of a grid": (GRID, "", SWEEPS),
}


# The slow programs hang once their loops have gone round so often. So whether one times out depends
# on its input, and not on the speed of the machine.
COUNTED = """long steps; void step(void) { if (++steps > 3000000) for (volatile int k = 1; k;); }
#define while(more) while (step(), (more))
#define for(...) for (__VA_ARGS__) if (step(), 0) {} else
"""
CLIMBS_ALONE = without("small", "large", "guided", "sanitizers")


def program(functions, body):
    """It prints 0, as the oracle does, so only its time can be wrong."""
    head = "#include <stdio.h>\n#include <stdlib.h>\nenum { N = 400009 };\n"
    head += "int n, m, i, j, a[N], b[N], c[N], d[N];\n"
    return write("mine.c", f'{head}{functions}\nint main(void) {{ {body}\nputs("0"); }}')


def problem(shape, limit=0.3):
    write("p/zero.c", '#include <stdio.h>\nint main(void) { puts("0"); }')
    text = f'input = "{shape[0]}"\nconstraints = [{shape[1]}]\noracle = "zero.c"\n'
    write("p/problem.toml", f"{text}time_limit = {limit}")
    return "p"


def failures(*arguments, cases=1500):
    found = report("check", *arguments, "--seed", 1, "--cases", cases, "--jobs", 1, status=1)
    return found["results"][0]["failures"]


@pytest.mark.parametrize("name", SLOW)
def test_quadratic_behaviour_is_found(name):
    shape, functions, body = SLOW[name]
    call = problem(shape), program(COUNTED + functions, body), "--shrink-time", 0
    found = failures(*call, *without("small", "guided"), cases=6000)
    assert [failure["kind"] for failure in found] == ["timeout"]


def test_the_enemy_of_a_standard_hash_table_is_known():
    source = "input()\nseen = set(map(int, input().split()))\nprint(0)"
    shape = LIST[0], '"1 <= n <= 10^5", "1 <= a <= 10^9"'
    call = problem(shape), write("mine.py", source), "--time-limit", 1, "--shrink-time", 0
    [failure] = failures(*call, *without("small"), cases=1200)
    assert failure["found_by"] == "the fixed inputs: against set"


def test_time_that_a_library_takes_is_climbed():
    # No step shows the cost, and no fixed input makes both choices.
    shape = "n\\na[n]\\nb[n]", '"1 <= n <= 40000", "1 <= a, b <= 10^9"'
    source = "input()\na, b = input().split(), input().split()\n"
    source += "sum(range(10**15 * (len(a) > 500 and set(a) == {'1'} and set(b) == {'1000000000'})))"
    call = "check", problem(shape), write("mine.py", source + "\nprint(0)"), "--time-limit", 0.5
    options = "--blind", "--seed", 1, "--time", 6000, "--shrink-time", 0
    found = report(*call, *options, *CLIMBS_ALONE, status=1)
    assert found["results"][0]["failures"][0]["found_by"].startswith("the worst-case search")


def test_global_arrays_of_objects_do_not_use_up_the_steps():
    source = "#include <cstdio>\n#include <vector>\nstd::vector<int> edges[500000];\n"
    source += 'int main() {\nint n, a;\nscanf("%d%d", &n, &a);\n'
    source += 'puts(a - 77 * n == 5170 ? "1" : "0"); }'
    shape = LIST[0], '"100 <= n <= 200", "1 <= a <= 10^9"'
    [failure] = failures(problem(shape, 5), write("mine.cpp", source), "--shrink-time", 0)
    assert failure["found_by"] == "guidance"


def test_a_timeout_is_explained_and_saved_at_full_size():
    body = READ_LIST + "volatile int k = 0;\nfor (i = 0; i < n; i++) for (j = 0; j < i; j++) k++;"
    shape = LIST[0], '"1 <= n <= 10^5", "1 <= a <= 10^9"'
    [failure] = failures(problem(shape, 0.5), program("", body), cases=100)
    assert Path(failure["saved"]).read_text().startswith("100000\n")
    slowness = failure["slowness"]
    assert len(slowness["sample"].split()) < 20 and len(slowness["times"]) > 1
    assert (slowness["hangs"], slowness["hottest_line"]) == (False, 7)
    assert slowness["growth"].startswith("about n")


def test_a_hang_is_told_from_slowness_and_hides_no_wrong_answer():
    body = 'scanf("%d", &n);\nfor (volatile int k = n; k == 2;);\nif (n == 4) putchar(49);'
    hang, wrong = failures(problem(("n", '"1 <= n <= 10^9"')), program("", body), cases=60)
    assert (hang["input"], wrong["input"], wrong["kind"]) == ("2\n", "4\n", "wrong-answer")
    assert (hang["slowness"]["hangs"], hang["slowness"]["hottest_line"]) == (True, 7)


def test_worst_writes_the_slowest_input_and_replaces_no_file():
    _, functions, body = SLOW["restarting search"]
    call = (
        "worst",
        problem(TEXTS),
        program(COUNTED + functions, body),
        "--seed",
        1,
        "--out",
        "slow.in",
    )
    found = report(*call, "--time", 1000, "--shrink-time", 0, status=1)
    assert found["results"][0]["failures"][0]["kind"] == "timeout"
    assert found["problems"][0]["worst"]["input"] == Path("slow.in").read_text()
    run("validate", "p", "slow.in")
    assert "exists" in run(*call, status=2).stderr


def test_worst_says_when_it_could_not_count_steps():
    call = "worst", problem(LIST, 5), "--command", "wc", "--time", 0.5
    [result] = report(*call)["results"]
    assert (result["checked"], result["largest_tokens"]) == (0, 10_001)
    assert "measured time" in result["notes"][-1]


@pytest.mark.parametrize(
    ("kind", "work"),
    [("crash", "deep(count)"), ("memory", "kept = [[0] * 60 + [i] for i in range(count * 2)]")],
)
def test_depth_and_memory_are_climbed_too(kind, work):
    # It takes a choice for each of two lists, which no fixed input makes together.
    shape = "n\\na[n]\\nb[n]", '"1 <= n <= 10^5", "1 <= a, b <= 10^9"'
    source = "def deep(k):\n    return k and deep(k - 1)\ninput()\n"
    source += "a, b = input().split(), input().split()\n"
    source += "count = min(a.count('1'), b.count('1000000000'))\n"
    source += "count *= count > 0.9 * len(a) and not 500 < len(a) < 10**5\n"
    call = problem(shape, 5), write("mine.py", f"{source}{work}\nprint(0)"), "--shrink-time", 0
    [failure] = failures(*call, "--memory-limit", 90, *CLIMBS_ALONE, cases=5000)
    assert failure["kind"] == kind and failure["found_by"].startswith("the worst-case search")


def test_a_case_on_either_side_of_the_limit_is_a_warning_and_not_flaky():
    mark = Path("ran").resolve()
    source = f"import os, time\nwanted = 0.7 if os.path.exists({str(mark)!r}) else 9\n"
    source += f"open({str(mark)!r}, 'w')\nwhile time.process_time() < wanted: pass\nprint(0)"
    call = problem(("n", '"n == 1"')), write("mine.py", source), "--time-limit", 1.3, "--cases", 1
    [result] = report("check", *call)["results"]
    assert "over half of the time limit" in result["warnings"][0]
