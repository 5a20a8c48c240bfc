"""A class: folders as submissions, points by subtask, and the page that a student gets."""

import csv
from pathlib import Path

from conftest import ADD, add_problem, report, run, write

QUICK = "--seed", 1, "--cases", 30, "--no-save"


def rows_of(name):
    with open(name, encoding="utf-8-sig", newline="") as file:
        return {Path(row["solver"]).stem: row for row in csv.DictReader(file)}


def test_a_students_folder_is_one_submission_and_every_file_is_accounted_for():
    write("class/kim/main.py", "from util import numbers\nprint(sum(numbers()))")
    write("class/kim/util.py", "def numbers():\n    return map(int, input().split())")
    write("class/kim/old.py", "print(0)")
    write(
        "class/lee/sum.c",
        '#include <stdio.h>\n#include "add.h"\n'
        'int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); }',
    )
    write("class/lee/add.h", "int add(int a, int b);")
    write("class/lee/add.c", "int add(int a, int b) { return a + b; }")
    write("class/lee/notes.pdf", "")
    found = report("check", add_problem(), "class", *QUICK)
    assert [one["solver"] for one in found["results"]] == ["class/kim/main.py", "class/lee/sum.c"]
    said = "".join(found["results"][0]["warnings"] + found["problems"][0]["notes"])
    assert all(name in said for name in ("util.py", "old.py", "add.h", "add.c", "notes.pdf"))
    write("class/lee/add.c", "int add(int a, int b) { return a - b; }")
    run("check", "add", "class/lee/sum.c", *QUICK, status=1)


def test_one_run_gives_points_by_subtask_and_the_compilers_message():
    add_problem('[profiles.low]\nwhere = ["a, b <= 9"]\npoints = 30\n[profiles.all]\npoints = 70')
    write("class/amy.py", ADD)
    write("class/bob.py", "print(sum(map(int, input().split())) % 50)")
    write("class/dan.c", "int main() { return undeclared_name; }")
    for _ in ("new", "replacing its own"):
        run("check", "add", "class", *QUICK, "--csv", "v.csv", status=2)
    rows = rows_of("v.csv")
    assert [[row[key] for key in ("points", "low", "all")] for row in rows.values()] == [
        ["100", "30", "70"],
        ["30", "30", "0"],
        ["0", "0", "0"],
    ]
    assert "undeclared_name" in rows["dan"]["detail"]
    run("check", "add", "class/bob.py", *QUICK, "--profile", "low")


def test_each_page_is_explained_and_names_nobody_else():
    for number in range(13):
        write(f"class/right{number}.py", ADD)
    for number in range(12):
        write(f"class/wrong{number}.py", f"print(-{number})")
    call = add_problem(), "class", "--no-oracle", "--seed", 1, "--cases", 2, "--no-save"
    run("check", *call, "--shrink-time", 0, "--html", "all.html", "--feedback", "pages", status=1)
    pages = [page.read_text() for page in Path("pages").iterdir()]
    assert len(pages) == 12
    for page in pages:
        assert page.count(".py") == 1 and "a=1 b=1" in page
        assert "1 &lt;= a, b &lt;= 100" in page and "your program was given 14 s" in page


def test_a_syntax_error_is_called_that_and_a_large_input_lies_beside_the_page():
    write("p/problem.toml", 'input = "a[3000]"\nconstraints = ["1 <= a <= 9"]\noracle = "o.py"')
    write("p/o.py", ADD)
    write("class/amy.py", "print(")
    write("class/bob.py", "print(0)")
    run("check", "p", "class", *QUICK, "--shrink-time", 0, "--feedback", "pages", status=2)
    page = Path("pages/class-amy.py.html").read_text()
    assert "Your program does not compile" in page and "incomplete" not in page
    [large] = Path("pages").glob("*.txt")
    assert len(large.read_text().split()) == 3000
    assert f'href="./{large.name}"' in Path("pages/class-bob.py.html").read_text()


def test_a_note_on_one_subtask_outlives_the_next():
    subtasks = '[profiles.all]\npoints = 70\n[profiles.low]\nwhere = ["a <= 9"]\npoints = 30'
    add_problem('oracle_where = ["a <= 50"]\n' + subtasks)
    [result] = report("check", "add", write("amy.py", ADD), "--seed", 1, "--cases", 99)["results"]
    assert any("those answers are unchecked" in note for note in result["notes"])


def test_a_student_sees_each_constraint_that_was_written_and_no_other():
    keys = 'input = "that\\na[that]"\nconstraints = ["that <= 7", "1 <= a <= 9"]\n'
    write("p/problem.toml", keys + 'oracle = "o.py"')
    write("p/o.py", "print(1)")
    run("check", "p", write("bob.py", "print(0)"), *QUICK, "--feedback", "pages", status=1)
    page = Path("pages/bob.py.html").read_text()
    assert "that &lt;= 7" in page and "not negative" not in page
