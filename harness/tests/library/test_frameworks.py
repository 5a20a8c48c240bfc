"""Properties under Catch2, under doctest, with no framework, and under ThreadSanitizer."""

import re
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, run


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
    # ThreadSanitizer of GCC 12 does not start under the address randomisation of newer kernels.
    call = "-R", BINARY.parent / "crosscheck_race"
    said = run(*call, binary="setarch", status=-6, env={"RC_PARAMS": "seed=1"}).stderr
    assert re.search(r"racy +crash +10\ncalm +passed", said) and "data race" in said
