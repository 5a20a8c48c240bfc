"""What may include what, and where Linux-only calls may stand."""

import re

from conftest import ROOT

HARNESS = ROOT / "harness"
*LAYERS, CLI = re.search(r"set\(layers (.*?)\)", (HARNESS / "CMakeLists.txt").read_text(), re.S)[
    1
].split()
FRONT_ENDS = [CLI, "gtest"]
LINUX_CALLS = r"prctl|memfd_create|inotify_\w+|pipe2|vfork|wait4|syscall|sched_getaffinity"
LINUX_ONLY = rf'\b({LINUX_CALLS})\(|"/(proc|sys)\b'


def sources(folder):
    found = sorted(folder.rglob("*.?pp"))
    assert found, folder
    return found


def strays(folder, allowed):
    """The includes of project files, in a folder, that start with nothing allowed."""
    return [
        (str(file.relative_to(ROOT)), name)
        for file in sources(folder)
        for name in re.findall(r'^#include "(.*)"', file.read_text(), re.M)
        if not name.startswith(tuple(allowed))
    ]


def test_every_engine_folder_has_a_place_in_the_order():
    others = {"benchmarks", "cmake", "include", "resources", "tests"}
    folders = {path.name for path in HARNESS.iterdir() if any(path.glob("*"))}
    assert folders - others == {*LAYERS, *FRONT_ENDS}


def test_a_folder_includes_only_itself_and_those_below_it():
    for place, name in enumerate(LAYERS + FRONT_ENDS):
        allowed = [f"harness/{below}/" for below in [*LAYERS[:place], name]]
        assert strays(HARNESS / name, [*allowed, "crosscheck/"]) == []
    assert strays(HARNESS / "include", ["crosscheck/"]) == []


def test_solvers_and_oracles_know_nothing_of_the_engine():
    for problem in (ROOT / "solvers").iterdir():
        name = problem.name
        assert strays(problem, [f"solvers/{name}/"]) == []
        types = f"solvers/{name}/{name}.hpp"
        assert strays(ROOT / "oracles" / name, [f"oracles/{name}/", types]) == []


def test_linux_only_calls_are_in_one_folder():
    folders = {
        name
        for name in LAYERS + FRONT_ENDS
        if any(re.search(LINUX_ONLY, file.read_text()) for file in sources(HARNESS / name))
    }
    assert folders == {"os"}
