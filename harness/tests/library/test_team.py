"""Properties in CI: reproducing a failure, the corpus, campaigns and reports."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import BINARY, ROOT, report, run, write
from frameworks import FRAMEWORKS, binary_of, only, started

NO_SEARCH = "max_success=0"
CAMPAIGN = {"CROSSCHECK_TIME": "600", "CROSSCHECK_JOBS": "1"}


def said_by(tests, *options, status=1, **settings):
    got, said = started("team", f"--gtest_filter={tests}", *options, **settings)
    assert got == status, said
    return said


def line_in(said):
    return re.search(r"reproduce +(.*)", said)[1]


def pasted(line, folder=".", **env):
    env = {**os.environ, **env}
    done = subprocess.run(["bash", "-c", line], cwd=folder, env=env, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def clone(name, program):
    for folder in ".git", "build/tests", "tests/corpus":
        Path(name, folder).mkdir(parents=True)
    shutil.copy(binary_of(program), f"{name}/build/t")
    return Path(name).resolve()


@pytest.mark.parametrize("program", [*FRAMEWORKS, "plain"])
def test_a_line_from_the_log_reproduces_and_saves_the_case_in_a_fresh_clone(program):
    first, second = clone("first", program), clone("second clone", program)
    reports = {
        "gtest": ["--gtest_output=xml:r", "--own=1"],
        "doctest": ["-o=/dev/stdout", "--own=1"],
        "plain": [],
    }
    words = ["../t", *reports.get(program, ["-r", "console", "--rng-seed", "7", "~[none]"])]
    env = {
        "CI": "true",
        "CROSSCHECK_CORPUS": str(first / "tests/corpus"),
        "RC_PARAMS": "max_success=3000",
    }
    if program != "plain":
        words += only(program, "one", "two")
    done = subprocess.run(
        words, cwd=first / "build/tests", env={**env, "one": "gb"}, capture_output=True, text=True
    )
    line = line_in(done.stdout)
    assert str(first) not in line and "two" not in line and "gtest_output" not in line
    assert program == "plain" or "--own=1" in line or "--rng-seed 7" in line
    status, said = pasted(line, second, one="gb")
    assert status > 0 and "on a saved case" in said and "new cases" not in said
    [saved], [copy] = first.rglob("*.json"), second.rglob("*.json")
    assert (copy.relative_to(second), copy.read_bytes()) == (
        saved.relative_to(first),
        saved.read_bytes(),
    )


def test_a_case_that_cannot_run_is_no_pass():
    line = line_in(said_by("Lists.AreGood"))
    status, said = pasted(line, FIXED="1")
    assert status == 0 and "0 new cases and 1 saved case" in said
    for broken, why in [
        (
            line.replace("--gtest_filter=Lists.AreGood", "--gtest_filter=Gone"),
            "no property took the case",
        ),
        (line.replace('"draws"', '"dra'), "is not a whole case"),
        (line.replace('"folder":"', '"folder":"../'), "is no name for a file"),
    ]:
        status, said = pasted(broken, FIXED="1")
        assert status == 1 and why in said


def test_a_large_case_names_the_file_to_copy_and_an_id_replays_it_alone():
    said = said_by("Lists.AreLong:Lists.AreGood")
    [file] = Path("corpus/Lists.AreLong").iterdir()
    assert f"first copy {file}" in said and f"CROSSCHECK_CASE={file.stem} " in said
    said = said_by("Lists.*", CROSSCHECK_CASE=file.stem)
    assert said.count("on a saved case") == 1 and "OK ] Lists.AreGood" in said
    assert "has no saved case 'f00'" in said_by("Lists.AreGood", CROSSCHECK_CASE="f00")


def test_the_command_lists_a_projects_own_cases():
    assert "crosscheck::example(std::vector<int>{100})" in said_by("Lists.AreGood")
    write("corpus/Other/by-hand.json", '{"values": [1, "a"]}')
    listed = run("corpus", "list").stdout
    assert (
        re.search(r"Lists.AreGood +\w+ +wrong-answer +\[\[100]]", listed)
        and "fireball" not in listed
    )
    assert report("corpus", "list")["cases_of_properties"][1]["values"] == [1, "a"]
    write("corpus/Other/cut.json", "{")
    assert "cut.json is damaged" in run("corpus", "list", status=2).stderr


def test_a_refresh_rewrites_old_cases_and_nothing_else_does():
    shutil.copytree(ROOT / "harness/tests/data/corpora/draws-3-positions/gtest", "corpus")
    write("corpus/one.Runs/by-hand.json", '{"values": [150]}')
    settings = {"params": NO_SEARCH, "PARTS": "12", "one": "ad", "p1": "b", "p2": "f"}
    call = "gtest", *only("gtest", "one", "parts")
    assert started(*call, **settings, CROSSCHECK_REFRESH="1")[1].count("is rewritten") == 5
    files = {file: file.read_text() for file in Path("corpus").rglob("*.json")}
    assert {file.parent.name for file in files} == {
        "one.Runs",
        "one.Runs#2",
        "parts_Parts.Runs=p1",
        "parts_Parts.Runs=p2",
    }
    assert all(json.loads(text)["format"] == 4 for text in files.values())
    assert '"name":"a","value":150,"choices":"150"' in files[Path("corpus/one.Runs/by-hand.json")]
    _, said = started(*call, **settings, CROSSCHECK_REFRESH="1")
    assert said.count("on a saved case") == 5 and "rewritten" not in said


def test_a_campaign_goes_on_past_each_failure_and_reports_each_cause_once():
    for new in 3, 0:
        said = said_by("Lists.HaveThreeFaults", params="max_success=20000", **CAMPAIGN)
        assert (
            len(re.findall(r"^(?:the property fails|crash) (?:after|on a saved)", said, re.M)) == 3
        )
        assert len(re.findall(r"^(?:the property fails|crash) after", said, re.M)) == new
    for file in Path("corpus").rglob("*.json"):
        if "crash" in file.read_text():
            file.unlink()
    said = said_by("Lists.HaveThreeFaults", params="max_success=20000", **CAMPAIGN)
    assert len(re.findall(r"^crash after", said, re.M)) == 2


def test_a_variants_known_failure_hides_neither_its_others_nor_those_of_other_variants():
    said = said_by("Variants.HaveTwoFaults", params="max_success=20000", **CAMPAIGN)
    titles = sorted(re.findall(r"^(\w+: [a-z ]+?) (?:after|on)", said, re.M))
    assert titles == ["late: wrong answer", "twice: crash", "twice: wrong answer"]
    assert re.search(r"right +passed", said)


def test_a_total_time_is_shared_among_the_properties_that_run():
    env = {"CROSSCHECK_TOTAL_TIME": "9000", "FIXED": "1", "CROSSCHECK_JOBS": "1"}
    said = said_by("Guided.*:Lists.AreGood", status=0, params="max_success=300", **env)
    assert said.count("passed 300 new cases") == said.count("searched for") == 3
    assert "CROSSCHECK_TOTAL_TIME takes a number" in said_by(
        "Guided.Word", CROSSCHECK_TOTAL_TIME="1h"
    )


def test_github_gets_an_annotation_on_the_assertion_and_a_summary():
    env = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(ROOT),
        "GITHUB_STEP_SUMMARY": "summary",
    }
    said = said_by("Lists.HaveThreeFaults:Texts.*", params="max_success=2000", ONE_FAULT="1", **env)
    source = Path("harness/tests/library/programs/team.cpp")
    line = next(
        n for n, text in enumerate((ROOT / source).read_text().split("\n"), 1) if "% 7" in text
    )
    commands = re.findall(r"^\s*::.*", said, re.M)
    assert (
        len(commands) == 2
        and f"::error file={source},line={line},title=Lists.HaveThreeFaults" in commands[0]
    )
    assert "CROSSCHECK_CASE" in commands[0] and Path("summary").read_text().count("### ") == 2


def test_counts_and_times_reach_googletests_own_reports():
    said_by("Variants.AreTimed:Guided.Word", "--gtest_output=xml:r.xml", status=0)
    figures = [
        (one.get("name"), one.get("value")) for one in ElementTree.parse("r.xml").iter("property")
    ]
    assert ("crosscheck.new_cases", "100") in figures
    assert float(dict(figures)["crosscheck.ratio._b_same__b_"]) > 0
    said_by("Variants.AreTimed", "--gtest_output=json:r.json", status=0)
    [test] = json.loads(Path("r.json").read_text())["testsuites"][0]["testsuite"]
    assert float(test["crosscheck.seconds.the_oracle"]) > 0


@pytest.mark.parametrize("width", [1000, 360])
def test_one_page_shows_a_whole_run_of_several_processes(browser, width):
    env = {**os.environ, "CROSSCHECK_REPORT": "out", "RC_PARAMS": "seed=1"}
    tests = "Lists.AreGood", "Texts.*", "Guided.Steps", "Guided.Word", "Variants.*"
    words = [BINARY.parent / "crosscheck_team"]
    runs = [
        subprocess.Popen([*words, f"--gtest_filter={one}"], env=env, stdout=subprocess.DEVNULL)
        for one in tests
    ]
    assert [one.wait() for one in runs] == [1, 1, 0, 0, 1]
    browser.open("out/index.html", width)
    assert browser.texts(".overall") == ["✗ 3 failed, 3 passed"]
    assert browser.value("document.documentElement.scrollWidth") <= width
    assert browser.value("document.querySelectorAll('main script, main img, main b').length") == 0
    assert browser.value("document.querySelectorAll('svg.plot').length") == 3
    text = browser.texts("main")[0]
    assert all(
        part in text
        for part in ["list = {100}", "<script>", "<b>same</b>", '"empty"', "some of its cases"]
    )
    [unreached] = browser.texts(".unreached")
    assert "is_magic_real" in unreached and "bool is_keyword" not in unreached


def test_a_report_replaces_no_other_file():
    write("out/index.html", "mine")
    assert "is left as it is" in said_by("Guided.Word", CROSSCHECK_REPORT="out")
    assert Path("out/index.html").read_text() == "mine"


def test_gcov_counts_what_the_cases_ran():
    started("plain", FIXED="1", GCOV_PREFIX=str(Path.cwd()))
    [counts] = Path.cwd().rglob("plain.cpp.gcda")
    shutil.copy("/" / counts.relative_to(Path.cwd()).with_suffix(".gcno"), counts.parent)
    listing = run("-t", counts, binary="gcov").stdout
    assert re.search(r"^ +100\*?: +\d+:inline bool is_bad", listing, re.M)
