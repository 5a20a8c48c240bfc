"""Checking with no problem.toml, generators, and drafting a description."""

import shlex
from pathlib import Path

import pytest
from conftest import add_problem, report, run, write

GEN = """import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 12)
print(n)
print(*sorted(random.randint(1, 50) for _ in range(n)))
"""
READ = "input()\na = list(map(int, input().split()))\n"
BRUTE = READ + "print(len(set(a)))"
# Right only because the input is sorted.
RIGHT = READ + "print(1 + sum(x != y for x, y in zip(a, a[1:])))"
WRONG = READ + "print(len(a))"
QUICK = "--seed", 1, "--cases", 150


def means(generator=GEN, oracle=BRUTE):
    return "--oracle", write("brute.py", oracle), "--generator", write("gen.py", generator)


def failure_of(*arguments, status=1):
    [failure] = report("check", *arguments, *QUICK, status=status)["results"][0]["failures"]
    return failure


def test_a_failure_is_shrunk_saved_beside_the_original_and_replayed():
    without_random = """import sys
seed = int(sys.argv[1])
print(1 + seed % 12)
print(*sorted(1 + (7 + i * seed) % 50 for i in range(1 + seed % 12)))"""
    call = write("mine.py", WRONG), *means(without_random)
    failure = failure_of(*call)
    assert failure["input"] == "2\n1 1\n" and "rules were inferred" in failure["notes"][-1]
    original = failure["original"]
    assert original["source"].startswith("gen.py ") and original["input"] != failure["input"]
    assert Path(original["saved"]).read_text() == original["input"]
    assert "saved case" in run(*shlex.split(failure["reproduce"])[1:], status=1).stdout
    assert failure_of(*call)["source"] == "saved case " + Path(original["saved"]).stem


def test_the_search_keeps_to_what_was_seen_and_says_so():
    found = report("check", write("mine.py", RIGHT), *means(), *QUICK)
    [problem] = found["problems"]
    assert problem["inferred"]["input"] == "n\na[n]\n"
    assert problem["inferred"]["constraints"] == ["1 <= n <= 12", "1 <= a <= 50", "sorted(a)"]
    assert "untested" in problem["notes"][-1]


def test_the_search_finds_what_the_generator_seldom_makes():
    failure = failure_of(write("mine.py", BRUTE + "\nassert a.count(50) < 7"), *means(), status=4)
    assert failure["input"] == "7\n" + "50 " * 6 + "50\n" and failure["original"] is None


def test_the_result_is_the_same_on_any_number_of_cores():
    source = READ + "print(len(set(a)) + (sum(a) % 17 == 3 and len(a) > 4))"
    call = write("mine.py", source), *means(), "--no-save"
    alone, together = (failure_of(*call, "--jobs", jobs) for jobs in (1, 4))
    assert alone == together and alone["shrink_runs"] > 50


def test_an_oracle_that_fails_discards_an_inferred_input_but_not_a_given_one():
    picky = READ + "assert a.count(1) < 4\nprint(len(set(a)))"
    mine = write("mine.py", READ + "assert a.count(1) < 4\n" + RIGHT.removeprefix(READ))
    assert report("check", mine, *means(oracle=picky), *QUICK)["results"][0]["discarded"] > 0
    assert "oracle" in run("check", mine, *means(oracle="1 / 0"), *QUICK, status=3).stderr


def test_a_validator_is_honoured():
    validator = write("legal.py", READ + "assert min(a) > 4")
    failure = failure_of(write("mine.py", WRONG), *means(), "--validator", validator)
    assert failure["input"] == "2\n5 5\n"


def test_a_failing_input_beyond_the_first_outputs_is_still_shrunk_and_replayed():
    generator = GEN.replace("(1, 50)", "(1, 50 if int(sys.argv[1]) < 1000 else 900)")
    call = write("mine.py", BRUTE + "\nassert max(a) < 300"), *means(generator)
    assert failure_of(*call)["input"] == "1\n300\n"
    assert failure_of(*call)["source"].startswith("saved case")


def test_with_no_format_the_smallest_failing_output_is_reported():
    generator = "import sys\nprint('é' * (1 + int(sys.argv[1]) * 7 % 40))"
    call = write("mine.py", "print(min(9, len(input())))"), *means(generator, "print(len(input()))")
    found = report("check", *call, *QUICK, status=1)
    assert found["results"][0]["failures"][0]["input"] == "é" * 10 + "\n"
    assert "no format fits" in found["problems"][0]["notes"][0]
    assert report("replay", *call, status=1)["results"][0]["failures"][0]["expected"] == "10\n"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("gen.py", GEN.replace("int(sys.argv[1])", "5")),  # Its one input has a repeat.
        ("gen.js", "const n = 1 + process.argv[2] % 4; console.log(n + '\\n' + '3 '.repeat(n))"),
        (
            "gen.c",
            'int main(int c, char** v) { puts(atoi(v[1]) % 2 ? "1\\n4" : "2\\n5 5"); return 0; }',
        ),
    ],
)
def test_a_generator_may_be_in_any_language_and_ignore_its_seed(name, source):
    call = write("mine.py", WRONG), *means()[:2], "--generator", write(name, source)
    assert failure_of(*call)["input"].startswith("2\n")


def test_samples_give_the_format_and_hold_the_oracle_to_their_answers():
    write("tests/1.in", "\ufeff1\r\n3\r\n")
    write("tests/2.in", "4\n1 4 4 9")
    call = write("mine.py", WRONG), *means()[:2], "--samples", "tests"
    assert failure_of(*call, "--no-save")["input"] == "2\n1 1\n"
    write("tests/1.out", "7")
    assert "tests/1.in: the sample's answer is '7'" in run("check", *call, status=3).stderr


def test_beside_a_description_illegal_outputs_are_named():
    write(
        "add/gen.py",
        "import sys\nprint(71, 500 if sys.argv[1] == '3' else 29 + int(sys.argv[1]) % 2)",
    )
    mine = write("mine.py", "a, b = map(int, input().split())\nprint(a + b + ((a, b) == (71, 29)))")
    found = report("check", add_problem('generator = "gen.py"'), mine, *QUICK, status=1)
    [result] = found["results"]
    assert result["failures"][0]["found_by"] == "the generator"
    assert "gen.py 3:1: b = 500 breaks" in result["warnings"][0]


@pytest.mark.parametrize(
    ("line", "status", "hint"),
    [
        ("--oracle brute.py", 2, "add --generator"),
        ("--generator gen.py", 2, "--no-oracle"),
        ("--oracle brute.py --generator lost.py", 2, "--generator 'lost.py' is not a file"),
        ("--oracle brute.py --generator brute.py", 3, "the generator failed"),
        ("--oracle brute.py --samples .", 2, "there is no sample in ."),
        ("--oracle brute.py --no-oracle --generator gen.py", 2, "goes with neither"),
    ],
)
def test_a_bad_call_gets_a_hint(line, status, hint):
    means()
    assert hint in run("check", write("mine.py", RIGHT), *line.split(), status=status).stderr


def test_new_drafts_a_problem_among_the_users_files_and_keeps_the_corpus():
    call = write("mine.py", WRONG), *means()
    failure = failure_of(*call)
    run("new", ".", "--from", "gen.py", "--oracle", "brute.py")
    text = Path("problem.toml").read_text()
    assert text.count("# guessed") == 5 and Path("mine.py").read_text() == WRONG
    assert failure_of(".", "mine.py")["source"] == "saved case " + failure["id"]
    assert "exists" in run("new", ".", "--from", "gen.py", status=2).stderr
    assert Path("problem.toml").read_text() == text


def test_a_draft_accepts_its_samples():
    texts = '2 "a\\\n0.5 #\n', "10 b'\n-3 .\n"
    samples = [write(f"{i}.in", text) for i, text in enumerate(texts)]
    run("new", "p", "--from", *samples)
    run("validate", "./p", *samples)
    assert "is empty" in run("new", "q", "--from", write("e.in", ""), status=2).stderr
    assert "lower case" in run("new", "q", "--from", write("G.PY", "print(1)"), status=2).stderr


def test_a_samples_name_may_hold_the_letters_of_an_answers():
    for name, text in {"routes1.txt": "1 2", "transfer/2.txt": "3 4", "myin3.txt": "5 6"}.items():
        write(f"s/{name}", text)
    write("s/myout3.txt", "11")
    write("add.py", "print(sum(map(int, input().split())))")
    [result] = report("check", "add.py", "--oracle", "add.py", "--samples", "s", "--no-guess")[
        "results"
    ]
    assert result["cases"] == 3 and not any("neither" in one for one in result["warnings"])
