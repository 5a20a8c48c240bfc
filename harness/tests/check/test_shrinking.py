"""Shrinking keeps a crash's cause, so a smaller input never shows another bug."""

import pytest
from conftest import add_problem, report, write

# Each crashes in one way if a > 60, and in another if a <= 60.
C = '#include <assert.h>\n#include <stdio.h>\nint main() { int a; scanf("%%d", &a);\n%s\n}'
PROGRAMS = {
    "signals.c": C % "volatile int zero = 0, *none = 0; return a > 60 ? a / zero : *none;",
    "assertions.c": C % "assert(a <= 60);\nassert(a > 60);",
    "types.cpp": C % "if (a > 60) throw 1; throw 1.0;",
    "lines.py": "a = int(input().split()[0])\nif a > 60: 1 // 0\n1 // 0",
    "types.py": "a = int(input().split()[0])\n1 // 0 if a > 60 else [][0]",
    "lines.js": """const a = parseInt(require("fs").readFileSync(0, "utf8"));
if (a > 60) null.x;
null.x;""",
    "Lines.java": """public class Lines { public static void main(String[] none) {
  int a = new java.util.Scanner(System.in).nextInt();
  if (a > 60) none[0] = "";
  none[0] = ""; } }""",
    "lines.rs": """fn main() { let mut s = String::new();
      std::io::stdin().read_line(&mut s).unwrap();
  if s.split(' ').next().unwrap().parse::<i32>().unwrap() > 60 { panic!("no"); }
  panic!("no"); }""",
    "lines.go": """package main
import "fmt"
func main() { var a int; fmt.Scan(&a); var none []int
  if a > 60 { none[a] = 0 }
  none[a] = 0 }""",
}


def shrunk(name, source, *options):
    call = add_problem(), write(name, source), write("big.in", "97 88\n"), "--no-save"
    [result] = report("shrink", *call, *options, status=1)["results"]
    return [failure["input"] for failure in result["failures"]]


@pytest.mark.parametrize("name", PROGRAMS)
def test_one_crash_does_not_shrink_into_another(name):
    assert shrunk(name, PROGRAMS[name]) == ["61 1\n"]


def test_nor_does_one_report_of_a_sanitizer():
    source = C % "int few[2] = {};\nif (a > 60) return few[a];\nreturn few[a + 2];"
    assert shrunk("a.c", source, "--sanitize") == ["61 1\n"]


def test_a_full_stack_is_one_cause_at_whatever_line():
    source = """a = int(input().split()[0])
def f(n):
    if n % 3 == 0: return f(n + 1)
    if n % 3 == 1: return f(n + 1)
    return f(n + 1)
f(a)"""
    assert shrunk("a.py", source) == ["1 1\n"]
