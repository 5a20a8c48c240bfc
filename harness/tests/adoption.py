"""What data/adopter/tests.cpp must do, however it was built. A program is a list of words."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from conftest import BINARY, ROOT, write

ADOPTER = ROOT / "harness/tests/data/adopter"
NATIVE = [BINARY.parent / "crosscheck_adopter"]
SHRUNK = {
    "Broken.AtAnEnd": "number = 2147483647\n",
    "Broken.OnAText": 'text = "aaa"\n',
    "Broken.OnAStruct": "{Colour::Blue, 7, {}}\n",
    "Broken.InsideExec": "sealed -2147483648\n",
    "Broken.InAState": "draw 1 =\n" + 3 * (" " * 13 + "push\n") + "  because",
    "Broken.InAVariant": '"aaaaa"\n',
    "Broken.BehindAConversion": "8}\n",
    "Broken.InAClass": "push(0)",
}
GUIDED = {"Guided.ToANumber": "number = 481516234\n", "Guided.ToAWord": 'word = "sesame"\n'}


def tool(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def started(program, tests, cases=5000, **env):
    """Whether it passed, and all that it printed."""
    env = {**os.environ, "RC_PARAMS": f"seed=1 max_success={cases}", **env}
    words = [*program, f"--gtest_filter={tests}"]
    done = subprocess.run(words, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.returncode == 0, done.stdout.decode(errors="replace").replace("\r\n", "\n")


def finds_and_shrinks(program, is_guided=True):
    for test, value in {**SHRUNK, **(GUIDED if is_guided else {})}.items():
        passed, said = started(program, test, CROSSCHECK_CORPUS="found")
        assert not passed and value in said, said


def passes_what_holds(program):
    tests = "Typed*:Sound.Dies*"
    passed, said = started(program, tests, RC_PARAMS="seed=1", CROSSCHECK_CORPUS="none")
    assert passed and "PASSED  ] 4 tests" in said and not Path("none").exists(), said
    passed, said = started(program, "Sound.IsTimed", cases=20, CROSSCHECK_CORPUS="none")
    assert passed and "the variants agreed" in said, said


def reports_a_crash_and_a_hang(program):
    for test, words in ("Fatal.Crash", "(Aborted)"), ("Fatal.Hang", "timeout"):
        env = {"CROSSCHECK_CORPUS": "fatal", "CROSSCHECK_TIME_LIMIT": "0.3"}
        passed, said = started(program, test, **env)
        assert not passed and words in said and re.search(r"number = \d\d", said), said
        assert len(list(Path("fatal", test).glob("*.json"))) == 1


def replays_cases_of(saver, reader):
    shutil.rmtree("corpus", ignore_errors=True)
    started(saver, "Broken.*")
    passed, said = started(reader, "Broken.*", cases=0)
    assert not passed and said.count("on a saved case") == len(SHRUNK), said
    passed, said = started(reader, "Broken.*", cases=10, FIXED="1")
    assert passed and said.count("and 1 saved case") == len(SHRUNK), said


def works(program, is_guided=True):
    finds_and_shrinks(program, is_guided)
    passes_what_holds(program)
    reports_a_crash_and_a_hang(program)
    replays_cases_of(NATIVE, program)
    replays_cases_of(program, NATIVE)


def is_portable(program):
    works(program, is_guided=False)
    write("corpus/Views.AreNotWrittenPast/end.json", '{"values": ["a", "end"]}')
    assert "one-more: wrong answer on a saved case" in started(program, "Views.*")[1]
    stale = Path("corpus/Broken.AtAnEnd/wide.json")
    stale.write_text('{"values": [1e30]}', encoding="utf-16")
    passed, said = started(program, "Broken.AtAnEnd", FIXED="1", CROSSCHECK_REPORT="page")
    assert passed and "wide.json cannot run in this build" in said and "1e+30" in said, said
    assert "as this is the portable build" in said and "has no forks" in said
    assert "Broken.AtAnEnd" in Path("page/index.html").read_text()
    assert not started(NATIVE, "Broken.AtAnEnd", FIXED="1")[0]
