"""The library under other compilers, standard libraries, build systems and systems.

`scripts/test --toolchains` installs them and runs this. Each build is kept in build/toolchains.
"""

import os
import shutil
import subprocess
from pathlib import Path

import adoption
import pytest
from adoption import ADOPTER, started, tool
from conftest import BINARY, ROOT, write

BUILD = BINARY.parent
TOOLS = BUILD / "toolchains"
ALL_SOURCES = "rapidcheck", "fmt", "nlohmann_json", "xxHash", "googletest"


def built(name, *options, sources=(), program="tests"):
    """The adopter, with these dependencies from their archives."""
    archives = TOOLS / name / "archives"
    archives.mkdir(parents=True, exist_ok=True)
    for source in sources:
        shutil.copy2(TOOLS / "sources" / f"{source}.tar", archives)
    tool(
        "cmake",
        "-S",
        ADOPTER,
        "-B",
        archives.parent,
        "-G",
        "Ninja",
        f"-DARCHIVES={archives}",
        *options,
    )
    tool("ninja", "-C", archives.parent, "-j", len(os.sched_getaffinity(0)))
    return [archives.parent / program]


def from_conda(name, *packages):
    folder = TOOLS / "conda" / name
    if not folder.exists():
        if shutil.which("micromamba") is None:
            pytest.skip("this needs micromamba")
        tool("micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge", *packages)
    return folder


@pytest.fixture(scope="module")
def prefix(prefix):
    os.environ["PKG_CONFIG_PATH"] = str(next(prefix.rglob("pkgconfig")))
    return prefix


def test_libcxx_with_every_dependency_fetched():
    options = "-DCMAKE_CXX_COMPILER=clang++-22", "-DCMAKE_CXX_FLAGS=-stdlib=libc++"
    # Debian 12 pairs these headers with the shared library of version 19, which lacks a function.
    options += ("-DCMAKE_EXE_LINKER_FLAGS=-static-libstdc++",)
    program = built("libcxx", *options, sources=ALL_SOURCES)
    assert "libstdc++" not in tool("ldd", *program)
    adoption.works(program)


def test_clang_has_no_warnings():
    folder = TOOLS / "clang-own"
    options = "-DCMAKE_CXX_COMPILER=clang++-22", "-DCROSSCHECK_WERROR=ON"
    tool("cmake", "-S", ROOT, "-B", folder, "-G", "Ninja", *options)
    tool("ninja", "-C", folder, "-j", len(os.sched_getaffinity(0)), "crosscheck_adopter")
    adoption.works([folder / "crosscheck_adopter"])


def test_no_rtti():
    options = "-DCMAKE_CXX_FLAGS=-fno-rtti", "-DRC_ENABLE_RTTI=OFF"
    adoption.works(built("no-rtti", *options, sources=("rapidcheck", "googletest")))


@pytest.mark.parametrize(
    ("name", "compiler", "package"), [("gcc", "g++", "gxx"), ("clang", "clang++", "clangxx")]
)
def test_the_newest_compilers_and_libraries_with_a_shared_rapidcheck(name, compiler, package):
    forge = from_conda(name, package, "rapidcheck", "gtest", "fmt", "nlohmann_json", "xxhash")
    options = f"-DCMAKE_CXX_COMPILER={forge}/bin/{compiler}", f"-DCMAKE_PREFIX_PATH={forge}"
    program = built(f"newest-{name}", *options, "-DBUILD_SHARED_LIBS=ON")
    assert f"librapidcheck.so => {forge}/" in tool("ldd", *program)
    adoption.works(program)


def test_meson(prefix):
    tool("meson", "setup", "out", ADOPTER)
    tool("ninja", "-C", "out")
    adoption.works([Path("out/tests").resolve()])


def test_catch2_3_as_one_header(prefix):
    tool(
        "tar",
        "-xf",
        TOOLS / "sources/catch2.tar",
        "--strip-components=2",
        "--wildcards",
        "*/extras/catch_amalgamated.*",
    )
    body = 'TEST_CASE("small") { CROSSCHECK([](int a) { CHECK(a < 50); }); }'
    write(
        "first.cpp", f'#include <crosscheck/catch2.hpp>\n#include "catch_amalgamated.hpp"\n{body}'
    )
    write(
        "second.cpp",
        '#include "catch_amalgamated.hpp"\n#include <crosscheck/check.hpp>\n'
        + body.replace("small", "other"),
    )
    flags = tool("pkg-config", "--cflags", "--libs", "crosscheck").split()
    tool("g++", "-I.", "first.cpp", "second.cpp", "catch_amalgamated.cpp", *flags, "-o", "tests")
    said = subprocess.run(["./tests"], capture_output=True, text=True).stdout
    assert said.count("a = 50\n") == 2, said


@pytest.fixture
def wine(monkeypatch):
    """Its services start first, or they would keep each test's output open."""
    monkeypatch.setenv("WINEPREFIX", str(TOOLS / "wine"))
    monkeypatch.setenv("WINEDEBUG", "-all")
    (TOOLS / "wine").mkdir(exist_ok=True)
    for words in ["wineserver", "-p"], ["wineboot"]:
        subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    yield
    tool("wineserver", "-k")


def test_windows_by_mingw(wine):
    mingw = from_conda("mingw", "gxx_impl_win-64") / "bin/x86_64-w64-mingw32"
    options = (
        "-DCMAKE_SYSTEM_NAME=Windows",
        f"-DCMAKE_CXX_COMPILER={mingw}-g++",
        f"-DCMAKE_C_COMPILER={mingw}-gcc",
        "-DCMAKE_EXE_LINKER_FLAGS=-static",
    )
    program = ["wine", *built("mingw", *options, sources=ALL_SOURCES, program="tests.exe")]
    adoption.is_portable(program)
    assert "/Broken.AtAnEnd/" in started(program, "Broken.AtAnEnd")[1]
