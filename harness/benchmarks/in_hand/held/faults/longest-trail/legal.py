"""Print the number of edges on the longest path of a tree."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


n, = ints(1, 2, 200000)
root = list(range(n + 1))
for _ in range(n - 1):
    u, v = ints(2, 1, n)
    while root[u] != u:
        root[u] = root[root[u]]
        u = root[u]
    while root[v] != v:
        root[v] = root[root[v]]
        v = root[v]
    assert u != v
    root[u] = v
assert next(lines, None) is None
