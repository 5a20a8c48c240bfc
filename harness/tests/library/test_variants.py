"""Variants in a GoogleTest program, and saved cases that outlive changes to their tests."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, ROOT, run, write

VARIANTS = BINARY.parent / "crosscheck_variants"
NO_SEARCH = "max_success=0"


def said_by(name, *options, status=1, params="", **env):
    env = {"RC_PARAMS": f"seed=1 {params}", "ASAN_OPTIONS": "handle_abort=0", **env}
    done = run(f"--gtest_filter={name}", *options, binary=VARIANTS, status=status, env=env)
    return done.stdout + done.stderr


def test_a_new_variant_replays_what_was_saved_for_another():
    said_by("Variants.OneIsAdded")
    said = said_by("Variants.OneIsAdded", params=NO_SEARCH, EDIT="rename")
    assert "new: wrong answer on a saved case" in said and re.search(r"right +passed", said)
    said = said_by("Variants.OneIsAdded", status=0, FIXED="1")
    assert "passed 100 new cases and 1 saved case" in said


def test_a_folder_of_format_1_counts_for_every_variant():
    case = {"format": 1, "kind": "wrong-answer", "seed": "1", "case": 3, "size": 3}
    for name, value in ("gone", [100]), ("of-another-call", "text"):
        draws = [{"type": "std::vector<int>" if name == "gone" else "std::string", "value": value}]
        write(f"corpus/Variants.OneIsAdded.{name}/a.json", json.dumps({**case, "draws": draws}))
    said = said_by("Variants.OneIsAdded", params=NO_SEARCH)
    assert "old: wrong answer on a saved case" in said
    assert "stale" not in said and "belongs to no test" not in said


def test_saved_draws_of_format_2_still_open():
    corpus = str(ROOT / "harness/tests/data/corpora/draws-2")
    said = said_by("Meaning.*", params=NO_SEARCH, CROSSCHECK_CORPUS=corpus)
    assert said.count("fails on a saved case") == 6 and "stale" not in said


def test_the_oracle_runs_once_for_each_case():
    said_by("Variants.ShareTheOracle", status=0)


def test_one_variants_precondition_hides_no_case_from_another():
    assert re.search(r"\nwrong +wrong answer +\{100\}", said_by("Variants.OneHasAPrecondition"))
    assert "tests nothing of narrow" in said_by("Variants.OneHasAPrecondition", params=NO_SEARCH)
    said = said_by("Variants.OneHasAPrecondition", FIXED="1", EDIT="never")
    assert re.search(r"narrow +no verdict\nwrong +passed", said) and "discarded 100 of 100" in said


def test_each_variant_has_the_whole_time_limit_for_a_saved_case():
    name = "Variants.EachTakeMostOfTheLimit"
    draws = [{"name": "input", "type": "int", "value": 1}]
    case = {"format": 2, "seed": "1", "case": 0, "size": 0, "draws": draws}
    write(f"corpus/{name}/a.json", json.dumps(case))
    assert "1 saved case" in said_by(name, status=0, params=NO_SEARCH, CROSSCHECK_TIME_LIMIT="0.5")
    assert "oracle: timeout" in said_by(name, params=NO_SEARCH, CROSSCHECK_TIME_LIMIT="0.1")


def test_an_argument_is_named_wherever_its_const_stands():
    assert re.search(r"count = 9\n +argument 2 = 0", said_by("Names.AfterConst"))


def test_reals_are_shown_in_full_with_the_place_where_they_differ():
    assert "at [37]: expected 0.3, got 0.30000000000000004" in said_by("Variants.OfReals")
    assert re.search(r"near +passed\nfar +wrong answer", said_by("Variants.OfReals", EDIT="within"))


def test_the_same_exception_is_agreement_unless_it_is_all_that_happens():
    said_by("Variants.Throw", status=0)
    assert "threw an exception on 100 of 100" in said_by("Variants.Throw", EDIT="always")
    said = said_by("Variants.ThrowOtherwise")
    assert re.search(r"other +wrong answer +-?1\nsilent +wrong answer", said)
    assert "expected exception std::domain_error" in said and "std::range_error" in said


def test_compare_checks_answers_and_then_prints_its_table():
    said = said_by("Speed.IsMeasured", status=0, params="max_size=20", FIXED="1")
    assert re.search(
        r"size +solver +median +spread +ratio +memory\n2 +size .*\n +other .*\n20 ", said
    )
    assert "is a number: 1" in said and "agreed on 116 new cases" in said
    said = said_by("Speed.IsMeasured")
    assert "other: wrong answer" in said and "is a number: 0" in said and "median" not in said
    said_by("Speed.TakesAPredicate", status=0, params="max_size=5")


@pytest.mark.parametrize(
    ("name", "edit", "told"),
    [
        ("Named", "add", "count = 777"),
        ("Named", "rename", "saved as 'count' now goes to 'tries'"),
        ("Named", "add and rename", "several draws that could be its 'count'"),
        ("Unnamed", "add", "draw 2 = 777"),
        ("Unnamed", "add another", "draw 2 = 777"),
        ("Arguments", "swap", "high = 9"),
        ("Lossy", "", "on a saved case"),
        ("Bytes", "clean", 'Named{.name = "\\377"}'),
        ("Commands", "add", "add 1\\n +add 10\\n"),
        ("Commands", "remove", "Add is no longer a command"),
    ],
)
def test_a_saved_case_keeps_its_meaning_or_says_that_it_is_stale(name, edit, told):
    said_by(f"Meaning.{name}", params="max_success=20000")
    assert len(list(Path("corpus").rglob("*.json"))) == 1
    said = said_by(f"Meaning.{name}", params=NO_SEARCH, EDIT=edit)
    assert told in said or re.search(told, said)


def test_a_saved_sequence_passes_once_its_fault_is_fixed():
    said_by("Meaning.Commands")
    assert "and 1 saved case" in said_by("Meaning.Commands", status=0, EDIT="add", FIXED="1")


def test_a_failure_is_saved_before_it_is_shrunk():
    script = f'echo $$ > pid; exec "{VARIANTS}" --gtest_filter=Stopped.*'
    done = subprocess.run(["sh", "-c", script], capture_output=True, env={"RC_PARAMS": "seed=1"})
    [file] = Path("corpus").rglob("*.json")
    assert done.returncode == -9 and len(json.loads(file.read_text())["draws"][0]["value"]) > 20


def test_cases_that_no_test_replays_are_reported():
    said_by("Variants.OneIsAdded")
    assert "belongs to no test" not in said_by("Variants.Throw", status=0)
    Path("corpus/Variants.OneIsAdded").rename("corpus/Variants.Former")
    assert "Variants.Former belongs to no test" in said_by("Variants.Throw", status=0)
    assert "does not exist" in said_by("Variants.Throw", status=0, CROSSCHECK_CORPUS="absent")


@pytest.mark.parametrize("edit", ["crash", "hang"])
def test_a_crash_or_a_hang_shows_where_it_is_and_what_it_printed(edit):
    said = said_by("Shows.Where", EDIT=edit, CROSSCHECK_TIME_LIMIT="0.3")
    assert re.search(r"backtrace +\S*.*innermost_culprit.*variants.cpp:\d+\n.*Shows_Where", said)
    assert "it printed phase two" in said and "rc::" not in said


@pytest.mark.parametrize(("edit", "status"), [("crash", -6), ("hang", 1), ("exit", 1)])
def test_beside_a_thread_the_last_case_is_still_shown_and_saved(edit, status):
    said = said_by("Shows.WhereBesideAThread", status=status, EDIT=edit, CROSSCHECK_TIME_LIMIT="1")
    assert "fails = true" in said and ("innermost_culprit" in said) == (edit != "exit")
    assert len(list(Path("corpus").rglob("*.json"))) == 1


def test_googletest_knows_the_state_of_each_case():
    said = said_by("Habits.FatalFailure")
    assert "the real cause" in said and "number = 6" in said and "crash" not in said
    said_by("Habits.Skipped:Table*", status=0)


@pytest.mark.parametrize("style", ["fast", "threadsafe"])
def test_death_tests_work_in_and_around_properties(style):
    call = "Habits.Death", f"--gtest_death_test_style={style}"
    said_by(*call, status=0, params="max_success=8", FIXED="1")
    said = said_by(*call, params="max_success=8")
    assert said.count("failed to die") == 1 and "draw 1 = 100" in said
    assert [path.name for path in Path("corpus").iterdir()] == ["Habits.Death#2"]


def test_typed_and_parameterised_tests_each_have_their_own_cases():
    said = said_by("Typed/*:Limits/*")
    assert "number = 128" in said and "PASSED  ] 2 tests" in said
    folders = sorted(path.name for path in Path("corpus").iterdir())
    assert folders == ["Limits_Valued.AreSmall=7", "Typed.AreSmall=int"]
