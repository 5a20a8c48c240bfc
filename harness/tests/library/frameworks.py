"""Runs the programs of programs/frameworks."""

import os
import subprocess

import pytest
from conftest import BINARY

FRAMEWORKS = ["gtest", "catch2", "catch2_3", "doctest"]


def binary_of(program):
    binary = BINARY.parent / f"crosscheck_{program}"
    if program == "catch2_3" and not binary.exists():
        pytest.skip("scripts/test needs micromamba to install Catch2 3")
    return binary


def started(program, *arguments, params="", **env):
    """Its status, and all that it printed."""
    env = {**os.environ, "RC_PARAMS": f"seed=1 {params}", **env}
    words = [binary_of(program), *arguments]
    done = subprocess.run(
        words, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return done.returncode, done.stdout


def only(program, *tests):
    """The arguments that run these tests alone."""
    if program == "gtest":
        return ["--gtest_filter=" + ":".join(f"{test}*" for test in tests)]
    return [("--test-case=" if program == "doctest" else "") + ",".join(tests)]
