"""An installed copy, away from the checkout, and another project built against it."""

import shutil
from pathlib import Path

import pytest
from adoption import tool
from conftest import BINARY, PROGRAMS, ROOT, report, run, write

BUILD = BINARY.parent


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
    source = ROOT / "harness/tests/data/consumer"
    tool("cmake", "-S", source, "-B", "out", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    tool("cmake", "--build", "out")
    assert "PASSED  ] 3 tests" in tool("out/gaps")
    (result,) = report("check", "gaps", "faulty/from-zero", binary="out/gaps", status=1)["results"]
    assert result["failures"][0]["input"] == "1\n1\n"

    for name, cases, shown in ("block", 200, "input      129\n"), ("magic", 2000, "918273645"):
        env = {"RARE": "1", "CROSSCHECK_CORPUS": name, "RC_PARAMS": f"max_success={cases}"}
        assert shown in run(f"--gtest_filter=*{name}*", binary="out/gaps", status=1, env=env).stdout

    # A case that is saved after the tests were listed is replayed all the same.
    write("out/corpus/gaps/bad.in", "not a list")
    assert (
        "bad.in" in run("--test-dir", "out", "--output-on-failure", binary="ctest", status=8).stdout
    )
    Path("out/corpus/gaps").rename("out/corpus/former")
    said = run("--test-dir", "out", "--output-on-failure", binary="ctest", status=8).stdout
    assert "former belongs to no test" in said and "1 tests failed" in said


PROPERTY = """#include <crosscheck/check.hpp>
#include <iostream>
#include "locks.hpp"
int main() {
  std::cout << crosscheck::check("a", [](const std::string& a) { return !is_keyword(a); }).report()
            << crosscheck::check("b", [](std::vector<int> b) {
                 return !has_magic_item(b); }).report()
            << crosscheck::check("c", [](int c) { return c < 9; }).report();
}"""


def test_clang_instruments_a_shared_library_and_a_program_needs_no_search(prefix):
    shutil.copytree(ROOT / "harness/tests/library/programs/guided", ".", dirs_exist_ok=True)
    write("p.cpp", PROPERTY)
    write(
        "alone.cpp", '#include "locks.hpp"\nint main() { return is_keyword("continue") ? 0 : 1; }'
    )
    write(
        "CMakeLists.txt",
        """cmake_minimum_required(VERSION 4.4)
        project(t CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(crosscheck REQUIRED)
        add_library(locks SHARED locks.cpp)
        target_compile_options(locks PRIVATE -O2 -g)
        crosscheck_instrument(locks)
        add_executable(alone alone.cpp)
        target_link_libraries(alone locks)
        add_executable(p p.cpp)
        target_link_libraries(p locks crosscheck::properties)
        crosscheck_add_tests(p "saved cases")""",
    )
    compiler = "-DCMAKE_CXX_COMPILER=clang++"
    tool("cmake", "-B", "out", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", compiler)
    tool("cmake", "--build", "out")
    tool("out/alone")
    said = run(binary="out/p", env={"RC_PARAMS": "seed=1 max_success=20000"}).stdout
    assert '"continue"' in said and "{0, 0, 918273645}" in said

    assert (
        "Total Tests: 1"
        in run("--test-dir", "out", "-N", "-L", "crosscheck", binary="ctest").stdout
    )
    env = {
        "RC_PARAMS": "seed=1 max_success=2000",
        "CROSSCHECK_REPORT": str(Path("report").resolve()),
    }
    said = run("--build", "out", "--target", "p_campaign", binary="cmake", env=env).stdout
    assert (
        "searched for" in said
        and Path("out/p_cache").is_dir()
        and list(Path("saved cases").rglob("*.json"))
    )
    unreached = Path("report/index.html").read_text().partition("no case reached")[2]
    assert "is_magic_real" in unreached and "bool is_keyword" not in unreached

    # Linked by hand without the two objects, it says so and still searches.
    libraries = [next(prefix.rglob(f"libcrosscheck_{name}.a")) for name in ("properties", "core")]
    objects = "out/CMakeFiles/p.dir/p.cpp.o", Path("out/liblocks.so").resolve()
    tool(
        "g++",
        *objects,
        *libraries,
        "-lrapidcheck",
        "-lfmt",
        "-lstdc++exp",
        "-Wl,-rpath,out",
        "-o",
        "by-hand",
    )
    done = run(binary="./by-hand", env={"RC_PARAMS": "seed=1", "CROSSCHECK_CORPUS": "other"})
    assert done.stdout.count("linked without crosscheck's two object files") == 2
    assert done.stdout.count("passed 100 new cases") == 2 and "argument 1 = 9\n" in done.stdout


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("way", ["installed", "subdirectory"])
def test_a_project_may_have_its_own_rapidcheck_and_googletest(prefix, way, first):
    own = """add_library(rapidcheck STATIC t.cpp)
        add_library(gtest STATIC t.cpp)
        add_library(GTest::gtest ALIAS gtest)"""
    ours = (
        f"add_subdirectory([[{ROOT}]] c)" if way == "subdirectory" else "find_package(crosscheck)"
    )
    lines = (
        "cmake_minimum_required(VERSION 4.4)",
        "project(t CXX)",
        *([own, ours] if first else [ours, own]),
    )
    links = (
        "add_executable(t t.cpp)",
        "target_link_libraries(t crosscheck::properties GTest::gtest)",
    )
    write("t.cpp", "")
    write("CMakeLists.txt", "\n".join([*lines, *links]))
    absent = [
        f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
        for name in ("pugixml", "tomlplusplus", "CLI11", "yaml-cpp")
    ]
    tool("cmake", "-B", "out", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", *absent)
    commands = tool("ninja", "-C", "out", "-t", "commands", "all")
    link = next(line for line in commands.splitlines() if " -o t " in line)
    assert " librapidcheck.a" in link and "/librapidcheck" not in link
    assert "libfa" not in commands and "crosscheck_engine" not in commands
