"""The portable build, on Linux. toolchains.py runs it on Windows."""

import re
from pathlib import Path

import adoption
from adoption import NATIVE, tool
from conftest import BINARY, ROOT

PORTABLE = [BINARY.parent / "crosscheck_adopter_portable"]


def test_the_same_tests_work_in_the_native_build():
    adoption.finds_and_shrinks(NATIVE)
    adoption.passes_what_holds(NATIVE)


def test_it_searches_shrinks_replays_and_says_what_is_off():
    adoption.is_portable(PORTABLE)


def test_it_has_nothing_of_the_code_for_linux():
    own = tool("nm", "-C", "--defined-only", *PORTABLE)
    assert "crosscheck::run_in_workers" in own and "crosscheck::Child" not in own


def test_another_system_chooses_it_and_compiles_only_standard_headers():
    options = (
        "-DCMAKE_SYSTEM_NAME=FreeBSD",
        "-DCROSSCHECK_UNITY=OFF",
        f"-DCMAKE_LIBRARY_ARCHITECTURE={tool('g++', '-print-multiarch').strip()}",
    )
    tool("cmake", "-S", ROOT, "-B", "out", "-G", "Ninja", *options)
    commands = tool("ninja", "-C", "out", "-t", "commands", "all")
    assert "os/portable/fatal.cpp" in commands and "crosscheck_engine" not in commands
    sources = re.findall(r" -c (\S+)", commands)
    headers = [
        path for group in ("core", "library") for path in (ROOT / "harness" / group).rglob("*.hpp")
    ]
    for file in sources + [path for path in headers if path.parent.name != "os"]:
        text = Path(file).read_text() if str(file).startswith(str(ROOT)) else ""
        for name in re.findall(r"#include <(.*\.h)>", text):
            assert re.match("fmt/|rapidcheck|xxhash|cxxabi", name) or str(file).endswith(
                "portable/own_process.cpp"
            ), (file, name)
