""""1 i x" sets a[i] to x; "2 l r" asks for the sum of a[l..r]. At least one query is of kind 2."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


n, q = ints(2, 1, 200000)
ints(n, 1, 10**9)
asked = False
for _ in range(q):
    t, x, y = ints(3, 1, 10**9)
    assert t in (1, 2) and x <= n
    if t == 2:
        assert x <= y <= n
        asked = True
assert asked
assert next(lines, None) is None
