"""agree, agree_on and compare over many types and signatures."""

import json
import re

import pytest
from conftest import BINARY, ROOT, run, write

NO_SEARCH = "max_success=0"
# To shrink a crash under sanitizers can take most of the usual time.
UNHURRIED = {"CROSSCHECK_SHRINK_TIME": "30"}
# The sanitized build has only the first.
STANDARDS = sorted(path.name for path in BINARY.parent.glob("crosscheck_functions*"))


def said_by(program, name, *, status=1, params="", **env):
    # To look for leaks in each fork would double the time, and test_variants.py does that.
    env = {"RC_PARAMS": f"seed=1 {params}", "ASAN_OPTIONS": "handle_abort=0:detect_leaks=0", **env}
    return run(
        f"--gtest_filter={name}", binary=BINARY.parent / program, status=status, env=env
    ).stdout


def verdicts_in(said):
    tables = re.findall(r"^variant +verdict.*\n((?:\S.*?  +\w.*\n)+)", said, re.M)
    return [tuple(re.split(r"  +", row)[:2]) for table in tables for row in table.splitlines()]


@pytest.mark.parametrize("program", STANDARDS)
def test_right_variants_pass_and_each_other_fails_again_from_its_saved_case(program):
    names = "Answers.*:Tolerances.*:Arguments.*:Views.*"
    verdicts = verdicts_in(said_by(program, names, CROSSCHECK_SHRINK_TIME="0.1"))
    assert len(verdicts) == (81 if program.endswith("20") else 71)
    for name, verdict in verdicts:
        assert verdict in (["passed"] if name.startswith("right") else ["wrong answer", "crash"]), (
            name
        )
    again = said_by(program, names, params=NO_SEARCH)
    assert verdicts_in(again) == verdicts and "stale" not in again and "<???>" not in again


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Answers.KeepTheirOwnTypes", "expected 0\n             got      0.5"),
        ("Answers.HideNoMember", "at .<member 2>: expected 0, got 1"),
        ("Answers.MayPointIntoTheirArguments", "got      &argument1[1]"),
        ("Arguments.ArePartOfTheAnswer", "it left another value in argument 1"),
        ("Arguments.AreComparedAfterAnException", "both threw std::domain_error, but it left"),
        ("Arguments.AreRefusedIfACallChangesTheGeneratorsOwn", "changed the generator's own"),
        ("Arguments.MayBePlainStructs", 'Order{Side::Sell, "", std::vector<double>{}, {0, 0}'),
        ("Views.LieAtEveryAlignment", "place of argument 1 = 4 bytes into a page"),
        ("Views.EndWhereTheirItemsDo", 'input = {"a", "aa"}'),
        ("Properties.ShowWhatOthersCanPrint", "(port 8123, 21 C)"),
        ("Properties.ShowWhatOthersCanPrint", "Side::Buy == Side::Sell"),
        ("Properties.TakeEveryFiniteReal", "table = {{0, {1e+100}}}"),
        ("Properties.TakeTypesWithNoArbitrary", 'ports = {port 5}\n             name = "a"'),
        ("Speed.TakesNoZeroForASmallAnswer", "zero: wrong answer"),
    ],
)
def test_a_report_shows_the_least_case_as_cpp(name, shown):
    assert shown in said_by("crosscheck_functions", name, **UNHURRIED)


def test_a_case_that_cpp20_saved_opens_in_cpp17_and_back():
    name = "Arguments.MayBePlainStructs"
    for first, second in STANDARDS[:1] + STANDARDS[-1:], STANDARDS[-1:] + STANDARDS[:1]:
        said_by(first, name, CROSSCHECK_CORPUS=first)
        again = said_by(second, name, params=NO_SEARCH, CROSSCHECK_CORPUS=first)
        assert "wrong answer on a saved case" in again
        assert ("Order{.side = Side::Sell" in again) == second.endswith("20")


def test_what_format_3_saved_as_choices_opens_with_the_same_values():
    corpus = str(ROOT / "harness/tests/data/corpora/draws-3-types")
    said = said_by("crosscheck_earlier", "*", params=NO_SEARCH, CROSSCHECK_CORPUS=corpus)
    assert said.count("on a saved case") == 5 and "stale" not in said
    for value in "{Colour::Green}", "Pixel{77, ", "Pixel{33, ", "Pixel{144, ", "Pixel{4096, ":
        assert value in said
    assert "6144}, Pixel{61, " in said


def test_a_variant_that_cannot_run_is_named_and_all_of_them_are_no_pass():
    said = said_by("crosscheck_functions", "Lists.*", status=0)
    assert verdicts_in(said) == [
        ("right", "passed"),
        ("skipped", "skipped"),
        ("right-listed", "passed"),
    ]
    assert "[  SKIPPED ] 1 test" in said_by("crosscheck_functions", "Skips.*", status=0)


def test_the_environment_outranks_the_number_of_cases():
    call = "crosscheck_functions", "Properties.TakeANumberOfCases"
    assert "passed 777 new" in said_by(*call, status=0)
    assert "passed 5 new" in said_by(*call, status=0, params="max_success=5")


def test_compare_takes_what_agree_takes():
    said = said_by(
        "crosscheck_functions", "Speed.TakesWhatAgreeTakes", status=0, params="max_size=5"
    )
    assert "skipped: absent" in said and re.search(r"\n5 +narrow .*\n +wide ", said)


def calls_in(said):
    return re.findall(r"^ +(\S+ object.*;|object\..*;)$", said, re.M)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_each_class_has_its_verdict_and_the_fewest_calls(seed):
    said = said_by(
        "crosscheck_classes", "Caches.EachHaveTheirVerdict", params=f"seed={seed}", **UNHURRIED
    )
    assert verdicts_in(said) == [
        ("Right", "passed"),
        ("Ageless", "wrong answer"),
        ("Crashing", "crash"),
    ]
    assert len(calls_in(said)) == 6 + 4 and "Ageless object(2);" in calls_in(said)
    assert "in call 5, object.get(" in said


def test_a_saved_sequence_survives_a_new_call_and_names_one_that_is_gone():
    call = "crosscheck_classes", "Caches.KeepTheirSavedCalls"
    calls = calls_in(said_by(*call))
    assert calls_in(said_by(*call, params=NO_SEARCH, EDIT="add")) == calls
    assert "no longer a call 'get' with 1 argument" in said_by(
        *call, params=NO_SEARCH, EDIT="rename"
    )
    assert "and 1 saved case" in said_by(*call, status=0, EDIT="add", FIXED="1")


def test_keys_that_must_be_equal_shrink_together():
    said = said_by("crosscheck_classes", "Caches.TakeViewsAsKeys")
    assert [len(key) <= 2 for key in re.findall(r'object.\w+\("(.*?)"\);', said)] == [True] * 5


def test_a_precondition_drops_only_its_call_and_a_variant_must_not_refuse_alone():
    said_by("crosscheck_classes", "Stacks.DropOnlyTheCallThatIsRefused", status=0)
    assert "a refusal by its RC_PRE" in said_by("crosscheck_classes", "Stacks.MustRefuseAlike")
    assert "gave up" in said_by(
        "crosscheck_classes", "Stacks.AreNeverCalled", params="max_success=5"
    )


def test_a_structure_grows_large_though_some_calls_empty_it():
    said = said_by("crosscheck_classes", "Stacks.GrowLarge", params="max_success=2000")
    assert len(calls_in(said)) == 1 + 129 + 1


@pytest.mark.parametrize(
    ("value", "told"),
    [
        ({"constructed_from": [2], "calls": [["get", 1.5]]}, "'1.5' is no int"),
        ({"constructed_from": [2], "calls": [["get", 2**40]]}, "is no int"),
        ({"constructed_from": [], "calls": []}, "the constructor now takes another number"),
        ({"constructed_from": [2], "calls": [[]]}, "is stale"),
        ({"constructed_from": [2], "calls": 7}, "is stale"),
    ],
)
def test_a_damaged_sequence_is_reported(value, told):
    draws = [{"name": "calls", "type": "", "value": value}]
    case = {"format": 4, "seed": "1", "case": 0, "size": 0, "draws": draws}
    write("corpus/Caches.KeepTheirSavedCalls/a.json", json.dumps(case))
    assert told in said_by("crosscheck_classes", "Caches.KeepTheirSavedCalls", params=NO_SEARCH)
