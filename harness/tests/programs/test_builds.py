"""The build cache, language versions, judges' settings, and what a program finds around it."""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import ADD, BINARY, PROGRAMS, add_problem, check_one, report, run, write

PRINT = '#include <stdio.h>\nint main(void) { printf("%d", VALUE); }\n'


def answer(program, *arguments, **options):
    call = "solve", add_problem(), "--solver", program, *arguments
    return run(*call, stdin="1 2", **options).stdout.strip()


def flags(*words, language="c"):
    listed = ", ".join(f'"{word}"' for word in words)
    return "--languages", write("languages.toml", f"[{language}]\nflags = [{listed}]\n")


@pytest.mark.parametrize("tool", ["gcc", "clang"])
def test_headers_on_any_path_and_the_paths_themselves_are_noticed(tool):
    table = "--languages", write("languages.toml", f'[c]\ntool = "{tool}"\n')
    program = write("mine.c", "#include <sub/value.h>\n" + PRINT)
    for folder, value, path in [("b", 1, "a:b"), ("b", 2, "a:b"), ("a", 3, "a:b"), ("c", 4, "c")]:
        write(f"{folder}/sub/value.h", f"#define VALUE {value}\n")
        assert answer(program, *table, env={"C_INCLUDE_PATH": path}) == str(value)


def test_a_header_that_was_asked_about_is_noticed_when_it_appears():
    source = '#if __has_include("local.h")\n#define VALUE 2\n#else\n#define VALUE 1\n#endif\n'
    assert answer(write("mine.c", source + PRINT)) == "1"
    write("local.h", "")
    assert answer("mine.c") == "2"


def test_extra_sources_their_headers_and_libraries_are_noticed():
    program = write("mine.c", "extern int VALUE;\n" + PRINT)
    extra = write("lib/extra.c", '#include "value.h"\nint VALUE = NUMBER;\n').resolve()
    for value in (1, 2):
        write("lib/value.h", f"#define NUMBER {value}\n")
        assert answer(program, *flags(extra)) == str(value)
    for value in (3, 4):
        write("lib/value.h", f"#define NUMBER {value}\n")
        subprocess.run("gcc -c extra.c && ar r libv.a extra.o", shell=True, check=True, cwd="lib")
        assert answer(program, *flags("-Wl,-u,VALUE", "-L{folder}/lib", "-lv")) == str(value)


def test_a_header_that_changes_during_the_build_is_not_cached_as_built():
    header = write("value.h", "#define VALUE 1\n").resolve()
    script = f"#!/bin/sh\ngcc \"$@\" && sleep 0.05 && echo '#define VALUE 2' > '{header}'\n"
    write("cc", script).chmod(0o755)
    table = "--languages", write("languages.toml", f'[c]\ntool = "{Path("cc").resolve()}"\n')
    program = write("mine.c", '#include "value.h"\n' + PRINT)
    assert [answer(program, *table) for _ in range(2)] == ["1", "2"]


def test_what_rust_go_and_java_builds_read_is_noticed():
    write("mine.rs", 'fn main() { println!("{}", env!("NUMBER")); }')
    write("mine.go", 'package main\nimport ("fmt"; "own")\nfunc main() { fmt.Println(own.N) }')
    write("Main.java", "class Main { public static void main(String[] a) { Own.say(); } }")
    write("Scanner.java", "This is not even Java.")
    for value in "12":
        write("go/src/own/own.go", f"package own\nconst N = {value}")
        write("Own.java", f"class Own {{ static void say() {{ System.out.println({value}); }} }}")
        assert answer("mine.rs", env={"NUMBER": value}) == value
        assert answer("mine.go", env={"GOPATH": str(Path("go").resolve())}) == value
        assert answer("Main.java") == value


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        (
            "old.cpp",
            '#include <cstdio>\nint main() { int concept = 3; printf("%d", concept); }',
            "gnu++17",
        ),
        (
            "new.cpp",
            "#include <cstdio>\n#include <utility>\nenum E { k = 3 };\n"
            'int main() { printf("%u", std::to_underlying(k)); }',
            "gnu++2b",
        ),
        ("old.c", 'main() { int restrict = 3; printf("%d", restrict); return 0; }', "gnu89"),
        ("A.java", "class A { void main() { System.out.println(3); } }", "Java 25"),
        ("B.java", "void main() { IO.println(List.of(1, 2, 3).size()); }", "Java 25"),
    ],
)
def test_a_source_for_another_version_is_built_that_way_unless_a_judge_is_named(
    name, source, words
):
    call = "replay", add_problem(), write(name, source), "--case", "-"
    for _ in ("built", "cached"):
        assert words in report(*call, stdin="1 2")["results"][0]["notes"][0]
    run(*call, "--judge", "codeforces", stdin="1 2", status=2)


@pytest.mark.parametrize(
    ("site", "said"),
    [
        ("boj", "2017 online boj"),
        ("codeforces", "2020 online"),
        ("atcoder", "2023 online atcoder"),
        ("kattis", "2023"),
        ("leetcode", "2023"),
    ],
)
def test_a_judge_sets_the_version_and_the_defines(site, said):
    source = "#include <cstdio>\nint main() {\n"
    source += 'printf("%ld", __cplusplus > 202002 ? 2023 : __cplusplus / 100);\n'
    for name in ("ONLINE_JUDGE", "BOJ", "ATCODER"):
        source += f'#ifdef {name}\nprintf(" {name.split("_")[0].lower()}");\n#endif\n'
    assert answer(write("mine.cpp", source + "}"), "--judge", site) == said


@pytest.mark.parametrize(
    ("settings", "output", "status"),
    [
        ("", "yes Ann 1 0.5", 1),
        ("ignore_case = true", "yes ANN 1 0.5", 0),
        ('judge = "kattis"', "yes ANN 1 0.5", 0),
        ('judge = "kattis"\nignore_case = false', "yes Ann 1 0.5", 1),
        ('judge = "codeforces"', "yes Ann 1 0.5", 0),
        ('judge = "codeforces"', "YES ANN 1 0.5", 1),
        ('judge = "atcoder"', "YES\\nAnn 1 0.5", 0),
        ('judge = "boj"', "YES\\nAnn 1 0.5", 1),
        ('judge = "boj"', "YES Ann 1 0.5 \\n\\n", 0),
        ('judge = "leetcode"', "YES Ann 1 0.500001", 0),
        ('judge = "leetcode"', "YES Ann 1 0.501", 1),
        ('judge = "topcoder"', "", 2),
    ],
)
def test_a_judge_sets_the_rules_of_comparison(settings, output, status):
    add_problem(settings, oracle="print('YES Ann 1 0.5')")
    call = "replay", "add", "--command", f"printf '{output}'", "--case", "-"
    run(*call, stdin="1 2", status=status)


@pytest.mark.parametrize("folder", ["a:b", "a b#$x", "a\nb", "a\\b,=%{name}", os.fsdecode(b"\xff")])
def test_neighbours_are_found_in_a_folder_of_any_name(folder):
    write(f"{folder}/mine.c", "#include <lib/all>\n" + PRINT)
    write(f"{folder}/stdio.h", "#error a neighbour must not replace the system's header")
    write(f"{folder}/mine.py", "import own\nprint(own.VALUE)")
    for value in "12":
        write(f"{folder}/lib/all", f"#define VALUE {value}\n")
        write(f"{folder}/own.py", f"VALUE = {value}")
        assert answer(f"{folder}/mine.c") == answer(f"{folder}/mine.py") == value


def test_no_neighbour_shadows_a_python_module_and_the_users_path_is_kept():
    for name in ("random", "json", "types", "sitecustomize", "collections"):
        write(f"work/{name}.py", "raise SystemExit(5)")
    write("lib/adding.py", "add = sum")
    source = "import heapq, json, random, adding\n" + ADD.replace("sum", "adding.add")
    program = write("work/heapq.py", source + "heapq.heapify([])")
    assert check_one(add_problem(), program, env={"PYTHONPATH": "lib"})["notes"] == []
    method = write("work/m.py", (PROGRAMS / "methods/right_bare.py").read_text())
    assert check_one("lucky", method)["notes"] == []


def test_the_callers_environment_does_not_change_a_verdict():
    lost = write("lost.py", f"import os\n{ADD}os._exit(0)")
    check_one(add_problem(), lost, env={"PYTHONUNBUFFERED": "1"}, status=1)
    asserts = write("asserts.py", f"assert False\n{ADD}")
    check_one("add", asserts, env={"PYTHONOPTIMIZE": "1"}, status=1)
    assert answer(write("a.js", "console.log(3)"), env={"NODE_OPTIONS": "--absent"}) == "3"
    assert len(answer(write("long.py", "print(10**5000)"))) == 5001


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import os\nprint(open(os.path.dirname(__file__) + '/input.txt').read()[0])"),
        ("b.py", "import sys\nprint(open(sys.path[0] + '/input.txt').read()[0])"),
        ("a.js", "console.log(require('fs').readFileSync(__dirname + '/input.txt', 'utf8')[0])"),
        (
            "a.mjs",
            "import fs from 'fs';\n"
            "console.log(fs.readFileSync(new URL('input.txt', import.meta.url), 'utf8')[0]);",
        ),
    ],
)
def test_the_input_file_is_also_beside_the_source(name, source):
    add_problem(oracle="print(input()[0])")
    write("work/input.txt", "the user's own")
    program = write(f"work/{name}", source)
    assert "add --input-file input.txt" in check_one("add", program, status=2)["error"]
    assert check_one("add", program, "--input-file", "input.txt", cases=9)["checked"] == 9
    assert Path("work/input.txt").read_text() == "the user's own" and len(os.listdir("work")) == 2


def test_crlf_can_be_fed_to_solvers_alone():
    program = write("mine.py", "import sys\nprint(sys.stdin.buffer.read())")
    assert answer(program, "--crlf") == r"b'1 2\r\n'"
    add_problem(oracle=program.read_text())
    [failure] = check_one("add", program, "--crlf", status=1)["failures"]
    assert "\\r" not in failure["expected"] and "--crlf" in failure["reproduce"]


def test_a_low_hard_stack_limit_is_named():
    source = "int f(int n) { volatile int a[64] = {0}; return n ? f(n - 1) + a[n % 64] : 0; }\n"
    program = write("deep.c", source + PRINT.replace("VALUE", "f(500000) + 3"))
    done = subprocess.run(
        [BINARY, "replay", add_problem(), program, "--case", write("a.in", "1 2")],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (16 << 20, 16 << 20)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and "the hard stack limit here is 16 MB" in done.stdout


def test_without_a_home_no_settings_are_read_from_here(monkeypatch):
    write(".config/crosscheck/languages.toml", "not TOML")
    monkeypatch.delenv("XDG_CONFIG_HOME")
    monkeypatch.delenv("HOME", raising=False)
    assert answer("add/oracle.py") == "3"


def test_as_process_one_it_reaps_orphans():
    apart = ["unshare", "--map-root-user", "--pid", "--fork", "--mount-proc"]
    if subprocess.run([*apart, "true"]).returncode != 0:
        pytest.skip("no process namespace can be made here")
    source = f"""import glob, os
def is_dead(name):
    try:
        return ") Z" in open(name).read()
    except OSError:
        return False
assert sum(map(is_dead, glob.glob("/proc/[0-9]*/stat"))) < 10
if os.fork() == 0:
    os._exit(0)
{ADD}"""
    command = f"{sys.executable} {write('mine.py', source)}"
    call = BINARY, "check", add_problem(), "--command", command, "--cases", 30, "--jobs", 1
    run(*apart[1:], *call, binary="unshare")


def test_the_standard_header_is_precompiled_and_changes_no_meaning():
    macros = "#ifdef _REENTRANT\n#endif\n#ifndef N\n#define N 1\n#endif\n"
    # A small header stands in for the standard one, and says whether it was read again.
    header = write("include/big.h", '#pragma message "read anew"\n' + macros)
    flags = f'flags = ["-I{header.parent.resolve()}"]'
    write("languages.toml", f'[cpp]\nprecompile = "big.h"\n{flags}')
    cache = {"XDG_CACHE_HOME": str(Path("cache").resolve())}

    def solved(start, body='__builtin_printf("%d", N);', status=0):
        source = write("mine.cpp", f"{start}#include <big.h>\nint main() {{ {body} }}")
        call = "solve", add_problem(), "--solver", source, "--languages", "languages.toml"
        done = run(*call, stdin="1 2", env=cache, status=status)
        return done.stderr if status else done.stdout

    assert solved("") == "1"
    for _ in range(3000):
        if not list(Path("cache").rglob("*.started")):
            break
        time.sleep(0.1)
    assert "read anew" not in solved("// A comment.\n", "oops", 2)
    assert solved("/* Edited. */") == solved("#include <big.h>\n") == "1"
    assert "read anew" in solved("#pragma GCC optimize(3)\n", "oops", 2)
    assert solved("#define N 2\n") == "2"
    header.write_text("#define N 3")
    assert solved("/* Edited. */") == "3"


def test_the_cache_keeps_under_its_size_and_keeps_what_was_used_last():
    cache = {"XDG_CACHE_HOME": str(Path("cache").resolve()), "CROSSCHECK_CACHE_MB": "1"}
    for number in range(8):
        source = write("mine.py", f"print({number})\n#" + "x" * 200_000)
        assert run("solve", add_problem(), "--solver", source, stdin="1 2", env=cache).stdout
    kept = sorted(file.read_text()[6] for file in Path("cache").rglob("mine.py"))
    assert kept[-1] == "7" and "0" not in kept
    assert sum(file.stat().st_size for file in Path("cache").rglob("*")) < 2**20
