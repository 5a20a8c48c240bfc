"""Properties under each framework, with none, and under ThreadSanitizer."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import BINARY, ROOT, run, write
from frameworks import FRAMEWORKS, only, started


def said_by(program, *arguments, status, **env):
    binary = BINARY.parent / f"crosscheck_{program}"
    done = run(*arguments, binary=binary, status=status, env={"RC_PARAMS": "seed=1", **env})
    return done.stdout + done.stderr


@pytest.mark.parametrize(("program", "status"), [("catch2", 4), ("doctest", 1)])
def test_a_frameworks_own_assertions_are_shrunk_and_fail_its_test(program, status):
    said = said_by(program, status=status)
    assert (said.count("list = {100}"), said.count("input = {100}")) == (3, 1)
    assert said.count("CHECK_FALSE( is_bad(list) )") == said.count("some context") == 1
    assert said.count("the property fails") == 2 and said.count("crash after") == 1
    assert said_by(program, status=0, FIXED="1").count("100 new cases and 1 saved case") == 4
    Path("corpus/crash").rename("corpus/former")
    assert "former belongs to no test" in said_by(program, status=0, FIXED="1")


@pytest.mark.parametrize(("program", "status"), [("catch2", 4), ("doctest", 1)])
def test_the_printed_command_runs_one_test(program, status):
    command = re.search(r"reproduce +(.*)", said_by(program, status=status))[1]
    again = subprocess.run(["bash", "-c", command], capture_output=True, text=True).stdout
    assert again.count("on a saved case") == 1 and "some context" in again


def test_with_no_framework_the_result_has_the_report():
    assert "argument 1 = {100}" in said_by("plain", status=1)
    assert "and 1 saved case" in said_by("plain", status=0, FIXED="1")
    assert Path("corpus/Lists.AreGood").is_dir()


def test_a_failure_that_no_test_can_take_is_thrown():
    assert "wrong: wrong answer" in said_by("plain", "agree", status=-6)


def test_a_data_race_fails_the_variant_that_has_it():
    said = said_by("race", status=-6)
    assert re.search(r"racy +crash +10\ncalm +passed", said) and "data race" in said


def test_a_data_race_beside_a_thread_is_no_flaky_failure():
    said = said_by("race", status=-6, CROSSCHECK_IN_PROCESS="1")
    assert re.search(r"racy +crash", said) and list(Path("corpus").rglob("*.json"))


@pytest.mark.parametrize("program", FRAMEWORKS)
def test_whatever_fails_under_stock_rapidcheck_fails_here_and_the_rest_passes(program):
    table = (ROOT / "harness/tests/library/programs/frameworks/table.inc").read_text()
    rows = re.findall(r'"((?:broken|sound): [^"]*)"', table)
    runs = [(row, only(program, "row")) for row in rows]
    if program == "gtest":
        names = re.findall(r"(?:Broken|Sound)\w+", started(program, "--gtest_list_tests")[1])
        runs = [run for run in runs if "part" not in run[0]]
        runs += [(name.lower(), [f"--gtest_filter=Mocks.{name}"]) for name in names]
    assert len(runs) >= 12
    for row, arguments in runs:
        shutil.rmtree("corpus", ignore_errors=True)
        for tool in {"STOCK": "1"}, {}:
            status, said = started(program, *arguments, ROW=row, **tool)
            assert status >= 0 and (status != 0) == row.startswith("broken"), (row, tool, said)


@pytest.mark.parametrize("program", FRAMEWORKS[1:])
def test_a_section_inside_a_property_is_refused_and_nothing_is_saved(program):
    _, said = started(program, *only(program, "row"), ROW="broken: the second part")
    assert "cannot stand inside a property" in said and not Path("corpus").exists()


def test_an_exception_from_the_second_run_leaves_later_tests_their_assertions():
    status, said = started("doctest", *only("doctest", "throws*"), LATE="1")
    assert status == 1 and "made twice" in said and 'CHECK_FALSE( is_set("LATE") )' in said


@pytest.mark.parametrize("program", FRAMEWORKS[1:])
def test_classes_are_checked_under_every_framework(program):
    status, said = started(program, *only(program, "classes"), CLASSES="1")
    assert status > 0 and "in call 2, object.add(0)" in said


@pytest.mark.parametrize(
    ("program", "options"),
    [
        ("catch2", ["-r", "xml", "-o", "report"]),
        ("catch2_3", ["-r", "xml", "-o", "report"]),
        ("doctest", ["-r=xml", "-o=report"]),
    ],
)
def test_workers_leave_the_report_file_alone(program, options):
    started(program, *only(program, "require"), *options)
    report = ElementTree.parse("report")
    assert len(report.findall(".//Expression")) == (program == "doctest")
    assert "list = {100}" in "".join(report.getroot().itertext())


def test_a_json_report_still_parses():
    started("catch2_3", "-r", "json", "-o", "report")
    assert json.loads(Path("report").read_text())["test-run"]


def test_catch2_skips_a_case_and_the_test_only_if_none_is_left():
    status, said = started("catch2_3", "skip", SKIPS="odd")
    assert status == 0 and "passed 100 new cases" in said
    status, said = started("catch2_3", "skip", SKIPS="all")
    assert status == 4 and "not this one" in said and not Path("corpus").exists()


def test_a_framework_that_would_go_unheard_does_not_compile():
    write(
        "t.cpp",
        "#include <crosscheck/check.hpp>\n#include <doctest/doctest.h>\n"
        'TEST_CASE("a") { CROSSCHECK([](int a) { CHECK(a < 50); }); }\n',
    )
    call = "-std=c++17", "-fsyntax-only", f"-I{ROOT}/harness/include", "t.cpp"
    assert "would not hear this test framework" in run(*call, binary="g++", status=1).stderr


def test_an_unknown_framework_sees_a_rare_failure_of_a_campaign():
    env = {"CROSSCHECK_TIME": "600", "CROSSCHECK_JOBS": "1", "UNHEARD": "1"}
    assert started("plain", params="max_success=150000", **env)[0] == 1


def test_doctests_junit_report_has_the_failure():
    started("doctest", "-tc=require", "-r=junit", "-o=report")
    assert "list = {100}" in ElementTree.parse("report").find(".//failure").text
