"""solve, validate and generate, on clean files, on files as people save them, and on bad ones."""

from pathlib import Path

import pytest
from conftest import report, run, write

SAMPLE = "4 2 1\n1 1 5 2 2\n1 4 7 1 6\n"

SAVED_FORMS = {
    "bom": b"\xef\xbb\xbf" + SAMPLE.encode(),
    "crlf": SAMPLE.replace("\n", "\r\n"),
    "cr": SAMPLE.replace("\n", "\r"),
    "tabs": SAMPLE.replace(" ", "\t"),
    "blank lines": "\n" + SAMPLE.replace("\n", "\n\n"),
    "padding": SAMPLE.replace("\n", "  \n "),
    "no final newline": SAMPLE.rstrip(),
    "utf-16": SAMPLE.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + SAMPLE).encode("utf-16-be"),
    "utf-16 unmarked": SAMPLE.encode("utf-16-le"),
}

BAD_INPUTS = [
    ("fireball", "", 1, "expected an integer for N"),
    ("fireball", "Sample 1\n" + SAMPLE, 1, "found 'Sample'"),
    ("fireball", "4 1 1\n1 1 5 2\n", 2, "expected an integer for d"),
    ("fireball", SAMPLE + "7\n", 4, "expected the end of the input"),
    ("fireball", "4 0 1.5\n", 1, "found '1.5'"),
    ("fireball", f"4 1 1\n1 1 {10**20} 1 1\n", 2, "64 bits"),
    ("fireball", "4 1 1\n5 1 1 1 1\n", 2, "1 <= r, c <= N"),
    ("fireball", "4 2 1\n1 1 1 1 1\n1 1 2 2 2\n", 3, "distinct(r, c)"),
    ("fireball", "3 0 1\n", 1, "4 <= N <= 50; --profile wide admits it"),
    ("lucky", "2 2\n1 2 3\n4\n", 2, "expected the end of the line"),
    ("lucky", "[[3,7],[9]]", "1:8", "ragged"),
    ("lucky", f"{10**11} 2\n", 1, "1 <= R, C <= 50"),
]


@pytest.mark.parametrize(
    "problem, text, answer",
    [
        ("fireball", SAMPLE, "8"),
        ("fireball", SAMPLE.replace("4 2 1", "4 2 3"), "0"),
        ("fireball", "4 3 3\n1 3 25 2 4\n4 2 5 1 7\n3 4 11 3 2\n", "13"),
        ("lucky", "2 2\n1 1\n1 1\n", "1 1 1 1"),
        ("lucky", "[[3,7,8],[9,11,13],[15,16,17]]", "15"),
        ("lucky", "[[5,3,7,3],[4,2,67,2],[2,32,7,4],[2,9,45,23]]", ""),
    ],
)
def test_solve_reads_standard_input(problem, text, answer):
    assert run("solve", problem, stdin=text).stdout == answer + "\n"


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    assert run("solve", "fireball", write("a.in", SAVED_FORMS[form])).stdout == "8\n"


def test_the_wide_profile_is_exact():
    most = 2**63 - 1
    text = f"2 3 {10**18}\n1 1 {most} 2 0\n1 2 {most} 2 0\n2 2 {most} 2 0\n"
    assert run("solve", "fireball", "--profile", "wide", stdin=text).stdout == f"{3 * most}\n"
    assert run("solve", "lucky", "--profile", "wide", stdin="[]").stdout == "\n"


def test_solve_asks_a_named_solver_within_its_domain():
    ties = "2 2\n1 1\n1 1\n"
    assert report("solve", "lucky", "--solver", "minimax", stdin=ties) == {"answer": "1 1 1 1\n"}
    refused = run("solve", "lucky", "--solver", "first-hit", stdin=ties, status=2)
    assert "distinct(a)" in refused.stderr and refused.stdout == ""
    forced = run("solve", "lucky", "--solver", "first-hit", "--ignore-domain", stdin=ties)
    assert forced.stdout == "1\n"


def test_solve_reports_a_crash():
    solver = write("boom.py", "raise ValueError('boom')")
    assert "boom" in run("solve", "fireball", "--solver", solver, stdin=SAMPLE, status=1).stderr


@pytest.mark.parametrize("problem, text, line, complaint", BAD_INPUTS)
def test_bad_input_is_named_with_its_line_and_cause(problem, text, line, complaint):
    write("bad.in", text)
    for command, status in (("solve", 2), ("validate", 1)):
        done = run(command, problem, "bad.in", status=status)
        assert f"bad.in:{line}: " in done.stderr and complaint in done.stderr
        assert done.stdout == ""


def test_a_file_that_cannot_be_read_is_a_bad_call_even_for_validate():
    with open("huge.in", "wb") as huge:
        huge.truncate(257 << 20)
    for file, why in (("absent.in", "No such file"), (".", "directory"), ("huge.in", "256 MB")):
        assert why in run("validate", "fireball", file, status=2).stderr


def test_validate_judges_every_file_and_honours_where():
    files = write("bad.in", "4 0\n"), write("good.in", SAMPLE)
    results = report("validate", "fireball", *files, status=1)["results"]
    assert [(r["file"], r["valid"]) for r in results] == [("bad.in", False), ("good.in", True)]
    assert run("validate", "fireball", "good.in").stdout == "good.in: valid\n"
    assert "M <= 1" in run("validate", "fireball", "good.in", "--where", "M <= 1", status=1).stderr


def contents(folder):
    return {file.name: file.read_text() for file in Path(folder).iterdir()}


def test_generate_writes_distinct_valid_inputs_with_right_answers():
    run("generate", "lucky", "--cases", 30, "--seed", 5, "--where", "R <= 6", "--out", "t")
    inputs = sorted(Path("t").glob("*.in"))
    assert len({file.read_text() for file in inputs}) == 30
    run("validate", "lucky", "--where", "R <= 6", *inputs)
    for file in inputs:
        rows = [[*map(int, line.split())] for line in file.read_text().splitlines()[1:]]
        highs = [max(column) for column in zip(*rows)]
        lucky = [x for row in rows for x, high in zip(row, highs) if x == high == min(row)]
        assert [*map(int, file.with_suffix(".ans").read_text().split())] == lucky


def test_generate_repeats_for_a_seed_and_overwrites_nothing():
    for folder in "ab":
        assert "seed 5" in run("generate", "lucky", "--seed", 5, "--out", folder).stdout
    assert contents("a") == contents("b")
    assert "exists" in run("generate", "lucky", "--seed", 6, "--out", "a", status=2).stderr
    assert contents("a") == contents("b")


def test_generate_says_when_the_scope_runs_out():
    scope = "--where", "R, C == 1", "--where", "0 <= a <= 2"
    done = run("generate", "lucky", *scope, "--cases", 10, "--seed", 1, "--out", "t")
    assert "only 3 distinct inputs" in done.stderr
    assert len(contents("t")) == 6
