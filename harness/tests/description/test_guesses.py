"""With no description: what vouches for a failing input, and what a guess keeps of the examples."""

from pathlib import Path

import pytest
from conftest import report, run, write

SEEDED = "import random, sys\nrandom.seed(sys.argv[1])\nR = random.randint\n"
LIST = "n = int(input())\na = list(map(int, input().split()))\n"


def checked(mine, right, *more, status=1, cases=60):
    write("mine.py", mine)
    write("right.py", right)
    quick = "--seed", 1, "--cases", cases, "--no-save"
    found = report("check", "mine.py", "--oracle", "right.py", *more, *quick, status=status)
    return found["results"][0]["failures"][0] if status in (1, 4) else found


def generator(body):
    return "--generator", write("gen.py", SEEDED + body)


def samples(*texts):
    for number, text in enumerate(texts):
        write(f"t/{number}.in", text + "\n")
    return "--samples", "t"


def test_a_python_generators_input_is_shrunk_through_its_own_choices():
    """No inference finds that the last value is the product of the others, modulo 97."""
    body = """import math
a = [R(2, 90) for _ in range(R(1, 12))]
print(len(a) + 1)
print(*a, math.prod(a) % 97)"""
    failure = checked(LIST + "print(min(3, n))", LIST + "print(n)", *generator(body))
    assert (failure["input"], failure["legality"]) == ("4\n2 2 2 8\n", "generated")


def test_rows_that_take_several_choices_are_removed_whole():
    body = "n = R(1, 20)\nprint(n)\nfor _ in range(n): print(R(-50, 50), random.choice('xyz'))"
    read = "rows = [input().split() for _ in range(int(input()))]\n"
    mine = read + "print(any(int(v) < -40 and c == 'z' for v, c in rows))"
    assert checked(mine, "print(False)", *generator(body), "--no-guess")["input"] == "1\n-41 z\n"


def test_edited_choices_reach_what_no_seed_does():
    body = "print(*(R(0, 10**6) for _ in range(5)))"
    mine = "print(input().split()[0] == '0')"
    failure = checked(mine, "print(False)", *generator(body), "--no-guess", cases=600)
    assert failure["input"].startswith("0 ") and failure["legality"] == "generated"


def test_an_edited_output_that_breaks_what_all_real_ones_keep_is_a_guess():
    call = (
        "print(len(set(input().split())) < 5)",
        "print(False)",
        *generator("print(*(R(0, 10**9) for _ in range(5)))"),
    )
    assert checked(*call, cases=600, status=4)["departures"]
    checked(*call, "--no-guess", cases=600, status=0)


def test_recording_leaves_a_generators_output_as_it_is():
    body = """a = random.sample(range(99), 5) + random.choices([1, 2], k=3)
random.shuffle(a)
print(*a, R(-9, 9), int(random.uniform(0, 1e9)), random.getrandbits(70),
      int(random.gauss(0, 99)))"""
    failure = checked("print(0)", "print(1)", *generator(body), "--shrink-time", 0)
    printed = run(*failure["source"].split(), binary="python3").stdout
    assert failure["input"] == printed


def test_a_guess_has_its_own_headline_and_says_how_it_departs():
    given = samples("3\n5 9 5", "2\n7 1", "4\n3 8 4 4")
    call = LIST + "print(sorted(a)[-2:][1])", LIST + "print(max(a))", *given
    failure = checked(*call, status=4)
    assert (failure["legality"], failure["departures"]) == (
        "guessed",
        ["n is 1; yours have n >= 2"],
    )
    shown = run("check", "mine.py", "--oracle", "right.py", *given, "--cases", 60, status=4).stdout
    assert "crash on a guessed input" in shown and "Does the statement allow" in shown
    assert checked(*call, "--no-guess", status=0)["results"][0]["cases"] == 3
    write("v.py", "assert int(input()) > 1")
    checked(*call, "--validator", "v.py", status=0)
    write("v.py", "")
    assert checked(*call, "--validator", "v.py")["legality"] == "validated"


def test_a_letters_count_in_three_samples_is_no_rule():
    given = samples("BWE", "KLMNWPQTU", "ZJHWB")
    failure = checked(
        "print(len(input()) - 1)", "print(len(input().replace('W', '')))", *given, status=4
    )
    assert any('count(s, "W") == 1' in departure for departure in failure["departures"])


def test_independent_tests_shrink_to_one_and_the_rows_of_a_list_do_not():
    body = "t = R(8, 12)\nprint(t)\nfor _ in range(t): print(R(1, 50), R(1, 50))"
    rows = "rows = [[*map(int, input().split())] for _ in range(int(input()))]\n"
    each = rows + "for a, b in rows: print(a + b)"
    failure = checked(each.replace("a + b", "a"), each, *generator(body))
    assert failure["input"] == "1\n1 1\n" and failure["original"]["input"].startswith("8\n")
    assert failure["departures"] == ["n is 1; yours have n >= 8"]
    assert checked("print(0)", rows + "print(len(rows))", *generator(body))["input"][0] == "8"


@pytest.mark.parametrize(
    ("body", "learned"),
    [
        ("n = R(1, 9)\nprint(n)\nprint('o' * (3 * n - 1))", "len(s) == 3 * "),
        ("n = R(4, 12)\nprint(n, R(0, n - 3))\nprint(*(R(1, 9) for _ in range(n)))", "k <= n - 3"),
        ("n = R(2, 9)\nprint(n)\nprint(*(chr(64 + R(1, n)) for _ in range(2)))", 'c < "A" + '),
        ("print(random.choice('abcdefgh') + str(R(1, 8)))", '"[a-h][1-8]"'),
        (
            "print('P', *(f'Q{R(1, 9)}-{R(1, 99)}' for _ in range(R(1, 3))))",
            "( [Q][1-9]-[0-9]{1,2}){1,3}",
        ),
        (
            "for _ in range(R(1, 4)):\n n = R(1, 8)\n print(n, R(1, 90))\n"
            " for _ in range(n): print(R(1, 20), R(1, 50))\nprint(0, 0)",
            "repeat n {",
        ),
        (
            "a, b, c, n = R(1, 5), R(1, 5), R(1, 5), R(1, 9)\nprint(a, b, c)\n"
            "w = lambda: 'w' * R(1, 6)\n"
            "for _ in range(a + b): print(w(), R(1, 999))\nfor _ in range(c): print(w())\n"
            "print(n)\nfor _ in range(n): print(w())",
            "repeat q",
        ),
    ],
)
def test_a_family_of_promises_is_learned(body, learned):
    run("new", "p", "--from", generator(body)[1])
    assert learned in Path("p/problem.toml").read_text()


def test_a_checker_that_breaks_down_on_a_guessed_input_only_discards_it():
    write("c.py", "import sys\nexit(3 * (open(sys.argv[1]).read() not in ('1 9\\n', '9 1\\n')))")
    found = checked("print(1)", "print(1)", *samples("1 9", "9 1"), "--checker", "c.py", status=0)
    assert found["results"][0]["discarded"] > 0


def test_samples_with_their_answers_need_no_oracle():
    given = samples("1 2")
    write("t/0.out", "3")
    for command in ("check", "replay"):
        assert report(command, write("m.py", "print(3)"), *given)["results"][0]["checked"] == 1
        [result] = report(command, write("m.py", "print(4)"), *given, "--no-save", status=1)[
            "results"
        ]
        assert result["failures"][0]["legality"] == "given"


PLACE = "def place(nums: list[int], target: int) -> int:\n    return "
PAGE = """35. Where It Goes
Given a sorted list, return how many items are below the target.

Example 1:

Input: nums = [1,3,5,6], target = 5
Output: 2
Explanation: Two are below 5.
Example 2:

Input: nums = [1,3], target = 700
Output: 2

Constraints:

n == nums.length
1 <= n <= 40
-10^4 <= nums[i], target <= 10^4
nums contains distinct values sorted in ascending order.
The answer is never 13.
"""


def test_a_pasted_page_gives_examples_and_constraints_and_names_what_is_not_understood():
    call = PLACE + "sum(x < target for x in nums)", "--samples", write("page.txt", PAGE)
    [problem] = checked(PLACE + "bisect.bisect_left(nums, target)", *call, status=0)["problems"]
    assert {"1 <= nums_count <= 40", "increasing(nums)"} <= set(problem["inferred"]["constraints"])
    assert problem["notes"][0].endswith(":\nThe answer is never 13")
    failure = checked(PLACE + "bisect.bisect_left(nums[:12], target)", *call, cases=200, status=4)
    assert failure["input"].startswith("13\n")


def test_a_methods_samples_teach_their_order_and_where_overrides_a_guess():
    given = samples("nums = [1,3,5,6,9,12], target = 5", "nums = [-4,0,2,7,8], target = 3")
    right = PLACE + "sum(x < target for x in nums)"
    checked(PLACE + "bisect.bisect_left(nums, target)", right, *given, status=0)
    mine = PLACE + "sum(x < target for x in nums[:20])"
    failure = checked(mine, right, "--where", "30 <= nums.length <= 50", "--shrink-time", 0)
    assert 30 <= int(failure["input"].split()[0]) <= 50
