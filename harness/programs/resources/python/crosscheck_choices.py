"""Records a generator's calls to `random`, and answers them from a file if there is one.

run/random_calls.cpp has both formats. With no such file, the generator prints what it always would.
"""

from __future__ import annotations

import atexit
import os
import random
import sys

TYPE_CHECKING = False  # To import typing would make every fork larger.
if TYPE_CHECKING:
    from typing import Any, Callable

MOST_CALLS = 3000
STEPS = 1024  # Into which random() is cut. Finer ones would only make shrinking longer.
LIBRARY = vars(random)
OWN = {
    name: getattr(random.Random, name)
    for name in ("_randbelow", "random", "getrandbits", "randrange")
}


class Recording:
    def __init__(self) -> None:
        self.made: list[str] = []
        self.given: list[str] = []
        self.is_busy = False

    def choose(self, least: int, most: int, draw: Callable[[], int]) -> int:
        if self.is_busy or len(self.made) > MOST_CALLS or max(-least, most) >= 2**63:
            return draw()
        self.is_busy = True
        try:
            value = draw()
        finally:
            self.is_busy = False
        if not self.made and os.path.exists(GIVEN):
            with open(GIVEN) as file:
                self.given = file.read().split()
        if len(self.made) < len(self.given) and self.given[len(self.made)] != "?":
            value = min(max(int(self.given[len(self.made)]), least), most)
        self.made.append(f"{call_site()} {value} {least} {most}\n")
        if len(self.made) > MOST_CALLS:
            install(OWN)
        return value

    def save(self) -> None:
        if 0 < len(self.made) <= MOST_CALLS:
            with open(MADE, "w") as file:
                file.writelines(self.made)


def call_site() -> int:
    """The place in the generator's own code, and the place that that was called from."""
    frame = sys._getframe(3)
    while frame.f_back and frame.f_globals is LIBRARY:
        frame = frame.f_back
    caller = frame.f_back or frame
    return (frame.f_code.co_firstlineno << 16 | frame.f_lasti) << 16 | caller.f_lasti


def below(self: random.Random, count: int) -> int:
    return recording.choose(0, count - 1, lambda: int(OWN["_randbelow"](self, count)))


def bits(self: random.Random, count: int) -> int:
    value = int(OWN["getrandbits"](self, count))
    return recording.choose(0, 2**count - 1, lambda: value)


def fraction(self: random.Random) -> float:
    drawn = float(OWN["random"](self))
    step = recording.choose(0, STEPS - 1, lambda: int(drawn * STEPS))
    return drawn if step == int(drawn * STEPS) else step / STEPS


def in_range(self: random.Random, *ends: Any, **named: Any) -> Any:
    """A range that holds 0 shrinks towards it. Any other counts from its start."""
    if len(ends) != 2 or named or not (type(ends[0]) is type(ends[1]) is int and ends[0] < ends[1]):
        return OWN["randrange"](self, *ends, **named)
    start, stop = ends
    shift = 0 if start < 0 < stop else start
    return shift + recording.choose(
        start - shift, stop - 1 - shift, lambda: int(OWN["randrange"](self, start, stop) - shift)
    )


def install(methods: dict[str, Any]) -> None:
    for name, method in methods.items():
        setattr(random.Random, name, method)
        if hasattr(random, name):
            setattr(random, name, getattr(LIBRARY["_inst"], name))


GIVEN, MADE = os.path.abspath(".choices-given"), os.path.abspath(".choices-made")
recording = Recording()
atexit.register(recording.save)
install({"_randbelow": below, "random": fraction, "getrandbits": bits, "randrange": in_range})
