"""Saving, damage, the corpus commands and score."""

import os
import shutil
from pathlib import Path

import pytest
from conftest import PROGRAMS, report, run, write

FIND = "check", "lucky", "faulty/reports-once", "--seed", 7, "--cases", 200, "--no-replay"
FIND += "--where", "R <= C"
SUM = PROGRAMS / "sum"
RIGHT = SUM / "right.py"


def files(folder="corpus"):
    return {
        str(f.relative_to(folder)): f.read_text() for f in Path(folder).rglob("*") if f.is_file()
    }


def ids(*arguments):
    return [case["id"] for case in report("corpus", "list", *arguments)["cases"]]


def test_only_the_shrunk_case_is_left_with_its_answer_and_origin():
    name = report(*FIND, status=1)["results"][0]["failures"][0]["id"]
    origin = 'format = 1\nprofile = "default"\nsolver = "faulty/reports-once"\n'
    saved = {name: text.replace("'", '"') for name, text in files("corpus/lucky").items()}
    assert saved == {
        f"{name}.in": "1 2\n0 0\n",
        f"{name}.ans": "0 0\n",
        f"{name}.toml": origin + 'kind = "wrong-answer"\nseed = "7"\n',
    }
    before = files()
    run(*FIND, status=1)
    assert files() == before


def test_no_save_writes_nothing():
    run(*FIND, "--no-save", status=1)
    assert os.listdir() == []


def test_a_corpus_that_cannot_be_written_does_not_hide_the_failure():
    done = run(*FIND, "--corpus", write("a-file", ""), status=1)
    assert "not saved" in done.stdout and "printf" in done.stdout


def test_shipped_cases_are_replayed_from_anywhere_and_a_missing_folder_is_mentioned():
    assert {"sample-1", "sample-4"} <= set(ids("fireball"))
    assert {"ties-first-hit-finds-none", "ties-first-hit-finds-one"} <= set(ids("lucky"))
    assert "there is no folder typo/lucky" in run("replay", "lucky", "--corpus", "typo").stdout


def test_an_in_file_alone_is_a_case_and_corpora_merge_by_copying():
    run("corpus", "add", SUM, "-", "--corpus", "other", stdin="1\n5\n")
    write("corpus/sum/mine.in", "2\r\n1 2")
    shutil.copytree("other", "corpus", dirs_exist_ok=True)
    assert report("replay", SUM, RIGHT)["results"][0]["cases"] == 2


def test_replay_reports_every_failing_case_and_an_empty_corpus_does_not_pass():
    run("replay", SUM, RIGHT, status=2)
    for value in range(4):
        write(f"corpus/sum/{value}.in", f"1\n{value}\n")
    (result,) = report("replay", SUM, write("two.py", "print(2)"), status=1)["results"]
    assert [failure["id"] for failure in result["failures"]] == ["0", "1", "3"]


@pytest.mark.parametrize(
    "name, content",
    [
        ("bad.in", ""),
        ("bad.in", "3\n1 2\n"),
        ("bad.in", "1\n5000\n"),
        ("bad.in", "<<<<<<< HEAD\n1\n1\n"),
        ("bad.toml", "format = "),
        ("bad.toml", "format = 99"),
    ],
)
def test_a_damaged_case_is_named_fails_the_run_and_is_left_while_others_run(name, content):
    write("corpus/sum/good.in", "1\n1\n")
    write("corpus/sum/bad.in", "1\n2\n")
    write(f"corpus/sum/{name}", content)
    before = files()
    done = run("replay", SUM, RIGHT, status=2)
    assert name in done.stderr and "passed 1 case\n" in done.stdout
    assert name in run("corpus", "list", SUM, status=2).stderr
    assert files() == before


def test_a_stored_answer_that_the_oracle_does_not_give_is_reported_and_kept():
    write("corpus/sum/old.in", "2\n1 2\n")
    write("corpus/sum/old.ans", "4\n")
    for call in (["replay", SUM, RIGHT], ["check", SUM, RIGHT, "--cases", 1]):
        assert "stored answer is '4', but the oracle now gives '3'" in run(*call, status=3).stderr
    assert "the oracle gives '3'" in run("corpus", "export", SUM, "out", status=2).stderr
    assert files() == {"sum/old.in": "2\n1 2\n", "sum/old.ans": "4\n"} and not files("out")


def test_a_case_of_another_profile_is_skipped_not_damaged():
    run("corpus", "add", "fireball", "-", "--profile", "wide", "--name", "w", stdin="1 0 0\n")
    assert "skipped" in run("replay", "fireball", "fast").stdout
    (result,) = report("replay", "fireball", "fast", "--case", "w")["results"]
    assert (result["profile"], result["cases"]) == ("wide", 1)


def test_add_names_a_case_by_its_canonical_text():
    forms = write("a", "2 2\n7 8\n1 3\n"), write("b", "[[7, 8], [1, 3]]\r\n")
    first, second = (case["id"] for case in report("corpus", "add", "lucky", *forms)["cases"])
    assert first == second and len(files()) == 3
    assert files()[f"lucky/{first}.ans"] == "7\n"


def test_add_refuses_bad_inputs_bad_names_and_overwriting():
    good = write("good.in", "1\n1\n")
    run("corpus", "add", SUM, good, write("bad.in", "0\n"), status=2)
    for name in ("../up", ".hidden", "problem"):
        run("corpus", "add", SUM, good, "--name", name, status=2)
    assert not files()
    run("corpus", "add", SUM, good, "--name", "v1.2")
    run("corpus", "add", SUM, "-", "--name", "v1.2", stdin="1\n2\n", status=2)
    assert (files()["sum/v1.2.in"], files()["sum/v1.2.ans"]) == ("1\n1\n", "1\n")


def test_add_does_not_adopt_the_answer_of_a_deleted_case():
    run("new", "p")
    write("corpus/p/big.ans", "12345\n")
    run("corpus", "add", "p", "-", "--name", "big", stdin="200\n" + "1 " * 200)
    assert sorted(files()) == ["p/big.in", "p/big.toml"]


def test_import_takes_both_layouts_and_says_what_it_left_out():
    given = {
        "sample/1.in": "2\n1 2\n",
        "sample/1.ans": "3\n",
        "secret/1.in": "1\r\n5\r\n",
        "secret/1.out": "5\r\n",
        "illegal.in": "1\n5000\n",
        "wrong.in": "1\n6\n",
        "wrong.ans": "7\n",
    }
    for name, text in given.items():
        write(f"data/{name}", text)
    found = report("corpus", "import", SUM, "data", status=1)
    reasons = {Path(left["file"]).name: left["reason"] for left in found["left_out"]}
    assert "-1000 <= a <= 1000" in reasons["illegal.in"] and "gives '6'" in reasons["wrong.in"]
    run("corpus", "import", SUM, "data", status=1)
    assert ids(SUM) == ["sample-1", "secret-1"]
    assert "no .in files" in run("corpus", "import", SUM, "absent", status=2).stderr


def test_import_does_not_take_the_id_of_a_shipped_case():
    write("test/sample-1.in", "1 1\n987654\n")
    run("corpus", "import", "lucky", "test")
    assert ids("lucky").count("sample-1") == 1 and "987654\n" in files().values()


@pytest.mark.parametrize("layout, ending", [("kattis", "ans"), ("oj", "out")])
def test_export_then_import_is_the_identity(layout, ending):
    write("corpus/sum/mine.in", "2\n1  2")
    run("corpus", "export", SUM, "out", "--format", layout)
    assert files("out") == {"mine.in": "2\n1 2\n", f"mine.{ending}": "3\n"}
    run("corpus", "import", SUM, "out", "--corpus", "again")
    assert ids(SUM, "--corpus", "again") == ["mine"]


@pytest.fixture
def echo():
    """A problem whose faulty solver `xy` is wrong on just the inputs x and y."""
    write("echo/oracle.py", "print(input())")
    for name in ("12", "23", "24", "5", "99"):
        wrong = "[]" if name == "99" else list(name)
        write(f"echo/{name}.py", f"x = input()\nprint(-1 if x in {wrong} else x)")
    write(
        "echo/problem.toml",
        'input = "x"\nconstraints = ["0 <= x <= 6"]\noracle = "oracle.py"\n'
        'faulty = ["12.py", "23.py", "24.py", "5.py", "99.py"]\n',
    )
    return "echo"


def test_prune_keeps_the_fewest_and_the_named_and_deletes_only_when_told(echo):
    added = report("corpus", "add", echo, *(write(f"{x}.in", f"{x}\n") for x in range(1, 6)))
    hashes = [case["id"] for case in added["cases"]]
    write("corpus/echo/named.in", "6\n")
    before = files()
    proposal = report("corpus", "prune", echo)
    assert set(proposal["keep"]) == {hashes[1], hashes[4], "named"}
    assert proposal["uncaught"] == ["99.py"] and files() == before
    run("corpus", "prune", echo, "--delete")
    assert {Path(name).stem for name in files()} == set(proposal["keep"])


def test_prune_deletes_nothing_beside_a_damaged_case(echo):
    run("corpus", "add", echo, "-", stdin="0\n")
    write("corpus/echo/bad.in", "x\n")
    before = files()
    run("corpus", "prune", echo, "--delete", status=2)
    assert files() == before


def test_score_tells_the_search_from_the_corpus_and_fails_on_a_miss(echo):
    write("corpus/echo/three.in", "3\n")
    found = report("score", echo, "12.py", "23.py", "99.py", "--seed", 1, "--cases", 80, status=1)
    assert [(r["found"], r["input"], r["corpus"]) for r in found["results"]] == [
        (True, "1\n", False),
        (True, "2\n", True),
        (False, None, False),
    ]
    assert list(files()) == ["echo/three.in"]
    assert "found 1 of 1" in run("score", echo, "5.py", "--seed", 1, "--cases", 300).stdout
