"""The hooks that an instrumented source calls. guide/trace.hpp lays out what they write."""

import atexit
import builtins
import os
import sys
from array import array
from itertools import islice
from types import FrameType
from typing import Any

MOST_STEPS = 40_000
MOST_SITES, MOST_TEXTS, TEXT_BYTES = 4096, 32, 32
LARGEST = 2**63 - 1

edges: dict[int, int] = {}
comparisons: dict[int, list[int]] = {}  # Hits, times equal, nearest distance, its right operand.
divisors: dict[int, int] = {}  # The greatest at each place.
texts: list[bytes] = []
lefts: dict[int, Any] = {}
previous = steps = depth = heap = 0


def measure() -> None:
    global depth, heap
    frames = 0
    frame: FrameType | None = sys._getframe()
    while frame:
        frames, frame = frames + 1, frame.f_back
    depth = max(depth, frames)
    heap = max(heap, (count_blocks() - BLOCKS) // 64)


def spend() -> None:
    global steps
    steps += 1
    if steps % 128 == 0:
        measure()
    if steps > MOST_STEPS:
        write()
        os._exit(0)


def step(place: int) -> None:
    global previous
    edge = previous << 32 | place << 1
    edges[edge] = edges.get(edge, 0) + 1
    previous = place
    spend()


def record(place: int, a: int, b: int) -> None:
    site = comparisons.get(place) or comparisons.setdefault(place, [0, 0, 0, 0])
    site[0] += 1
    if a == b:
        site[1] += 1
    elif not site[2] or abs(a - b) < abs(site[2]):
        site[2:] = a - b, b
    spend()


def compare(place: int, a: Any, b: Any) -> None:
    kinds = type(a), type(b)
    if kinds == (int, int):
        record(place, a, b)
    elif kinds[0] in (int, float) and kinds[1] in (int, float):
        if abs(a) < 1e30 and abs(b) < 1e30:
            scale = 10**6 if abs(a) + abs(b) < 1e9 else 1
            record(place, int(a * scale), int(b * scale))
    elif kinds in ((str, str), (bytes, bytes)):
        x, y = (
            one[:31].encode(errors="replace") if kinds[0] is str else one[:31] for one in (a, b)
        )
        record(place, *next(((p, q) for p, q in zip(x, y) if p != q), (len(a), len(b))))
        if x != y and len(x) + len(y) > 2 and len(texts) < MOST_TEXTS:
            texts.append(x.ljust(TEXT_BYTES, b"\0") + y.ljust(TEXT_BYTES, b"\0"))


def left(place: int, value: Any) -> Any:
    lefts[place] = value
    return value


def right(place: int, value: Any) -> Any:
    compare(place, lefts[place], value)
    return value


def among(place: int, items: Any) -> Any:
    if type(items) is str:
        compare(place, lefts[place], items)
    elif type(items) in (list, tuple, set, frozenset, dict):
        for item in islice(items, 8):
            compare(place, lefts[place], item)
    return items


def divisor(place: int, value: Any) -> Any:
    """A division is a comparison with the nearest multiple."""
    dividend = lefts[place]
    if type(dividend) is int and type(value) is int and value > 2:
        divisors[place] = max(value, divisors.get(place, 0))
        record(place, dividend, (dividend + value // 2) // value * value)
    return value


def rounded(place: int, value: Any) -> Any:
    """Rounding is a comparison with the nearest half."""
    if type(value) is float and abs(value) < 1e9:
        compare(place, value, round(2 * value) / 2)
    return value


def write() -> None:
    measure()
    sites = [[edge, hits, 0, 0, 0] for edge, hits in edges.items()]
    sites += [[place << 1 | 1, *site] for place, site in comparisons.items()]
    sites += [[1 << 32 | place << 1 | 1, 1, 0, 0, most] for place, most in divisors.items()]
    del sites[MOST_SITES:]
    words = array("q", [max(-LARGEST, min(word, LARGEST)) for site in sites for word in site])
    head = array("q", [len(sites), steps, len(texts), steps > MOST_STEPS, depth, heap]).tobytes()
    file = os.open(PATH, os.O_WRONLY)
    os.write(file, head + b"".join(texts).ljust(2 * MOST_TEXTS * TEXT_BYTES) + words.tobytes())


PATH = os.environ["CROSSCHECK_TRACE"]
count_blocks = getattr(sys, "getallocatedblocks", int)  # PyPy does not count them.
BLOCKS = count_blocks()
for function in (step, left, right, among, divisor, rounded):
    setattr(builtins, f"crosscheck_{function.__name__}", function)
atexit.register(write)
