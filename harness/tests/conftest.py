"""End-to-end tests of the program that $CROSSCHECK names. Each runs in an empty folder."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from browser import CHROMIUM, Browser

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "harness/tests/data/programs"
EXAMPLES = ROOT / "docs/examples"
ADD = "print(sum(map(int, input().split())))\n"
SETTINGS = ("CI", "CROSSCHECK_COMMAND", "NO_COLOR")
BINARY = Path(os.environ.get("CROSSCHECK", ROOT / "build/crosscheck")).resolve()


def run(*arguments, status=0, stdin="", env=None, binary=BINARY):
    """Runs crosscheck, and requires the exit status unless that is None."""
    done = subprocess.run(
        [binary, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=600,
    )
    assert status is None or done.returncode == status, done.stdout + done.stderr
    return done


def report(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


def repeatable(found):
    """A report's results, without what the clock and the allocator decide."""
    measured = "slowest_seconds", "peak_megabytes"
    return [{k: v for k, v in one.items() if k not in measured} for one in found["results"]]


def without(*names):
    """The options that leave out the stages that a test has no use for."""
    return [f"--without={name}" for name in names]


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def add_problem(settings="", folder="add", oracle=ADD):
    """Print a + b."""
    write(f"{folder}/oracle.py", oracle)
    head = 'input = "a b"\nconstraints = ["1 <= a, b <= 100"]\noracle = "oracle.py"\n'
    write(f"{folder}/problem.toml", head + settings)
    return folder


def check_one(*arguments, cases=40, seed=1, **options):
    """The result of a short check of one solver."""
    quick = "--seed", seed, "--cases", cases, "--jobs", 1, "--no-save", "--shrink-time", 0
    (result,) = report("check", *arguments, *quick, **options)["results"]
    return result


@pytest.fixture(scope="session")
def own_python():
    """A folder with only this Python, as a version manager's is slow to start."""
    folder = BINARY.parent / "test-python"
    folder.mkdir(exist_ok=True)
    with contextlib.suppress(FileExistsError):
        (folder / "python3").symlink_to(sys.executable)
    return folder


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch, own_python):
    monkeypatch.chdir(tmp_path)
    # Builds are shared between tests and runs, but the user's own settings play no part.
    monkeypatch.setenv("XDG_CACHE_HOME", str(BINARY.parent / "test-cache"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "no-config"))
    monkeypatch.setenv("PATH", str(own_python), prepend=os.pathsep)
    for name in list(os.environ):
        if name.startswith(("GITHUB_", "JENKINS_")) or name in SETTINGS:
            monkeypatch.delenv(name)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not CHROMIUM:
        pytest.skip("chromium is not installed")
    opened = Browser(tmp_path_factory.mktemp("chromium"))
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installed copy of the build."""
    folder = tmp_path_factory.mktemp("prefix")
    subprocess.run(["cmake", "--install", BINARY.parent, "--prefix", folder], check=True)
    return folder
