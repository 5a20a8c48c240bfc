"""What may include what, and where Linux-only calls may stand."""

import re

import pytest
from conftest import ROOT

HARNESS = ROOT / "harness"
ENGINE = ["core", "description", "programs", "check"]
# The groups that each may include.
BELOW = {
    "core": [],
    "library": ["core"],
    "description": ENGINE[:1],
    "programs": ENGINE[:2],
    "check": ENGINE[:3],
    "commands": ENGINE,
}
# Each group's folders, from the bottom up.
FOLDERS = {
    "core": "support os isolation timing guide choices report",
    "library": "record values generators frameworks run saved report search variants",
    "description": "input constraints structures language problem generate infer",
    "programs": "resources toolchain run",
    "check": "judge search shrink corpus setup execute findings stages",
    "commands": "packages options report cli gtest",
}
# Public headers that are part of the library, or that declare what it defines.
LIBRARY_HEADERS = (
    r"crosscheck/(agree|agree_on|check|compare|example|generators|options|gtest|catch2|doctest"
    r"|detail/(?!definition|framework|rapidcheck))"
)
LINUX_CALLS = r"prctl|memfd_create|inotify_\w+|pipe2|vfork|wait4|syscall|sched_getaffinity"
LINUX_ONLY = rf'\b({LINUX_CALLS})\(|"/(proc|sys)\b'


def includes(folder):
    """The project's files that a folder includes, each with the file that does so."""
    return [
        (str(file.relative_to(ROOT)), name)
        for file in sorted(folder.rglob("*.?pp"))
        if file.parent.name != "portable"  # It stands in for the parts of all core that need Linux.
        for name in re.findall(r'^#include "(.*)"', file.read_text(), re.M)
    ]


def strays(folder, allowed):
    found = includes(folder)
    assert found, folder
    return [(file, name) for file, name in found if not name.startswith(tuple(allowed))]


def subfolders(folder):
    return {path.name for path in folder.iterdir() if path.is_dir() and any(path.iterdir())}


def test_every_folder_has_a_place_and_the_tests_have_the_same_groups():
    assert subfolders(HARNESS) == {*BELOW, "benchmarks", "cmake", "include", "tests"}
    assert subfolders(HARNESS / "tests") - {"__pycache__"} == {*BELOW, "data"}
    for group, folders in FOLDERS.items():
        assert subfolders(HARNESS / group) == set(folders.split())


@pytest.mark.parametrize("group", FOLDERS)
def test_a_folder_includes_only_itself_and_what_lies_below_it(group):
    allowed = ["crosscheck/", *(f"harness/{below}/" for below in BELOW[group])]
    for name in FOLDERS[group].split():
        allowed.append(f"harness/{group}/{name}/")
        if name == "resources":
            continue  # They are built with users' programs.
        folder = HARNESS / group / name
        assert strays(folder, allowed + ["harness/library/"] * (name == "gtest")) == []
        if group != "library" and name != "gtest":
            assert [one for one in includes(folder) if re.match(LIBRARY_HEADERS, one[1])] == []


def test_the_public_headers_stand_alone():
    assert strays(HARNESS / "include", ["crosscheck/"]) == []


def test_the_library_has_its_own_namespace():
    for file in (HARNESS / "library").rglob("*.hpp"):
        assert re.findall(r"^namespace (\S+)", file.read_text(), re.M) == ["crosscheck::library"]


def test_solvers_and_oracles_know_nothing_of_the_engine():
    for problem in (ROOT / "solvers").iterdir():
        name = problem.name
        assert strays(problem, [f"solvers/{name}/"]) == []
        types = f"solvers/{name}/{name}.hpp"
        assert strays(ROOT / "oracles" / name, [f"oracles/{name}/", types]) == []


def test_linux_only_calls_are_in_one_folder():
    folders = {
        str(file.parent.relative_to(HARNESS))
        for group in FOLDERS
        for file in (HARNESS / group).rglob("*.?pp")
        if re.search(LINUX_ONLY, file.read_text())
    }
    assert folders == {"core/os", "core/os/portable"}
