"""An installed copy, away from the checkout, and another project built against it."""

import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, PROGRAMS, ROOT, report, run

BUILD = BINARY.parent


def tool(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    tool("cmake", "--install", BUILD, "--prefix", folder)
    return folder


def test_it_replays_the_shipped_corpus_from_any_folder(prefix):
    found = report("replay", binary=prefix / "bin/crosscheck")
    shipped = [len(list((ROOT / "corpus" / name).glob("*.in"))) for name in ("fireball", "lucky")]
    assert [problem["cases"] for problem in found["problems"]] == shipped
    assert (prefix / "share/bash-completion/completions/crosscheck").is_file()


def test_it_runs_every_language(prefix):
    shutil.copytree(PROGRAMS / "sum", "sum")
    solvers = sorted(Path("sum").glob("right.*"))
    found = report("check", "sum", *solvers, "--cases", 5, binary=prefix / "bin/crosscheck")
    assert [result["status"] for result in found["results"]] == ["passed"] * 7


def test_the_debian_package_holds_a_working_program():
    tool("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", Path.cwd())
    (package,) = Path().glob("crosscheck_*.deb")
    assert "libfmt" in tool("dpkg-deb", "--field", package, "Depends")
    tool("dpkg-deb", "--extract", package, "root")
    assert (
        run("solve", "lucky", stdin="[[7,8],[1,2]]", binary="root/usr/bin/crosscheck").stdout
        == "7\n"
    )


def test_another_project_gets_the_suites_and_the_command_line(prefix):
    source = ROOT / "harness/tests/consumer"
    tool("cmake", "-S", source, "-B", "out", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    tool("cmake", "--build", "out")
    assert "PASSED  ] 3 tests" in tool("out/gaps")
    (result,) = report("check", "gaps", "faulty/from-zero", binary="out/gaps", status=1)["results"]
    assert result["failures"][0]["input"] == "1\n1\n"
