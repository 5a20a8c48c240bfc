"""The library in other people's builds. toolchains.py has the combinations that take long."""

import json
import os
import re
import tarfile
from pathlib import Path

import adoption
import pytest
from adoption import ADOPTER, started, tool
from conftest import BINARY, ROOT, run, write

BUILD = BINARY.parent


def flags(prefix, *request):
    env = {**os.environ, "PKG_CONFIG_PATH": str(next(prefix.rglob("pkgconfig")))}
    return tool("pkg-config", *request, env=env).split()


def link_tests(prefix, *inputs):
    """The adopter's tests, which the main build has compiled."""
    (tests,) = (BUILD / "harness/tests/CMakeFiles/crosscheck_adopter.dir").rglob("*.o")
    libraries = flags(prefix, "--libs", "crosscheck", "gtest_main")
    tool("g++", tests, *inputs, *libraries, f"-Wl,-rpath,{Path.cwd()}", "-o", "tests")
    return ["./tests"]


def share(prefix, source, name, *more):
    instrument = flags(prefix, "--cflags", "--libs", "crosscheck_instrument_gcc")
    tool("g++", "-shared", "-fPIC", source, *instrument, *more, "-o", name)
    return Path(name).resolve()


@pytest.mark.parametrize(
    "hiding",
    ["-Wl,--exclude-libs,ALL", "-Wl,-Bsymbolic", "-Wl,--version-script=map,--gc-sections,-s"],
)
def test_shared_libraries_guide_the_search_whatever_they_hide(prefix, hiding):
    write("map", "{ global: opens; knows; other; local: *; };")
    write("other.cpp", 'extern "C" bool other(int a) { return a > 0; }')
    both = (
        share(prefix, "other.cpp", "other.so", hiding),
        share(prefix, ADOPTER / "gate.cpp", "gate.so", hiding),
    )
    program = link_tests(prefix, "-Wl,--no-as-needed,--exclude-libs,ALL", *both)
    for test, value in adoption.GUIDED.items():
        assert value in started(program, test)[1]
    assert "as no instrumented code ran" in started(program, "Broken.AtAnEnd", FIXED="1")[1]


@pytest.mark.parametrize("linker", ["gold", "lld"])
def test_other_linkers(prefix, linker):
    way = f"-fuse-ld={linker}"
    helper = share(prefix, ADOPTER / "gate.cpp", "helper.so", way)
    adoption.finds_and_shrinks(link_tests(prefix, way, helper))


def test_a_pass_says_that_nothing_is_instrumented(prefix):
    passed, said = started(link_tests(prefix, ADOPTER / "gate.cpp"), "Guided.ToAWord", cases=10)
    assert passed and "with no coverage, as nothing is instrumented" in said


STEPS = """extern "C" bool opens(const unsigned char* a) {
  if (a[7] == 'x') return false;
  return *reinterpret_cast<const int*>(a) == 481516234;
}"""
FUZZ_TARGET = """extern "C" bool opens(const unsigned char*);
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* bytes, unsigned long size) {
  if (size >= 8 && opens(bytes)) __builtin_trap();
  return 0;
}"""


@pytest.mark.parametrize("kind", ["static", "shared"])
def test_libfuzzer_links_an_instrumented_library_and_is_guided_by_it(prefix, kind):
    write("steps.cpp", STEPS)
    write("target.cpp", FUZZ_TARGET)
    if kind == "shared":
        library = [share(prefix, "steps.cpp", "steps.so")]
    else:
        tool(
            "clang++", "-c", "steps.cpp", *flags(prefix, "--cflags", "crosscheck_instrument_clang")
        )
        library = ["steps.o", *flags(prefix, "--libs", "crosscheck_instrument_clang")]
    tool("clang++", "-fsanitize=fuzzer,address", "target.cpp", *library, "-o", "fuzz")
    reached = []
    for name in "aaaaaaaa", "aaaaaaax":
        write(f"inputs/{name}", name)
        reached.append(
            int(
                re.search(r"INITED cov: (\d+)", run("-runs=0", "inputs", binary="./fuzz").stderr)[1]
            )
        )
    assert reached[1] > reached[0]
    run("-seed=1", "-runs=5000000", "inputs", binary="./fuzz", status=77)
    (found,) = Path().glob("crash-*")
    assert found.read_bytes().startswith((481516234).to_bytes(4, "little"))


STOCK = """#include <rapidcheck.h>
#include <iostream>
template <class... T>
void print(const rc::Random& random, int size) {
  const auto shown = [](const auto& tree) {
    const auto shrink = tree.shrinks().next();
    return rc::toString(tree.value()) + (shrink ? rc::toString(shrink->value()) : "");
  };
  ((std::cout << shown(rc::gen::arbitrary<T>()(random, size)) << " "), ...);
  std::cout << shown(rc::gen::inRange(0UL, ~0UL - size)(random, size)) << "\\n";
}
int main() {
  std::cout.precision(17);
  rc::Random random(7);
  for (int size = 0; size <= 100; ++size) {
    rc::Random part = random.split();
    print<bool, char, short, unsigned, long, float, double, std::string, std::wstring>(part, size);
    std::cout << (part < random) << (part == part) << (part != random) << "\\n";
    for (int i = 0; i < 6; ++i) part.next();
    std::cout << part << "\\n";
  }
}"""


def test_rapidchecks_own_generators_give_what_they_give_without_crosscheck(prefix):
    tool("g++", "-c", write("stock.cpp", STOCK))
    tool("g++", "stock.o", "-lrapidcheck", "-o", "stock")
    tool("g++", "stock.o", *flags(prefix, "--libs", "crosscheck"), "-o", "ours")
    assert "Recorder::owns" in tool("nm", "-C", "ours")
    assert run(binary="./ours").stdout == run(binary="./stock").stdout != ""


def commands_of(*options):
    tool(
        "cmake",
        "-S",
        ADOPTER,
        "-B",
        "out",
        "-G",
        "Ninja",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        *options,
    )
    listed = json.loads(Path("out/compile_commands.json").read_text())
    return {Path(one["file"]).name: one["command"] for one in listed}


def test_a_parents_warnings_reach_neither_our_sources_nor_our_headers():
    commands = commands_of(f"-DARCHIVES={Path.cwd()}")
    assert f"-isystem {ROOT}/harness/include" in commands["tests.cpp"].replace(
        f"{ADOPTER}/../../../..", str(ROOT)
    )
    assert " -w " not in commands.pop("tests.cpp") + commands.pop("gate.cpp")
    assert all(" -w " in command for command in commands.values())
    tool("bash", "-c", commands["unity_record_cxx.cxx"] + " -fsyntax-only", cwd="out")


def test_an_old_compiler_is_refused_by_name():
    options = "-S", ROOT, "-B", "out", "-DCMAKE_CXX_COMPILER=clang++-14"
    said = run(*options, binary="cmake", status=1).stderr
    assert re.search(r"needs GCC 16 or Clang 22.*clang\+\+-14\s+is\s+version\s+14", said, re.S)


def test_make_and_old_policies_and_a_top_project_with_no_cxx():
    write(
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.14)\nproject(t C)\nadd_subdirectory(tests)",
    )
    write("tests/t.cpp", "")
    write(
        "tests/CMakeLists.txt",
        f"""enable_language(CXX)
        add_subdirectory([[{ROOT}]] crosscheck EXCLUDE_FROM_ALL)
        add_library(codec STATIC t.cpp)
        crosscheck_instrument(codec)
        add_library(middle STATIC t.cpp)
        target_link_libraries(middle PRIVATE codec)
        add_executable(t t.cpp)
        add_library(helper SHARED t.cpp)
        target_link_libraries(helper crosscheck::properties)
        target_link_libraries(t middle helper)""",
    )
    write("rapidcheck/src/Own.cpp", "")
    fetched = (
        "-DCMAKE_DISABLE_FIND_PACKAGE_rapidcheck=ON",
        f"-DFETCHCONTENT_SOURCE_DIR_RAPIDCHECK={Path.cwd()}/rapidcheck",
    )
    tool("cmake", "-B", "out", "-G", "Unix Makefiles", *fetched)
    own, helpers = (
        Path(f"out/tests/CMakeFiles/{name}.dir/link.txt").read_text() for name in ("t", "helper")
    )
    assert (
        "--wrap=__sanitizer_cov_trace_pc" in own
        and "stand_ins" in own
        and "stand_ins" not in helpers
    )
    assert re.search(
        r"crosscheck_library.dir/all: .*crosscheck_stand_ins",
        Path("out/CMakeFiles/Makefile2").read_text(),
    )


def test_what_the_system_lacks_is_fetched():
    files = {
        "rapidcheck": "src/gen/Own.cpp",
        "fmt": "src/format.cc",
        "nlohmann_json": "include/json.hpp",
        "xxHash": "xxhash.h",
    }
    write("rapidcheck/extras/gtest/include/rapidcheck/gtest.h", "")
    for name, file in files.items():
        with tarfile.open(f"{name}.tar", "w") as archive:
            archive.add(write(f"{name}/{file}", "").parts[0])
    commands = commands_of(f"-DARCHIVES={Path.cwd()}", "-DRC_ENABLE_RTTI=OFF")
    assert {"Own.cpp", "format.cc"} < commands.keys() and "-DRC_DONT_USE_RTTI" in commands[
        "tests.cpp"
    ]
    fetched = re.findall(
        r"-isystem \S*/_deps/(\w+)-src", commands["tests.cpp"] + commands["unity_support_cxx.cxx"]
    )
    assert set(fetched) == {name.lower() for name in files}
