"""A debugger stops in the code under test."""

import re
import subprocess

from conftest import BINARY, run, write

DRAWN = BINARY.parent / "crosscheck_drawn"


def in_gdb(function, *command, env=""):
    steps = f"set environment {env or 'A=1'}", f"rbreak {function}", "run", "backtrace 1"
    words = ["gdb", "-nx", "-batch", *(f"--eval-command={step}" for step in steps), "--args"]
    done = subprocess.run([*words, *map(str, command)], capture_output=True, text=True)
    return re.search(r"^#0 .*", done.stdout, re.M)


def test_a_breakpoint_is_hit_in_process():
    write("a.in", "1 1\n5\n")
    replay = BINARY, "replay", "lucky", "minimax", "--case", "a.in"
    assert not in_gdb("^lucky::minimax(", *replay)
    assert "minimax" in in_gdb("^lucky::minimax(", *replay, "--in-process")[0]
    solve = BINARY, "solve", "lucky", "a.in", "--solver", "minimax", "--in-process"
    assert in_gdb("^lucky::minimax(", *solve)
    drawn = DRAWN, "--gtest_filter=Fails.Assert"
    assert "is_bad" in in_gdb("is_bad", *drawn, env="CROSSCHECK_IN_PROCESS=1")[0]
    call = "replay", "lucky", "--command", "cat", "--in-process"
    assert "is a program" in run(*call, status=2).stderr
