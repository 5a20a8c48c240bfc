"""Faults that show only on large inputs: what judges them, and what a pass says it rests on."""

from pathlib import Path

import pytest
from conftest import check_one, report, run, write

LIST = (
    'input = "n\\na[n]"\nconstraints = ["1 <= n <= 5000", "1 <= a <= 10^6"]\noracle = "right.c"\n'
)
SEEDED = "--seed", 1, "--jobs", 2


def summing(total="long", step="s += x;"):
    return (
        f'#include <stdio.h>\nint main(void) {{ int n, x; {total} s = 0; scanf("%d", &n);\n'
        f'while (n--) {{ scanf("%d", &x); {step} }}\nprintf("%ld\\n", (long)s); }}'
    )


def problem(settings='oracle_where = ["n <= 1000"]\n'):
    write("p/problem.toml", LIST + settings)
    write("p/right.c", summing())
    write("other.c", summing("long long"))
    write("wraps.c", summing("int", "s = (unsigned)s + x;"))
    return "p"


def results(*arguments, cases=200, status=1):
    return report("check", *arguments, *SEEDED, "--cases", cases, status=status)["results"]


def test_an_overflow_that_the_oracle_reaches_is_found_at_once_and_shrunk_to_its_size():
    [result] = results(problem('oracle_where = ["n <= 4000"]'), "wraps.c")
    [failure] = result["failures"]
    assert (failure["kind"], failure["tokens"]) == ("wrong-answer", 2149)
    assert failure["shrink_runs"] < 700


def test_a_reference_judges_what_lies_beyond_the_oracle():
    assert results(problem(), "wraps.c", status=0)[0]["unchecked"] > 0
    [failure] = results("p", "wraps.c", "--reference", "other.c")[0]["failures"]
    assert failure["tokens"] == 2149 and "--reference other.c" in failure["reproduce"]
    assert "the reference's" in failure["notes"][0]
    problem('oracle_where = ["n <= 1000"]\nreference = "../other.c"')
    assert results("p", "p/right.c", status=0)[0]["unchecked"] == 0


def test_a_reference_that_the_oracle_contradicts_blames_no_solver():
    call = "check", problem(), "other.c", *SEEDED, "--cases", 100, "--reference"
    said = run(*call, write("bad.c", summing(step="s ^= x;")), status=3).stderr
    assert "the reference bad.c gives" in said
    assert "--reference 'none.c' is not a file" in run(*call, "none.c", status=2).stderr


def test_a_majority_blames_the_odd_one_out():
    right, other, wraps = results(problem(), "p/right.c", "other.c", "wraps.c")
    assert right["status"] == other["status"] == "passed" and right["agreed"] > 0
    [failure] = wraps["failures"]
    assert (failure["kind"], failure["tokens"]) == ("wrong-answer", 2149)
    assert "p/right.c, other.c" in failure["detail"]
    assert not list(Path("corpus/p").glob("*.ans"))
    assert "wrong answer" in run(*failure["reproduce"].split()[1:], status=1).stdout


def test_a_tie_is_a_disagreement():
    for result in results(problem(), "other.c", "wraps.c"):
        [failure] = result["failures"]
        assert (failure["kind"], failure["expected"]) == ("disagreement", None)
    assert "once disagreed" in results("p", "wraps.c", cases=5, status=0)[0]["warnings"][-1]


def test_solvers_that_the_oracle_catches_later_outvote_nobody():
    late = summing("int", "s = (unsigned)s + x + (n == 999 && x == 1000000);")
    solvers = write("a.c", late), write("b.c", late + "\n"), "other.c"
    write("corpus/p/large.in", "3000\n" + " 999999" * 3000)
    statuses = [result["status"] for result in results(problem(), *solvers)]
    assert statuses == ["failed", "failed", "passed"]


def test_answers_are_compared_by_the_tolerance_in_a_vote():
    problem('oracle_where = ["n <= 1000"]\nfloat_tolerance = 1e-3')
    near = write("near.c", summing().replace('"%ld\\n", (long)s', '"%f\\n", s * 1.0009'))
    below = write("below.c", near.read_text().replace("1.0009", "0.9991"))
    assert results("p", near, below, status=0)[0]["agreed"] > 0


def test_an_overflow_that_nothing_can_check_fails_with_its_line():
    [result] = results(problem(), write("narrow.c", summing("int")), cases=300)
    [failure] = result["failures"]
    assert (failure["kind"], failure["tokens"]) == ("crash", 2149)
    assert "narrow.c:3" in failure["detail"] and "overflow" in failure["detail"]
    run(*failure["reproduce"].split()[1:], status=1)
    run("corpus", "add", "p", "-", stdin="1\n1\n")
    assert "overflow" in run("replay", "p", "narrow.c", status=1).stdout
    run("replay", "p", "other.c")


def test_a_pass_shows_its_evidence():
    result = check_one(problem(), "other.c", cases=200)
    assert (result["largest_checked_tokens"], result["largest_tokens"]) == (1001, 5001)
    assert 0 < result["slowest_seconds"] < result["time_limit"] == 2
    assert 0 < result["peak_megabytes"] < result["memory_limit"] == 512
    said = run("check", "p", "other.c", *SEEDED, "--cases", 200).stdout
    assert "checked, up to 1,001 tokens; inputs run up to 5,001 tokens; slowest case" in said
    assert "--cases had room for only" in said


def test_over_half_the_time_limit_is_a_warning():
    slow = "#include <time.h>\n" + summing(step="s += x; while (clock() < 6e5);")
    call = problem(), write("slow.c", slow), "--time-limit", 1, "--cold"
    assert "over half of the time limit" in check_one(*call, cases=1)["warnings"][0]


def test_too_few_answers_checked_is_an_error():
    call = "check", problem(), "other.c", *SEEDED, "--cases", 20, "--min-cases"
    run(*call, 20)
    assert "--min-cases asks for 21" in run(*call, 21, status=2).stderr


def test_generate_covers_the_fixed_inputs_in_order_of_size():
    call = "generate", problem(), "--seed", 1, "--reference", "other.c", "--out"
    files = [Path(name) for name in report(*call, "one", "--jobs", 1)["files"]]
    sizes = [int(file.read_text().split()[0]) for file in files]
    assert sizes == sorted(sizes) and {1, 1000, 5000} <= set(sizes) and len(files) == 20
    assert files[0].name == "001-smallest.in"
    [greatest] = Path("one").glob("*-maximum.ans")
    assert greatest.read_text() == "5000000000\n"
    run(*call, "three", "--jobs", 3)
    for file in Path("one").iterdir():
        assert file.read_text() == Path("three", file.name).read_text()


def test_generate_reaches_the_largest_input_that_a_file_can_hold():
    write(
        "p/problem.toml",
        'input = "R C\\na[R][C]"\nconstraints = ["1 <= R, C <= 1600", "0 <= a <= 9"]',
    )
    last = report("generate", "p", "--seed", 1, "--cases", 4, "--out", "t")["files"][-1]
    assert last.endswith("largest-of-all.in") and Path(last).read_text().startswith("1600 1600\n")


def test_score_writes_the_cases_that_kill():
    call = "score", problem(""), "wraps.c", *SEEDED, "--cases", 200, "--out", "t"
    [result] = report(*call)["results"]
    assert Path(result["file"]).name.startswith("kills-wraps-c-")
    assert Path(result["file"]).with_suffix(".ans").read_text() == "2147483648\n"


def test_a_solver_that_the_problem_lists_gives_a_second_opinion():
    problem('oracle_where = ["n <= 1000"]\nsolvers = ["../wraps.c", "../other.c"]')
    blind = "p", "wraps.c", "--blind"
    [result] = results(*blind, cases=400)
    [failure] = result["failures"]
    assert (failure["kind"], failure["tokens"]) == ("disagreement", 2149)
    assert "other.c: '2147483648'" in failure["detail"]
    assert "second opinion" in run(*failure["reproduce"].split()[1:], status=1).stdout
    assert results(*blind, "--alone", cases=400, status=0)[0]["agreed"] == 0


@pytest.mark.parametrize("listed", [summing("int"), summing(step="s ^= x;"), "broken("])
def test_a_listed_solver_that_fails_by_itself_blames_nobody(listed):
    problem('oracle_where = ["n <= 1000"]\nsolvers = ["listed.c"]')
    write("p/listed.c", listed)
    said = run("check", "p", "other.c", *SEEDED, "--cases", 400)
    assert ("fails by itself" in said.stdout + said.stderr) == (listed != "broken(")
    assert not list(Path("corpus").rglob("*.in"))


def test_a_short_run_says_that_it_left_out_the_worst_case():
    printed = run("check", problem(), "other.c", "--cases", 300).stdout
    assert "too low to search for the slowest" in printed


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("s += x + (n > 2000); while (n == 6);", "its second opinion was dropped"),
        ("s += x; while (n > 1000);", "gave no answer in time"),
    ],
)
def test_a_listed_solver_that_hangs_gives_no_opinion(step, said):
    problem('oracle_where = ["n <= 1000"]\nsolvers = ["listed.c"]\ntime_limit = 0.2')
    listed = summing(step=step).replace("int n,", "volatile int n; int")
    write("p/listed.c", listed.replace("while (n == 6)", "while (n == 6 && s == x)"))
    printed = run("check", "p", "other.c", *SEEDED, "--cases", 300).stdout
    assert said in printed and "gave a second opinion" not in printed
