"""Records a generator's calls to `random`, and answers them from a file if there is one.

run/random_calls.hpp has both formats. With no such file, the generator prints what it always would.
"""

from __future__ import annotations

import atexit
import os
import random
import sys
from types import FrameType
from typing import Any, Callable

MOST_CALLS = 3000
FRAMES = 6
STEPS = 1024  # Into which random() is cut. Finer ones would only make shrinking longer.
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
    places: list[int] = []
    frame: FrameType | None = sys._getframe(2)
    while frame and len(places) < 2 * FRAMES:
        places += frame.f_code.co_firstlineno, frame.f_lasti
        frame = frame.f_back
    return hash(tuple(places)) % 2**62


def below(self: random.Random, count: int) -> int:
    return recording.choose(0, count - 1, lambda: int(OWN["_randbelow"](self, count)))


def bits(self: random.Random, count: int) -> int:
    value = int(OWN["getrandbits"](self, count))
    return recording.choose(0, 2**count - 1, lambda: value)


def fraction(self: random.Random) -> float:
    drawn = float(OWN["random"](self))
    step = recording.choose(0, STEPS - 1, lambda: int(drawn * STEPS))
    return drawn if step == int(drawn * STEPS) else step / STEPS


def in_range(self: random.Random, *ends: Any, **named: Any) -> int:
    """A range that holds 0 shrinks towards it. Any other counts from its start."""

    def draw() -> int:
        return int(OWN["randrange"](self, *ends, **named))

    is_signed = [*map(type, ends)] == [int, int] and not named and ends[0] < 0 < ends[1]
    return recording.choose(ends[0], ends[1] - 1, draw) if is_signed else draw()


def install(methods: dict[str, Any]) -> None:
    for name, method in methods.items():
        setattr(random.Random, name, method)
        if hasattr(random, name):
            setattr(random, name, getattr(vars(random)["_inst"], name))


GIVEN, MADE = os.path.abspath(".choices-given"), os.path.abspath(".choices-made")
recording = Recording()
atexit.register(recording.save)
install({"_randbelow": below, "random": fraction, "getrandbits": bits, "randrange": in_range})
