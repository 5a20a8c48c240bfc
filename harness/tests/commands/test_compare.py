"""The compare command. A slow solver here does far more work, so no verdict is close."""

import re
import xml.etree.ElementTree as tree
from pathlib import Path

from conftest import report, run, write

SOURCE = """#include <stdio.h>
int main(void) { int n, a; long total = 0; scanf("%%d", &n);
for (int i = 0; i < n; i++) { scanf("%%d", &a); total += a; %s } printf("%%ld", total); }"""
QUICK = "--seed", 1, "--time", 0.01


def sums():
    write("p/right.c", SOURCE % "")
    keys = 'input = "n\\na[n]"\nconstraints = ["1 <= n <= 6000", "1 <= a <= 9"]\n'
    write("p/problem.toml", keys + 'oracle = "right.c"\ntime_limit = 20')
    return "p"


def test_variants_are_timed_at_several_sizes_within_their_shared_domain():
    call = "compare", "lucky", "minimax", "--baseline", "first-hit", *QUICK
    comparison = report(*call)["problems"][0]["comparison"]
    first, second = comparison["solvers"]
    assert (comparison["baseline"], first["verdict"], second["solver"]) == (
        "first-hit",
        "baseline",
        "minimax",
    )
    labels = [size["label"] for size in second["sizes"]]
    assert len(labels) >= 3 and labels[-1] == "R = 50, C = 50"
    assert all(size["median_seconds"] > 0 and size["rounds"] >= 9 for size in second["sizes"])
    assert re.search(r"size +solver +median +spread +ratio +memory", run(*call).stdout)


def test_the_gate_fails_a_much_slower_program_in_every_report():
    slow = write("<slow>.c", SOURCE % "for (volatile int k = 0; k < 2 * i; k++);")
    call = "compare", sums(), "p/right.c", slow, *QUICK, "--html", "page.html", "--junit", "a.xml"
    found = report(*call, "--max-ratio", 1.5, status=1)["problems"][0]
    assert "--max-ratio allows 1.5" in found["errors"][0]
    assert found["comparison"]["solvers"][1]["verdict"] == "slower"
    assert "--max-ratio" in Path("a.xml").read_text()
    plot = tree.fromstring(
        re.search(r'<svg class="plot".*?</svg>', Path("page.html").read_text())[0]
    )
    assert [len(line.get("points").split()) for line in plot.iter("polyline")] == [5, 5]
    assert any(title.text.startswith("<slow>.c at n = 6,000") for title in plot.iter("title"))


def test_a_wrong_answer_on_a_timed_input_fails_and_ends_that_solvers_timing():
    wrong = write("wrong.c", SOURCE % "total += i == 5999;")
    call = "compare", sums(), "p/right.c", wrong, *QUICK, "--shrink-time", 0
    found = report(*call, status=1)
    assert found["results"][1]["failures"][0]["kind"] == "wrong-answer"
    timed = found["problems"][0]["comparison"]["solvers"][1]
    assert (timed["verdict"], len(timed["sizes"])) == ("not timed", 4)


def test_a_problem_without_lists_is_sized_by_its_numbers():
    write(
        "p/echo.c",
        '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", n); }',
    )
    write("p/problem.toml", 'input = "n"\nconstraints = ["1 <= n <= 2560"]\noracle = "echo.c"')
    [solver] = report("compare", "p", "p/echo.c", *QUICK)["problems"][0]["comparison"]["solvers"]
    assert [size["size"] for size in solver["sizes"]] == [10, 40, 160, 640, 2560]
    assert "needs a baseline" in run("compare", "p", "p/echo.c", "--max-ratio", 2, status=2).stderr
