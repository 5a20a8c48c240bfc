"""CROSSCHECK_PROPERTY and agree(), in programs with GoogleTest's own main."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, ROOT, report, run, without, write

DRAWN = BINARY.parent / "crosscheck_drawn"
EXAMPLE = BINARY.parent / "crosscheck_example"
UNRULY = BINARY.parent / "crosscheck_unruly"


def said_by(name, status=1, binary=DRAWN, params="seed=1", **env):
    call = f"--gtest_filter={name}", "--gtest_also_run_disabled_tests"
    return run(*call, binary=binary, status=status, env={"RC_PARAMS": params, **env}).stdout


def saved():
    [file] = Path("corpus").rglob("*.json")
    return file


@pytest.mark.parametrize(
    ("name", "because"),
    [
        ("Crash", "crash after"),
        ("Exit", "exit()"),
        ("Throw", "too large"),
        ("Expect", "a note"),
        ("Assert", "is_bad(a)"),
        ("Overflow", "signed integer overflow"),
    ],
)
def test_a_failure_is_shrunk_shown_once_and_saved_and_other_tests_go_on(name, because):
    said = said_by(f"Fails.{name}:Holds.Tags")
    assert because in said and said.count("a = {100}") == 1
    assert "OK ] Holds.Tags" in said
    assert [draw["value"] for draw in json.loads(saved().read_text())["draws"]] == [[100]]
    assert "on a saved case" in said_by(f"Fails.{name}", params="max_success=0")
    said_by(f"Fails.{name}", status=0, FIXED="1")


def test_a_hang_is_shrunk():
    said = said_by("Fails.Hang", CROSSCHECK_TIME_LIMIT="0.2")
    assert "timeout after" in said and "a = 100\n" in said
    assert "number above 0" in said_by("Holds.Tags", CROSSCHECK_TIME_LIMIT="soon")


def test_shrinking_keeps_the_kind_of_failure():
    said = said_by("Fails.KeepsItsKind")
    assert "the property fails" in said and "draw 1 = 10\n" in said


def test_draws_before_a_crash_are_shrunk():
    assert re.search(r"a = \{(0, )*100\}\n +at = \d+\n", said_by("Fails.CrashAfterDraws"))


def test_values_that_must_change_together_are_shrunk():
    said_by("Fails.Together", params="seed=1 max_success=5000")
    assert [draw["value"] for draw in json.loads(saved().read_text())["draws"]] == [10, 10]


def test_state_between_cases_and_too_many_discards_are_failures():
    assert "may keep state" in said_by("Fails.KeepsState")
    assert "may keep state" in said_by("Fails.HangsLate", CROSSCHECK_TIME_LIMIT="0.2")
    assert "gave up: 201 cases" in said_by("Fails.GivesUp", params="max_discard_ratio=2")
    assert not Path("corpus").exists()


def test_the_printed_command_reproduces_it_without_the_corpus():
    said = said_by("Fails.Expect", params="", CROSSCHECK_CORPUS="else where")
    next(Path("else where").rglob("*.json")).unlink()
    command = re.search(r"reproduce +(.*)", said)[1]
    again = subprocess.run(["bash", "-c", command], capture_output=True, text=True).stdout
    assert "a = {100}" in again and list(Path("else where").rglob("*.json"))


def test_readable_values_outlive_a_change_of_generator():
    said_by("Saves.Values")
    values = [draw["value"] for draw in json.loads(saved().read_text())["draws"]]
    assert values == [[["", 0.0]], True, str(500 << 70), {"x": 500, "y": 2}, [-1]]
    assert "on a saved case" in said_by("Saves.Values", CHANGED="1")


def test_any_other_value_is_stale_once_its_generator_changes():
    assert "opaque 100" in said_by("Saves.Path")
    assert "on a saved case" in said_by("Saves.Path")
    said_by("Saves.Path", status=0, FIXED="1")
    assert "is stale" in said_by("Saves.Path", FIXED="1", CHANGED="1")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("[100]", '"text"', "is stale"), ("[100]", "[1e99]", "is stale"), ("draws", "", "damaged")],
)
def test_a_saved_case_that_cannot_be_used_fails_and_is_kept(old, new, complaint):
    said_by("Fails.Assert")
    text = saved().read_text().replace(old, new)
    write(saved(), text)
    assert complaint in said_by("Fails.Assert", FIXED="1") and saved().read_text() == text


def test_saved_draws_of_format_1_still_open():
    said = said_by(
        "Saves.Values:Saves.Path",
        CROSSCHECK_CORPUS=str(ROOT / "harness/tests/data/corpora/draws-1"),
    )
    assert said.count("on a saved case") == 2


def test_an_address_does_not_make_a_case_stale():
    said_by("Saves.Pointer")
    said_by("Saves.Pointer", status=0, FIXED="1")


def test_a_skipped_case_hides_no_failure():
    assert "a = 9\n" in said_by("Fails.AfterASkip")


def test_a_program_that_has_threads_is_not_forked():
    assert "has started threads" in said_by("Threads.*", status=0)


def test_a_leak_is_a_failure_under_leaksanitizer():
    if "libasan" not in subprocess.check_output(["ldd", DRAWN], text=True):
        pytest.skip("this build has no LeakSanitizer")
    said = said_by("Fails.Leak", ASAN_OPTIONS="detect_leaks=1")
    assert "leaked memory" in said and "a = 100\n" in said


def test_tags_skips_and_fixtures_work():
    said = said_by("Holds.*", status=0, params="seed=1 max_success=250")
    assert "passed 250 new cases" in said and "SKIPPED ] Holds.Skips" in said
    shares = re.findall(r"([\d.]+)% - \"any\"(, \"even\")?\n", said)
    assert len(shares) == 2 and sum(float(share) for share, _ in shares) == pytest.approx(100)
    said_by("Counter_RapidCheck.IsFresh")
    assert "995" in saved().read_text()


def test_verbose_parameters_mark_each_case_and_each_shrink():
    def marks_of(name, params, status):
        env = {"RC_PARAMS": f"seed=1 {params}"}
        done = run(f"--gtest_filter={name}", binary=DRAWN, status=status, env=env)
        return "".join(re.findall(r"^[.x!]+$", done.stderr, re.MULTILINE)), done.stdout

    assert marks_of("Holds.Tags", "", 0)[0] == ""
    assert marks_of("Holds.Tags", "verbose_progress=1 max_success=7", 0)[0] == "." * 7
    marks, said = marks_of("Fails.GivesUp", "verbose_progress=1 max_discard_ratio=2", 1)
    assert set(marks) == {"x"} and len(marks) > 200 and "gave up: 201 cases" in said
    marks, said = marks_of("Fails.Assert", "verbose_shrinking=1", 1)
    assert set(marks) == {".", "!"} and f"shrunk in {len(marks)} runs" in said


def test_agree_names_what_failed():
    said = said_by("Agree.BlamesEachVariant")
    assert "wrong: wrong answer" in said and "aborts: crash" in said
    assert re.search(r"right +passed\nwrong +wrong answer +\{100\}\naborts +crash +\{100\}\n", said)
    assert "expected 1" in said and said.count("input = {100}") == 2
    assert "the oracle: crash" in said_by("Agree.BlamesTheOracle")


def test_a_description_is_a_stock_generator():
    said_by("Inputs.*", status=0)


def test_registered_suites_need_no_oracle_and_hear_googletest():
    listed = run("--gtest_list_tests", binary=DRAWN).stdout
    assert "first/is_first." in listed and "agrees_with" not in listed
    said_by("first/is_first.*:first/catches.*", status=0)
    said = said_by("first/is_small.*")
    assert "drew 77" in said and "--gtest_filter=first/is_small.front" in said


def test_draws_and_assertions_work_under_check():
    call = "check", "unruly", "chatty", "--property", "drawn", "--seed", 1, "--cases", 100
    [failure] = report(*call, binary=UNRULY, status=1)["results"][0]["failures"]
    assert failure["input"] == "3\n0 0 0\n" and "drew 2" in failure["actual"]


def test_a_failure_names_its_generator():
    fresh_draws_alone = without("shrink", "large", "mutation", "climbing", "shaping", "scaling")
    call = "check", "fireball", "faulty/reduces-speed", "--seed", 1, "--no-replay", "--no-save"
    [failure] = report(*call, *fresh_draws_alone, status=1)["results"][0]["failures"]
    assert "with the generator" in failure["found_by"]


def test_the_example_catches_its_faults():
    said = said_by("SegmentTree.DISABLED*", binary=EXAMPLE)
    shown = said[: said.index("reproduce")]
    assert (shown.count("add("), len(re.findall(r"sum\(\d", shown))) == (2, 1)
    assert "on a saved case" in said_by("SegmentTree.DISABLED*", binary=EXAMPLE)
    said = said_by("Multiply.DISABLED_ACareless*", binary=EXAMPLE)
    assert int(re.search(r"\.modulus = (\d+)U}", said)[1]) > 2**63


@pytest.mark.parametrize("options", ["", "log_path=elsewhere"])
def test_a_sanitizers_report_is_heard_wherever_it_goes_and_keeps_its_place(options):
    said = said_by("Fails.KeepsItsReport", UBSAN_OPTIONS=options)
    assert "2147483647 + 1" in said and "draw 1 = 10\n" in said


def test_what_the_code_prints_is_no_report():
    said_by("Holds.PrintsLikeASanitizer", status=0)


@pytest.mark.parametrize(
    "left_out", ["Reports.Overflows:*Thread", "Reports.Overflows", "*Thread", ""]
)
def test_a_report_belongs_to_its_case_after_another_and_beside_a_thread(left_out):
    if "libasan" in subprocess.check_output(["ldd", DRAWN], text=True):
        pytest.skip("in this build a report ends the program")
    said = said_by(f"Reports.*-{left_out}")
    assert "OK ] Reports.IsInnocent" in said and "crash after" in said and "a = 100\n" in said
    assert saved().parent.name == "Reports.OverflowsThereToo"
