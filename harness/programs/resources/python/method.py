"""Calls a method-style solution with the JSON arguments on standard input. See run/method.hpp."""

from __future__ import annotations

import builtins
import contextlib
import json
import os
import sys
from types import ModuleType
from typing import Any

# Judges of this style import all of these, and their contents, for the solution.
IMPORTED = (
    "typing",
    "string",
    "re",
    "datetime",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "statistics",
    "itertools",
    "functools",
    "operator",
    "io",
    "sys",
    "json",
)
SORTED_CONTAINERS = (b"SortedList", b"SortedDict", b"SortedSet")
CALL = os.environ.get("CROSSCHECK_CALL", "")
MOST_NODES = 10**7


class ListNode:
    def __init__(self, val: int = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: int = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


def linked(tagged: dict[str, list[Any]], names: dict[str, Any]) -> Any:
    """Both kinds are filled in level order, a list having one place below each node."""
    [(kind, values)] = tagged.items()
    above = ListNode()
    places: list[tuple[Any, str]] = [(above, "next")]
    for (parent, link), value in zip(places, values):
        if value is not None:
            node = names[kind](value)
            setattr(parent, link, node)
            places += [(node, "next")] if kind == "ListNode" else [(node, "left"), (node, "right")]
    return above.next


def content_of(node: Any) -> Any:
    """Its value, and any further members, which the judge's own two classes are known to lack."""
    if type(node).__name__ in ("ListNode", "TreeNode"):
        return node.val
    names: Any = getattr(node, "__dict__", None) or getattr(node, "__slots__", ())
    more = [getattr(node, name) for name in sorted({*names} - {"val", "next", "left", "right"})]
    return [node.val, *(getattr(one, "val", one) for one in more)] if more else node.val


def unlinked(root: Any) -> list[Any]:
    is_tree = hasattr(root, "left")
    nodes, seen = [root], set()
    for node in nodes:
        if node is not None:
            # Subtrees may be shared, so only a tree that never ends has a cycle.
            if len(nodes) > MOST_NODES if is_tree else id(node) in seen:
                return [*(one.val for one in nodes[:-1] if one), "a cycle"]
            seen.add(id(node))
            nodes += [node.left, node.right] if is_tree else [node.next]
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else content_of(node) for node in nodes]


def literal(value: Any) -> str:
    if hasattr(value, "val") and (hasattr(value, "next") or hasattr(value, "left")):
        value = unlinked(value)
    if isinstance(value, Written):
        return value
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if hasattr(value, "items") or isinstance(value, (set, frozenset)):
        value = sorted(value.items() if hasattr(value, "items") else value, key=literal)
        with contextlib.suppress(TypeError):
            value = sorted(value)
    if not hasattr(value, "__iter__") and hasattr(value, "__dict__"):
        value = vars(value).values()
    if hasattr(value, "__iter__"):
        return "[" + ",".join(map(literal, value)) + "]"
    return str(value)


def returns_values(source: bytes, name: str) -> bool:
    """Whether None from this method is an answer, as it is beside `return [i, j]`."""
    import ast

    def gives_value(node: ast.AST) -> bool:
        if isinstance(node, ast.Return) and node.value and not isinstance(node.value, ast.Call):
            return not (isinstance(node.value, ast.Constant) and node.value.value is None)
        inner = ast.iter_child_nodes(node)
        return any(gives_value(part) for part in inner if not isinstance(part, ast.FunctionDef))

    return any(
        (gives_value(node) and not isinstance(node.returns, ast.Constant))
        or (node.returns is not None and "Node" in ast.dump(node.returns))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef) and node.name == name
    )


def implicit_names(source: bytes) -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in IMPORTED:
        exec(f"from {module} import *", names)
    if any(name in source for name in SORTED_CONTAINERS):
        try:  # noqa: SIM105 (the solution may define these itself)
            exec("from sortedcontainers import *", names)
        except ImportError:
            pass
    names = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    own = {"__name__": "solution", "ListNode": ListNode, "TreeNode": TreeNode}
    # A dataclass looks for its module.
    solution = vars(sys.modules.setdefault("solution", ModuleType("solution")))
    solution.update(names, **{module: __import__(module) for module in IMPORTED}, **own)
    return solution


class Written(str):
    """A result that is already in the notation, as a later call may change the value itself."""


def results_of(kind: Any, lines: list[Any], first_call: int) -> list[Any]:
    made = kind(*lines[:first_call])
    return [
        None,
        *(Written(literal(getattr(made, name)(*given))) for name, *given in lines[first_call:]),
    ]


def main() -> None:
    _, path, name = sys.argv
    lines = sys.stdin.readlines()
    sys.setrecursionlimit(10**6)  # Such a solution has no main program in which to raise it.
    answer = os.dup(1)
    os.write(answer, b"\x1e")
    os.dup2(2, 1)
    with open(path, "rb") as file:
        source = file.read()
    names = implicit_names(source)
    exec(compile(source, path, "exec", dont_inherit=True), names)
    decode = json.JSONDecoder(object_hook=lambda tagged: linked(tagged, names)).decode
    arguments = list(map(decode, lines))
    if CALL.startswith("class"):
        value = results_of(names[name], arguments, int(CALL.split()[1]))
    else:
        method = getattr(names["Solution"](), name) if "Solution" in names else names[name]
        value = method(*arguments)
    void = value is None and not returns_values(source, name)
    in_place = value is None or CALL == "in place" or any(value is one for one in arguments)
    with open(answer, "w") as out:
        print("" if void else literal(value), file=out)
        print(literal(arguments) if in_place else "", file=out)


def is_the_solutions(error: BaseException) -> bool:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != PATH:
        frames = frames.tb_next
    return bool(frames) or isinstance(error, (MemoryError, RecursionError))


PATH = sys.argv[1]
try:
    main()
except Exception as error:
    if is_the_solutions(error):
        raise
    sys.exit(f"crosscheck's driver failed: {type(error).__name__}: {error}")
