"""The search looks inside programs: comparisons, constants, lines not run, undefined behaviour."""

import pytest
from conftest import add_problem, report, run, write

SUM = '#include <stdio.h>\nint main() { long a, b; scanf("%ld %ld", &a, &b);\nBODY\n}\n'
ODD = "3 * a + b == 1234567891"


def problem(lines, constraints, oracle, name="oracle.c", more=""):
    write(f"p/{name}", oracle)
    write(
        "p/problem.toml",
        f'input = "{lines}"\nconstraints = {constraints}\noracle = "{name}"\n{more}',
    )
    return "p"


def native(body):
    return SUM.replace("BODY", body)


def large_sums(oracle='printf("%ld", a + b);'):
    return problem("a b", ["1 <= a, b <= 10^9"], native(oracle))


def check(*call, cases=1500, status=1):
    options = "--seed", 1, "--cases", cases, "--no-save"
    return report("check", *call, *options, status=status)["results"][0]


SOURCES = {
    "a.c": native(f'printf("%ld", {ODD} ? 0 : a + b);'),
    "a.cpp": native(f'printf("%ld", {ODD} ? 0 : a + b);'),
    "a.py": f"a, b = map(int, input().split())\nprint(0 if {ODD} else a + b)",
    "a.js": '"use strict"\n'
    'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number)\n'
    f"if ({ODD}) console.log(0); else console.log(a + b)",
    "A.java": "class A { public static void main(String[] x) {"
    "var in = new java.util.Scanner(System.in); long a = in.nextLong(), b = in.nextLong();\n"
    f"System.out.println({ODD} ? 0 : a + b); }} }}",
    "a.rs": "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();"
    "let v: Vec<i64> = s.split_whitespace().map(|x| x.parse().unwrap()).collect();"
    f'let (a, b) = (v[0], v[1]); println!("{{}}", if {ODD} {{ 0 }} else {{ a + b }}); }}',
}


@pytest.mark.parametrize("name", [*SOURCES, "clang"])
def test_an_equality_is_solved_in_each_language(name):
    call = [write(name, SOURCES[name])] if name in SOURCES else [write("a.cpp", SOURCES["a.cpp"])]
    call += ["--languages", write("l.toml", '[cpp]\ntool = "clang++"')] * (name == "clang")
    [failure] = check(large_sums(), *call, "--shrink-time", 0)["failures"]
    a, b = map(int, failure["input"].split())
    assert 3 * a + b == 1234567891


def test_blind_does_not_look():
    result = check(large_sums(), write("a.c", SOURCES["a.c"]), "--blind", cases=600, status=0)
    assert result["lines_not_run"] is None


def test_the_oracles_comparisons_count_too():
    folder = large_sums(f'printf("%ld", {ODD} ? 0 : a + b);')
    check(folder, "--command", "awk '{ printf \"%d\", $1 + $2 }'", "--shrink-time", 0)


def test_a_product_is_factored():
    source = native('printf("%ld", a > 9 && b > 9 && a * b == 10007L * 30011 ? 0 : a + b);')
    [failure] = check(large_sums(), write("a.c", source), cases=5000)["failures"]
    assert sorted(failure["input"].split()) == ["10007", "30011"]


def test_an_exact_sum_of_many_values_is_found_and_shrunk_to_the_fewest():
    source = '#include <stdio.h>\nint main() { int n, x, s = 0; scanf("%d", &n);'
    source += 'while (n--) scanf("%d", &x), s += x; printf("%d", s > LIMIT); }'
    bounds = ["1 <= n <= 200", "1 <= a <= 10^6"]
    folder = problem("n\\na[n]", bounds, source.replace("> LIMIT", ">= 17654321"))
    [failure] = check(folder, write("a.c", source.replace("LIMIT", "17654321")))["failures"]
    n, *values = map(int, failure["input"].split())
    assert (n, sum(values)) == (18, 17654321)


@pytest.mark.parametrize("word", ['"walrus"', '"surlaw"[::-1]'])
def test_a_keyword_is_found_written_or_computed(word):
    folder = problem("s:string", ["1 <= len(s) <= 9", "s in [a-z]"], "print(len(input()))", "o.py")
    mine = write("a.py", f"s = input()\nprint(0 if s == {word} else len(s))")
    assert check(folder, mine)["failures"][0]["input"] == "walrus\n"


def test_the_result_is_the_same_for_any_number_of_jobs():
    source = native('printf("%ld", a % 1009 == 77 && b % 1013 == 5 && a - b > 99999 ? 0 : a + b);')
    call = large_sums(), write("a.c", source), "--shrink-time", 0
    one, many = (check(*call, "--jobs", jobs, cases=20000) for jobs in (1, 3))
    assert one["failures"][0]["found_after"] > 256
    for key in ("input", "found_after"):
        assert one["failures"][0][key] == many["failures"][0][key]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.c", native('if (a < 0) {\nputs("no");\n}\nprintf("%ld", a + b);')),
        ("a.py", "#\na, b = map(int, input().split())\nif a < 0:\n    print('no')\nprint(a + b)"),
        ("a.js", SOURCES["a.js"].replace(f"({ODD})", "(a < 0)\n").replace("else", "\nelse")),
        (
            "A.java",
            SOURCES["A.java"].split("\n")[0]
            + "\n\nif (a < 0)\nb = 0;\nSystem.out.println(a + b); } }",
        ),
    ],
)
def test_a_pass_lists_the_lines_that_never_ran(name, source):
    call = large_sums(), write(name, source), "--html", "page.html"
    result = check(*call, cases=280, status=0)
    assert result["lines_not_run"] == [4]
    assert "no traced case ran line 4" in result["notes"]
    with open("page.html") as page:
        assert "no traced case ran line 4" in page.read()


def test_undefined_behaviour_under_a_right_answer_is_a_warning():
    mine = write("a.c", native('volatile int unused = (int)a * 4; printf("%ld", a + b);'))
    [warning] = check(large_sums(), mine, "--shrink-time", 300, cases=300, status=0)["warnings"]
    assert "536870912 1\n" in warning and "a.c:3" in warning and "was right" in warning
    run("check", "p", mine, "--sanitize", "--cases", 300, "--shrink-time", 0, status=1)


def test_a_failure_to_instrument_is_told_and_the_search_goes_on():
    languages = write("l.toml", '[c.trace]\nflags = ["--no-such-flag"]')
    mine = write("a.c", native('printf("%ld", a + b);'))
    result = check(large_sums(), mine, "--languages", languages, cases=300, status=0)
    assert result["cases"] == 300 and "instrumenting failed" in result["notes"][0]


def test_an_easy_failure_waits_for_no_instrumented_build():
    languages = write(
        "l.toml", f'[python.trace]\nrewrite = ["touch", "{write("mark", "").resolve()}.made"]'
    )
    call = add_problem(), "--languages", languages
    check(*call, write("a.py", "print(2)"), "--shrink-time", 0)
    assert not write("mark", "").with_suffix(".made").exists()
    check(*call, "add/oracle.py", cases=257, status=0)
    assert write("mark", "").with_suffix(".made").exists()
