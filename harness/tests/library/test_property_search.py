"""The search and the shrinking of a property's choices, and campaigns."""

import json
import os
import pty
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, ROOT, run, write

GUIDED = BINARY.parent / "crosscheck_guided"
# A seed's guided cases change with the compiled code. The hardest bugs here take about 40,000
# cases, but now and then several times as many.
ENOUGH = "max_success=2000000"


def said_by(name, *options, status=1, params="", **env):
    env = {"RC_PARAMS": f"seed=1 {params}", **env}
    return run(f"--gtest_filter={name}", *options, binary=GUIDED, status=status, env=env).stdout


def values_in(said):
    return re.findall(r"^ +(?:with +)?[\w ]+ = (.*)$", said, re.MULTILINE)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("Blind.EndOfARange", ["1000002"]),
        ("Blind.EndOfAType", ["INT64_MIN"]),
        ("Blind.BesideAPowerOfTwo", ["65535"]),
        ("Blind.EqualArguments", ["1000", "1000"]),
        ("Blind.LongRun", ['"' + "a" * 40 + '"']),
        ("Blind.AtADistanceFromAnEnd", ["-9223372036854725808"]),
        ("Blind.TwoLetters", ['"abbabaab"', '"abbabaab"']),
        ("Blind.TwoWideLetters", ["{" + ", ".join(f"'{c}'" for c in "abaababaabaab") + "}"]),
        ("Blind.TwoPickedLetters", ['"abaababaabaab"']),
        ("Blind.LastCodePoint", ["1114111"]),
        ("Blind.ByteOrderMark", [r'"\ufeff"']),
        ("Blind.SurrogatePair", ["{55357, 56832}"]),
        ("Text.BesideItsSeal", ["{126, 49, 212}", "2544483182"]),
        ("Text.CrashesBesideItsSeal", ["{126, 49, 212}", "2544483182"]),
        ("Text.BoundaryInHexadecimal", ['"&#x7ffffffffff;"']),
        ("Text.BoundaryInAWideString", ["{'w', '1', '3', '1', '0', '7', '2'}"]),
        ("Shrinks.ToOtherDigits", ["3610"]),
        ("Shrinks.ToALoneSmallValue", ["2777"]),
        ("Shrinks.SeveralNumbersAtOnce", ["3", "4", "5"]),
        ("Shrinks.RoundsOfALoop", ["1", "1", "92", "99"]),
        ("Blind.WellFormedUtf8", [r'"\U0010ffff"']),
        ("Blind.EncodedSurrogate", ["{237, 191, 191}"]),
        ("Text.BehindABinarySeal", ["{126, 49, 212, 151, 169, 187, 110}"]),
        ("Text.BehindAMaskedSeal", ["{205, 149, 45, 143, 126, 49, 212}"]),
        ("Text.BehindTwoSeals", ["{168, 192, 10, 21, 126, 49, 212, 151, 169, 187, 110}"]),
        ("Text.BehindAFoldedHash", ["{126, 49, 212, 145, 68, 86, 104}"]),
        ("Text.BehindAWrittenSeal", ['"GPS*0049"']),
        ("Text.BehindACrcOfItself", ["{17, 16, 254, 123, 4, 158}"]),
        ("Text.ComparedVarints", ["{232, 63, 192, 148, 157, 255, 188, 49}"]),
        ("Text.ComparedNegative", ['"t-27315123"']),
        ("Text.ComparedDecimal", ['"40817296354"']),
        ("Text.ComparedProduct", ['"a40817296354"']),
        ("Text.InAnyCase", ['"rollback"']),
        ("Text.Searched", ['"<!-- note"']),
        ("Text.SpeltInALoop", ['"every second wednesday"']),
        ("Text.HashedWord", ['"zirconium"']),
        ("Text.LateCaseOfASwitch", ["{11, 212, 63, 18}"]),
        ("Text.OfARange", ['"EVERY SECOND WEDNESDAY"']),
        ("Text.OfAFixedLength", ['"40817296354"']),
        ("Text.SealedInARange", ["{126, 49, 212, 151, 169, 187, 110}"]),
        ("Shrinks.DigitsOfARange", ['"w256"']),
        ("Shrinks.DigitsOfAnAlphabet", ['"1789"']),
        ("Blind.LettersWithAPrecondition", ['"c"']),
        ("Text.OfAPattern", ['"40817296354"']),
        ("Text.BoundaryInBytes", ["{104, 101, 97, 100, 127, 255, 255, 255}"]),
        ("Text.BoundaryInDigits", ['"w32768"']),
        ("Text.StatementsInOrder", [r'"open\nseek\nread\nclose\n"']),
        ("Shrinks.ToAnotherShape", ['"continue"']),
        ("Shrinks.EachDigit", ["1001"]),
        ("Shrinks.LettersByTheirClasses", ['"A0!"']),
        ("Shrinks.DigitsAsOneNumber", ['"w256"']),
        ("Guided.Item", ["{0, 0, 918273645}"]),
        ("Guided.Sum", ["{210" + ", 1000" * 43 + "}"]),
        ("Guided.CaseOfASwitch", ["-153086321"]),
        ("Guided.Entry", ["{{777123, -55555}}"]),
        ("Guided.Struct", ["31337 at 1000000094018 for gift"]),
        ("Guided.Keyword", ['"continue"']),
        ("Guided.KeywordOfARange", ['"continue"']),
        ("Guided.KeywordOfAnAlphabet", ['"continue"']),
        ("Guided.Memory", ["{137, 80, 78, 71, 0, 13, 10, 201}"]),
        ("Guided.Directive", ['"#include <"']),
        ("Own.Any", ["{0, 0, 918273645}"]),
        ("Own.Utf8", ['"continue"']),
        ("Own.Matching", ['"continue"']),
        ("Shrinks.ThroughMapcat", ["{900}"]),
        ("Shrinks.NestedLists", ["{{0, 0, 0, 0}}"]),
        ("Shrinks.ByItsOwnShrinks", ["7"]),
        ("Shrinks.AndMarksWhatDoesNotMatter", ["{}  (or any other value tried)", "50", "true"]),
    ],
)
def test_a_rare_failure_is_found_shrunk_and_saved(name, values):
    # Under sanitizers, these two would depend on the clock: one is long, and one needs a last pass.
    seconds = {"Guided.Sum": "60", "Shrinks.ToAnotherShape": "600"}.get(name, "")
    said = said_by(name, params=ENOUGH, CROSSCHECK_SHRINK_TIME=seconds)
    assert values_in(said) == values
    assert "on a saved case" in said_by(name, params="max_success=0")


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_seal_is_learned_though_it_is_small_in_every_kept_case(seed):
    said_by("Text.BesideANarrowSeal", params=f"seed={seed} max_success=100000 noshrink=1")


def test_a_list_of_pairs_is_drawn_from_two_of_them():
    said_by("Blind.TwoPairs", params="max_success=100000 noshrink=1")


# How far these shrink is not fixed, as the last pass of shrinking is limited by time.
@pytest.mark.parametrize(
    "name",
    [
        "Blind.NearTheEndOfAWideInteger",
        "Guided.Carries",
        "Guided.Real",
        "Guided.Commands",
        "Own.Reals",
        "Text.BehindLengths",
        "Text.BehindASum",
        "Text.BehindAVarintSeal",
        "Text.BehindALongLoop",
        "Text.LongPayload",
        "Text.ManyRecords",
        "Text.WordsInOrder",
        "Text.FieldsInOrder",
        "Text.ListInOrder",
        "Text.RecordsInOrder",
        "Text.NestedInOrder",
        "Text.Scanned",
        "Text.ScannedWithNoSeparator",
        "Text.OfSeveralGenerators",
        "Text.OfStandardBytes",
    ],
)
def test_a_rare_failure_is_found(name):
    assert "the property fails" in said_by(name, params=f"{ENOUGH} noshrink=1")


@pytest.mark.parametrize("in_process", ["", "1"])
def test_another_bug_that_a_restart_meets_does_not_change_the_report(in_process):
    said = said_by("Shrinks.BesideAnotherBug", params=ENOUGH, CROSSCHECK_IN_PROCESS=in_process)
    assert "the property fails" in said and values_in(said) == ['"continue"']
    assert Path("crashed").exists() == (not in_process)


def test_learning_an_alphabet_leaves_a_short_run_its_other_cases():
    said = said_by("Blind.BesideAnAlphabet", params="max_success=200")
    assert values_in(said)[0].split()[0] == "2147483647"


def new_cases(name, params):
    said = run(f"--gtest_filter={name}", binary=GUIDED, env={"RC_PARAMS": params}).stdout
    return int(re.search(r"passed ([\d,]+) new", said)[1].replace(",", ""))


def test_a_run_with_no_seed_and_no_count_goes_on_after_100_cases_and_leaves_the_effects_of_100():
    assert new_cases("Defaults.CountsItsCases", "") > 100
    assert new_cases("Defaults.CountsItsCases", "noshrink=1 max_size=5") > 100
    for params in ("seed=1", "max_success=100"):
        assert new_cases("Defaults.CountsItsCases", params) == 100
    for name in ("HasACount", "DrawsNothing"):
        assert new_cases(f"Defaults.{name}", "") == 100


def test_sizes_pass_100_unless_max_size_is_given():
    said = said_by("Blind.PastTheUsualSize", params="max_success=1000")
    assert values_in(said) == ["{0" + ", 0" * 255 + "}"] and "put max_size=100" in said
    shutil.rmtree("corpus")
    said = said_by("Blind.PastTheUsualSize", status=0, params="max_success=1000 max_size=100")
    assert "at sizes up to 100," in said


@pytest.mark.parametrize(
    ("name", "remark"),
    [
        ("EveryValueIsTheGenerators", "guided by"),
        ("EveryLetterIsTheGenerators", "guided by"),
        ("NarrowIntegers", "with no coverage"),
        ("WideStringsHaveNoZero", "passed 2,000 new cases"),
        ("WithAPrecondition", "passed 2,000 new cases"),
        ("AndIsTimedWithAPrecondition", "same"),
        ("WithThreads", "guided by"),
        ("ButItsGeneratorKnowsNoLargeSize", "passed 2,000 new cases"),
        ("ButItsGeneratorAbortsAtALargeSize", "a generator is not fit for size 130"),
        ("ButItsGeneratorCountsBytes", "a generator has side effects"),
        ("ButItsGeneratorKeepsItsValues", "a generator has side effects"),
    ],
)
def test_right_code_is_not_blamed(name, remark):
    assert remark in said_by(f"Holds.{name}", status=0, params="max_success=2000")


@pytest.mark.parametrize(("name", "verdict"), [("Hangs", "timeout"), ("FillsTheMemory", "memory")])
def test_a_large_case_that_breaks_a_limit_all_at_once_fails(name, verdict):
    limits = {
        "CROSSCHECK_TIME_LIMIT": "0.5" if name == "Hangs" else "10",
        "CROSSCHECK_MEMORY_LIMIT": "200",
    }
    said = said_by(f"Large.{name}", params="max_success=2000 noshrink=1", **limits)
    assert f"{verdict} after" in said and values_in(said)[0].count(",") == 128


def test_a_cache_that_cannot_be_written_costs_nothing_else():
    write("cache", "a file")
    said = campaign("Holds.WithAPrecondition", 300, CROSSCHECK_CACHE="cache")
    assert "the cache was not kept" in said
    assert "fails after" in campaign("Blind.EndOfARange", 20000, status=1, CROSSCHECK_CACHE="cache")


def test_a_size_that_was_asked_for_is_not_excused():
    said = said_by("Holds.ButItsGeneratorKnowsNoLargeSize", params="max_size=130")
    assert "out_of_range" in said


def test_stock_properties_draw_what_they_do_without_crosscheck():
    said = said_by("Stock.Draws", status=0, params="max_success=3")
    assert re.findall(r"drew .*, (\d+)\)$", said, re.MULTILINE) == ["0", "168", "990"]


def test_a_saved_case_is_mutated():
    said_by("Mutates.SavedCases", status=0, params="max_success=300")
    draw = {
        "name": "a",
        "type": "std::vector<int>",
        "value": [123456789],
        "choices": "(1 123456789)",
    }
    case = {"format": 3, "seed": "1", "case": 0, "size": 100, "draws": [draw]}
    write("corpus/Mutates.SavedCases/a.json", json.dumps(case))
    assert values_in(said_by("Mutates.SavedCases", params="max_success=300")) == ["{0, 123456789}"]


def test_saved_draws_of_format_3_still_open():
    shutil.copytree(ROOT / "harness/tests/data/corpora/draws-3", "corpus")
    said = said_by("Guided.Struct:Guided.Keyword", params="max_success=0")
    assert said.count("on a saved case") == 2 and "31337 at 1000000094018 for gift" in said
    [file] = Path("corpus/Guided.Struct").iterdir()
    write(file, file.read_text().replace('"(', '"(('))
    assert "is damaged" in said_by("Guided.Struct", params="max_success=0")


def test_a_repeated_test_gets_other_cases_and_says_how_to_get_them_again():
    said = said_by("Holds.AndShowsADraw", "--gtest_repeat=3", status=0, params="max_success=1")
    assert len(set(re.findall(r"100.00% - (.*)", said))) == 3
    env = {"CROSSCHECK_CORPUS": "/dev/null/none"}
    said = said_by("Blind.EqualArguments", "--gtest_repeat=2", params="max_success=5000", **env)
    seeds = re.findall(r"RC_PARAMS='seed=(\d+) max", said)
    again = said_by("Blind.EqualArguments", params=f"max_success=5000 seed={seeds[1]}", **env)
    assert seeds[0] == "1" != seeds[1]
    assert re.findall(r"fails after.*", again) == re.findall(r"fails after.*", said)[1:]


def campaign(name, cases, status=0, **env):
    """The cases end it, so that the test does not depend on the clock."""
    env = {"CROSSCHECK_TIME": "600", "CROSSCHECK_JOBS": "2", **env}
    return said_by(name, status=status, params=f"max_success={cases}", **env)


def test_a_campaign_ends_on_time_or_on_cases_and_says_what_it_did():
    said = campaign("Holds.EveryValueIsTheGenerators", 501)
    assert "passed 501 new cases" in said and "in 2 workers, from seed 1" in said
    said = said_by("Holds.WithAPrecondition", status=0, CROSSCHECK_TIME="0.3")
    assert "searched for" in said
    assert "CROSSCHECK_TIME takes a number" in said_by("Holds.WithThreads", CROSSCHECK_TIME="1h")


def test_only_a_run_against_the_clock_tries_the_programs_literals_and_none_names_a_file():
    said_by("Blind.OwnLiteral", status=0, params="max_success=50000")
    campaign("Holds.AndGetsNoNameOfAFile", 50000, CROSSCHECK_JOBS="1")
    said = campaign("Blind.OwnLiteral", 50000, status=1, CROSSCHECK_JOBS="1")
    assert values_in(said) == ['"&thetasym;"']


def test_a_literal_is_not_tried_if_the_working_folder_has_that_name():
    Path("holiday_photos").mkdir()
    campaign("Blind.NameOfAFolder", 50000, CROSSCHECK_JOBS="1")
    Path("holiday_photos").rmdir()
    said = campaign("Blind.NameOfAFolder", 50000, status=1, CROSSCHECK_JOBS="1")
    assert values_in(said) == ['"holiday_photos"']


def test_a_campaign_catches_each_variant():
    said = campaign("Variants.*", 20000, status=1)
    assert re.search(r"right +passed\nearly +wrong answer +\{0\}\nlate +wrong answer", said)


def test_a_campaign_goes_on_from_its_cache_and_caches_merge():
    name = "Holds.EveryValueIsTheGenerators"

    def counts(cache):
        said = campaign(name, 2000, CROSSCHECK_CACHE=cache)
        return [int(n) for n in re.search(r"had (\d+) cases?, and now has (\d+)", said).groups()]

    [(none, first), (again, second)] = counts("a"), counts("a")
    assert (none, again) == (0, first) and len(list(Path("a", name).iterdir())) == second > 0
    counts("b")
    shutil.copytree("b", "a", dirs_exist_ok=True)
    merged = len(list(Path("a", name).iterdir()))
    assert counts("a")[0] == merged > second

    # A cached case is run, and a damaged one is left alone.
    write("a/Guided.Item/damaged.choices", "100((")
    write("a/Guided.Item/near.choices", "100((3 1 2 918273645))\r\n")
    assert "after 1 case" in campaign("Guided.Item", 1, status=1, CROSSCHECK_CACHE="a")
    assert Path("a/Guided.Item/damaged.choices").exists()


def test_a_campaign_shows_its_progress_on_a_terminal():
    ours, theirs = pty.openpty()
    words = [GUIDED, "--gtest_filter=Holds.WithAPrecondition"]
    env = {**os.environ, "CROSSCHECK_TIME": "0.3"}
    subprocess.run(words, env=env, stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    assert re.search(rb"Holds.WithAPrecondition: \d+ of 0.3 s, [\d,]+ case", os.read(ours, 4096))
