"""Calls a method-style solution with the JSON arguments on standard input."""

import json
import os
import sys
from typing import Any

# Judges of this style import all of these, and their contents, for the solution.
IMPORTED = (
    "typing",
    "string",
    "re",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "itertools",
    "functools",
    "operator",
)


def show(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or isinstance(value, (int, float, str)):
        return "" if value is None else str(value)
    items = list(value)
    return ("\n" if items and isinstance(items[0], (list, tuple)) else " ").join(map(show, items))


def main() -> None:
    _, path, name = sys.argv
    arguments = [json.loads(line) for line in sys.stdin]
    sys.setrecursionlimit(10**6)  # Such a solution has no main program in which to raise it.
    answer = os.dup(1)
    os.dup2(2, 1)
    names: dict[str, Any] = {}
    for module in IMPORTED:
        exec(f"from {module} import *", names)
    names.pop("pow")  # The built-in one is exact.
    names.update({module: __import__(module) for module in (*IMPORTED, "sys")}, __name__="solution")
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    method = getattr(names["Solution"](), name) if "Solution" in names else names[name]
    with open(answer, "w") as out:
        print(show(method(*arguments)), file=out)


main()
