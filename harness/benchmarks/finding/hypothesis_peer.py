"""Hypothesis on one fireball executable, with the strategy that its guide leads to.

Prints the smallest failing input that it ran and exits 1, or prints nothing and exits 0.
"""

from __future__ import annotations

import argparse
import contextlib
import ctypes
import subprocess
import sys
import time

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st


class WrongAnswer(Exception):
    """The solver and the reference disagree."""


class OutOfTime(BaseException):
    """Ends the run. Hypothesis would take an Exception for a counterexample."""


def cell_of(fireball: tuple[int, ...]) -> tuple[int, ...]:
    return fireball[:2]


@st.composite
def inputs(draw: st.DrawFn) -> list[int]:
    """The tokens of any valid input in the default profile."""
    n: int = draw(st.integers(4, 50))
    turns = draw(st.integers(1, 1000))
    position, amount = st.integers(1, n), st.integers(1, 1000)
    fireball = st.tuples(position, position, amount, amount, st.integers(0, 7))
    balls: list[tuple[int, ...]] = draw(st.lists(fireball, max_size=n * n, unique_by=cell_of))
    return [n, len(balls), turns, *(field for ball in balls for field in ball)]


def to_text(tokens: list[int]) -> str:
    return "".join(str(token) + ("\n" if i % 5 == 2 else " ") for i, token in enumerate(tokens))


def search(options: argparse.Namespace) -> list[int]:
    """The smallest failing input that was run, or an empty list."""
    total_mass = ctypes.CDLL(options.reference).total_mass
    deadline = time.monotonic() + options.search_seconds
    best: list[int] = []

    @seed(options.seed)
    @settings(
        max_examples=10**9,  # The clock ends the search.
        database=None,
        deadline=None,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,  # Otherwise it searches on before it starts to shrink.
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(inputs())
    def agrees(tokens: list[int]) -> None:
        nonlocal best, deadline
        if time.monotonic() > deadline:
            raise OutOfTime
        run = subprocess.run(
            [options.solver], input=to_text(tokens).encode(), stdout=subprocess.PIPE, check=False
        )
        if run.stdout == b"%d\n" % total_mass((ctypes.c_int * len(tokens))(*tokens)):
            return
        if not best:
            deadline = time.monotonic() + options.shrink_seconds
        if not best or (len(tokens), tokens) < (len(best), best):
            best = tokens
        raise WrongAnswer

    with contextlib.suppress(WrongAnswer, OutOfTime):
        agrees()
    return best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", help="a shared library that exports a correct total_mass")
    parser.add_argument("solver", help="the executable to test")
    parser.add_argument("seed", type=int)
    parser.add_argument("search_seconds", type=float)
    parser.add_argument("shrink_seconds", type=float)
    best = search(parser.parse_args())
    print(to_text(best), end="")
    return 1 if best else 0


if __name__ == "__main__":
    sys.exit(main())
