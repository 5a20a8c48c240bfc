"""With --time, whatever is not a solver's run is given up. Here that would otherwise never end.

When it is given up is tested in plan_test.cpp, on a clock of its own.
"""

from conftest import ADD, add_problem, report, write

LIST = 'input = "n\\na[n]"\nconstraints = ["1 <= n <= 5000", "1 <= a <= 9"]\noracle = "o.py"\n'
TOTAL = "n = int(input())\nWAIT\nprint(sum(map(int, input().split())))\n"


def timed(*arguments, **options):
    found = report(
        "check",
        *arguments,
        "--time",
        3,
        "--seed",
        1,
        "--jobs",
        1,
        "--no-save",
        "--shrink-time",
        0,
        **options,
    )
    return found["results"][0]


def test_an_oracle_that_has_no_time_leaves_a_case_unchecked_and_says_so():
    write("p/problem.toml", LIST)
    write("p/o.py", TOTAL.replace("WAIT", "if n == 5000: import time; time.sleep(900)"))
    write("mine.py", TOTAL.replace("WAIT", ""))
    result = timed("p", "mine.py")
    assert result["unchecked"] > 0 and "the oracle had no time to answer" in "".join(
        result["notes"]
    )


def test_a_solver_too_slow_to_wait_for_is_run_to_its_limit_at_the_end():
    write("p/problem.toml", LIST)
    write("p/o.py", TOTAL.replace("WAIT", ""))
    write("mine.py", TOTAL.replace("WAIT", "while n == 5000: pass"))
    only = "--blind", "--without=scaling", "--without=worst-time"
    (failure,) = timed("p", "mine.py", "--time-limit", 2, *only, status=1)["failures"]
    assert failure["kind"] == "timeout"


def test_a_generator_that_hangs_on_later_seeds_is_not_waited_for():
    write("gen.py", "import sys, time\ntime.sleep(900 * (sys.argv[1] != '1'))\nprint(1, 2)")
    write("mine.py", ADD)
    result = timed(add_problem(), "mine.py", "--generator", "gen.py")
    assert result["status"] == "passed" and "still waiting" not in "".join(result["warnings"])


def test_an_instrumented_build_that_never_ends_is_left_behind():
    write("slow.toml", '[python.trace]\nrewrite = ["/bin/sleep", "900"]\n')
    write("mine.py", ADD)
    result = timed(add_problem(), "mine.py", "--languages", "slow.toml")
    assert "there was no time to instrument it" in "".join(result["notes"])
