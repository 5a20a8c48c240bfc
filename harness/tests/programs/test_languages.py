"""Programs in every language, built and run as their authors wrote them."""

import shlex
import shutil
import sys
from pathlib import Path

import pytest
from conftest import PROGRAMS, report, run, write

SUM = PROGRAMS / "sum"
QUICK = ("--seed", 1, "--cases", 6, "--jobs", 1, "--no-save")
ONE_INPUT = ("--where", "n == 1", "--where", "a == 7", "--cases", 1, "--shrink-time", 0)
EXTENSIONS = ["c", "cpp", "py", "js", "java", "rs", "go"]


def right(extension):
    return (SUM / f"right.{extension}").read_text()


def wrong(extension):
    return right(extension).replace("total = 0", "total = 1")


def passes(*arguments, **options):
    [result] = report("check", SUM, *arguments, *QUICK, **options)["results"]
    assert (result["status"], result["cases"]) == ("passed", 6)


def failure(*arguments):
    [result] = report("check", SUM, *arguments, "--seed", 1, *ONE_INPUT, status=1)["results"]
    [found] = result["failures"]
    return found


def solve(program, *arguments, **options):
    return run("solve", SUM, "--solver", program, *arguments, stdin="2\n3 4\n", **options)


def script(name, text):
    write(name, text).chmod(0o755)
    return Path(name).resolve()


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_a_right_program_passes(extension):
    passes(SUM / f"right.{extension}")


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_a_wrong_program_fails(extension):
    found = failure(write(f"mine.{extension}", wrong(extension)))
    assert found["kind"] == "wrong-answer"
    assert (found["input"], found["expected"], found["actual"]) == ("1\n7\n", "7\n", "8\n")


@pytest.mark.parametrize("extension", ["cpp", "py", "js", "java"])
def test_a_right_fireball_program_passes(extension):
    program = PROGRAMS / f"fireball/right.{extension}"
    [result] = report("check", "fireball", program, "--profile", "tiny", *QUICK)["results"]
    assert result["status"] == "passed"
    assert result["cases"] >= 6


def test_a_rejected_file_gets_a_counterexample_that_replays():
    program = PROGRAMS / "fireball/wrong.py"
    search = ("--seed", 1, "--cases", 2000, "--shrink-time", 0.3)
    [result] = report("check", "fireball", program, *search, status=1)["results"]
    [found] = result["failures"]
    assert run("solve", "fireball", stdin=found["input"]).stdout == found["expected"]
    assert found["actual"] != found["expected"]
    run("replay", "fireball", program, "--case", found["id"], status=1)
    run("replay", "fireball", PROGRAMS / "fireball/right.py", "--case", found["id"])


def test_a_program_shrinks_an_input_that_the_user_has():
    program = write("mine.py", "input()\nprint(sum(abs(int(x)) for x in input().split()))\n")
    given = write("big.in", "5\n9 8 -700 6 5\n")
    [result] = report("shrink", SUM, program, given, status=1)["results"]
    assert [found["input"] for found in result["failures"]] == ["1\n-1\n"]


def test_an_executable_is_a_solver():
    passes(script("mine", f"#!{sys.executable}\n{right('py')}").name)
    assert failure(script("other", "#!/bin/sh\necho 9\n"))["actual"] == "9\n"


def test_a_file_that_cannot_be_run_is_a_bad_call():
    assert "neither executable nor" in run("check", SUM, write("mine.rb", ""), status=2).stderr
    assert "#! line" in run("check", SUM, script("mine", "echo 1\n"), *QUICK, status=2).stderr


def test_a_command_finds_the_files_that_it_names():
    write("my files/mine.py", right("py"))
    passes("--command", f"{shlex.quote(sys.executable)} 'my files/mine.py'")
    assert failure("--command", "echo '$HOME' \"a  b\" *")["actual"] == "$HOME a  b *\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cat | cat", "not run by a shell"),
        ("echo 'a", "unclosed quote"),
        ("no-such-program", "cannot find a program"),
    ],
)
def test_a_bad_command_is_explained(line, message):
    assert message in run("check", SUM, "--command", line, status=2).stderr


def test_a_source_is_built_again_only_when_something_changes():
    log = Path("builds.log").resolve()
    compiler = f'#!/bin/sh\necho built >> "{log}"\nexec gcc "$@"\n'
    table = f'[c]\ntool = "{script("cc", compiler)}"\n'
    write("languages.toml", table)
    write("my headers/start.h", "#define START 0\n")
    source = '#include "my headers/start.h"\n' + right("c").replace("total = 0", "total = START")
    write("mine.c", source)

    def answer_and_builds():
        cache = {"XDG_CACHE_HOME": str(Path("cache").resolve())}
        answer = solve("mine.c", "--languages", "languages.toml", env=cache).stdout
        return int(answer), len(log.read_text().split())

    assert answer_and_builds() == (7, 1)
    Path("mine.c").touch()
    assert answer_and_builds() == (7, 1)
    write("my headers/start.h", "#define START 1\n")
    assert answer_and_builds() == (8, 2)
    write("mine.c", source.replace("+=", "-="))
    assert answer_and_builds() == (-6, 3)
    write("languages.toml", table + 'flags = ["-O0"]\n')
    assert answer_and_builds() == (-6, 4)
    script("cc", compiler + "# upgraded\n")
    assert answer_and_builds() == (-6, 5)


def test_a_changed_rust_module_is_built_again():
    write("mine.rs", 'mod start;\nfn main() { println!("{}", start::START); }\n')
    for value in (1, 2):
        write("start.rs", f"pub const START: i32 = {value};\n")
        assert solve("mine.rs").stdout == f"{value}\n"


def test_a_program_can_import_its_neighbours():
    write("code/helper.py", "VALUE = 5\n")
    write("code/helper.js", "exports.value = 6;\n")
    assert solve(write("code/mine.py", "import helper\nprint(helper.VALUE)\n")).stdout == "5\n"
    assert solve(write("code/mine.js", 'console.log(require("./helper").value);')).stdout == "6\n"


def test_the_option_overrides_the_users_table():
    program = write("mine.c", right("c").replace("total = 0", "total = START"))
    write("config/crosscheck/languages.toml", '[c]\nflags = ["-DSTART=10"]\n')
    table = write("more.toml", '[c]\nflags = ["-DSTART=20"]\n')
    own = {"XDG_CONFIG_HOME": str(Path("config").resolve())}
    assert solve(program, env=own).stdout == "17\n"
    assert solve(program, "--languages", table, env=own).stdout == "27\n"


def test_a_user_can_add_a_language():
    table = write("more.toml", '[shell]\nextensions = [".sh"]\nrun = ["sh", "{source}"]\n')
    source = "read n; read a; t=0; for x in $a; do t=$((t + x)); done; echo $t\n"
    passes(write("mine.sh", source), "--languages", table)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('[c]\nflag = ["-O0"]\n', "flags"),
        ('[ruby]\nextensions = [".rb"]\n', "needs extensions and run"),
        ("c = 1\n", "more.toml"),
    ],
)
def test_a_bad_table_is_a_bad_call(table, message):
    done = solve(SUM / "right.py", "--languages", write("more.toml", table), status=2)
    assert message in done.stderr


@pytest.mark.parametrize(
    ("language", "extension"), [("cpp", "cpp"), ("python", "py"), ("rust", "rs")]
)
def test_a_missing_toolchain_is_named(language, extension):
    table = write("more.toml", f'[{language}]\ntool = "absent-tool"\n')
    done = run("check", SUM, SUM / f"right.{extension}", "--languages", table, status=2)
    assert "needs absent-tool, which is not installed" in done.stderr


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("mine.c", "int main(void) {\n  return absent;\n}\n", "undeclared"),
        ("mine.cpp", "int main() {\n  return absent;\n}\n", "was not declared"),
        ("mine.py", "x = 1\nprint(x\n", "SyntaxError"),
        ("mine.js", "let x = 1;\nlet x = 2;\n", "already been declared"),
        ("mine.java", "class Main {\n  int x = absent;\n}\n", "cannot find symbol"),
        ("mine.rs", "fn main() {\n  absent();\n}\n", "cannot find function"),
        ("mine.go", "package main\nfunc main() { absent() }\n", "undefined: absent"),
    ],
    ids=EXTENSIONS,
)
def test_a_compile_error_has_the_compilers_message(name, source, message):
    said = run("check", SUM, write(name, source), status=2, env={"LC_ALL": "C"}).stderr
    assert f"{name} does not compile" in said
    assert message in said
    assert f"{name}:2" in said or f'{name}", line 2' in said


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        (
            "mine.c",
            "#include <stdio.h>\n#include <stdlib.h>\n"
            "int main(void) { volatile int* a = malloc(4); int n; "
            'scanf("%d%d", &n, a); free((void*)a); printf("%d", *a); }\n',
            "heap-use-after-free",
        ),
        (
            "mine.c",
            "#include <stdio.h>\n\n"
            'int main(void) { int n, a; scanf("%d%d", &n, &a); printf("%d", n + 2147483647); }\n',
            "signed integer overflow",
        ),
        (
            "mine.cpp",
            "#include <cstdio>\n#include <vector>\n"
            'int main() { std::vector<int> a(1); a.reserve(9); std::printf("%d", a[1] = 7); }\n',
            "Assertion '__n < this->size()' failed",
        ),
    ],
    ids=["address", "undefined", "library"],
)
def test_sanitize_shows_the_fault_and_its_line(name, source, message):
    found = failure(write(name, source), "--sanitize")
    assert found["kind"] == "crash"
    assert message in found["detail"]
    assert f"{name}:3" in found["detail"]
    assert len(found["detail"].splitlines()) <= 8


def test_sanitize_passes_a_right_program_that_leaks():
    leak = right("c").replace(
        "int n;", "int n;\n  void* volatile leaked = malloc(9);\n  leaked = 0;"
    )
    passes(write("mine.c", "#include <stdlib.h>\n" + leak), "--sanitize")


@pytest.mark.parametrize("program", sorted(PROGRAMS.glob("quirks/*")), ids=lambda path: path.name)
def test_a_quirky_program_runs_unmodified(program):
    passes(program, env={"LC_ALL": "C", "FORCE_COLOR": "1"})


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig"])
def test_korean_windows_files_run_from_odd_paths(extension, encoding):
    comment = "#" if extension == "py" else "//"
    source = f"{comment} 수열의 합, 똠방각하\n{right(extension)}".replace("\n", "\r\n")
    program = write(f"백준 [1주차]/[풀이] 합 (1).{extension}", source.encode(encoding))
    assert solve(program, env={"LC_ALL": "C"}).stdout == "7\n"


def test_python_may_declare_its_encoding():
    source = "# -*- coding: cp949 -*-\nprint(len('수열의 합'))\n"
    assert solve(write("mine.py", source.encode("cp949"))).stdout == "5\n"


def test_a_package_json_does_not_make_a_script_a_module():
    write("package.json", '{"type": "module"}')
    Path("week1").mkdir()
    program = shutil.copy(PROGRAMS / "quirks/undeclared_globals.js", "week1")
    passes(program, env={"XDG_CACHE_HOME": str(Path("cache").resolve())})


def test_a_program_gets_exactly_the_canonical_text():
    program = write("mine.py", "import sys\nprint(sys.stdin.buffer.read())\n")
    done = run("solve", SUM, "--solver", program, stdin="2\r\n3  4 \r\n\r\n")
    assert done.stdout == "b'2\\n3 4\\n'\n"


@pytest.mark.parametrize(
    ("name", "source", "options"),
    [
        (
            "mine.py",
            'import sys\nsys.stdin = open("input.txt")\n' + right("py"),
            "--input-file input.txt",
        ),
        (
            "mine.js",
            right("js").replace("(0,", '("./input.txt",'),
            "--input-file input.txt",
        ),
        (
            "mine.java",
            right("java").replace("System.in", 'new FileInputStream("input.txt")'),
            "--input-file input.txt",
        ),
        (
            "mine.c",
            right("c").replace(
                "int n;", 'int n; freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);'
            ),
            "--input-file sum.in --output-file sum.out",
        ),
    ],
    ids=["py", "js", "java", "c"],
)
def test_a_program_that_opens_a_file_is_told_the_option(name, source, options):
    said = run("check", SUM, write(name, source), "--seed", 1, "--cases", 40, status=2).stderr
    assert f"does not read standard input; add {options}\n" in said
    assert not list(Path().glob("corpus/**/*.in"))
    passes(name, *options.split())


def test_files_that_are_optional_do_not_hide_a_wrong_answer():
    template = (
        "import os, sys\n"
        'if os.path.exists("input.txt"):\n'
        '    sys.stdin, sys.stdout = open("input.txt"), open("output.txt", "w")\n'
    )
    assert failure(write("mine.py", template + wrong("py")))["actual"] == "8\n"
