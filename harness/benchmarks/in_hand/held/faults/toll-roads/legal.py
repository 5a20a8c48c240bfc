"""Print the cheapest cost from town 1 to each town of a connected simple undirected graph."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


n, m = ints(2, 1, 200000)
assert n >= 2
g = [set() for _ in range(n + 1)]
for _ in range(m):
    u, v, w = ints(3, 1, 10**9)
    assert u <= n and v <= n and u != v and v not in g[u]
    g[u].add(v)
    g[v].add(u)
seen, todo = {1}, [1]
while todo:
    new = g[todo.pop()] - seen
    seen |= new
    todo += new
assert len(seen) == n
assert next(lines, None) is None
