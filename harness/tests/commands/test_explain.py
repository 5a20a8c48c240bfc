"""explain, for each built-in problem and for any other."""

from pathlib import Path

from conftest import PROGRAMS, report, run, write

STALE_PARITY = "4 3 3\n1 3 25 2 4\n4 2 5 1 7\n3 4 11 3 2\n"


def explain(*arguments, case, status=0):
    return run("explain", *arguments, "--case", "-", stdin=case, status=status).stdout


def steps(*arguments, case, status=0):
    found = report("explain", *arguments, "--case", "-", stdin=case, status=status)
    return found["problems"][0]["explanations"][0]["steps"]


def test_fireball_shows_the_grid_and_each_merge():
    text = run("explain", "fireball", "--case", "sample-1").stdout
    assert "r1 5→2 · · 7←1" in " ".join(text.split())
    assert "r1 c3: 5→2 + 7←1; mass 12 / 5 = 2; speed 3 / 2 = 1; all even, so ↑→↓←" in text
    assert "turn 1: 4 fireballs, mass 8" in text


def test_fireball_tells_mixed_directions_and_vanishing():
    assert "mixed directions, so ↗↘↙↖" in explain("fireball", case="4 2 1\n2 1 5 1 2\n1 1 5 1 3\n")
    assert "4 / 5 = 0, so they vanish" in explain("fireball", case="4 2 1\n2 1 2 1 2\n1 1 2 1 3\n")


def test_quiet_turns_are_folded_and_a_large_grid_is_cropped():
    case = f"100 1 {10**18}\n70 30 5 1 2\n"
    start, rest = steps("fireball", case=case)
    assert rest["title"].startswith(f"turns 1 to {10**18}, no merge")
    assert start["expected"] == rest["expected"] == [["", "c30"], ["r70", "5→1"]]


def test_a_variant_that_shows_its_state_gets_the_differing_cell():
    text = explain("fireball", "faulty/stale-parity", case=STALE_PARITY, status=1)
    assert "first departs at turn 2: at r3 c1 it has 2↗↘↙↖2, and the oracle 2↑→↓←2" in text
    assert text.count("*") == 1 and "*2↗↘↙↖2" in text


def test_a_program_is_rerun_with_smaller_k():
    for turn in (3, 77):
        solver = write("late.py", f"print(5 if int(input().split()[2]) < {turn} else 6)")
        text = explain("fireball", solver, case="4 1 200\n1 1 5 1 0\n", status=1)
        assert f"before turn {turn}: with K = {turn} it answers 6, and the oracle 5" in text
        assert (
            "Only the answers of late.py were compared" in text
            and "solver first differs" not in text
        )


def test_a_right_solver_and_a_crash_are_told_as_such():
    assert "aggregated is right on this case" in explain(
        "fireball", "aggregated", case=STALE_PARITY
    )
    text = explain("fireball", write("boom.py", "1 / 0"), case=STALE_PARITY, status=1)
    assert "ZeroDivisionError" in text and "solver first differs" not in text


def test_lucky_marks_minima_maxima_and_lucky_cells():
    assert steps("lucky", case="[[1,4],[2,3]]")[0]["expected"] == [
        ["", "c1", "c2", "min"],
        ["r1", "▽1", "△4", "1"],
        ["r2", "★2", "3", "2"],
        ["max", "2", "4", ""],
    ]


def test_lucky_says_why_a_value_is_wrong_or_missing():
    text = explain("lucky", "--command", "echo 1 4 9", case="[[1,4],[2,3]]", status=1)
    assert "It gave 1, but r1 c1 is not lucky: 2 at r2 c1 is larger, in the same column." in text
    assert "It gave 4, but r1 c2 is not lucky: 1 at r1 c1 is smaller, in the same row." in text
    assert "It gave 9, which is not in the matrix." in text
    assert "It missed 2 at r2 c1" in text
    text = explain("lucky", "first-hit", "--ignore-domain", case="[[1,1],[1,1]]", status=1)
    assert "It gave 1 once, but that value is lucky in 4 cells." in text


def test_lucky_explains_an_empty_matrix():
    assert "0 by 0, with 0 lucky cells" in explain("lucky", "minimax", case="[]")


def test_any_other_problem_gets_labels_and_the_first_differing_token():
    text = explain(PROGRAMS / "sum", "--command", "echo 6 7", case="3\n1 2 3\n", status=1)
    assert "n=3" in text and "a=1 2 3" in text
    assert "token 2 (line 1) differs, after '6': expected the end, got '7'" in text


def test_a_page_without_a_failure_still_has_the_input_and_the_answer():
    run("explain", "fireball", "--case", "sample-1", "--html", "p.html")
    page = Path("p.html").read_text()
    assert "N=4 M=2 K=1" in page and "<code>8</code>" in page
