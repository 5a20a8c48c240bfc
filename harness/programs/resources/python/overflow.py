"""Rewrites a source so that it reports an integer that is made from a float too large to be exact.

core/isolation/sanitizer_reports.hpp has the form of a report.
"""

import ast
import os
import sys

HOOK = """
def crosscheck_exact(place, value, reported=set()):
    if value.__class__ is (0.0).__class__ and 2**53 < value.__abs__() and place not in reported:
        reported.add(place)
        text = f"{place}: runtime error: integer overflow: the float {value} is beyond 2^53"
        __import__("os").write(2, f"\\n\\03753\\037{text}\\n".encode())
    return value
"""
ROUNDERS = ("int", "round", "floor", "ceil", "trunc")


def main() -> None:
    if not hasattr(ast, "unparse"):
        sys.exit("it needs Python 3.9 or later")
    source = sys.argv[1]
    with open(source, "rb") as original:
        tree = ast.parse(original.read())
    for node in list(ast.walk(tree)):
        if (
            isinstance(node, ast.Call)
            and ast.unparse(node.func).removeprefix("math.") in ROUNDERS
            and len(node.args) == 1
            and not isinstance(node.args[0], ast.Starred)
        ):
            place = ast.Constant(f"{os.path.basename(source)}:{node.lineno}:{node.col_offset + 1}")
            node.args = [
                ast.Call(ast.Name("crosscheck_exact", ast.Load()), [place, *node.args], [])
            ]
    # Imports from __future__ must stay first.
    futures = [
        at + 1 for at, node in enumerate(tree.body) if getattr(node, "module", "") == "__future__"
    ]
    tree.body.insert(max(futures, default=0), ast.parse(HOOK).body[0])
    with open(source, "w", encoding="utf-8") as file:
        file.write(ast.unparse(ast.fix_missing_locations(tree)))


main()
