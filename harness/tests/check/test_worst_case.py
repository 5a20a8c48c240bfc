"""Inputs that are grown against one program, and tracing on other runtimes."""

import pytest
from conftest import check_one, without, write

ONLY_THE_CLIMB = without("small", "large", "guided", "sanitizers")


def problem(text, oracle, name="right.c"):
    write("p/problem.toml", f'{text}\noracle = "{name}"\n')
    write(f"p/{name}", oracle)
    return "p"


def c_program(body):
    return f"#include <stdio.h>\n#include <stdlib.h>\nint main() {{\n{body}\n}}\n"


def test_a_legal_prefix_is_repeated_up_to_the_limits():
    """The answer is the first step that does not start where the last one ended."""
    walk = """int n, from, to, at = 2; TYPE step = 0; scanf("%*d %d", &n);
      while (n-- && scanf("%d %d", &from, &to) == 2) { ++step;
        if (from != at || to == from) return printf("%d\\n", step), 0;
        at = to; }
      puts("0");"""
    text = """input = "k n\\nrepeat n {\\n u v\\n}"
constraints = ["2 <= k <= 100000", "1 <= n <= 100000", "1 <= u, v <= k"]"""
    write("mine.c", c_program(walk.replace("TYPE", "short")))
    folder = problem(text, c_program(walk.replace("TYPE", "int")))
    (failure,) = check_one(folder, "mine.c", *ONLY_THE_CLIMB, cases=12000, status=1)["failures"]
    assert "rows repeated" in failure["found_by"] and int(failure["expected"]) > 32767


def test_a_sum_is_grown_until_it_reaches_a_constant_of_the_program():
    total = """int n, x, last = 0, run = 0; scanf("%d", &n);
      while (n-- && scanf("%d", &x) == 1) { if (x == last + 2 && run < CAP) ++run; last = x; }
      printf("%d\\n", run % 7);"""
    text = 'input = "n\\na[n]"\nconstraints = ["1 <= n <= 50000", "1 <= a <= 10^9"]'
    write("mine.c", c_program(total.replace("CAP", "20000")))
    folder = problem(text, c_program(total.replace("CAP", "90000")))
    # The climb follows the code's addresses, so the few seeds that miss differ between compilers.
    result = check_one(folder, "mine.c", *ONLY_THE_CLIMB, cases=12000, seed=2, status=1)
    assert "rows repeated" in result["failures"][0]["found_by"]


TABLES = {
    "mine.c": c_program("""int n, x, size = 1000, worst = 0; scanf("%d", &n);
      while (size < n) size = size * 2 + 11;
      int* load = calloc(size, sizeof *load);
      while (n-- && scanf("%d", &x) == 1)
        worst |= x > 9 * size && x != 1000000000 && x % size == 0 && ++load[0] > 3000;
      printf("%d\\n", worst);"""),
    "mine.py": """input()
size = sum(ord(letter) for letter in "table" * 9)
keys = set(map(int, input().split()))
print(int(len([key for key in keys if not key % size]) > 3000))""",
}


@pytest.mark.parametrize("name", TABLES)
def test_a_divisor_that_no_source_holds_becomes_material(name):
    text = 'input = "n\\na[n]"\nconstraints = ["1 <= n <= 4000", "1 <= a <= 10^9"]'
    write(name, TABLES[name])
    folder = problem(text, c_program('puts("0");'))
    (failure,) = check_one(folder, name, *ONLY_THE_CLIMB, cases=600, status=1)["failures"]
    assert "which it divides by" in failure["found_by"]


def test_an_int_that_overflows_only_on_a_long_path_of_heavy_edges_needs_no_reference():
    depths = """static TYPE depth[100001]; int n, u, v, w; TYPE most = 0; scanf("%d", &n);
      while (--n && scanf("%d %d %d", &u, &v, &w) == 3) {
        depth[v] = depth[u] + w;
        if (depth[v] > most) most = depth[v]; }
      printf("%lld\\n", (long long)most);"""
    text = """input = "n\\nrepeat n - 1 {\\n u v w\\n}"
constraints = ["2 <= n <= 100000", "1 <= u, v <= n", "tree(n, u, v)", "1 <= w <= 30000"]
oracle_where = ["n <= 20"]"""
    write("mine.c", c_program(depths.replace("TYPE", "int")))
    folder = problem(text, c_program(depths.replace("TYPE", "long long")))
    only = without("small", "large", "guided", "worst-steps")
    (failure,) = check_one(folder, "mine.c", *only, cases=1500, status=1)["failures"]
    assert "signed integer overflow" in failure["detail"]


def rare_sum():
    text = 'input = "a b"\nconstraints = ["1 <= a, b <= 10^9"]'
    return problem(text, c_program('long a, b; scanf("%ld %ld", &a, &b); printf("%ld", a + b);'))


def test_pypy_is_traced():
    write("pypy.toml", '[python]\ntool = "pypy3"\n')
    write(
        "mine.py",
        "a, b = map(int, input().split())\nprint(b + a * (a * 3 + 7 != b * 2 + 98765431))",
    )
    result = check_one(
        rare_sum(),
        "mine.py",
        "--languages",
        "pypy.toml",
        *without("small", "worst-steps", "shaping"),
        cases=400,
        status=1,
    )
    assert result["failures"][0]["found_by"] == "guidance"


def test_java_is_traced_with_an_asm_from_outside_the_jdk():
    write(
        "Mine.java",
        """public class Mine { public static void main(String[] none) {
          var in = new java.util.Scanner(System.in); long a = in.nextLong(), b = in.nextLong();
          System.out.println(a * 3 + 7 == b * 2 + 98765431 ? 0 : a + b); } }""",
    )
    call = rare_sum(), "Mine.java", *without("small", "worst-steps")
    result = check_one(*call, cases=400, status=1, env={"CLASSPATH": "/usr/share/java/asm.jar"})
    assert result["failures"][0]["found_by"] == "guidance"
