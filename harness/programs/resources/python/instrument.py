"""Rewrites a source to call the hooks in crosscheck_trace.py, and lists the lines that can run."""

import ast
import sys


def hook(name: str, *arguments: "ast.expr | int") -> ast.expr:
    given = [ast.Constant(one) if isinstance(one, int) else one for one in arguments]
    return ast.Call(ast.Name(f"crosscheck_{name}", ast.Load()), given, [])


def is_inert(node: ast.stmt) -> bool:
    """Docstrings and __future__ imports must stay first, and declarations do not run."""
    return (
        (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.ImportFrom) and node.module == "__future__")
        or isinstance(node, (ast.Global, ast.Nonlocal))
    )


def rounds(call: ast.Call) -> bool:
    name = ast.unparse(call.func).removeprefix("math.")
    return name in ("round", "int", "floor", "ceil") and not isinstance(call.args[0], ast.Starred)


class Instrument(ast.NodeTransformer):
    def __init__(self) -> None:
        self.places = 0
        self.lines: list[str] = []

    def place(self) -> int:
        self.places += 1
        return self.places

    def visit(self, node: ast.AST) -> "ast.AST | list[ast.AST]":
        if isinstance(node, ast.JoinedStr):
            return node
        self.generic_visit(node)
        if isinstance(node, ast.Compare):
            self.compare(node)
        elif isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Mod, ast.FloorDiv, ast.Div)):
            place = self.place()
            node.left = hook("left", place, node.left)
            node.right = hook("divisor", place, node.right)
        elif isinstance(node, ast.Call) and len(node.args) == 1 and rounds(node):
            node.args = [hook("rounded", self.place(), node.args[0])]
        elif isinstance(node, ast.stmt) and not is_inert(node):
            place = self.place()
            self.lines.append(f"{place} {node.lineno}\n")
            return [ast.Expr(hook("step", place)), node]
        return node

    def compare(self, node: ast.Compare) -> None:
        operands = [node.left, *node.comparators]
        for at, operator in enumerate(node.ops):
            if not isinstance(operator, (ast.Is, ast.IsNot)):
                place = self.place()
                name = "among" if isinstance(operator, (ast.In, ast.NotIn)) else "right"
                operands[at] = hook("left", place, operands[at])
                operands[at + 1] = hook(name, place, operands[at + 1])
        node.left, *node.comparators = operands


def main() -> None:
    if not hasattr(ast, "unparse"):
        sys.exit("it needs Python 3.9 or later")
    _, source, lines = sys.argv
    with open(source, "rb") as original:
        tree = ast.parse(original.read())
    instrument = Instrument()
    instrument.visit(tree)
    with open(source, "w", encoding="utf-8") as file:
        file.write(ast.unparse(ast.fix_missing_locations(tree)))
    with open(lines, "w") as file:
        file.writelines(instrument.lines)


main()
