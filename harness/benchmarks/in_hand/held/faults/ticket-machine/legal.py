""""add x" inserts x, "del x" removes one x (always present), "min" prints the least value or -1."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


q, = ints(1, 1, 200000)
held = {}
for _ in range(q):
    row = next(lines).split()
    if row == ["min"]:
        continue
    op, x = row
    assert op in ("add", "del") and re.fullmatch(r"[1-9][0-9]*", x) and int(x) <= 10**9
    held[x] = held.get(x, 0) + (1 if op == "add" else -1)
    assert held[x] >= 0
assert next(lines, None) is None
